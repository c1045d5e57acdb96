"""What the junk model sees of a text: hashed letters and token shapes, and some measures, in a few windows.

Any run of white space is one space. The labelled web pages have lost their line breaks and the clean texts have not,
so a model that saw line breaks would take them for a sign of clean text.
"""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numba import njit

from folkways.udfs.text.codepoints import (
    DIGIT,
    GOLDEN,
    IDEOGRAPH,
    JOINER,
    LETTER,
    MARK,
    SPACE,
    STOP,
    SYLLABLE,
    SYMBOL,
    UNSPACED_LETTER,
    Array,
    count_kinds,
    decode,
    leaf,
    letter_equivalent,
    mix,
    tables,
    utf8,
)

WINDOW, MOST_WINDOWS = 1000, 3
"""A window has as many characters as a training text. A long text gets the same few, so its cost is bounded."""
BUCKETS = 1 << 17
"""Letters are hashed into this many buckets, and shapes into as many after those."""
MEASURES = (
    "size", "letters", "unspaced", "digits", "symbols", "spaces", "stops", "commas", "capitalized",
    "new_words", "new_pairs", "new_fours", "new_twelves", "top_word", "longest_clause", "word_length",
)  # fmt: skip
"""The kernels fill these in by position. `new_` is the share of words, pairs or runs of letters that are no repeat."""
_COMMAS = tuple(map(ord, ",、，،"))
_BLANK = 1 << SPACE | 1 << JOINER
_STARTS_WORD = sum(1 << kind for kind in (LETTER, DIGIT, UNSPACED_LETTER, IDEOGRAPH, SYLLABLE))
_SEEN = 1 << 13
_WORD_SLOTS = 1 << 11
"""More than a window has words."""


class Windows(NamedTuple):
    """The windows of some texts. `offsets` delimits each window's two runs of `buckets`: letters, then shapes."""

    owners: Array
    measures: Array
    buckets: Array
    offsets: Array

    @property
    def values(self) -> Array:
        """What an entry of each run counts for, so that a short window weighs as much as a long one."""
        sizes = np.maximum(np.diff(self.offsets), 1)
        return np.where(np.arange(len(sizes)) % 2, 4 / sizes, sizes**-0.5)


def windows(texts: pa.Array) -> Windows:
    """A null or an empty text has none."""
    return Windows(*_windows(*utf8(texts), *tables()))


@leaf
def _is_new(seen: Array, value: np.uint64, salt: np.uint64) -> np.uint64:
    """Notes a hash. One that collides only counts as new again, which is rare in a window.

    A new `salt` stands for emptying `seen`.
    """
    slot = value >> np.uint64(40) & np.uint64(_SEEN - 1)
    is_new = seen[slot] != value ^ salt
    seen[slot] = value ^ salt
    return np.uint64(is_new)


@njit(cache=True)
def _bucket(value: np.uint64) -> int:
    return int(value & np.uint64(BUCKETS - 1))


@njit(cache=True)
def _letters(kinds: Array, small: Array, seen: Array, salt: np.uint64, out: Array, row: Array) -> int:
    """Writes each distinct run of four letters, in which an ideograph counts as two. Fills in their measures."""
    units, size = np.empty(2 * len(kinds), np.uint64), np.uint64(0)
    for at in range(len(kinds)):
        units[size] = units[size + np.uint64(1)] = 48 if kinds[at] == DIGIT else small[at]
        size += np.uint64(1 + (kinds[at] >= IDEOGRAPH))
    fours = np.empty(max(int(np.int64(size)) - 3, 0), np.uint64)
    for at in range(len(fours)):
        fours[at] = mix(((units[at] * GOLDEN + units[at + 1]) * GOLDEN + units[at + 2]) * GOLDEN + units[at + 3])
    twelves = np.empty(max(len(fours) - 8, 0), np.uint64)
    for at in range(len(twelves)):
        twelves[at] = mix((fours[at] * GOLDEN + fours[at + 4]) * GOLDEN + fours[at + 8])
    seen[0], count, new_twelves = salt, np.uint64(0), np.uint64(0)  # The hash 0 is never new.
    for at in range(len(fours)):
        out[count] = _bucket(fours[at])
        count += _is_new(seen, fours[at], salt)
    for at in range(len(twelves)):
        new_twelves += _is_new(seen, twelves[at], salt)
    row[11], row[12] = count / max(len(fours), 1), new_twelves / max(len(twelves), 1)
    return int(np.int64(count))


@njit(cache=True)
def _tokens(points: Array, kinds: Array, small: Array) -> tuple[Array, Array, int]:
    """Each token's shape, each word's hash, and how many words have a capital. A mark is its own shape."""
    shapes, words = np.empty(len(points), np.int64), np.empty(len(points), np.uint64)
    count = found = capitalized = 0
    at, size, one = np.uint64(0), np.uint64(len(points)), np.uint64(1)
    while at < size:
        first, kind, start = points[at], kinds[at], at
        at += one
        if _BLANK >> kind & 1:
            continue
        shapes[count] = first
        if _STARTS_WORD >> kind & 1:
            word, capitals = np.uint64(small[start]), int(small[start] != first)
            while at < size and (kinds[at] == kind or kinds[at] == MARK):
                word = word * GOLDEN + np.uint64(small[at])
                capitals += small[at] != points[at]
                at += one
            letters = np.int64(at - start)
            length = (letters >= 4) + (letters >= 12) + (letters >= 30)
            script = (kind == DIGIT) + 2 * (UNSPACED_LETTER <= kind < SYLLABLE)
            shapes[count], words[found] = -1 - (min(capitals, 2) + 3 * length + 12 * script), mix(word)
            found, capitalized = found + 1, capitalized + (capitals > 0)
        count += 1
    return shapes[:count], words[:found], capitalized


