"""The junk model: one logistic regression over a window's letters, shapes and measures."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numba import njit

from folkways.udfs.signals.junk import MODEL
from folkways.udfs.signals.junk.features import windows
from folkways.udfs.text.codepoints import Array

TEXTS_AT_ONCE = 64
"""Their buckets take up to 4 MB."""


class Weights(NamedTuple):
    """`buckets` has the letters' weights, and then the shapes'. `measures` ends with the bias."""

    buckets: Array
    measures: Array


def junk_scores(texts: pa.Array, weights: Weights | None = None) -> pa.Array:
    """From 0 to 1, by the mean logit of a text's windows. Null if it is null or empty."""
    starts, weights = range(0, len(texts), TEXTS_AT_ONCE), weights or _shipped()
    logits = np.concatenate([np.empty(0), *(_logits(texts.slice(at, TEXTS_AT_ONCE), weights) for at in starts)])
    return pa.array((1 + np.tanh(logits / 2)) / 2, pa.float32(), from_pandas=True)


@njit(cache=True)
def _sums(buckets: Array, offsets: Array, weights: Array) -> Array:
    sums = np.zeros(len(offsets) - 1)
    for run in range(len(sums)):
        total = 0.0
        for at in range(offsets[run], offsets[run + 1]):
            total += weights[np.uint32(buckets[np.uint64(at)])]
        sums[run] = total
    return sums


def _logits(texts: pa.Array, weights: Weights) -> Array:
    found = windows(texts)
    sums = _sums(found.buckets, found.offsets, weights.buckets) * found.values
    logits = sums[0::2] + sums[1::2] + (found.measures * weights.measures[:-1]).sum(axis=1) + weights.measures[-1]
    counts = np.bincount(found.owners, minlength=len(texts))
    return np.bincount(found.owners, logits, len(texts)) / np.where(counts, counts, np.nan)


@cache
def _shipped() -> Weights:
    with (files("folkways") / "models" / MODEL).open("rb") as file, np.load(file) as stored:
        return Weights(*(stored[name].astype(np.float32) for name in Weights._fields))
