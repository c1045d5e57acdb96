"""`minhash.normal_key` for a whole column, without a Python string for each word."""

from functools import cache

import numpy as np
import pyarrow as pa

from folkways.udfs.identity import content_id
from folkways.udfs.text.codepoints import LAST, Array, changed_by, code_points, decode, leaf, members, utf8

_SPACE = 0x20
_GROWTH = 3
"""Case folding makes a character's UTF-8 at most this many times as long."""


def normal_keys(texts: pa.Array) -> pa.Array:
    """A hash of each text's case-folded words, with one space between them. Null if it has none."""
    data, offsets = utf8(texts)
    out = np.empty(_GROWTH * np.diff(offsets).max(initial=0), np.uint8)
    spellings, bounds = _spellings(), offsets.tolist()
    sizes = (_write(data, start, stop, spellings, out) for start, stop in zip(bounds, bounds[1:], strict=False))
    return pa.array([content_id(out[:size].tobytes()) if size else None for size in sizes], pa.string())


@cache
def _spellings() -> Array:
    """The UTF-8 that stands for each ASCII character and each other that changes, with its first byte lowest."""
    spellings = np.zeros(LAST + 1, np.int64)
    spellings[:0x80] = np.arange(0x80)
    for character in changed_by(str.casefold):
        spellings[ord(character)] = int.from_bytes(character.casefold().encode(), "little")
    spellings[code_points(members(r"\s"))] = _SPACE
    return spellings


@leaf
def _write(data: Array, at: int, stop: int, spellings: Array, out: Array) -> int:
    size, after_space, one = np.uint64(0), True, np.uint64(1)
    while at < stop:
        start = at
        point, at = decode(data, at)
        spelling = spellings[np.uint64(point)]
        is_space = spelling == _SPACE
        if point < 0x80 or is_space:
            out[size] = spelling
            size += np.uint64(not is_space & after_space)
        elif spelling:
            while spelling:
                out[size], spelling = spelling & 0xFF, spelling >> 8
                size += one
        else:
            for place in range(start, at):
                out[size] = data[np.uint64(place)]
                size += one
        after_space = is_space
    return max(int(np.int64(size)) - after_space, 0)
