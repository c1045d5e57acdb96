"""Items with made-up signatures, crowded into few buckets, and the plain Python twin of `links.py`."""

from collections import Counter, defaultdict

import numpy as np
import pyarrow as pa

from folkways.udfs.dedupe.links import COMPARED, band_buckets, ranks
from folkways.udfs.dedupe.minhash import BINS, band_width, similarity


def crowd(seed, count):
    """Exact copies, texts with one hash and two signatures, short texts, and near copies around the threshold."""
    rng, items = np.random.default_rng(seed), []
    originals = rng.integers(1, 1 << 16, (rng.integers(1, 3), BINS), np.uint16)
    for _ in range(count):
        bins, changed = originals[rng.integers(len(originals))].copy(), rng.random(BINS) < rng.uniform(0.11, 0.19)
        bins[changed] = rng.integers(1, 1 << 16, changed.sum())
        kind, draw = "norm" if rng.random() < 0.15 else "document", rng.random()
        text = {"kind": kind, "scope": kind, "text_hash": rng.bytes(16).hex(), "signature": bins.tobytes()}
        if items and draw < 0.3:
            copied = items[rng.integers(len(items))]
            text |= copied if draw < 0.2 else {"text_hash": copied["text_hash"]}
        elif draw < 0.35:
            text["signature"] = b""
        items.append(text | {"item_id": rng.bytes(16).hex()})
    return pa.Table.from_pylist(items, COMPARED)


def plain_rows(items, threshold):
    """The rows of `duplicates`, by id."""
    rows = sorted(zip(ranks(items).tolist(), items["item_id"].to_pylist(), range(len(items)), strict=True))
    firsts, buckets, links, bins = {}, defaultdict(list), Counter(), {}
    for rank, item_id, index in rows:
        if firsts.setdefault(rank, item_id) != item_id:
            links[item_id, firsts[rank]] += 1
            continue
        [item] = items.slice(index, 1).to_pylist()
        buckets[item["scope"], item["text_hash"]].append(item_id)
        if item["signature"]:
            bins[item_id] = np.frombuffer(item["signature"], np.uint16)[None]
            for bucket in band_buckets(items.slice(index, 1), band_width(threshold))[0]:
                buckets[bucket].append(item_id)
    for bucket, members in buckets.items():
        for before, member in zip(members, members[1:], strict=False):
            for other in (members[0], before):
                if isinstance(bucket, tuple) or similarity(bins[member], bins[other])[0] >= threshold:
                    links[member, other] += 1
    clusters = {item_id: {item_id} for link in links for item_id in link}
    for one, other in links:
        clusters |= dict.fromkeys(joined := clusters[one] | clusters[other], joined)
    kinds = dict(zip(items["item_id"].to_pylist(), items["kind"].to_pylist(), strict=True))
    return [
        {"item_id": item_id, "kind": kinds[item_id], "cluster_id": min(members), "cluster_size": len(members)}
        | {"links": [{"item_id": to, "weight": n} for (own, to), n in sorted(links.items()) if own == item_id]}
        for item_id, members in sorted(clusters.items())
    ]
