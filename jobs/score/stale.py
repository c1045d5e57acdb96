"""Finds the stored results that no longer hold, because their item is gone or something that it depends on changed."""

from collections.abc import Callable, Sequence

import pyarrow.parquet as pq

from folkways.jobs.score.hashes import Hashes, among, as_set, read_column
from folkways.jobs.score.queue import Queue
from folkways.jobs.score.scoring import file_schema, new_file
from folkways.lake.schema import Table
from folkways.udfs.batches import conform


def valid_hashes(queue: Queue, stored: Sequence[str], current: Sequence[Callable[[], Hashes]]) -> Hashes:
    """The set of each `input_hash` that is in the files of the queue's first table, and that an item still has."""
    done = as_set(hashes.drop_null().to_numpy() for hashes in read_column(queue.lake, stored, "input_hash"))
    return as_set(hashes[among(hashes, done)] for hashes in (fetch() for fetch in current))


def without_stale(queue: Queue, table: Table, path: str, valid: Callable[[], Hashes]) -> str | None:
    """The file itself if all of its rows are valid, None if none is, and otherwise a new file with those that are."""
    known = valid()
    parts = [among(hashes.fill_null(0).to_numpy(), known) for hashes in read_column(queue.lake, [path], "input_hash")]
    if not any(part.any() for part in parts):
        return None
    if all(part.all() for part in parts):
        return path
    copy, schema = new_file(queue, table), file_schema(table)
    with (
        queue.lake.fs.open(path) as old,
        queue.lake.fs.open(copy, "wb") as new,
        pq.ParquetWriter(new, schema, compression="zstd") as writer,
    ):
        for batch in pq.ParquetFile(old).iter_batches():
            # A file that `forget` or `maintain` rewrote has string views, which Arrow cannot filter.
            writer.write(conform(batch, schema).filter(among(batch["input_hash"].fill_null(0).to_numpy(), known)))
    return copy
