"""The items that `dedupe` compares, as a query that both Spark and DataFusion run."""

from collections.abc import Collection

import pyarrow as pa

from folkways.lake.store import Lake
from folkways.lake.tables import ITEMS, id_column
from folkways.udfs.dedupe.links import COMPARED

# One word can reverse a norm or attribute it to another people while hardly changing its shingles.
SCOPES = {"norm": "concat_ws(' ', 'norm', stance, culture, community)"}


def items_query(where: str = "true") -> str:
    """The `COMPARED` columns of every item that has text.

    A correction is meant to resemble its parent, so `decide` chooses between those two. It is left out here, and so is
    a contribution's document.
    """
    return " union all ".join(
        f"""select {id_column(kind)} as item_id, '{kind}' as kind, {SCOPES.get(kind, repr(kind))} as scope,
            coalesce(spelling_hash, text_hash) as text_hash,
            case when signature is null then X'' else signature end as signature
        from {table.name}
        where text_hash is not null and {"author" if kind == "document" else "parent_id"} is null and {where}"""
        for kind, table in ITEMS.items()
    )


def in_batches(batches: Collection[int]) -> str:
    """The condition that an item is in one of some batches."""
    return f"batch in ({', '.join(map(str, batches))})" if batches else "false"


def count_items(lake: Lake, where: str = "true") -> int:
    """An upper bound that reads no column: it includes the items that are not compared."""
    return sum(lake.count(table, where) for table in ITEMS.values())


def stream_items(lake: Lake, where: str = "true") -> pa.RecordBatchReader:
    """The items, on the driver."""
    return lake.stream(items_query(where), *ITEMS.values()).cast(COMPARED)
