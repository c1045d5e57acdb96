"""How a table is declared. Its Arrow schema, its Spark schema and its reference page all come from this."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import pyarrow as pa

TEXT, INT, LONG, FLOAT, FLAG, BYTES = pa.string(), pa.int32(), pa.int64(), pa.float32(), pa.bool_(), pa.binary()
TIME = pa.timestamp("us", "UTC")  # A zone-less timestamp would raise the table's reader version.
TEXTS = pa.list_(TEXT)


class Column(NamedTuple):
    """A column of a table. Every column may be null."""

    name: str
    type: pa.DataType
    description: str


def listing(**fields: pa.DataType) -> pa.DataType:
    """A list of structs."""
    return pa.list_(pa.struct(fields))


@dataclass(frozen=True)
class Table:
    """A Delta table at `LAKE/NAME`."""

    name: str
    row: str
    """What one row stands for."""
    engine: Literal["spark", "deltalake"]
    """The one engine that adds to it: their commits to an object store do not exclude each other."""
    partition: str | None
    declared: tuple[Column, ...]

    @property
    def columns(self) -> tuple[Column, ...]:
        """The declared columns and `run_id`."""
        return (*self.declared, Column("run_id", TEXT, "The run that wrote the row."))

    @cached_property
    def schema(self) -> pa.Schema:
        """The Arrow schema."""
        return pa.schema([(column.name, column.type) for column in self.columns])

    def pick(self, names: str) -> tuple[Column, ...]:
        """Some columns, for a table that carries them on."""
        by_name = {column.name: column for column in self.declared}
        return tuple(by_name[name] for name in names.split())
