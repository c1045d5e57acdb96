"""What a scorer does with some items. It writes Parquet files, which the driver then commits."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import uuid4

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from folkways.conf.scoring import ScoreSettings
from folkways.jobs.score.queue import File, Queue
from folkways.jobs.score.vectors import VectorQueue
from folkways.lake.schema import Table
from folkways.udfs.batches import conform
from folkways.udfs.scoring.model_files import ModelFolders

WRITTEN = pa.schema({"queue": pa.int32(), "items": pa.int64(), "files": pa.map_(pa.string(), pa.string())})
"""How many items of a queue were scored in one call, and the file with their results for each table."""


class Waiting(NamedTuple):
    """A file that has items to score."""

    queue: int
    file: File
    items: int


@dataclass(frozen=True)
class Backlog:
    """All that a job has to score. A queue is known by its place in `queues`."""

    queues: Sequence[Queue]
    files: Sequence[Waiting]
    run_id: str

    @property
    def size(self) -> int:
        """The number of items."""
        return sum(waiting.items for waiting in self.files)

    def items(self, waiting: Waiting) -> Iterator[pa.Table]:
        """One file's items, each with its `queue`."""
        for batch in self.queues[waiting.queue].items(waiting.file):
            yield pa.table(batch).append_column("queue", pa.repeat(waiting.queue, len(batch)))


def new_file(queue: Queue, table: Table) -> str:
    """A path in the queue's partition of a table. No reader sees the file until it is committed."""
    return queue.lake.path(table.name, f"batch={queue.batch}", f"part-{uuid4()}.zstd.parquet")


def file_schema(table: Table) -> pa.Schema:
    """The columns of such a file. Its folder gives the batch."""
    return table.schema.remove(table.schema.get_field_index("batch"))


class Scoring:
    """Loads the models once. Two threads may call it, so that one writes while the other uses the device."""

    def __init__(self, settings: ScoreSettings, folders: ModelFolders, threads: int | None, backlog: Backlog) -> None:
        from folkways.udfs.scoring.scorer import Scorer

        self._scorer = Scorer(settings, folders, threads, policy=backlog.queues[0].judge.policy)
        self._backlog, self._device = backlog, threading.Lock()

    def __call__(self, items: pa.Table) -> pa.Table:
        """The rows of `WRITTEN`."""
        written = []
        for number in pc.unique(items["queue"]).to_pylist():
            queue, own = self._backlog.queues[number], items.filter(pc.equal(items["queue"], number))
            with self._device:
                is_vector = isinstance(queue, VectorQueue)
                results = (self._scorer.embed_documents(own),) if is_vector else self._scorer.score(own)
            tables = zip(queue.tables, results, strict=True)
            files = {table.name: self._write(queue, table, rows, own) for table, rows in tables if len(rows)}
            written.append({"queue": number, "items": len(own), "files": files})
        return pa.Table.from_pylist(written, WRITTEN)

    def _write(self, queue: Queue, table: Table, rows: pa.Table, items: pa.Table) -> str:
        places = pc.index_in(rows["item_id"], items["item_id"])
        columns = {name: items[name].take(places).combine_chunks() for name in ("doc_id", "url", "host", "input_hash")}
        columns["run_id"] = pa.repeat(self._backlog.run_id, len(rows))
        if "estimated" in rows.column_names:
            is_spared = pc.is_in(rows["item_id"], rows["item_id"].filter(rows["estimated"])).to_numpy()
            hashes = columns["input_hash"].to_numpy()
            columns["input_hash"] = pa.array(np.where(is_spared, queue.as_estimates(hashes), hashes))
        [batch] = rows.combine_chunks().to_batches()
        with queue.lake.fs.open(path := new_file(queue, table), "wb") as file:
            pq.write_table(pa.table(conform(batch, file_schema(table), columns)), file, compression="zstd")
        return path
