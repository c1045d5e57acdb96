"""Links copies in memory, and brings stored links and clusters up to date when items are added.

Items with the same scope, hash and signature are one text, for which the smallest id stands. The others link to it. In
each bucket, a text links to the first member and to the one before it, in the order of their ranks. A new text can
therefore break links as well as make them, so a link has a weight: the number of times that it is made.
"""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import xxhash

from folkways.udfs.dedupe.components import smallest_members
from folkways.udfs.dedupe.minhash import as_bins, band_width, bands, similarity
from folkways.udfs.text.codepoints import Array

COMPARED = pa.schema(
    [*((name, pa.string()) for name in ("item_id", "kind", "scope", "text_hash")), ("signature", pa.binary())]
)
"""An item. Only those of one `scope` can be copies of each other."""
LINK = pa.struct({"item_id": pa.string(), "weight": pa.int64()})
CLUSTERED = pa.schema(
    [(name, pa.string()) for name in ("item_id", "kind", "cluster_id")]
    + [("cluster_size", pa.int64()), ("links", pa.list_(LINK))]
)
SEED = 42
"""The seed of Spark's `xxhash64`, which must give the same ranks."""
BLOCK = 16_384


def ranks(items: pa.Table) -> Array:
    """A hash of each item's text. Unlike the smallest id, it stays the same when a copy arrives."""
    return _hashes(items, "scope", "text_hash", "signature")


def text_buckets(items: pa.Table) -> Array:
    """A bucket for each scope and hash. Its members are copies even if their shingles differ, as with ß and ss."""
    return _hashes(items, "scope", "text_hash")


def has_signature(items: pa.Table) -> Array:
    """Which items are long enough to have near copies."""
    return np.asarray(pc.binary_length(items["signature"]).to_numpy() > 0)


def band_buckets(items: pa.Table, width: int) -> Array:
    """Each item's LSH bucket in each band. All must have a signature."""
    buckets = bands(as_bins(items["signature"].combine_chunks()), width)
    scopes = items["scope"].combine_chunks().dictionary_encode()
    buckets ^= _hashes(pa.table({"scope": scopes.dictionary}), "scope")[scopes.indices.to_numpy(), None]
    return np.asarray(buckets)


def by_text(items: pa.Table) -> tuple[Array, Array]:
    """The items' indices in the order of rank and id, and for each the index of the item that stands for its text."""
    keys = pa.table({"rank": ranks(items), "item_id": items["item_id"]})
    order = pc.sort_indices(keys, [("rank", "ascending"), ("item_id", "ascending")]).to_numpy().astype(np.int64)
    return order, order[_run_starts(keys["rank"].to_numpy()[order])]


def link_changes(new: pa.Table, neighbours: pa.Table, threshold: float) -> pa.Table:
    """What adding items does to the `weight` of links from `node` to `root`. With `yields`, `root` replaces `node`.

    It is the links with the new items, less the links without them. Those among the stored neighbours that the whole
    lake would not have are in both, and cancel out.
    """
    items = pa.concat_tables([neighbours, new])
    order, firsts = by_text(items)
    is_first, is_stored = order == firsts, order < len(neighbours)
    made = _links(items, order[is_first], threshold)
    broken = _links(items, firsts[is_stored], threshold) * [1, 1, -1]
    near = _summed(np.concatenate([made, broken]))
    copies = np.stack([order, firsts, np.ones_like(order)], axis=1)[~is_first]
    nodes, roots, weights = np.concatenate([near, copies]).T
    ends = {"node": items["item_id"].take(nodes), "root": items["item_id"].take(roots)}
    yields = np.concatenate([np.zeros(len(near), bool), is_stored[~is_first]])
    return pa.table(ends | {"kind": items["kind"].take(nodes), "weight": weights, "yields": yields})


def changed_items(changes: pa.Table) -> pa.ChunkedArray:
    """The ids at both ends of the changes."""
    return pa.chunked_array([*changes["node"].chunks, *changes["root"].chunks], pa.string())


