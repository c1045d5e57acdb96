"""Character tables and decoding for the numba kernels, which read code points or the UTF-8 of an Arrow array."""

import unicodedata
from codecs import utf_32_le_encode
from functools import cache
from typing import Any

import numpy as np
import pyarrow as pa
from numba import njit
from numpy.typing import NDArray

from folkways.udfs.text.characters import UNSPACED, fold

Array = NDArray[Any]
SPACE, LETTER, MARK, DIGIT, SYMBOL, STOP, GARBLED, JOINER, UNSPACED_LETTER, IDEOGRAPH, SYLLABLE = range(11)
_IN_SHINGLES = sum(1 << kind for kind in (LETTER, MARK, DIGIT, UNSPACED_LETTER, IDEOGRAPH, SYLLABLE))
LAST = 0x323B0  # Later code points are unassigned, private or invisible, and share one entry.
STOPS = ".!?:;…。！？：；।॥؟۔።፧။។៕།։\"'”’»«“」』)）"

leaf = njit(cache=True, _nrt=False)
"""Compiles a kernel that allocates nothing. Others count references to their arrays, which is slow in an inner loop."""


def code_points(text: str) -> Array:
    """The text's code points, including lone surrogates."""
    return np.frombuffer(utf_32_le_encode(text, "surrogatepass")[0], np.uint32)


@cache
def _characters() -> str:
    return np.arange(LAST, dtype="<u4").tobytes().decode("utf-32-le", "surrogatepass")


@cache
def categories() -> Array:
    """Each code point's general category, as two bytes."""
    return np.frombuffer(("".join(map(unicodedata.category, _characters())) + "Cf").encode(), "S2")


@cache
def word_tables() -> tuple[Array, Array]:
    """Twice each code point, plus 1 if it `continues_word`. The first table keeps case; the second applies `fold`."""
    in_word = np.isin(categories().astype("S1"), [b"L", b"M", b"N"])
    for low, high in UNSPACED:
        in_word[low : high + 1] = False
    written = np.arange(LAST + 1, dtype=np.int32) << 1 | in_word
    folded = written[code_points(fold(_characters() + chr(LAST)))]
    folded[[ord("Σ"), ord("ς")]] = written[ord("σ")]
    return written, folded


@cache
def tables() -> tuple[Array, Array]:
    """Each code point's class, and its caseless form."""
    by_category = {"Z": SPACE, "L": LETTER, "M": MARK, "N": DIGIT, "P": SYMBOL, "S": SYMBOL, "C": GARBLED}
    named = categories()
    classes, initials = np.zeros(LAST + 1, np.uint8), named.view(np.uint8)[::2]
    for initial, kind in by_category.items():
        classes[initials == ord(initial)] = kind
    classes[named == b"Cn"] = SYMBOL  # Mostly emoji newer than this Python.
    classes[named == b"Cf"] = JOINER
    classes[0xFE00:0xFE10] = JOINER
    for low, high in (*UNSPACED, (0xAC00, 0xD7A3)):
        span = classes[low : high + 1]
        span[span == LETTER] = SYLLABLE if low == 0xAC00 else UNSPACED_LETTER if low < 0x3400 else IDEOGRAPH
    classes[[ord(char) for char in STOPS]] = STOP
    classes[[ord(char) for char in "\t\n\r\v\f\x85"]] = SPACE
    classes[0xFFFD] = GARBLED
    folded = np.arange(LAST + 1, dtype=np.int32)
    for point in np.flatnonzero((named == b"Lu") | (named == b"Lt")):
        folded[point] = ord(chr(point).lower()[0])
    folded[0xFF01:0xFF5F] = folded[0x21:0x7F]  # Full-width forms.
    folded[ord("ς")] = ord("σ")
    return classes, folded


def utf8(texts: pa.Array) -> tuple[Array, Array]:
    """The bytes of a string array and the offsets of its values, with nulls as empty strings."""
    texts = texts.cast(pa.large_string()).fill_null("")
    _, offsets, data = texts.buffers()
    starts = np.frombuffer(offsets, np.int64)[texts.offset : texts.offset + len(texts) + 1]
    # Copies are writable whatever the source, so each kernel is compiled for one signature.
    return np.frombuffer(data or b"", np.uint8).copy(), starts.copy()


@leaf
def decode(data: Array, at: int) -> tuple[int, int]:
    """The code point at a byte of valid UTF-8, at most `LAST`, and the offset of the next one."""
    lead = np.int64(data[np.uint64(at)])
    if lead < 0x80:
        return int(lead), at + 1
    width = 2 if lead < 0xE0 else 3 if lead < 0xF0 else 4
    point = lead & (0xFF >> (width + 1))
    for index in range(at + 1, at + width):
        point = point << 6 | np.int64(data[index]) & 0x3F
    return min(int(point), LAST), at + width


@njit(cache=True)
def mix(value: np.uint64) -> np.uint64:
    """Mixes a hash's bits with SplitMix64's finaliser."""
    value = (value ^ value >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    value = (value ^ value >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return value ^ value >> np.uint64(31)


@njit(cache=True)
def letter_equivalent(kind: int) -> int:
    """The number of Latin letters that a character of this class is equivalent to."""
    return 3 if kind >= IDEOGRAPH else 1


@njit(cache=True)
def shingles(data: Array, start: int, stop: int, width: int, classes: Array, folded: Array) -> Array:
    """Hashes of every run of `width` letters, marks and digits, ignoring case and all other characters."""
    base = np.uint64(0x9E3779B97F4A7C15)
    hashes = np.empty(stop - start + 1, np.uint64)
    units = np.zeros(stop - start + width + 3, np.int32)  # A character has at least as many bytes as units.
    seen, at = np.uint64(width), start
    while at < stop:
        point, at = decode(data, at)
        kind, value = classes[np.uint64(point)], folded[np.uint64(point)]
        if kind >= IDEOGRAPH:
            # This character takes three units. The first two are negative, so that no run ends on them.
            units[seen] = units[seen + np.uint64(1)] = -value
            seen += np.uint64(2)
        units[seen] = value
        seen += np.uint64(_IN_SHINGLES >> kind & 1)
    leaving = np.uint64(1)
    for _ in range(width):
        leaving *= base
    rolling, count = np.uint64(0), np.uint64(0)
    for place in range(np.int64(seen) - width):
        unit = units[np.uint64(place + width)]
        rolling = rolling * base + (np.uint64(abs(unit)) - np.uint64(abs(units[place])) * leaving)
        hashes[count] = mix(rolling)
        count += np.uint64((unit > 0) & (place + 1 >= width))
    return hashes[:count]
