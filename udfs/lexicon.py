"""Finds a pack's terms in text, in one pass, in scripts with and without spaces."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick

# Thai and Lao, Tibetan, Burmese, Khmer, kana and Han.
UNSPACED = (
    (0x0E00, 0x109F),
    (0x1780, 0x17FF),
    (0x3000, 0x30FF),
    (0x3400, 0x9FFF),
    (0xF900, 0xFAFF),
    (0x20000, 0x323AF),
)


class Hit(NamedTuple):
    """A term found at `text[start:end]`."""

    start: int
    end: int
    label: str
    term: str


def is_unspaced(char: str) -> bool:
    """Whether the character belongs to a script that is written without spaces."""
    return any(low <= ord(char) <= high for low, high in UNSPACED)


@cache
def continues_word(char: str) -> bool:
    """Whether the character is part of a word in a script with spaces."""
    return unicodedata.category(char)[0] in "LMN" and not is_unspaced(char)


def fold(text: str) -> str:
    """Lower case with plain apostrophes, and every character in its place."""
    return text.replace("İ", "i").lower().replace("’", "'")


class Lexicon:
    """Labelled terms, in the notation of `folkways.conf.pack`."""

    def __init__(self, terms: Mapping[str, Iterable[str]]) -> None:
        entries: dict[str, list[tuple[str, bool, bool]]] = defaultdict(list)
        for label, group in terms.items():
            for term in group:
                if bare := fold(unicodedata.normalize("NFC", term)).strip("*"):
                    left = not term.startswith("*") and continues_word(bare[0])
                    right = not term.endswith("*") and continues_word(bare[-1])
                    entries[bare].append((label, left, right))
        self._entries = list(entries.items())
        self._matcher = AhoCorasick(list(entries)) if entries else None

    def find(self, text: str) -> list[Hit]:
        """Hits in order. Of overlapping terms the first and longest wins, once for each of its labels."""
        if self._matcher is None:
            return []
        folded = fold(text)
        found = []
        for index, start, end in self._matcher.find_matches_as_indexes(folded, overlapping=True):
            joined_left = start > 0 and continues_word(folded[start - 1])
            joined_right = end < len(folded) and continues_word(folded[end])
            term, readings = self._entries[index]
            for label, left, right in readings:
                if not (left and joined_left or right and joined_right):
                    found.append(Hit(start, end, label, term))
        hits: list[Hit] = []
        for hit in sorted(set(found), key=lambda hit: (hit.start, -hit.end, hit.label)):
            if not hits or hit.start >= hits[-1].end or hit[:2] == hits[-1][:2]:
                hits.append(hit)
        return hits
