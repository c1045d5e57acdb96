"""Measures how dense a page's adult terms are."""

from functools import cache

from folkways.conf.pack import load_pack, pack_languages
from folkways.udfs.signals.word_lists import searched_part
from folkways.udfs.text.lexicon import Lexicon

ADULT, SUGGESTIVE = 1.0, 0.5
"""What a term of each list weighs."""
MIN_DISTINCT = 3
"""A passage whose distinct terms weigh less only mentions the subject, as a news report does."""
STUFFED, MIN_DISTINCT_IF_STUFFED = 10, 2
"""Keyword spam repeats a few terms, so a passage whose terms weigh this much needs fewer distinct ones."""
PASSAGE_WORDS = 200
"""A long story is explicit only in parts, which its whole length would dilute."""
MAX_TERMS = 300
"""Bounds the work on a page of keywords."""


def adult_share(text: str, language: str, words: int | None) -> float | None:
    """The weight of the terms for each word, in the densest passage that has enough distinct ones."""
    if not words:
        return None
    found, size = _terms(searched_part(text), language), min(words, PASSAGE_WORDS)
    if not found:
        return 0
    reach, densest = len(text) * size / words, 0.0
    for at, (first, _, _) in enumerate(found[:MAX_TERMS]):
        passage = [(term, weight) for start, term, weight in found[at : at + MAX_TERMS] if start < first + reach]
        total = sum(weight for _, weight in passage)
        if sum(dict(passage).values()) >= (MIN_DISTINCT_IF_STUFFED if total >= STUFFED else MIN_DISTINCT):
            densest = max(densest, total)
    return min(densest / size, 1)


def _terms(text: str, language: str) -> list[tuple[int, str, float]]:
    """Each term's start, spelling and weight.

    Keyword spam mixes languages and often gets a neighbour's label, so every pack's adult terms count. A pack's
    suggestive terms count on pages in its language, and on pages with one of its adult terms. English ones always do.
    """
    hits = [(hit, hit.label.partition(" ")) for hit in _lexicon().find(text)]
    packs = {language, "eng", *(code for _, (field, _, code) in hits if field == "adult")}
    found: dict[tuple[int, str], float] = {}
    for hit, (field, _, code) in hits:
        if code in packs:
            key = hit.start, hit.term
            found[key] = max(found.get(key, 0), ADULT if field == "adult" else SUGGESTIVE)
    return [(*key, weight) for key, weight in found.items()]


@cache
def _lexicon() -> Lexicon:
    fields = ("adult", "suggestive")
    return Lexicon({f"{name} {code}": getattr(load_pack(code), name) for name in fields for code in pack_languages()})
