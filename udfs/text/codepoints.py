"""Character tables and decoding for the numba kernels, which read code points or the UTF-8 of an Arrow array."""

import re
import unicodedata
from codecs import utf_32_le_encode
from collections.abc import Callable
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
GOLDEN = np.uint64(0x9E3779B97F4A7C15)
"""An odd multiplier that spreads a number's bits upwards."""
STOPS = ".!?:;…。！？：；।॥؟۔።፧။។៕།։\"'”’»«“」』)）"

leaf = njit(cache=True, _nrt=False)
"""Compiles a kernel that allocates nothing. Others count references to their arrays, which is slow in an inner loop."""


def code_points(text: str) -> Array:
    """The text's code points, including lone surrogates."""
    return np.frombuffer(utf32(text), np.uint32)


def utf32(text: str) -> bytes:
    """The bytes of `code_points`. A kernel for short texts takes these, since numba views them faster than numpy."""
    return utf_32_le_encode(text, "surrogatepass")[0]


def alphabetic(text: str) -> int:
    """How many of the text's characters are letters, as `str.isalpha` has them."""
    return _count(utf32(text), _is_letter())


@cache
def _is_letter() -> Array:
    return np.asarray(categories().astype("S1") == b"L")


@njit(cache=True)
def _count(encoded: bytes, flags: Array) -> int:
    count = 0
    for point in np.frombuffer(encoded, np.uint32):
        count += flags[np.uint32(min(point, LAST))]
    return count


@cache
def _characters() -> str:
    return np.arange(LAST, dtype="<u4").tobytes().decode("utf-32-le", "surrogatepass")


@cache
def members(pattern: str) -> str:
    """The characters that a class of a regular expression matches, such as `\\d`."""
    return "".join(re.findall(f"{pattern}+", _characters()))


def changed_by(change: Callable[[str], str]) -> str:
    """The characters that a function of text changes. It is tried on blocks first, since it changes few."""
    blocks = (_characters()[at : at + 64] for at in range(0, LAST, 64))
    return "".join(char for block in blocks if change(block) != block for char in block if change(char) != char)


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
    texts = texts.cast(pa.large_string())
    texts = texts.fill_null("") if texts.null_count else texts
    _, offsets, data = texts.buffers()
    encoded, starts = np.frombuffer(data or b"", np.uint8), np.frombuffer(offsets, np.int64)
    encoded.flags.writeable = False  # Whatever the source, so that each kernel is compiled for one signature.
    return encoded, starts[texts.offset : texts.offset + len(texts) + 1].copy()


@leaf
def decode(data: Array, at: int) -> tuple[int, int]:
    """The code point at a byte of valid UTF-8, at most `LAST`, and the offset of the next one."""
    lead = np.int64(data[np.uint64(at)])
    if lead < 0x80:
        return int(lead), at + 1
    point = (lead & 0x1F) << 6 | np.int64(data[np.uint64(at + 1)]) & 0x3F
    if lead < 0xE0:
        return int(point), at + 2
    point = point << 6 | np.int64(data[np.uint64(at + 2)]) & 0x3F
    if lead < 0xF0:
        return int(point), at + 3
    return min(int((point & 0x7FFF) << 6 | np.int64(data[np.uint64(at + 3)]) & 0x3F), LAST), at + 4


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
def count_kinds(kinds: Array) -> Array:
    """How many characters are of each class. A pass for each is vectorised, and so is faster than one for all."""
    counts = np.empty(SYLLABLE + 1, np.int64)
    for kind in range(len(counts)):
        count, wanted = np.int32(0), np.uint8(kind)
        for at in range(len(kinds)):
            count = np.int32(count + (kinds[at] == wanted))
        counts[kind] = count
    return counts


@njit(cache=True)
def shingles(data: Array, start: int, stop: int, width: int, classes: Array, folded: Array) -> Array:
    """Hashes of every run of `width` letters, marks and digits, ignoring case and all other characters."""
    sums, wide = np.empty(stop - start + 3, np.uint64), np.zeros(stop - start + 3, np.bool_)
    size, leaving = _running_hashes(data, start, stop, classes, folded, sums, wide), np.uint64(1)
    for _ in range(width):
        leaving *= GOLDEN
    hashes, later = np.empty(max(size - width, 0), np.uint64), sums[width:]
    for at in range(len(hashes)):
        hashes[at] = mix(later[at] - sums[at] * leaving)
    # No run ends inside a character.
    inside, count = wide[width:size], np.uint64(0)
    if not inside.any():
        return hashes
    for at in range(len(hashes)):
        hashes[count] = hashes[at]
        count += np.uint64(not inside[at])
    return hashes[:count]


@leaf
def _running_hashes(data: Array, at: int, stop: int, classes: Array, folded: Array, sums: Array, wide: Array) -> int:
    """Writes a polynomial hash of each prefix of the units, of which a wide character has three. Returns how many."""
    sums[0] = running = np.uint64(0)
    size = one = np.uint64(1)
    while at < stop:
        point, at = decode(data, at)
        kind, unit = classes[np.uint64(point)], np.uint64(folded[np.uint64(point)])
        if kind >= IDEOGRAPH:
            for _ in range(2):
                sums[size] = running = running * GOLDEN + unit
                wide[size] = True
                size += one
        # Arithmetic leaves out the other characters, since a branch would be mispredicted at every space.
        is_unit = np.uint64(_IN_SHINGLES >> kind & 1)
        sums[size] = running = running * (one + (GOLDEN - one) * is_unit) + unit * is_unit
        size += is_unit
    return int(size)
