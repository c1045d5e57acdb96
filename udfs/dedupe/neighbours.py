"""Picks from the stored items the few whose links new items can change."""

import math
from collections.abc import Iterable

import numpy as np
import pyarrow as pa

from folkways.udfs.dedupe.links import COMPARED, band_buckets, by_text, has_signature, ranks, text_buckets
from folkways.udfs.dedupe.minhash import band_width
from folkways.udfs.text.codepoints import Array

SIEVE = 1 << 24
HELD = 20_000


class Arrivals:
    """The buckets of some new items, and their places in them. It can be sent to workers.

    The new texts cut a bucket's stored members into gaps. Only the first and the last of a gap can gain or lose a link,
    unless a new text comes before them all. What is picked from parts of the lake can be picked from again.
    """

    def __init__(self, items: pa.Table, threshold: float) -> None:
        self._width, own_ranks = band_width(threshold), ranks(items)
        self._ranks = np.unique(own_ranks)
        memberships = list(self._buckets_of(items))
        rows = np.concatenate([np.repeat(rows, buckets.shape[1]) for rows, buckets in memberships])
        buckets = np.concatenate([buckets.ravel() for _, buckets in memberships])
        self._buckets, numbers = np.unique(buckets, return_inverse=True)
        self._places = np.unique(self._place(numbers, own_ranks[rows]))

    def neighbours(self, stored: Iterable[pa.RecordBatch], most: float = math.inf) -> pa.Table:
        """The item that stands for each neighbouring text. It may stop early once it has found more than `most`."""
        sieve = np.zeros(SIEVE, bool)  # It rules out most buckets far faster than a search.
        sieve[self._buckets & SIEVE - 1] = True
        held, room = COMPARED.empty_table(), HELD
        for batch in stored:
            items = pa.table(batch).cast(COMPARED)
            held = pa.concat_tables([held, items.take(np.unique(self._shared(items, sieve)[0]))])
            if len(held) > room:  # So a huge bucket is never held whole.
                if len(held := self._at_gaps_ends(held, sieve)) > most:
                    return held
                room = max(HELD, 2 * len(held))
        return self._at_gaps_ends(held, sieve)

    def _at_gaps_ends(self, items: pa.Table, sieve: Array) -> pa.Table:
        order, firsts = by_text(items)
        texts = items.take(order[order == firsts])
        rows, numbers = self._shared(texts, sieve)
        gaps = numbers + np.searchsorted(self._places, self._place(numbers, ranks(texts)[rows]))
        first_gaps = numbers + np.searchsorted(self._places, numbers * (len(self._ranks) + 1))
        in_order = np.lexsort((rows, gaps))
        steps = np.diff(gaps[in_order], prepend=-1, append=-1) != 0
        picked = np.union1d(rows[in_order][steps[:-1] | steps[1:]], rows[~np.isin(first_gaps, gaps)])
        return texts.take(picked)

    def _shared(self, items: pa.Table, sieve: Array) -> tuple[Array, Array]:
        """For each bucket that an item shares with a new one, the item's index and the bucket's number."""
        found = []
        for rows, buckets in self._buckets_of(items):
            row, band = np.nonzero(sieve[buckets & SIEVE - 1])
            numbers = np.searchsorted(self._buckets[:-1], buckets[row, band])
            found.append(np.stack([rows[row], numbers])[:, self._buckets[numbers] == buckets[row, band]])
        rows, numbers = np.concatenate(found, axis=1)
        return rows, numbers

    def _buckets_of(self, items: pa.Table) -> Iterable[tuple[Array, Array]]:
        """Indices of items, with a row of buckets for each."""
        shingled = has_signature(items)
        yield np.arange(len(items)), text_buckets(items)[:, None]
        yield np.flatnonzero(shingled), band_buckets(items.filter(shingled), self._width)

    def _place(self, numbers: Array, own_ranks: Array) -> Array:
        """Keys that sort by bucket and then by rank, as far as the new texts' ranks tell."""
        return np.asarray(numbers * (len(self._ranks) + 1) + np.searchsorted(self._ranks, own_ranks))
