"""Picks a bounded sample of a text's words, spread evenly, without language menus or stuffed keywords."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numba import njit

from folkways.udfs.signals.language.hashing import FREE, new_set, slot_of, word_key
from folkways.udfs.signals.language.words import cleaned, find_words
from folkways.udfs.text.characters import fold
from folkways.udfs.text.codepoints import Array, code_points, leaf

WINDOW = 100
WINDOWS = (5, 15, 45)
"""The windows in each sample. Each count is three times the last, so a larger sample contains the smaller ones."""
HEADING = 300
"""A first line of at most this many characters is a heading."""
MENU = 3
"""This many language names in a row are a menu."""
STUFFED_WORDS, STUFFED_SHARE = 24, 0.35
"""In this many words or more, three words with this share between them are keywords or a refrain."""
_GAP = re.compile("[ \n]")


class Sample(NamedTuple):
    """The part of a text that is read."""

    text: str
    cased: Array
    lower: Array
    """The code points of `text`, as written and in lower case."""
    words: Array
    heading: int
    """How many characters at the start are a heading."""


def samples(text: str) -> Iterator[Sample]:
    """Samples of increasing size."""
    heading, newline, rest = text[:HEADING].lstrip().partition("\n")
    start = min(len(text), HEADING) - len(rest) if newline else 0
    size = len(text) - start
    for count in WINDOWS:
        if size <= count * WINDOW * 1.25:
            yield sample_of(text[start:], heading if newline else "")
            return
        starts = [start + size * (2 * index + 1) // (2 * count) - WINDOW // 2 for index in range(count)]
        yield sample_of("\n".join([text[_edge(text, at) : _edge(text, at + WINDOW)] for at in starts]))


def _edge(text: str, at: int) -> int:
    """Moves a window's edge to the end of a word, where the script has spaces."""
    gap = _GAP.search(text, at, at + 24)
    return gap.start() if gap else at


def sample_of(body: str, heading: str = "") -> Sample:
    """A sample of the whole of a heading and a body."""
    heading = cleaned(heading)
    text = f"{heading}\n{cleaned(body)}"
    cased, lower = code_points(text), code_points(fold(text))
    words = find_words(cased)
    return Sample(text, cased, lower, words[: _sift(words, lower, len(heading), _language_names())], len(heading))


@cache
def _language_names() -> Array:
    names = fold((files("folkways") / "models" / "language.names.txt").read_text("utf-8"))
    keys = new_set(names.count("\n"))
    _add_lines(keys, code_points(names))
    return keys


@leaf
def _add_lines(keys: Array, points: Array) -> None:
    start = 0
    for end in range(len(points)):
        if points[end] == 10:
            key = word_key(points, start, end, 0)
            keys[slot_of(keys, key)], start = key, end + 1


@njit(cache=True)
def _sift(words: Array, lower: Array, heading: int, names: Array) -> int:
    """Moves the words that count to the front, and returns their number. The heading is sifted apart from the body."""
    keys, kept, split = np.empty(len(words), np.uint64), np.empty(len(words), np.bool_), 0
    for index, word in enumerate(words):
        keys[index], kept[index] = word_key(lower, word["start"], word["end"], 0), True
        split += word["start"] < heading
    for first, last in ((0, split), (split, len(words))):
        _drop_stuffing(keys[first:last], kept[first:last])
        _drop_menus(keys[first:last], kept[first:last], names)
    count = 0
    for index in range(len(words)):
        words[count] = words[index]
        count += kept[index]
    return count


@njit(cache=True)
def _drop_stuffing(keys: Array, kept: Array) -> None:
    """Keeps each word of a stuffed text once. Otherwise it would go to whichever language has the keyword."""
    if len(keys) < STUFFED_WORDS:
        return
    seen = new_set(len(keys))
    counts, earlier = np.zeros(len(seen), np.int64), np.empty(len(keys), np.int64)
    # The three commonest words supply, for each n, up to three of the words that have n earlier copies.
    with_copies, commonest = np.zeros(len(keys), np.int64), 0
    for index, key in enumerate(keys):
        slot = slot_of(seen, key)
        seen[slot], earlier[index] = key, counts[slot]
        counts[slot] += 1
        with_copies[earlier[index]] += 1
        commonest += with_copies[earlier[index]] <= 3
    if commonest >= STUFFED_SHARE * len(keys):
        for index in range(len(keys)):
            kept[index] = earlier[index] == 0


@leaf
def _drop_menus(keys: Array, kept: Array, names: Array) -> None:
    run = first = 0
    for index, key in enumerate(keys):
        if kept[index]:
            run = run + 1 if names[slot_of(names, key)] != FREE else 0
            first = index if run == 1 else first
            while run >= MENU and first <= index:
                kept[first] = False
                first += 1
