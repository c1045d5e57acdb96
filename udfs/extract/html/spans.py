"""Kernels over a page's strings, which are spans of one array of UTF-8. The parser leaves no NUL in them."""

import numpy as np
from numba import njit

from folkways.udfs.text.codepoints import Array, leaf

NOTHING, SPACE = -1, -2
_SPACES = np.array([chr(point).isspace() for point in range(ord("\u3000") + 2)])


def strings(joined: Array) -> list[str]:
    """Decodes strings that each end with a NUL."""
    return str(joined.data[:-1], "utf-8", "replace").split("\0") if len(joined) else []


@njit(cache=True)
def joined(data: Array, starts: Array, stops: Array, chosen: Array) -> Array:
    """The chosen spans, each followed by a NUL. They may also be `NOTHING` or `SPACE`."""
    size = len(chosen)
    for span in chosen:
        size += stops[span] - starts[span] if span >= 0 else span == SPACE
    result, done, one = np.zeros(size, np.uint8), np.uint64(0), np.uint64(1)
    for span in chosen:
        if span >= 0:
            start, length = np.uint64(starts[span]), np.uint64(stops[span] - starts[span])
            for at in range(length):
                result[done + at] = data[start + at]
            done += length
        elif span == SPACE:
            result[done] = ord(" ")
            done += one
        done += one
    return result


@njit(cache=True, _nrt=False, forceinline=True)
def space_at(data: Array, at: int) -> int:
    """How many bytes the white space character at a position has, or 0 if none starts there."""
    lead = data[np.uint64(at)]
    if lead < 0x80:
        return int(_SPACES[lead])
    if lead < 0xC2 or data[at + 1] & 0xC0 != 0x80:
        return 0
    if lead == 0xC2:
        return 2 * int(_SPACES[data[at + 1]])
    point = (lead & 0xF) << 12 | (data[at + 1] & 0x3F) << 6 | data[at + 2] & 0x3F
    return 3 * int(lead & 0xF0 == 0xE0 and data[at + 2] & 0xC0 == 0x80 and _SPACES[min(point, len(_SPACES) - 1)])


@leaf
def stripped_size(data: Array, start: int, stop: int) -> int:
    """As `len(text.strip())`."""
    while start < stop:
        width = space_at(data, start)
        if not width:
            break
        start += width
    while stop > start and (data[stop - 1] & 0xC0 == 0x80 or space_at(data, stop - 1)):
        stop -= 1
    size = 0
    for at in range(np.uint64(start), np.uint64(stop)):
        size += data[at] & 0xC0 != 0x80
    return size


@njit(cache=True)
def total_size(data: Array, starts: Array, stops: Array) -> int:
    """The sum of the spans' `stripped_size`."""
    size = 0
    for span in range(len(starts)):
        size += stripped_size(data, starts[span], stops[span])
    return size


@njit(cache=True)
def squeezed(pieces: Array, lines: Array) -> tuple[Array, Array]:
    """The lines of some `joined` pieces, each as `" ".join(text.split())` and followed by a NUL.

    It also flags the lines that `without_wraps` might change: they have a line feed, and a character from Thai on.
    """
    result, is_wrapped = np.empty(len(pieces) + 1, np.uint8), np.zeros(len(lines), np.bool_)
    one = np.uint64(1)  # Unsigned indexes skip numba's check for negative ones.
    at, size, piece = np.uint64(0), np.uint64(0), 0
    for number in range(len(lines)):
        start, stop, after_space, has_feed, has_script = size, lines[number].stop, True, False, False
        while piece < stop:
            byte = pieces[at]
            at += one
            if not byte:
                piece += 1
                continue
            is_space, has_feed = _SPACES[byte] & (byte < 0x80), has_feed | (byte == ord("\n"))
            if byte >= 0xC2:
                width = space_at(pieces, np.int64(at - one))
                is_space, has_script = width > 0, has_script | (byte >= 0xE0 and byte != 0xE2)
                at += np.uint64(max(width - 1, 0))
            result[size] = ord(" ") if is_space else byte
            size, after_space = size + np.uint64(not (is_space & after_space)), is_space
        size -= np.uint64(after_space and size > start)
        result[size], is_wrapped[number] = 0, has_feed and has_script
        size += one
    return result[:size], is_wrapped
