"""Conversions between rows, columns and Arrow batches."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import pyarrow as pa

from folkways.udfs.columns import Column

Row = dict[str, Any]


def assemble(schema: pa.Schema, rows: Sequence[Row], columns: Mapping[str, pa.Array] | None = None) -> pa.RecordBatch:
    """A batch with this schema. Each column comes from `columns` if it is there, else from `rows`, else is null."""
    ready, present = columns or {}, set().union(*rows)
    arrays = [
        ready[field.name].cast(field.type)
        if field.name in ready
        else pa.array([row.get(field.name) for row in rows], field.type)
        if field.name in present
        else pa.nulls(len(rows), field.type)
        for field in schema
    ]
    return pa.RecordBatch.from_arrays(arrays, schema=schema)


def conform(batch: pa.RecordBatch, schema: pa.Schema, columns: Mapping[str, pa.Array] | None = None) -> pa.RecordBatch:
    """The batch with this schema. `columns` replace its own, and a column that neither has is null."""
    arrays = dict(zip(batch.schema.names, batch.columns, strict=True)) | dict(columns or {})
    filled = [arrays[f.name] if f.name in arrays else pa.nulls(len(batch), f.type) for f in schema]
    return pa.RecordBatch.from_arrays(filled, schema=schema)  # It casts the columns that are of another type.


def values_of(batch: pa.RecordBatch, *names: str) -> Iterator[tuple[Any, ...]]:
    """For each row, a tuple of its values in these columns."""
    return zip(*(batch[name].to_pylist() for name in names), strict=True)


def as_columns(columns: Sequence[Column], rows: Iterable[Sequence[Any]]) -> dict[str, pa.Array]:
    """Rows, whose values are in the order of `columns`, as an array for each column."""
    listed = list(rows)
    return {column.name: pa.array([row[i] for row in listed], column.type) for i, column in enumerate(columns)}
