"""Sets of 64-bit hashes, in which workers look up what a batch has already. They take 8 bytes an item."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import xxhash
from numpy.typing import NDArray

from folkways.lake.store import Lake

Hashes = NDArray[np.int64]


def hashed(values: Iterable[bytes]) -> Hashes:
    """A hash of each value."""
    return np.fromiter(map(xxhash.xxh3_64_intdigest, values), np.uint64).view(np.int64)


def hashed_ids(ids: pa.Array) -> Hashes:
    """A hash of each id."""
    return hashed(ids.cast(pa.binary()).to_pylist())


def as_set(parts: Iterable[Hashes] = ()) -> Hashes:
    """The parts' distinct hashes, sorted."""
    return np.unique(np.concatenate([np.zeros(0, np.int64), *parts]))


def among(hashes: Hashes, known: Hashes) -> NDArray[np.bool_]:
    """Which hashes are in a set."""
    return np.searchsorted(known, hashes, "right") > np.searchsorted(known, hashes, "left")


def stored_ids(lake: Lake, paths: Sequence[str]) -> Hashes:
    """The set of the ids in some files."""
    return as_set(hashed_ids(ids.unique()) for ids in read_column(lake, paths, "item_id"))


def read_column(lake: Lake, paths: Sequence[str], name: str) -> Iterator[pa.Array]:
    """One column of some files, a part at a time. A file from before the column existed gives nothing."""
    for path in paths:
        with lake.fs.open(path) as handle:
            file = pq.ParquetFile(handle)
            if name in file.schema_arrow.names:
                yield from (batch[name] for batch in file.iter_batches(columns=[name]))
