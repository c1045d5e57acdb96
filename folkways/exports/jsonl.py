"""Shards as the gzipped JSON Lines of Dolma and datatrove."""

from collections.abc import Iterable
from gzip import GzipFile

import orjson
import pyarrow as pa

from folkways.exports.records import record_of
from folkways.exports.shards import Destination
from folkways.udfs.batches import Row


def jsonl_path(kind: str, shard: str) -> str:
    """Where a shard lies, or with stars in it, a pattern. Dolma wants everything under one folder `documents`."""
    return f"documents/{kind}/{shard}.jsonl.gz"


class JsonlShards:
    """The gzip header has no name and no time, so the same rows give the same bytes."""

    def write(self, destination: Destination, kind: str, shard: str, chunks: Iterable[pa.Table]) -> list[Row]:
        """Writes one file."""
        name, rows = jsonl_path(kind, shard), 0
        fs, path = destination.locate(name)
        with fs.open(path, "wb") as file, GzipFile("", "wb", compresslevel=6, fileobj=file, mtime=0) as packed:
            for chunk in chunks:
                packed.write(b"".join(orjson.dumps(record_of(kind, row)) + b"\n" for row in chunk.to_pylist()))
                rows += len(chunk)
        return [destination.describe(name, rows)]