@njit(cache=True)
def _shapes(shapes: Array, out: Array) -> int:
    """Writes each token's shape, alone and with the one or two before it."""
    padded = np.ones(len(shapes) + 2, np.uint64)
    for at in range(len(shapes)):
        padded[at + 2] = shapes[at] + 64
    for at in range(len(shapes)):
        value = np.uint64(0)
        for width in range(3):
            value = mix(value * GOLDEN + padded[at + (2 - width)])
            out[3 * at + width] = BUCKETS + _bucket(value)
    return 3 * len(shapes)


@njit(cache=True)
def _words(words: Array, capitalized: int, size: int, seen: Array, salt: np.uint64, row: Array) -> None:
    """Fills in the measures of words."""
    firsts, counts = np.zeros(_WORD_SLOTS, np.uint16), np.zeros(_WORD_SLOTS, np.uint16)
    distinct, top, pairs, last = 0, 0, np.uint64(0), np.uint64(_WORD_SLOTS - 1)
    for at in range(len(words)):
        slot = words[at] & last
        while (counts[slot] > 0) & (words[firsts[slot]] != words[at]):
            slot = slot + np.uint64(1) & last
        firsts[slot], counts[slot] = at, counts[slot] + 1
        distinct, top = distinct + (counts[slot] == 1), max(top, counts[slot])
        pairs += _is_new(seen, mix(words[at - 1] * GOLDEN + words[at]), salt)
    row[8], row[9], row[10] = capitalized / len(words), distinct / len(words), pairs / len(words)
    row[13], row[15] = top / len(words), np.log(size / len(words))


@njit(cache=True)
def _characters(points: Array, kinds: Array, row: Array) -> None:
    counts = count_kinds(kinds)
    counts[IDEOGRAPH] *= letter_equivalent(IDEOGRAPH)
    counts[SYLLABLE] *= letter_equivalent(SYLLABLE)
    steps, commas = np.empty(len(points), np.int32), 0
    for at in range(len(points)):
        is_comma = False
        for comma in _COMMAS:
            is_comma |= points[at] == comma
        steps[at] = 0 if is_comma | (kinds[at] == STOP) else letter_equivalent(kinds[at])
        commas += is_comma
    size = clause = longest = 0
    for count in counts:
        size += count
    for at in range(len(steps)):
        clause = clause + steps[at] if steps[at] else 0
        longest = max(longest, clause)
    row[0], row[1] = np.log(size), (counts[LETTER] + counts[MARK] + counts[SYLLABLE]) / size
    row[2] = (counts[UNSPACED_LETTER] + counts[IDEOGRAPH]) / size
    for place, count in enumerate((counts[DIGIT], counts[SYMBOL], counts[SPACE], counts[STOP], commas)):
        row[3 + place] = np.sqrt(count / size)
    row[14] = np.log1p(longest)


@njit(cache=True)
def _read(data: Array, at: int, stop: int, classes: Array, folded: Array) -> tuple[Array, Array, Array]:
    """The code points of the window that starts at a byte, their classes and their caseless forms."""
    points, kinds, small = np.empty(WINDOW, np.int32), np.empty(WINDOW, np.uint8), np.empty(WINDOW, np.int32)
    size, after_space = np.uint64(0), False
    while at < stop and size < np.uint64(WINDOW):
        point, at = decode(data, at)
        kinds[size] = kind = classes[np.uint64(point)]
        is_space = kind == SPACE
        point += (32 - point) * is_space
        points[size], small[size] = point, folded[np.uint64(point)]
        size += np.uint64(not is_space & after_space)
        after_space = is_space
    return points[:size], kinds[:size], small[:size]


@njit(cache=True)
def _windows(data: Array, offsets: Array, classes: Array, folded: Array) -> tuple[Array, Array, Array, Array]:
    most = MOST_WINDOWS * (len(offsets) - 1)
    owners, measures = np.empty(most, np.int64), np.zeros((most, len(MEASURES)), np.float32)
    buckets = np.empty(5 * min(most * WINDOW, MOST_WINDOWS * (offsets[-1] - offsets[0])), np.int32)
    ends, seen, count = np.zeros(2 * most + 1, np.int64), np.zeros(_SEEN, np.uint64), 0
    for row in range(len(offsets) - 1):
        start, stop = offsets[row], offsets[row + 1]
        opening, starts = data[start : min(stop, start + 4 * WINDOW)], 0
        for at in range(len(opening)):
            starts += opening[at] & 0xC0 != 0x80
        window = WINDOW * len(opening) // max(starts, 1)  # In bytes.
        parts = min(MOST_WINDOWS, (stop - start + window // 2) // max(window, 1)) or int(stop > start)
        for part in range(parts):
            # Each window is the middle of its part, so that a page's header and footer count for little.
            at = start + max(0, (2 * part + 1) * (stop - start) // (2 * parts) - window // 2)
            while at > start and data[at] & 0xC0 == 0x80:
                at -= 1
            points, kinds, small = _read(data, at, min(stop, at + 4 * WINDOW), classes, folded)
            shapes, words, capitalized = _tokens(points, kinds, small)
            owners[count], own, end, salt = row, measures[count], ends[2 * count], mix(np.uint64(count + 1))
            _characters(points, kinds, own)
            if len(words):
                _words(words, capitalized, len(points), seen, ~salt, own)
            end = ends[2 * count + 1] = end + _letters(kinds, small, seen, salt, buckets[end:], own)
            ends[2 * count + 2] = end + _shapes(shapes, buckets[end:])
            count += 1
    return owners[:count], measures[:count], buckets[: ends[2 * count]], ends[: 2 * count + 1]
