"""One quick pass that tells which of several slow searches could find anything in a text."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import compress

import numpy as np
from numba import njit

from folkways.udfs.text.codepoints import LAST, Array, code_points, leaf, utf32

Sign = Sequence[str]
"""A run of characters. Each item has those that may stand in its place, so a plain string stands for itself."""
_BITS = 64


class Sieve:
    """Looks for named signs with the shift-and algorithm. It makes a pass for every 64 places in its signs."""

    def __init__(self, signs: Mapping[str, Iterable[Sign]]) -> None:
        self._names, placed, used = list(signs), [], 0
        for name, sign in ((name, sign) for name, group in enumerate(signs.values()) for sign in group):
            used += -used % _BITS if used % _BITS + len(sign) > _BITS else 0
            placed.append((name, sign, *divmod(used, _BITS)))
            used += len(sign)
        passes = -(-used // _BITS)
        places, firsts, lasts = (np.zeros((passes, size), np.uint64) for size in (LAST + 1, 1, len(signs)))
        for name, sign, word, first in placed:
            for bit, characters in enumerate(sign, first):
                places[word, code_points(characters)] |= 1 << bit
            firsts[word] |= 1 << first
            lasts[word, name] |= np.uint64(1 << first + len(sign) - 1)
        self._bits = places, firsts, lasts

    def find(self, text: str) -> list[str]:
        """The names that have a sign in the text."""
        found = _found_in_text(utf32(text), *self._bits)
        return [name for bit, name in enumerate(self._names) if found >> bit & 1] if found else []

    def sift(self, texts: Sequence[str]) -> list[str]:
        """The texts that have any sign, found in one call."""
        lengths = np.fromiter(map(len, texts), np.int64, len(texts))
        return list(compress(texts, _found_in_each(utf32("".join(texts)), lengths, *self._bits).tolist()))


@njit(cache=True)
def _found_in_text(encoded: bytes, places: Array, firsts: Array, lasts: Array) -> int:
    return int(_found(np.frombuffer(encoded, np.uint32), places, firsts, lasts))


@njit(cache=True)
def _found_in_each(encoded: bytes, lengths: Array, places: Array, firsts: Array, lasts: Array) -> Array:
    points, found, start = np.frombuffer(encoded, np.uint32), np.empty(len(lengths), np.int64), 0
    for row, length in enumerate(lengths):
        found[row] = _found(points[start : start + length], places, firsts, lasts)
        start += length
    return found


@leaf
def _found(points: Array, places: Array, firsts: Array, lasts: Array) -> int:
    found = 0
    for word in range(len(places)):
        state, reached, first = np.uint64(0), np.uint64(0), firsts[word, 0]
        for at in range(len(points)):
            state = (state << np.uint64(1) | first) & places[word, np.uint32(min(points[at], LAST))]
            reached |= state
        for name in range(lasts.shape[1]):
            found |= (reached & lasts[word, name] != 0) << name
    return found
