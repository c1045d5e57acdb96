"""One pass over a page's `<` and `>`, which tells whether the page needs a closer look before it is parsed."""

from collections.abc import Iterable
from itertools import product
from string import whitespace

import numpy as np
from numba import njit

from folkways.udfs.extract.html.lexbor import find_byte
from folkways.udfs.text.codepoints import Array


def prefix_table(names: Iterable[str]) -> Array:
    """A lookup table, indexed by the two bytes after a `<`, of whether the tag could have one of the names."""
    table = np.zeros((256, 256), np.bool_)
    for name in names:
        for first, second in product(name[0], name[1:2] or whitespace + "/"):
            table[np.ix_([ord(first), ord(first.upper())], [ord(second), ord(second.upper())])] = True
    return table


@njit(cache=True)
def scan_tags(data: Array, may_format: Array, may_contain: Array) -> tuple[int, int, int, int, list[int], list[int]]:
    """Counts the tags and the opening ones, and measures the longest of those and their total size.

    A tag is measured up to its first `>`. For the total it also ends at a `<`, so that no byte counts twice.
    It lists the offsets of the tags that `may_format`, and of those that `may_contain` and end with `/>`.
    """
    formatting, self_closed = [0][:0], [0][:0]
    tags = opening = longest = size = close = 0
    at = find_byte(data, ord("<"), 0)
    while at < len(data) - 2:
        first, second = data[at + 1], data[at + 2]
        following = find_byte(data, ord("<"), at + 1)
        tags += 1
        if first != ord("/"):
            close = close if close > at else find_byte(data, ord(">"), at)
            opening, longest, size = opening + 1, max(longest, close - at), size + min(close, following) - at
            if may_format[first, second]:
                formatting.append(at)
            if close < following and data[close - 1] == ord("/") and may_contain[first, second]:
                self_closed.append(at)
        at = following
    return tags, opening, longest, size, formatting, self_closed
