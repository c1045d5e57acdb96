"""Gopher- and FineWeb-style statistics that work in every script. `decide` applies the thresholds."""

import numpy as np
import pyarrow as pa
from numba import njit

from folkways.udfs.text.codepoints import (
    DIGIT,
    GARBLED,
    IDEOGRAPH,
    JOINER,
    LETTER,
    MARK,
    SPACE,
    STOP,
    SYLLABLE,
    UNSPACED_LETTER,
    Array,
    count_kinds,
    decode,
    leaf,
    letter_equivalent,
    mix,
    shingles,
    tables,
    utf8,
)

STATISTICS = (
    "words",
    "letter_share",
    "garbled_share",
    "word_length",
    "repeated_line_share",
    "repeated_phrase_share",
    "fragment_share",
    "bullet_share",
    "ellipsis_share",
)
# Words per letter in scripts without spaces, set so that a text and its translation have similar word counts.
WORDS_PER_IDEOGRAPH, WORDS_PER_UNSPACED_LETTER = 0.6, 0.25
FRAGMENT_LETTERS = 30
FEW_LINES = 5
"""The smallest denominator of the bullet and ellipsis shares, so that one paragraph ending in "..." scores low."""
PHRASE_WIDTH = 48
_SLOTS_A_HASH = 6
"""In so empty a table, a hash seldom meets another."""
_STARTS_WORD, _CONTINUES_WORD = 1 << LETTER | 1 << SYLLABLE | 1 << DIGIT, 1 << MARK | 1 << JOINER
BULLETS = tuple(map(ord, "•·●▪■◦‣*・►▶"))


def statistics(texts: pa.Array) -> dict[str, pa.Array]:
    """A column for each of `STATISTICS`, null where a text is null or has nothing to measure."""
    values = _statistics(*utf8(texts), *tables())
    values[texts.is_null().to_numpy(zero_copy_only=False)] = np.nan
    columns = {
        name: pa.array(values[:, index], pa.float32(), from_pandas=True) for index, name in enumerate(STATISTICS)
    }
    return columns | {"words": columns["words"].cast(pa.int32())}


def word_counts(texts: pa.Array) -> pa.Array:
    """Only the `words` column of `statistics`. The texts must not be null."""
    return pa.array(_word_counts(*utf8(texts), tables()[0])[:, 0]).cast(pa.int32())


@njit(cache=True)
def _word_counts(data: Array, offsets: Array, classes: Array) -> Array:
    values = np.zeros((len(offsets) - 1, 4), np.float32)
    for row in range(len(values)):
        _, kinds, words = _read(data, offsets[row], offsets[row + 1], classes)
        _count_words(kinds, words, values[row])
    return values


@njit(cache=True)
def _read(data: Array, start: int, stop: int, classes: Array) -> tuple[Array, Array, int]:
    """The text's code points, their classes, and the number of its words in scripts with spaces."""
    points, kinds = np.empty(stop - start, np.uint32), np.empty(stop - start, np.uint8)
    size, words, in_word, at = np.uint64(0), 0, 0, start
    while at < stop:
        point, at = decode(data, at)
        kind = classes[np.uint64(point)]
        points[size], kinds[size] = point, kind
        size += np.uint64(1)
        is_part = _STARTS_WORD >> kind & 1
        words += is_part & ~in_word
        in_word = is_part | in_word & _CONTINUES_WORD >> kind
    return points[:size], kinds[:size], words


@njit(cache=True)
def _repeats(hashes: Array, sizes: Array | None) -> int:
    """How many of the hashes occurred earlier in the array, or the sum of their `sizes`."""
    size = 2
    while size < _SLOTS_A_HASH * len(hashes):
        size *= 2
    slots, last, total = np.zeros(size, np.uint32), np.uint64(size - 1), 0
    for index in range(len(hashes)):
        slot = hashes[index] >> np.uint64(32) & last
        while slots[slot] and hashes[slots[slot] - 1] != hashes[index]:
            slot = slot + np.uint64(1) & last
        if slots[slot]:
            total += 1 if sizes is None else sizes[index]
        slots[slot] = index + 1
    return total


