"""How a table is declared. Its Arrow schema, its Spark schema and its reference page all come from this."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import pyarrow as pa

from folkways.udfs.columns import TEXT, Column

IDS = {"doc_id", "item_id", "cluster_id"}
SIGNAL_PREFIX = "signal_"


@dataclass(frozen=True)
class Table:
    """A Delta table at `LAKE/NAME`."""

    name: str
    row: str
    """What one row stands for."""
    engine: Literal["spark", "deltalake"]
    """The only engine that adds rows on an object store, where the two could overwrite each other's commits."""
    partition: str | None
    declared: tuple[Column, ...]

    @property
    def columns(self) -> tuple[Column, ...]:
        """The declared columns and `run_id`."""
        return (*self.declared, Column("run_id", TEXT, "The run that wrote the row."))

    @property
    def indexed(self) -> list[str]:
        """The columns with file statistics. Those stay in the Delta log after a takedown, so they are only hashes."""
        names = IDS | {"text_hash"} if self.name == "placements" else IDS  # Elsewhere, `forget` erases it.
        names = {"doc_id"} if self.name.startswith(SIGNAL_PREFIX) else names  # A plug-in names its other columns.
        return [column.name for column in self.declared if column.name in names]

    @property
    def properties(self) -> dict[str, str]:
        """Its Delta table properties."""
        named = {"delta.dataSkippingStatsColumns": ",".join(self.indexed)} if self.indexed else {}
        return {"delta.dataSkippingNumIndexedCols": "0", "delta.checkpointInterval": "10", **named}

    @cached_property
    def schema(self) -> pa.Schema:
        """The Arrow schema."""
        return pa.schema([(column.name, column.type) for column in self.columns])

    @property
    def described_schema(self) -> pa.Schema:
        """The Arrow schema, with each column's description as its Delta comment."""
        return pa.schema(pa.field(c.name, c.type, metadata={"comment": c.description}) for c in self.columns)

    def pick(self, names: str) -> tuple[Column, ...]:
        """The columns with these space-separated names, for another table that copies them."""
        by_name = {column.name: column for column in self.declared}
        return tuple(by_name[name] for name in names.split())
