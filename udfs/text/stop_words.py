"""Counts the distinct stop words at the start of a text."""

import re
from functools import cache

import numpy as np
from numba import njit

from folkways.conf.pack import load_pack
from folkways.udfs.text.characters import fold, is_unspaced
from folkways.udfs.text.codepoints import GOLDEN, LAST, Array, code_points, members, word_tables

FROM, WITHIN = 300, 2000
"""In characters. A shorter text may be good and still have no stop word."""


def count_stop_words(text: str, language: str) -> int | None:
    """None if the text is too short to tell, or the language has no list."""
    whole_words, parts = _stop_words(language)
    if len(text) < FROM or not (len(whole_words) or parts):
        return None
    opening = text[:WITHIN]
    count: int = _count(code_points(opening), _letters(), whole_words) if len(whole_words) else 0
    return count + sum(map(fold(opening).__contains__, parts)) if parts else count


@cache
def _stop_words(language: str) -> tuple[Array, tuple[str, ...]]:
    """A hash table of the stop words that are matched as whole words, and those that are matched anywhere."""
    terms = {fold(term) for term in load_pack(language).stop_words}
    parts = {term for term in terms if re.search(r"[* ]", term) or is_unspaced(term[0])}
    hashes = _hashes(code_points(" ".join(terms - parts)), _letters())
    slots = np.zeros(len(hashes) and 8 << len(hashes).bit_length(), np.uint64)
    for value in hashes:
        slots[_slot(slots, value)] = value
    return slots, tuple(term.strip("*") for term in parts)


@cache
def _letters() -> Array:
    """A number for each character that ignores its case, or 0 for white space."""
    letters: Array = word_tables()[1] + 1
    letters[code_points(members(r"\s"))] = 0
    return letters


@njit(cache=True)
def _hashes(points: Array, letters: Array) -> Array:
    """A hash of each run of characters between white space."""
    hashes, count, value = np.empty(len(points) + 1, np.uint64), np.uint64(0), np.uint64(0)
    for at in range(len(points)):
        letter = np.uint64(letters[np.uint32(min(points[at], LAST))])
        hashes[count] = value
        count += np.uint64((letter == 0) & (value != 0))
        value = (value + letter) * (GOLDEN * np.uint64(letter != 0))
    hashes[count] = value
    return hashes[: count + np.uint64(value != 0)]


@njit(cache=True)
def _slot(slots: Array, value: np.uint64) -> np.uint64:
    slot = value >> np.uint64(40) & np.uint64(len(slots) - 1)
    while (slots[slot] != 0) & (slots[slot] != value):
        slot = slot + np.uint64(1) & np.uint64(len(slots) - 1)
    return slot


@njit(cache=True)
def _count(points: Array, letters: Array, slots: Array) -> int:
    is_found, count = np.zeros(len(slots), np.bool_), 0
    for value in _hashes(points, letters):
        slot = _slot(slots, value)
        count += (slots[slot] != 0) & ~is_found[slot]
        is_found[slot] = True
    return count
