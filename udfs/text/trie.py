"""The kernels of `matching`: a trie of terms, and a filter that spares most places in a text the walk through it.

`index` lists the places where a term could start, each with a key that has a byte for each of its next characters. The
filter looks a key's prefix up among those of the terms. One index serves any number of tries.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, cast

import numpy as np
from numba import njit, typeof

from folkways.udfs.text.characters import IGNORABLE
from folkways.udfs.text.codepoints import GOLDEN, LAST, Array, code_points, leaf, word_tables

# A character's entry in the table: its byte of a key, three flags, and then the symbol that the trie has for it.
_CAPITAL, _IN_WORD, _INNER, _SPACE, _SYMBOL_SHIFT = 0x80, 0x100, 0x200, 0x400, 11
_SKIPPED = -1
_KEY_BYTES = 7
OPEN_LEFT, OPEN_RIGHT = 1, 2


class Trie(NamedTuple):
    """A node is a slot of `edges`, which is a hash table of a parent and a symbol."""

    edges: Array
    heads: Array
    """Each node's first term, or -1."""
    terms: Array
    """A row for each term: its value, its open sides, and the next term of its node."""
    widths: Array
    """By a key's first two bytes: how many bytes the shortest term that starts so has, or 0."""
    prefixes: Array
    """A bit for whether a term starts with that many bytes, by their hash."""


@cache
def table(caseless: bool) -> Array:
    """Each character's entry. Invisible characters are skipped, and a no-break, thin or wide space is a space."""
    written, folded = word_tables()
    small = folded >> 1
    # Few terms start inside a word of these alphabets, or with a space, so an ordinary index leaves such places out.
    is_european = (small < 0x530) | ((small >= 0x1E00) & (small < 0x2000))
    entries: Array = (small if caseless else written >> 1) << _SYMBOL_SHIFT | small & 0x7F
    entries |= (folded != written) * _CAPITAL | (folded & 1) * (_IN_WORD | is_european * _INNER)
    entries[code_points(" \u00a0\u2002\u2003\u2009\u200a\u202f")] = entries[ord(" ")] | _SPACE
    entries[code_points(IGNORABLE)] = _SKIPPED
    return entries


@leaf
def _entry(entries: Array, points: Array, at: int) -> np.int64:
    # Unsigned indexes skip numba's check for negative ones.
    return np.int64(entries[np.uint32(min(points[np.uint64(at)], LAST))])


@njit(cache=True)
def _slot(value: np.uint64, size: int) -> np.uint64:
    return value * GOLDEN >> np.uint64(36) & np.uint64(size - 1)


@leaf
def _bit(key: np.uint64, widths: Array, prefixes: Array) -> tuple[np.uint64, np.uint64]:
    """The byte of `prefixes` that stands for the key's prefix, and the bit in it."""
    prefix = key & (np.uint64(1) << np.uint64(8 * widths[key & np.uint64(0xFFFF)])) - np.uint64(1)
    slot = _slot(prefix, 8 * len(prefixes))
    return slot >> np.uint64(3), np.uint64(1) << (slot & np.uint64(7))


@leaf
def _child(edges: Array, node: int, entry: np.int64) -> tuple[np.int64, np.int64]:
    """The slot that has the edge or is free for it, and the edge. The root is -1."""
    edge = (node + 2) << 18 | entry >> _SYMBOL_SHIFT
    slot = _slot(np.uint64(edge), len(edges))
    while edges[slot] != edge and edges[slot] != 0:
        slot = slot + np.uint64(1) & np.uint64(len(edges) - 1)
    return np.int64(slot), edge


