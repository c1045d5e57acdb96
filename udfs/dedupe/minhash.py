"""MinHash signatures by one-permutation hashing, their LSH bands, and the similarity that they estimate.

A shingle's hash picks one of 256 bins, and each bin keeps 16 bits of its smallest hash, or 0 while it is empty. That
costs one step per shingle, and is nearly exact for short texts, where shingles rarely share a bin.
"""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numba import njit

from folkways.udfs.dedupe.normal_keys import normal_keys
from folkways.udfs.dedupe.spellings import plain_spelling
from folkways.udfs.identity import content_id
from folkways.udfs.text.codepoints import Array, mix, shingles, tables, utf8
from folkways.udfs.text.normal_forms import normalize

BINS = 256
SHINGLE_WIDTH = 12
MIN_SHINGLES = 16
"""A text with fewer shingles gets an empty signature, so only exact copies of it are found."""
_EMPTY = np.uint64(0xFFFFFFFFFFFFFFFF)


def exact_key(text: str | None) -> str | None:
    """A key shared by texts that differ only in case, spacing or Unicode form. None for an empty text."""
    return normal_key(normalize("NFC", text or ""))


def normal_key(text: str) -> str | None:
    """The `exact_key` of a text that is in NFC already."""
    words = " ".join(text.casefold().split())
    return content_id(words) if words else None


def copy_hashes(texts: pa.Array) -> dict[str, pa.Array]:
    """The `text_hash`, `spelling_hash` and `signature` of each NFC text."""
    written = texts.to_pylist()
    respelt = [plain if (plain := plain_spelling(text)) != text else None for text in written]
    plain_texts = pa.array(respelt, pa.large_string())
    return {
        "text_hash": normal_keys(texts),
        "spelling_hash": normal_keys(plain_texts),
        "signature": signatures(pc.coalesce(plain_texts, texts.cast(pa.large_string()))),
    }


def signatures(texts: pa.Array) -> pa.Array:
    """The signature of each NFC text. A null text gives null, and one that is too short gives empty bytes."""
    bins = _signatures(*utf8(texts), *tables())
    missing = texts.is_null().to_pylist()
    used = bins.any(axis=1).tolist()
    rows = [None if null else bins[row].tobytes() if used[row] else b"" for row, null in enumerate(missing)]
    return pa.array(rows, pa.binary())


def as_bins(signatures: pa.Array) -> Array:
    """Non-empty signatures as a matrix with one row per signature."""
    packed = signatures.cast(pa.binary(2 * BINS))
    bins = np.frombuffer(packed.buffers()[1] or b"", np.uint16)
    return bins[packed.offset * BINS : (packed.offset + len(packed)) * BINS].reshape(-1, BINS).copy()


def similarity(left: Array, right: Array) -> Array:
    """The estimated Jaccard similarity of each pair of rows."""
    used = (left != 0) | (right != 0)
    return np.asarray(((left == right) & used).sum(axis=1) / np.maximum(used.sum(axis=1), 1))


def band_width(threshold: float) -> int:
    """The most bins per band for which 97% of pairs at the threshold still share a bucket."""
    return next(width for width in range(32, 0, -1) if (1 - threshold**width) ** (BINS // width) <= 0.03)


@njit(cache=True)
def bands(bins: Array, width: int) -> Array:
    """Each row's bucket in each band. An empty bin borrows another bin's value, chosen the same way for every text."""
    count = BINS // width
    buckets = np.empty((len(bins), count), np.int64)
    for row in range(len(bins)):
        for band in range(count):
            bucket = np.uint64(band + 1)
            for place in range(band * width, (band + 1) * width):
                donor, attempt = place, 0
                while bins[row, donor] == 0 and attempt < 16 * BINS:
                    attempt += 1
                    donor = int(np.int64(mix(np.uint64(attempt * BINS + place)) % np.uint64(BINS)))
                bucket = mix(bucket) + np.uint64(donor << 16 | bins[row, donor])
            buckets[row, band] = np.int64(mix(bucket))
    return buckets


@njit(cache=True)
def _signatures(data: Array, offsets: Array, classes: Array, folded: Array) -> Array:
    bins = np.zeros((len(offsets) - 1, BINS), np.uint16)
    for row in range(len(bins)):
        hashes = shingles(data, offsets[row], offsets[row + 1], SHINGLE_WIDTH, classes, folded)
        if len(hashes) < MIN_SHINGLES:
            continue
        least = np.full(BINS, _EMPTY)
        for at in range(len(hashes)):
            place = hashes[at] & np.uint64(BINS - 1)
            least[place] = min(least[place], hashes[at])
        for place in range(BINS):
            if least[place] != _EMPTY:
                bins[row, place] = max(least[place] >> np.uint64(8) & np.uint64(0xFFFF), np.uint64(1))
    return bins