def clustered(stored: pa.Table, changes: pa.Table) -> pa.Table:
    """The `CLUSTERED` rows, by id, that replace the stored rows of all the clusters that the changes touch."""
    ends = [changes.select([end, "kind"]).rename_columns(["item_id", "kind"]) for end in ("node", "root")]
    known = pa.concat_tables([stored.select(["item_id", "kind"]), *ends])
    ids = pc.unique(known["item_id"]).sort()

    def numbers(item_ids: pa.Array) -> Array:
        return np.asarray(pc.index_in(item_ids, ids).to_numpy(), np.int64)

    nodes, roots, yields = numbers(changes["node"]), numbers(changes["root"]), changes["yields"].to_numpy()
    successors = np.arange(len(ids))
    successors[nodes[yields]] = roots[yields]
    lists = stored["links"].combine_chunks()
    owners, (others, weights) = stored["item_id"].take(lists.value_parent_indices()), lists.flatten().flatten()
    earlier = np.stack([successors[numbers(owners)], successors[numbers(others)], weights.to_numpy()], axis=1)
    later = np.stack([nodes, roots, changes["weight"].to_numpy()], axis=1)
    nodes, roots, weights = _summed(np.concatenate([earlier, later])).T.copy()

    clusters = smallest_members(nodes, roots, len(ids))
    sizes, offsets = np.bincount(clusters)[clusters], np.searchsorted(nodes, np.arange(len(ids) + 1))
    links = pa.ListArray.from_arrays(offsets, pa.StructArray.from_arrays([ids.take(roots), weights], type=LINK))
    kinds = known["kind"].take(pc.index_in(ids, known["item_id"]))
    return pa.table([ids, kinds, ids.take(clusters), sizes, links], schema=CLUSTERED).filter(sizes > 1)


def _links(items: pa.Table, texts: Array, threshold: float) -> Array:
    """Rows of node, root and weight among some of the items, whose indices are given in the order of rank."""
    shingled = texts[has_signature(items)[texts]]
    compared = items.take(shingled)
    near = _candidates(band_buckets(compared, band_width(threshold)))
    bins = as_bins(compared["signature"].combine_chunks())
    blocks = np.split(near, range(BLOCK, len(near), BLOCK))
    near = np.concatenate([block[similarity(bins[block[:, 0]], bins[block[:, 1]]) >= threshold] for block in blocks])
    exact = _candidates(text_buckets(items)[texts, None])
    near[:, :2], exact[:, :2] = shingled[near[:, :2]], texts[exact[:, :2]]
    return np.concatenate([near, exact])


def _candidates(buckets: Array) -> Array:
    """The links that the buckets make between their rows. Linking every pair would take quadratic time."""
    links = np.empty((0, 3), np.int64)
    for band in buckets.T:
        order = np.argsort(band, kind="stable")
        starts = _run_starts(band[order])
        later = np.flatnonzero(starts != np.arange(len(order)))
        made = (np.stack([order[later], order[to], np.ones_like(later)], axis=1) for to in (starts[later], later - 1))
        links = _summed(np.concatenate([links, *made]))
    return links


def _summed(links: Array) -> Array:
    """One row for each node and root, in their order, unless the weights add up to nothing."""
    pairs, places = np.unique(links[:, 0] << 32 | links[:, 1], return_inverse=True)
    weights = np.bincount(places, links[:, 2]).astype(np.int64)
    return np.asarray(np.stack([pairs >> 32, pairs & 0xFFFFFFFF, weights], axis=1)[weights != 0])


def _run_starts(values: Array) -> Array:
    """For each of some sorted values, the index of the first that equals it."""
    return np.searchsorted(values, values)


def _hashes(items: pa.Table, *columns: str) -> Array:
    joined = pc.binary_join_element_wise(*(items[name].cast(pa.binary()) for name in columns), b"")
    return np.array([xxhash.xxh64_intdigest(row, SEED) for row in joined.to_pylist()], np.uint64).view(np.int64)
