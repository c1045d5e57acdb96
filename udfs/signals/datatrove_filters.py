"""Runs any datatrove filter as a signal."""

from collections import Counter
from collections.abc import Mapping
from inspect import signature
from typing import Any

import pyarrow as pa
import regex
from datatrove.data import Document
from datatrove.pipeline.filters import GopherRepetitionFilter, URLFilter
from datatrove.pipeline.filters.base_filter import BaseFilter, get_filter_result
from datatrove.utils.word_tokenizers import WordTokenizer
from tldextract import TLDExtract

from folkways.udfs.batches import as_columns
from folkways.udfs.columns import FLAG, TEXT, Column
from folkways.udfs.signals.interface import Resources, Signal, Threshold, Values, signal
from folkways.udfs.text.characters import UNSPACED
from folkways.udfs.text.sentences import split_sentences

COLUMNS = (
    Column("dropped", FLAG, "Whether the datatrove filter rejects the document."),
    Column("reason", TEXT, "The filter's own reason for that, if it gives one."),
)
METADATA = ("url", "language", "language_score", "script", "region", "culture", "title")
MAX_CHARS = 1_000_000
"""A filter sees this much of a text. Some take a hundred times its size in memory."""
_UNSPACED = "".join(f"{chr(low)}-{chr(high)}" for low, high in UNSPACED)
_WORD = regex.compile(
    rf"\p{{Han}}{{1,2}}|[\w&&[{_UNSPACED}]--\p{{Han}}]{{1,4}}|[\w--[{_UNSPACED}]]+|[^\w\s]+", regex.VERSION1
)


class AnyScriptTokenizer(WordTokenizer):  # type: ignore[misc]
    """Stands in for datatrove's default, which is English and needs spaCy.

    Where a script has no spaces, a word is two Han characters or four other letters, about their usual lengths.
    """

    def word_tokenize(self, text: str) -> list[str]:
        """Words, and runs of punctuation."""
        return _WORD.findall(text)

    def span_tokenize(self, text: str) -> list[tuple[int, int]]:
        """The start and end of each sentence."""
        return split_sentences(text, "und")

    def sent_tokenize(self, text: str) -> list[str]:
        """The sentences."""
        return [text[start:end] for start, end in self.span_tokenize(text)]


class KeywordStuffing(GopherRepetitionFilter):  # type: ignore[misc]
    """Gopher's rule on the most frequent phrase. `quality` has its other rules, adapted to every script."""

    def __init__(self, max_share: float = 0.25, min_chars: int = 300) -> None:
        # Gopher's own limits, 0.16 to 0.2, would also drop picture books and encyclopedia entries.
        unused = dict.fromkeys(("dup_line_frac", "dup_para_frac", "dup_line_char_frac", "dup_para_char_frac"))
        limits = [(words, max_share) for words in (2, 3, 4)]
        super().__init__(top_n_grams=limits, dup_n_grams=(), language=AnyScriptTokenizer(), **unused)
        self.max_share, self.min_chars = max_share, min_chars

    def filter(self, doc: Document) -> Any:
        """Keeps a short text, in which any phrase is a large share."""
        if len(doc.text) < self.min_chars:
            return True
        # No phrase is more frequent than its words, which rules most texts out without counting phrases.
        most = max((count * (len(word) + 1) for word, count in Counter(_WORD.findall(doc.text)).items()), default=0)
        return 4 * most <= self.max_share * len(doc.text) or super().filter(doc)


def build_filter(kind: type[BaseFilter], options: Mapping[str, Any]) -> BaseFilter:
    """Makes a filter. One that splits words gets our tokenizer, unless the options name a language."""
    tokenizer = {"language": AnyScriptTokenizer()} if "language" in signature(kind).parameters else {}
    return kind(**tokenizer | dict(options))


def as_signal(name: str, step: BaseFilter, version: str) -> Signal:
    """A signal that records the filter's verdict, and drops what it rejects. Its edits to a text are discarded."""
    needs_url = isinstance(step, URLFilter)
    if needs_url:
        step.tldextractor = TLDExtract(suffix_list_urls=(), cache_dir=None)  # Its own would download the suffix list.

    def verdicts(batch: pa.RecordBatch, resources: Resources) -> Values:
        rows = [row for row in batch.to_pylist() if row["url"] or not needs_url]
        documents = [
            Document(row["text"][:MAX_CHARS], row["doc_id"], metadata={key: row[key] for key in METADATA})
            for row in rows
        ]
        found = {}
        for start in range(0, len(documents), step.batch_size):
            group = documents[start : start + step.batch_size]
            for document, result in zip(group, step.filter_batch(group), strict=True):
                kept, reason = get_filter_result(result)
                found[document.id] = (not kept, None if kept else reason)
        return as_columns(COLUMNS, (found.get(doc_id, (False, None)) for doc_id in batch["doc_id"].to_pylist()))

    verdicts.__doc__ = f"The verdict of datatrove's {type(step).__name__}."
    thresholds = {"max_dropped": Threshold(0, name, 0, 1)}
    reads = ("doc_id", "text", *METADATA)
    return signal(name=name, version=version, columns=COLUMNS, reads=reads, thresholds=thresholds)(verdicts)
