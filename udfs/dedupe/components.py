"""Finds connected components by union-find, for links that fit in one task's memory."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numba import njit

from folkways.udfs.text.codepoints import Array


def contract(links: pa.Table) -> pa.Table:
    """Turns links between `node` and `root` into links from each node to the smallest node of its component."""
    ends = pa.chunked_array([*links["node"].chunks, *links["root"].chunks], links["node"].type)
    nodes = pc.unique(ends).sort()
    places = pc.index_in(ends, nodes).to_numpy().astype(np.int64)
    roots = smallest_members(places[: len(links)], places[len(links) :], len(nodes))
    linked = roots != np.arange(len(nodes))
    return pa.table({"node": nodes.filter(linked), "root": nodes.take(roots[linked])})


@njit(cache=True)
def smallest_members(left: Array, right: Array, count: int) -> Array:
    """For each of `count` numbered nodes, the smallest node of its component."""
    parent = np.arange(count)
    for index in range(len(left)):
        one, other = left[index], right[index]
        while parent[one] != one:
            parent[one] = parent[parent[one]]
            one = parent[one]
        while parent[other] != other:
            parent[other] = parent[parent[other]]
            other = parent[other]
        parent[max(one, other)] = min(one, other)
    for node in range(count):  # A parent is never greater than its child, so one pass in order reaches the roots.
        parent[node] = parent[parent[node]]
    return parent
