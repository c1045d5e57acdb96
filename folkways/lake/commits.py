"""Commits Parquet files that an engine's workers have written into a table's folder."""

import json
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pyarrow.parquet as pq
from deltalake.transaction import AddAction, RemoveAction

from folkways.lake.schema import Table
from folkways.lake.store import NO_CHECKPOINT, Lake

FOOTERS_AT_ONCE = 16
NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__"


def commit_files(lake: Lake, table: Table, added: Iterable[str], removed: Iterable[str] = ()) -> None:
    """Adds and removes files in one commit, or makes none if there are no files. The lake's lock must be held.

    Paths are whole, as `Lake.files` gives them. A file's folder names its partition, such as `batch=3`.
    """
    now = int(time.time() * 1000)
    with ThreadPoolExecutor(FOOTERS_AT_ONCE) as threads:
        actions: list[AddAction | RemoveAction] = list(threads.map(partial(_addition, lake, table, now), added))
    for name in (_name(lake, table, path) for path in removed):
        actions.append(RemoveAction(name, True, now, partition_values=_partition(table, name)))
    if actions:
        delta = lake.delta(table)
        hooks = NO_CHECKPOINT if table.engine == "spark" and not lake.is_local else None
        delta.create_write_transaction(
            actions, "append", delta.schema(), partition_by=table.partition, post_commithook_properties=hooks
        )
        lake.check_protocol(table, delta)


def _addition(lake: Lake, table: Table, now: int, path: str) -> AddAction:
    name = _name(lake, table, path)
    with lake.fs.open(path, "rb") as file:
        return AddAction(
            name, file.size, _partition(table, name), now, True, _statistics(table, pq.read_metadata(file))
        )


def _name(lake: Lake, table: Table, path: str) -> str:
    return path.removeprefix(f"{lake.path(table.name)}/")


def _partition(table: Table, name: str) -> dict[str, str | None]:
    if table.partition is None:
        return {}
    value = name.partition("/")[0].removeprefix(f"{table.partition}=")
    return {table.partition: None if value == NULL_PARTITION else value}


def _statistics(table: Table, footer: pq.FileMetaData) -> str:
    """Delta's statistics of a file. A column has them only if each row group does."""
    nulls, least, greatest = {}, {}, {}
    for index in range(footer.num_columns):
        if (name := footer.schema.column(index).path) not in table.indexed:
            continue
        groups = [footer.row_group(group).column(index).statistics for group in range(footer.num_row_groups)]
        if not all(group is not None and group.has_null_count for group in groups):
            continue
        nulls[name] = sum(group.null_count for group in groups)
        if (filled := [group for group in groups if group.num_values]) and all(group.has_min_max for group in filled):
            least[name], greatest[name] = min(group.min for group in filled), max(group.max for group in filled)
    return json.dumps({"numRecords": footer.num_rows, "minValues": least, "maxValues": greatest, "nullCount": nulls})
