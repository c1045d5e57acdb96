"""Tells a language from a relative that the model lacks, by how many of a text's short words it has seen.

A classifier only ranks its labels, so an unknown language goes to its nearest neighbour with confidence. Short words
are mostly grammar: a language uses the same few on any subject, and its relatives spell many of them differently.
"""

import math
import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numba import njit
from numpy.typing import NDArray

from folkways.udfs.signals.language.hashing import FREE, new_set, slot_of, word_key
from folkways.udfs.signals.language.sample import Sample
from folkways.udfs.signals.language.script import HAN
from folkways.udfs.signals.language.words import NAME_WEIGHT
from folkways.udfs.text.codepoints import Array, code_points, leaf

LONGEST = 7
"""Longer words depend on the subject, and are ignored."""
PIECES = {"Thai": 3, "Laoo": 3, "Khmr": 3, "Mymr": 3, HAN: 1, "Hang": 1}
"""In these scripts spaces do not mark short words, so pieces of this many characters stand in for them."""
MOST_WORDS = 120
"""More words are thinned out to this many, so that neither the cost nor the strictness grows with the text."""
FAIR_SHARE = 0.75
"""On a new subject or in another style, a known language still has this share of the expected number of seen words."""
SHORTFALL, STEEPNESS = 1.1, 6.0
"""The odds are even at this many standard deviations under the fair share. Their log falls by `STEEPNESS` for each."""
_PROBES = 4


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """The short words that each label's training text had."""

    expected: NDArray[np.float32]
    """By label and word length: the chance that a word of a new text in that language has been seen."""
    bits: NDArray[np.uint8]
    """A Bloom filter of pairs of label and word."""

    @classmethod
    def of(cls, expected: NDArray[np.float32], words: Sequence[Iterable[str]]) -> "Vocabulary":
        """From each label's lower-case words. At a byte for each, 2% of other words pass for seen."""
        spaced = [code_points("".join(f"{word} " for word in own)) for own in words]
        bits = np.zeros(sum(np.count_nonzero(points == 32) for points in spaced) + 64, np.uint8)
        for label, points in enumerate(spaced):
            _add(bits, label, points)
        return cls(expected, bits)

    @classmethod
    def from_bytes(cls, data: bytes, labels: int) -> "Vocabulary":
        """Raises a ValueError or a struct.error if the data is truncated."""
        expected = np.frombuffer(data, "<f4", labels * (LONGEST + 1), 8).reshape(labels, -1)
        return cls(expected, np.frombuffer(data, np.uint8, struct.unpack_from("<q", data)[0], 8 + expected.nbytes))

    def to_bytes(self) -> bytes:
        return struct.pack("<q", len(self.bits)) + self.expected.astype("<f4").tobytes() + self.bits.tobytes()

    def plausibility(self, label: int, sample: Sample, words: Array, script: str) -> float:
        """The probability that these words of the sample are in the label's language, given that it is the nearest."""
        if size := PIECES.get(script):
            pieces = np.zeros(MOST_WORDS + 1, words.dtype)
            words = pieces[: _cut(words, size, pieces)]
        seen, expected = _tally(self.bits, self.expected[label], label, words, sample.lower, sample.cased)
        shortfall = (FAIR_SHARE * expected - seen) / math.sqrt(expected + 1)
        return 1 / (1 + math.exp(STEEPNESS * (shortfall - SHORTFALL)))


@leaf
def _cut(words: Array, size: int, pieces: Array) -> int:
    """Takes pieces at even steps along the words, as if a space joined them. Returns how many lie within a word."""
    length = len(words) - 1
    for word in words:
        length += word["end"] - word["start"]
    step, count, offset = size * (1 + length // (size * MOST_WORDS)), 0, 0
    for word in words:
        for start in range(word["start"] + offset, word["end"] + 1, step):
            if start + size <= word["end"]:
                pieces[count]["start"], pieces[count]["end"] = start, start + size
                count += 1
            offset += step
        offset -= word["end"] - word["start"] + 1
    return count


@leaf
def _place(key: np.uint64, probe: int, size: int) -> tuple[int, int]:
    """The byte and the mask of one of the key's bits."""
    spread = ((key >> np.uint64(32)) + np.uint64(probe) * key) & np.uint64(0xFFFFFFFF)
    bit = np.int64(spread * np.uint64(8 * size) >> np.uint64(32))
    return int(bit >> 3), int(1 << (bit & 7))


@njit(cache=True)
def _add(bits: NDArray[np.uint8], label: int, points: Array) -> None:
    """Adds words, each of which is followed by a space."""
    start = 0
    for end in np.flatnonzero(points == 32):
        for probe in range(_PROBES):
            byte, mask = _place(word_key(points, start, end, label), probe, len(bits))
            bits[byte] |= mask
        start = int(end) + 1


@njit(cache=True)
def _tally(
    bits: NDArray[np.uint8], chances: NDArray[np.float32], label: int, words: Array, lower: Array, cased: Array
) -> tuple[float, float]:
    """The weighted number of short words that the label has seen, and the number to expect."""
    seen, expected, counted = 0.0, 0.0, new_set(MOST_WORDS)
    for index in range(0, len(words), 1 + len(words) // (MOST_WORDS + 1)):
        start, end = words[index]["start"], words[index]["end"]
        if end - start > LONGEST:
            continue
        # A word counts once, so that repeating one keyword proves nothing.
        written = word_key(cased, start, end, 0)
        slot = slot_of(counted, written)
        if counted[slot] != FREE:
            continue
        counted[slot] = written
        key, is_seen = word_key(lower, start, end, label), True
        for probe in range(_PROBES):
            byte, mask = _place(key, probe, len(bits))
            is_seen &= bits[byte] & mask != 0
        weight = 1.0 if lower[start] == cased[start] else NAME_WEIGHT
        seen += weight * is_seen
        expected += weight * chances[end - start]
    return seen, expected