@njit(cache=True)
def _count_words(kinds: Array, words: int, out: Array) -> None:
    counts = count_kinds(kinds)
    spaced, unspaced = counts[LETTER] + counts[SYLLABLE], counts[UNSPACED_LETTER] + counts[IDEOGRAPH]
    visible = len(kinds) - counts[SPACE] - counts[JOINER]
    out[0] = round(
        words + counts[IDEOGRAPH] * WORDS_PER_IDEOGRAPH + counts[UNSPACED_LETTER] * WORDS_PER_UNSPACED_LETTER
    )
    if visible:
        extra = 2 * (counts[IDEOGRAPH] + counts[SYLLABLE])  # Each counts as three letters in `letter_share`.
        out[1] = (spaced + unspaced + counts[MARK] + extra) / (visible + extra)
        out[2] = counts[GARBLED] / visible
    if spaced > 9 * unspaced:
        out[3] = (spaced + counts[MARK] + counts[DIGIT]) / words


@leaf
def _visible_line(points: Array, kinds: Array, at: int, line: Array) -> tuple[int, int, int]:
    """Writes the line at `at` without spaces and joiners. Returns its length, its size in letters, and its end."""
    length, size = np.uint64(0), 0
    while at < len(points) and points[np.uint64(at)] != 10:
        kind, line[length] = kinds[np.uint64(at)], points[np.uint64(at)]
        length += np.uint64((kind != SPACE) & (kind != JOINER))
        size += letter_equivalent(kind) - 1
        at += 1
    return int(np.int64(length)), size + int(np.int64(length)), at


@njit(cache=True)
def _count_lines(points: Array, kinds: Array, classes: Array, out: Array) -> None:
    most = len(points) // 2 + 1
    hashes, sizes, line = np.empty(most, np.uint64), np.empty(most, np.int64), np.empty(len(points), np.uint32)
    lines, total, fragments, bullets, ellipses, end = 0, 0, 0, 0, 0, -1
    while end < len(points):
        length, size, end = _visible_line(points, kinds, end + 1, line)
        if not length:
            continue
        digest, last = np.uint64(0), line[length - 1]
        for at in range(length):
            digest += mix(np.uint64(at << 18 | line[at] + 1))
        hashes[lines], sizes[lines] = digest, size
        lines, total = lines + 1, total + size
        fragments += size if size < FRAGMENT_LETTERS and classes[last] != STOP else 0
        bullets += np.int64(line[0]) in BULLETS
        ellipses += last == 0x2026 or (length >= 3 and line[length - 3] == line[length - 2] == last == 46)
    if lines:
        out[4] = _repeats(hashes[:lines], sizes) / total
        out[6], out[7], out[8] = fragments / total, bullets / max(lines, FEW_LINES), ellipses / max(lines, FEW_LINES)


@njit(cache=True)
def _statistics(data: Array, offsets: Array, classes: Array, folded: Array) -> Array:
    values = np.full((len(offsets) - 1, 9), np.nan, np.float32)
    for row in range(len(values)):
        start, stop = offsets[row], offsets[row + 1]
        points, kinds, words = _read(data, start, stop, classes)
        _count_words(kinds, words, values[row])
        _count_lines(points, kinds, classes, values[row])
        # Only the first megabyte is searched for repeated phrases, which bounds the memory.
        cut = min(stop, start + (1 << 20))
        while cut < stop and data[cut] & 0xC0 == 0x80:
            cut -= 1
        phrases = shingles(data, start, cut, PHRASE_WIDTH, classes, folded)
        if len(phrases):
            values[row, 5] = _repeats(phrases, None) / len(phrases)
    return values
