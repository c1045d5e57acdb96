"""The `quality` signal."""

from functools import partial

import pyarrow as pa

from folkways.udfs.batches import as_columns
from folkways.udfs.columns import FLOAT, INT, Column
from folkways.udfs.signals.adult import adult_share
from folkways.udfs.signals.interface import Resources, Threshold, Values, signal
from folkways.udfs.signals.word_lists import find_terms, searched_part
from folkways.udfs.text.indexed import indexed_texts

MIN_DISTINCT = 3
"""A page with fewer distinct spam terms only mentions the subject, as a news report does."""

STATISTICS = (
    Column("words", INT, "The number of words. In scripts without spaces it is estimated from the letters."),
    Column("letter_share", FLOAT, "The share of letters and combining marks among all characters but spaces."),
    Column("garbled_share", FLOAT, "The share of replacement, control and private-use characters."),
    Column("word_length", FLOAT, "The mean number of letters in a word; null in scripts without spaces."),
    Column("repeated_line_share", FLOAT, "The share of characters in lines that occur earlier in the text."),
    Column("repeated_phrase_share", FLOAT, "The share of 48-letter sequences that occur earlier in the text."),
    Column("fragment_share", FLOAT, "The share of characters in lines under 30 letters with no closing punctuation."),
    Column("bullet_share", FLOAT, "The share of lines that start with a bullet, counting at least five lines."),
    Column("ellipsis_share", FLOAT, "The share of lines that end in an ellipsis, counting at least five lines."),
)
TERM_COUNTS = (
    Column("stop_words", INT, "Distinct stop words in the first 2,000 characters; null under 300, or with no pack."),
    Column("spam_share", FLOAT, "The page's spam terms per word; 0 with fewer than three distinct terms."),
    Column("adult_share", FLOAT, "Adult terms per word in the densest 200 words that have several distinct ones."),
)
_share, _amount = partial(Threshold, lowest=0, highest=1), partial(Threshold, lowest=0)
THRESHOLDS = {
    "max_spam_share": _share(0.02, "spam"),
    "max_adult_share": _share(0.015, "adult"),
    "min_words": _amount(50, "too_short"),
    "max_words": _amount(100_000, "too_long"),
    "min_letter_share": _share(0.6),
    "max_garbled_share": _share(0.01),
    "min_word_length": _amount(2),
    "max_word_length": _amount(15),
    "min_stop_words": _amount(2),
    "max_repeated_line_share": _share(0.3),
    "max_repeated_phrase_share": _share(0.35),
    "max_fragment_share": _share(1),  # Off: verse and chat are all short lines, and `junk` finds the menus.
    "max_bullet_share": _share(0.9),
    "max_ellipsis_share": _share(0.5),
}


@signal(
    version=3,
    columns=(*STATISTICS, *TERM_COUNTS),
    reads=("text", "language"),
    pack=("stop_words", "spam", "adult", "suggestive"),
    thresholds=THRESHOLDS,
    inherited=("spam_share", "adult_share"),
)
def quality(batch: pa.RecordBatch, resources: Resources) -> Values:
    """Gopher-style statistics that work in every script, and counts of stop words, spam and adult terms."""
    from folkways.udfs.text.statistics import statistics
    from folkways.udfs.text.stop_words import count_stop_words

    measured = statistics(batch["text"])
    texts, languages = indexed_texts(batch["text"]), batch["language"].to_pylist()
    rows = [
        (count_stop_words(text, language), _spam_share(text, language, words), adult_share(text, language, words))
        for text, language, words in zip(texts, languages, measured["words"].to_pylist(), strict=True)
    ]
    return measured | as_columns(TERM_COUNTS, rows)


def _spam_share(text: str, language: str, words: int) -> float | None:
    if not words:
        return None
    scale = len(text) / len(searched_part(text))
    [terms] = find_terms(text, language, ("spam",))
    return min(len(terms) * scale / words, 1) if len(set(terms)) >= MIN_DISTINCT else 0
