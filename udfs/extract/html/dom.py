"""A parsed page as arrays, in which nodes are found without a walk in Python."""

from bisect import bisect_left
from collections.abc import Container, Iterator, Sequence
from functools import cached_property

import numpy as np
from numba import njit
from selectolax.lexbor import LexborHTMLParser

from folkways.udfs.extract.html.lexbor import COMMENT, TEXT, flatten
from folkways.udfs.extract.html.spans import NOTHING, joined, strings, total_size
from folkways.udfs.text.codepoints import Array

LICENSOR = "creativecommons.org/"


class _Index:
    """Finds a table's rows by name: nodes by their tag, or attributes by their key."""

    def __init__(self, codes: Array, names: list[str]) -> None:
        self.codes = dict(zip(names, range(len(names)), strict=True))
        self._order, self._bounds = (array.data for array in _grouped(codes, len(names)))

    def rows(self, name: str) -> list[int]:
        code = self.codes.get(name)
        return [] if code is None else self._order[self._bounds[code] : self._bounds[code + 1]].tolist()


class Dom:
    """A node is its number in document order, so its descendants are those from `node + 1` up to `ends[node]`.

    Python reads the columns through memory views, which is twice as fast. `nodes` and `listed` are for kernels.
    """

    def __init__(self, tree: LexborHTMLParser) -> None:
        assert tree.root is not None  # The parser supplies one.
        self._tree = tree
        self.data, self.nodes, self.listed, tags, keys = flatten(tree.root)
        self._bytes = self.data.tobytes()
        self._addresses, self._codes, self.parents, self.ends, self._firsts = (c.data for c in self.nodes[:5])
        self._owners, self._key_codes, self._starts, self._stops = (column.data for column in self.listed)
        self.tags = ["-text", "-comment", *self._names(tags, COMMENT + 1)]
        """The tag for each code in `nodes`."""
        self._keys = ["", *self._names(keys, 1)]
        self._by_tag, self._by_key = _Index(self.nodes.codes, self.tags), _Index(self.listed.codes, self._keys)
        self._tagged: dict[tuple[str, ...], list[int]] = {}
        self._having: dict[str, list[int]] = {}

    def _names(self, table: Array, first: int) -> list[str]:
        return strings(joined(self.data, table[1], table[2], np.arange(first, table.shape[1])))

    def tag(self, node: int) -> str:
        """The node's tag, `-text` or `-comment`."""
        return self.tags[self._codes[node]]

    def tagged(self, *tags: str) -> list[int]:
        """The elements that have one of the tags."""
        if tags not in self._tagged:
            found = self._tagged[tags] = []
            for tag in tags:
                if tag in self._by_tag.codes:
                    found += self._by_tag.rows(tag)
            found.sort()
        return self._tagged[tags]

    def having(self, attribute: str) -> list[int]:
        """The elements that have the attribute."""
        if attribute not in self._having:
            self._having[attribute] = list(map(self._owners.__getitem__, self._by_key.rows(attribute)))
        return self._having[attribute]

    def get(self, node: int, attribute: str) -> str:
        """A node's value of an attribute, or an empty string."""
        if code := self._by_key.codes.get(attribute):
            for row in range(self._firsts[node], self._firsts[node + 1]):
                if self._key_codes[row] == code:
                    return self.value(row)
        return ""

    def value(self, row: int) -> str:
        """The value in a row of `listed`."""
        return self._bytes[self._starts[row] : self._stops[row]].decode("utf-8", "replace")

    def attributes(self, node: int) -> dict[str, str]:
        """All of a node's attributes."""
        rows = range(self._firsts[node], self._firsts[node + 1])
        return {self._keys[self._key_codes[row]]: self.value(row) for row in rows}

    def values(self, nodes: Sequence[int] | Array, *attributes: str) -> list[str]:
        """What `get` returns for each node and each attribute, node by node. It is faster for more than a few."""
        if not len(nodes):
            return []
        return strings(joined(self.data, self.listed.starts, self.listed.stops, self.rows(nodes, *attributes)))

    def rows(self, nodes: Sequence[int] | Array, *attributes: str) -> Array:
        """Where those values are in `listed`, or `NOTHING`."""
        codes = np.array([self._by_key.codes.get(attribute, NOTHING) for attribute in attributes])
        found: Array = _rows(np.asarray(nodes, np.int64), codes, self.nodes.firsts, self.listed.codes)
        return found

    def with_value(self, attribute: str, values: Container[str]) -> list[int]:
        """The elements whose attribute has one of the values."""
        nodes = self.having(attribute)
        return [node for node, value in zip(nodes, self.values(nodes, attribute), strict=True) if value in values]

    @cached_property
    def hrefs(self) -> str:
        """The `href` of each `a`, between NULs, so that one search covers them all."""
        rows = self.rows(self.tagged("a"), "href")
        return "\0" + str(joined(self.data, self.listed.starts, self.listed.stops, rows).data, "utf-8", "replace")

    @cached_property
    def links(self) -> list[int]:
        """Each `a` that has an `href`."""
        return sorted(set(self.tagged("a")).intersection(self.having("href")))

    @cached_property
    def licence_links(self) -> list[int]:
        """The links to Creative Commons."""
        return [node for node in self.links if LICENSOR in self.get(node, "href")] if LICENSOR in self.hrefs else []

    def texts(self, node: int) -> list[str]:
        """The content of each text node within a node, shown or not."""
        nodes = self.nodes
        if self.ends[node] == node + 2 and self._codes[node + 1] == TEXT:
            return [self._bytes[nodes.starts[node + 1] : nodes.stops[node + 1]].decode("utf-8", "replace")]
        inside = (nodes.codes[node : self.ends[node]] == TEXT).nonzero()[0] + node
        return strings(joined(self.data, nodes.starts, nodes.stops, inside))

    def size(self, node: int) -> int:
        """The length of the node's `texts`, without the space around each."""
        inside = slice(node, self.ends[node])
        return int(total_size(self.data, self.nodes.starts[inside], self.nodes.stops[inside]))

    def children(self, node: int) -> Iterator[int]:
        """The node's children, apart from text."""
        child = node + 1
        while child < self.ends[node]:
            if self._codes[child] != TEXT:
                yield child
            child = self.ends[child]

    def within(self, node: int, nodes: list[int]) -> list[int]:
        """Those of some nodes in document order that are this node or its descendants."""
        return nodes[bisect_left(nodes, node) : bisect_left(nodes, self.ends[node])]

    def count(self, node: int, nodes: list[int]) -> int:
        """How many of them are `within` the node. It copies no list, which nested nodes would do again and again."""
        return bisect_left(nodes, self.ends[node]) - bisect_left(nodes, node)

    def select(self, selector: str) -> list[int]:
        """The elements that match a CSS selector. It searches the whole tree, so the other ways are much faster."""
        return [self._by_address[node.mem_id] for node in self._tree.css(selector)]

    @cached_property
    def _by_address(self) -> dict[int, int]:
        return {address: node for node, address in enumerate(self._addresses)}


@njit(cache=True)
def _grouped(codes: Array, count: int) -> tuple[Array, Array]:
    """The rows in a stable order of their codes, and where each code's rows start in that order."""
    order, bounds = np.empty(len(codes), np.int64), np.zeros(count + 2, np.int64)
    for code in codes:
        bounds[code + 2] += 1
    for code in range(count):
        bounds[code + 2] += bounds[code + 1]
    for row, code in enumerate(codes):
        order[bounds[code + 1]] = row
        bounds[code + 1] += 1
    return order, bounds


@njit(cache=True)
def _rows(nodes: Array, wanted: Array, firsts: Array, codes: Array) -> Array:
    rows = np.full(len(nodes) * len(wanted), NOTHING, np.int64)
    for place, node in enumerate(nodes):
        for row in range(firsts[node], firsts[node + 1]):
            for column, code in enumerate(wanted):
                if codes[row] == code:
                    rows[place * len(wanted) + column] = row
    return rows
