"""Shards as Parquet, with the columns of the curated tables."""

from collections.abc import Iterable

import pyarrow as pa
import pyarrow.parquet as pq

from folkways.exports.shards import Destination
from folkways.lake.tables import CURATED
from folkways.udfs.batches import Row


def parquet_path(kind: str, shard: str) -> str:
    """Where a shard lies, or with stars in it, a pattern."""
    return f"{kind}s/{shard}.parquet"


class ParquetShards:
    """A row group for each chunk."""

    def write(self, destination: Destination, kind: str, shard: str, chunks: Iterable[pa.Table]) -> list[Row]:
        """Writes one file."""
        name, schema, rows = parquet_path(kind, shard), CURATED[kind].schema, 0
        fs, path = destination.locate(name)
        with fs.open(path, "wb") as file, pq.ParquetWriter(file, schema, compression="zstd") as writer:
            for chunk in chunks:
                writer.write_table(chunk.select(schema.names).cast(schema))
                rows += len(chunk)
        return [destination.describe(name, rows)]
