"""What the compiled kernels need to walk the UTF-8 of an Arrow string array."""

import unicodedata
from functools import cache
from typing import Any

import numpy as np
import pyarrow as pa
from numba import njit
from numpy.typing import NDArray

from folkways.udfs.lexicon import UNSPACED

Array = NDArray[Any]
SPACE, LETTER, MARK, DIGIT, SYMBOL, STOP, GARBLED, JOINER, UNSPACED_LETTER, IDEOGRAPH, SYLLABLE = range(11)
LAST = 0x323B0  # Later code points are unassigned, private or invisible, and share one entry.
STOPS = ".!?:;…。！？：；।॥؟۔።፧။។៕།։\"'”’»«“」』)）"


@cache
def tables() -> tuple[Array, Array]:
    """Each code point's class, and its caseless form."""
    by_category = {"Z": SPACE, "L": LETTER, "M": MARK, "N": DIGIT, "P": SYMBOL, "S": SYMBOL, "C": GARBLED}
    chars = [chr(point) for point in range(LAST)]
    categories = np.array([unicodedata.category(char) for char in chars] + ["Cf"])
    classes = np.zeros(LAST + 1, np.uint8)
    for initial, kind in by_category.items():
        classes[categories.astype("U1") == initial] = kind
    classes[categories == "Cn"] = SYMBOL  # Mostly emoji newer than this Python.
    classes[categories == "Cf"] = JOINER
    classes[0xFE00:0xFE10] = JOINER
    for low, high in (*UNSPACED, (0xAC00, 0xD7A3)):
        span = classes[low : high + 1]
        span[span == LETTER] = SYLLABLE if low == 0xAC00 else UNSPACED_LETTER if low < 0x3400 else IDEOGRAPH
    classes[[ord(char) for char in STOPS]] = STOP
    classes[[ord(char) for char in "\t\n\r\v\f\x85"]] = SPACE
    classes[0xFFFD] = GARBLED
    folded = np.arange(LAST + 1, dtype=np.int32)
    for point in np.flatnonzero((categories == "Lu") | (categories == "Lt")):
        folded[point] = ord(chars[point].lower()[0])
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


@njit(cache=True, inline="always")
def decode(data: Array, at: int) -> tuple[int, int]:
    """The code point at a byte of valid UTF-8, at most `LAST`, and the next one's place."""
    lead = np.int64(data[at])
    width = 1 if lead < 0x80 else 2 if lead < 0xE0 else 3 if lead < 0xF0 else 4
    point = lead if width == 1 else lead & (0xFF >> (width + 1))
    for index in range(at + 1, at + width):
        point = point << 6 | np.int64(data[index]) & 0x3F
    return min(int(point), LAST), at + width


@njit(cache=True, inline="always")
def mix(value: np.uint64) -> np.uint64:
    """Spreads a hash's bits, as SplitMix64's last step does."""
    value = (value ^ value >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    value = (value ^ value >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return value ^ value >> np.uint64(31)


@njit(cache=True, inline="always")
def breadth(kind: int) -> int:
    """How many Latin letters a character of this class is worth."""
    return 3 if kind in (IDEOGRAPH, SYLLABLE) else 1


@njit(cache=True)
def shingles(data: Array, start: int, stop: int, width: int, classes: Array, folded: Array) -> Array:
    """Hashes of every run of `width` letters, marks and digits, ignoring case and all that lies between them."""
    base = np.uint64(0x9E3779B97F4A7C15)
    hashes = np.empty(stop - start, np.uint64)
    window = np.zeros(width, np.uint64)
    leaving = np.uint64(1)
    for _ in range(width):
        leaving *= base
    rolling, seen, slot, count, at = np.uint64(0), 0, 0, 0, start
    while at < stop:
        point, at = decode(data, at)
        kind = classes[point]
        if kind in (SPACE, SYMBOL, STOP, GARBLED, JOINER):
            continue
        value = np.uint64(folded[point])
        for _ in range(breadth(kind)):
            rolling = rolling * base + value - window[slot] * leaving
            window[slot] = value
            slot = slot + 1 if slot + 1 < width else 0
            seen += 1
        if seen >= width:
            hashes[count] = mix(rolling)
            count += 1
    return hashes[:count]