def build(texts: list[str], values: list[int], sides: list[int], caseless: bool) -> tuple[Trie, bool]:
    """The trie of some terms, and whether it needs an index of every place. No term may be wholly invisible."""
    points, ends = code_points("".join(texts)), np.cumsum([0, *map(len, texts)])
    size = 1 << (3 * len(points) // 2).bit_length()
    trie = Trie(
        np.zeros(size, np.int64),
        np.full(size, -1, np.int32),
        np.array([values, sides, [-1] * len(texts)], np.int32).T.copy(),
        np.zeros(1 << 16, np.uint8),
        np.zeros(min(16 << len(texts).bit_length(), 1 << 17), np.uint8),
    )
    order = np.argsort(-trie.terms[:, 0])  # So a node lists its terms by value, with equal ones together.
    return trie, _insert(points, ends, order, table(caseless), caseless, *trie)


@njit(cache=True)
def _insert(
    points: Array, ends: Array, order: Array, entries: Array, caseless: bool,
    edges: Array, heads: Array, terms: Array, widths: Array, prefixes: Array,
) -> bool:  # fmt: skip
    keys, starts_anywhere = np.zeros(len(terms), np.uint64), False
    for term in order:
        node, key, width = -1, 0, 0
        for at in range(ends[term], ends[term + 1]):
            entry = _entry(entries, points, at)
            if entry == _SKIPPED:
                continue
            if node < 0 and (entry & _SPACE or (entry & _INNER and terms[term, 1] & OPEN_LEFT)):
                starts_anywhere = True
            node, edge = _child(edges, node, entry)
            edges[node] = edge
            if width < _KEY_BYTES:
                key |= (entry & (0x7F if caseless else 0xFF)) << 8 * width
                width += 1
        keys[term], terms[term, 2], heads[node] = key, heads[node], term
        for pair in range(key & 0xFFFF, 1 << 16, 1 << (8 if width == 1 else 16)):
            if not 0 < widths[pair] <= width:
                widths[pair] = width
    for term in range(len(terms)):
        byte, bit = _bit(keys[term], widths, prefixes)
        prefixes[byte] |= bit
    return starts_anywhere


@njit(cache=True)
def index(points: Array, entries: Array, everywhere: bool) -> tuple[Array, Array]:
    """The places where a term could start, and their keys, from the last to the first."""
    starts, keys = np.empty(len(points) + 1, np.int32), np.empty(len(points) + 1, np.uint64)
    count, key, later = np.uint64(0), np.uint64(0), _SPACE
    ignored = 0 if everywhere else _SPACE | _INNER
    for at in range(len(points) - 1, -1, -1):
        entry = _entry(entries, points, at)
        if entry == _SKIPPED:
            continue
        # The place after this one is overwritten if it is a space or is inside a word. A branch would be far slower.
        count += np.uint64(later & (_SPACE | _INNER * (entry & _IN_WORD != 0)) == 0)
        key = key << np.uint64(8) | np.uint64(entry & 0xFF)
        starts[count], keys[count], later = at, key, entry & ignored
    count += np.uint64(later & _SPACE == 0)
    return starts[:count].copy(), keys[:count].copy()


@njit(cache=True)
def _filtered(starts: Array, keys: Array, caseless: bool, widths: Array, prefixes: Array) -> Array:
    kept, count = np.empty(len(keys), np.int64), np.uint64(0)
    compared = np.uint64(0x7F7F7F7F7F7F7F if caseless else 0xFFFFFFFFFFFFFF)
    for place in range(len(keys)):
        key = keys[place] & compared
        byte, bit = _bit(key, widths, prefixes)
        if prefixes[byte] & bit and widths[key & np.uint64(0xFFFF)]:
            kept[count] = starts[place]
            count += np.uint64(1)
    return kept[:count][::-1]


@njit(cache=True)
def search(
    points: Array, starts: Array, keys: Array, entries: Array, caseless: bool, overlapping: bool,
    edges: Array, heads: Array, terms: Array, widths: Array, prefixes: Array,
) -> list[tuple[int, int, int]]:  # fmt: skip
    """The start, end and value of each match in an indexed text."""
    found = [(0, 0, 0)][:0]  # Numba needs the type.
    reached = 0
    for start in _filtered(starts, keys, caseless, widths, prefixes):
        if start < reached:
            continue
        entry, before = _entry(entries, points, start), start - 1
        while before >= 0 and _entry(entries, points, before) == _SKIPPED:
            before -= 1
        left = OPEN_LEFT if before >= 0 and entry & _entry(entries, points, before) & _IN_WORD else 0
        node, end, first = -1, start, len(found)
        while end < len(points):
            node, edge = _child(edges, node, entry)
            if edges[node] != edge:
                break
            last, end = entry, end + 1
            while end < len(points) and _entry(entries, points, end) == _SKIPPED:
                end += 1
            entry = _entry(entries, points, end) if end < len(points) else 0
            needed = left | (OPEN_RIGHT if last & entry & _IN_WORD else 0)
            term = heads[node]
            while term >= 0:
                match: tuple[int, int, Any] = (start, end, np.int64(terms[term, 0]))
                if terms[term, 1] & needed == needed:
                    while not overlapping and len(found) > first and found[-1][1] < end:
                        found.pop()
                    if len(found) == first or found[-1] != match:
                        found.append(match)
                    reached = 0 if overlapping else end
                term = terms[term, 2]
    return found


@njit(cache=True)
def _index_and_search(
    encoded: bytes, everywhere: bool, entries: Array, caseless: bool, overlapping: bool,
    edges: Array, heads: Array, terms: Array, widths: Array, prefixes: Array,
) -> list[tuple[int, int, int]]:  # fmt: skip
    points = np.frombuffer(encoded, np.uint32)
    starts, keys = index(points, entries, everywhere)
    return search(points, starts, keys, entries, caseless, overlapping, edges, heads, terms, widths, prefixes)


@cache
def text_search() -> Callable[..., list[tuple[int, int, int]]]:
    """`index` and `search` in one call, on `utf32` of a text.

    On a sentence the call is most of the cost, so this is the compiled function, without numba's dispatch on types.
    """
    example = (b"", False, table(True), True, False, *build(["a"], [0], [0], True)[0])
    return cast(Callable[..., list[tuple[int, int, int]]], _index_and_search.compile(tuple(map(typeof, example))))
