"""Finds many terms in a text at once, with an Aho-Corasick automaton that also checks word boundaries.

A marker byte is put at each word boundary, in the text and in the terms alike. A term that must be a whole word then
cannot match inside another word, so no match has to be filtered out in Python. Invisible characters are skipped.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import cache
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from ahocorasick_rs import BytesAhoCorasick, Implementation, MatchKind
from numba import njit

from folkways.udfs.text.characters import IGNORABLE
from folkways.udfs.text.codepoints import LAST, Array, code_points, word_tables

Value = TypeVar("Value", bound=Hashable)

DFA_BYTES = 16_000
"""Terms of up to this size in all get a DFA. It searches faster, but takes up to 1 KB for each byte of them."""
_BOUNDARY = 0xFF
_MARKER = bytes([_BOUNDARY])
_SKIPPED = -1


class Term(NamedTuple, Generic[Value]):
    """A text to find, and the value to return for it."""

    text: str
    value: Value
    open_left: bool = False
    """Whether the term may begin inside a word."""
    open_right: bool = False
    """Whether the term may end inside a word."""


class Matcher(Generic[Value]):
    """Finds terms. Where they overlap, the leftmost and longest wins, unless `overlapping` asks for all of them."""

    def __init__(self, terms: Iterable[Term[Value]], *, caseless: bool = False, overlapping: bool = False) -> None:
        self._table, self._overlapping = _table(caseless), overlapping
        terms = [term for term in terms if term.text.strip(IGNORABLE)]
        values: dict[bytes, dict[Value, None]] = defaultdict(dict)
        for term, whole in zip(terms, self._patterns([term.text for term in terms]), strict=True):
            # An open term is added with and without its markers, so that a marker never decides which match wins.
            patterns = [whole, whole.removeprefix(_MARKER)] if term.open_left else [whole]
            if term.open_right:
                patterns += [pattern.removesuffix(_MARKER) for pattern in patterns]
            for pattern in patterns[-1:] if overlapping else patterns:
                values[pattern][term.value] = None
        self._values = [tuple(found) for found in values.values()]
        kind = MatchKind.Standard if overlapping else MatchKind.LeftmostLongest
        implementation = Implementation.DFA if sum(map(len, values)) <= DFA_BYTES else None
        self._automaton = BytesAhoCorasick(list(values), kind, implementation)

    def _patterns(self, texts: list[str]) -> list[bytes]:
        """Marks all the texts in one call, and splits the result at the spaces that joined them."""
        marked, offsets = _mark(code_points("".join(f"{text} " for text in texts)), self._table)
        ends = np.searchsorted(offsets, np.cumsum([len(text) + 1 for text in texts])).tolist()
        data = marked.tobytes()
        return [data[start : end - 1] for start, end in zip([0, *ends], ends, strict=False)]

    def find(self, text: str) -> list[tuple[int, int, Value]]:
        """The start, end and value of each match, in order of their ends. Terms that match the same span all count."""
        if not self._values:
            return []
        marked, offsets = _mark(code_points(text), self._table)
        matches = self._automaton.find_matches_as_indexes(marked.data, self._overlapping)
        if not matches:
            return []
        offset, values = offsets.data, self._values
        return [(offset[start], offset[end], value) for index, start, end in matches for value in values[index]]


@cache
def _table(caseless: bool) -> Array:
    """A word table in which invisible characters are skipped, and a no-break, thin or wide space is a space."""
    table = word_tables()[caseless].copy()
    table[code_points(IGNORABLE)] = _SKIPPED
    table[code_points("\u00a0\u2002\u2003\u2009\u200a\u202f")] = table[ord(" ")]
    return table


@njit(cache=True)
def _mark(points: Array, table: Array) -> tuple[Array, Array]:
    """The text as bytes with boundary markers, and the character offset of each byte and of the end.

    A character takes one byte if it is ASCII and three otherwise. As in UTF-8, no match can begin inside a character.
    """
    marked, offsets = np.empty(4 * len(points) + 1, np.uint8), np.empty(4 * len(points) + 2, np.int32)
    one, two = np.uint64(1), np.uint64(2)  # Unsigned indexes skip numba's check for negative ones.
    size, in_word = np.uint64(0), 0
    for at in range(len(points)):
        entry = table[np.uint32(min(points[at], LAST))]
        if entry == _SKIPPED:
            continue
        marked[size], offsets[size] = _BOUNDARY, at
        size += np.uint64((entry ^ in_word) & 1)
        point, in_word = entry >> 1, entry & 1
        offsets[size] = at
        if point < 0x80:
            marked[size] = point
            size += one
        else:
            marked[size] = 0xC0 | point >> 12
            marked[size + one], offsets[size + one] = 0x80 | point >> 6 & 0x3F, at
            marked[size + two], offsets[size + two] = 0x80 | point & 0x3F, at
            size += one + two
    marked[size], offsets[size] = _BOUNDARY, len(points)
    size += np.uint64(in_word)
    offsets[size] = len(points)
    return marked[:size], offsets[: size + one]
