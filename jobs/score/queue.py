"""Which items of a batch still need the encoder."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import orjson
import pyarrow as pa
import pyarrow.parquet as pq

from folkways.jobs.score.hashes import Hashes, among, as_set, hashed, hashed_ids
from folkways.lake.pictures import ALL_ITEMS
from folkways.lake.schema import Table
from folkways.lake.store import Lake
from folkways.lake.tables import DIALOGUES, EMBEDDINGS, NORMS, SCORES, id_column
from folkways.udfs.batches import conform, values_of
from folkways.udfs.selection.policy import Judge

NORM_COLUMNS = ("before", "nearby", "headings", "customs_signal", "stance", "method")
DIALOGUE_COLUMNS = ("usable", "marks")
QUEUED = pa.schema(
    [(name, pa.string()) for name in ("item_id", "doc_id", "kind", "language", "text")]
    + [(name, NORMS.schema.field(name).type) for name in NORM_COLUMNS]
    + [(name, DIALOGUES.schema.field(name).type) for name in DIALOGUE_COLUMNS]
)
CONTENT = {
    "document": ["text", "customs_signal"],
    "dialogue": ["turns", "method", *DIALOGUE_COLUMNS],
    "norm": ["text", *NORM_COLUMNS],
    "picture": ["text"],
}
SENT = pa.schema([*QUEUED, ("url", pa.string()), ("host", pa.string()), ("input_hash", pa.int64())])
"""What a scorer receives: what the models read, and what is stored with their results."""
READ_ROWS = 2048


class File(NamedTuple):
    """A data file of items."""

    kind: str
    path: str


class Versions(NamedTuple):
    """What an item's results depend on, besides the item."""

    model: str
    packs: Mapping[str, str] = {}
    """By language, what the models read in its pack."""
    cascade: str = ""
    """Only estimates depend on this."""


@dataclass(frozen=True)
class Queue:
    """The items of one batch that pass the policy and have no scores yet. It can be sent to workers."""

    lake: Lake
    batch: int
    judge: Judge
    versions: Versions
    scored: Callable[[], Hashes] = as_set
    """Fetches the set of the ids that have scores."""

    tables: ClassVar[tuple[Table, ...]] = (SCORES, EMBEDDINGS)
    """Where the results go. An item is done when it is in the first."""
    content: ClassVar[Mapping[str, list[str]]] = CONTENT

    def count(self, file: File) -> int:
        """How many of the file's items are waiting. This reads no text."""
        return sum(map(len, self._waiting(file, [])))

    def items(self, file: File) -> Iterator[pa.RecordBatch]:
        """The waiting items."""
        return (self._sent(file.kind, batch) for batch in self._waiting(file, self.content[file.kind]) if len(batch))

    def input_hashes(self, file: File) -> Hashes:
        """The set of the `input_hash` that each of the file's items could get now, whether it is waiting or not."""
        batches = self._read(file, ["language", *self.content[file.kind]])
        hashes = as_set(self._sent(file.kind, batch)["input_hash"].to_numpy() for batch in batches)
        return as_set([hashes, self.as_estimates(hashes)])

    def as_estimates(self, hashes: Hashes) -> Hashes:
        """The `input_hash` that items get instead if the cascade spares them."""
        return hashes ^ hashed([self.versions.cascade.encode()])

    def _sent(self, kind: str, batch: pa.RecordBatch) -> pa.RecordBatch:
        model, packs, _ = self.versions
        read = values_of(batch, id_column(kind), "language", *self.content[kind])
        hashes = hashed(orjson.dumps([model, packs.get(values[1]), values]) for values in read)
        columns = {
            "item_id": batch[id_column(kind)],
            "kind": pa.repeat(kind, len(batch)),
            "input_hash": pa.array(hashes),
        }
        if kind == "dialogue":
            columns["text"] = pa.array("\n".join(turn["text"] for turn in row) for row in batch["turns"].to_pylist())
        return conform(batch.select(list({"doc_id", "url", "host", "language", *self.content[kind]})), SENT, columns)

    def _waiting(self, file: File, content: list[str]) -> Iterator[pa.RecordBatch]:
        scored = self.scored()
        for batch in self._read(file, [*self.judge.columns(file.kind), *content]):
            unscored = batch.filter(~among(hashed_ids(batch[id_column(file.kind)]), scored))
            if len(unscored):
                yield unscored.filter(self.judge.worth_scoring(file.kind, unscored))

    def _read(self, file: File, columns: list[str]) -> Iterator[pa.RecordBatch]:
        names = {id_column(file.kind), "doc_id", "url", "host", *columns}
        schema = pa.schema(field for field in ALL_ITEMS[file.kind].schema if field.name in names)
        with self.lake.fs.open(file.path) as handle:
            for stored in pq.ParquetFile(handle).iter_batches(READ_ROWS, columns=schema.names):
                yield conform(stored, schema)  # A compacted file may have other Arrow types, such as string views.
