"""One quick pass that tells which of several slow searches could find anything in a text."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from folkways.udfs.text.codepoints import LAST, Array, code_points, leaf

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
        found = _found(code_points(text), *self._bits)
        return [name for bit, name in enumerate(self._names) if found >> bit & 1] if found else []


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
