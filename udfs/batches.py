"""Between rows, columns and Arrow batches."""

from collections.abc import Mapping, Sequence
from typing import Any

import pyarrow as pa

Row = dict[str, Any]


def assemble(schema: pa.Schema, rows: Sequence[Row], columns: Mapping[str, pa.Array] | None = None) -> pa.RecordBatch:
    """A batch in the schema's order, from ready columns and else from the rows. What neither has is null."""
    ready = columns or {}
    arrays = [
        ready[field.name].cast(field.type)
        if field.name in ready
        else pa.array([row.get(field.name) for row in rows], field.type)
        for field in schema
    ]
    return pa.RecordBatch.from_arrays(arrays, schema=schema)
