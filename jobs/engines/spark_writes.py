"""The two ways in which Spark's rows reach a table. Each change is one commit."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING
from uuid import uuid4

import pyarrow.parquet as pq
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.lake.commits import commit_files
from folkways.lake.schema import Table
from folkways.lake.store import STAGING

if TYPE_CHECKING:
    from folkways.jobs.engines.frames import Frames

Partition = int | str | None


def files_holding(frames: "Frames", table: Table, key: str, keys: DataFrame) -> list[str]:
    """The table's files that have a row whose `key` is in `keys`."""
    if not (files := frames.lake.files(table)):
        return []
    stored = frames.read(table).select(key, F.input_file_name().alias("file"))
    holding = stored.join(keys, key, "left_semi").select("file").distinct().collect()
    depth = 2 if table.partition else 1  # Spark escapes the path, but these parts have nothing to escape.
    by_name = {tuple(file.split("/")[-depth:]): file for file in files}
    return sorted(by_name[tuple(row.file.split("/")[-depth:])] for row in holding)


def write_files(frames: "Frames", table: Table, rows: DataFrame, partition: Partition = None) -> list[str]:
    """Writes files, and moves those that have rows into the table's folder. They are not yet committed."""
    lake, job, target, added = frames.lake, uuid4().hex, [table.name], []
    if partition is None:
        rows.write.parquet(frames.path(STAGING, job), partitionBy=table.partition)
    else:
        rows.drop(str(table.partition)).write.parquet(frames.path(STAGING, job))
        target.append(f"{table.partition}={partition}")
    for found in lake.fs.find(lake.path(STAGING, job)):
        if found.endswith(".parquet") and pq.read_metadata(found, filesystem=lake.fs).num_rows:
            added.append(lake.path(*target, found.partition(f"{job}/")[2]))
            lake.fs.mv(found, added[-1])
    with suppress(FileNotFoundError):  # On S3, a folder goes with its last file.
        lake.fs.rm(lake.path(STAGING, job), recursive=True)
    return added


class PlainWrites:
    """On a file system, Spark writes plain Parquet and deltalake commits it, which saves seconds on every commit.

    A crash leaves files in the staging folder, which every writer empties, or in the table's, which a vacuum does.
    """

    def __init__(self, frames: "Frames") -> None:
        self.frames, self.lake = frames, frames.lake

    def replace(self, table: Table, rows: DataFrame | None, partition: Partition) -> None:
        """Replaces a table or a partition."""
        self._commit(table, rows, partition, self.lake.files(table, partition))

    def append(self, table: Table, rows: DataFrame, partition: Partition) -> None:
        """Adds rows."""
        self._commit(table, rows, partition)

    def amend(self, table: Table, key: str, keys: DataFrame, rows: DataFrame) -> None:
        """Rewrites the files that hold one of the keys."""
        if files := files_holding(self.frames, table, key, keys):
            rows = rows.unionByName(self.frames.read_files(table, files).join(keys, key, "left_anti"))
        self._commit(table, rows, None, files)

    def _commit(self, table: Table, rows: DataFrame | None, partition: Partition, removed: Sequence[str] = ()) -> None:
        added = [] if rows is None else write_files(self.frames, table, rows, partition)
        self.frames.check_lock()
        commit_files(self.lake, table, added, removed)


class DeltaWrites:
    """On an object store, where moving a file would copy it, delta-spark writes and commits."""

    def __init__(self, frames: "Frames") -> None:
        self.frames = frames

    def replace(self, table: Table, rows: DataFrame | None, partition: Partition) -> None:
        """Replaces a table or a partition."""
        where = {} if partition is None else {"replaceWhere": f"{table.partition} = {partition!r}"}
        rows = self.frames.empty(table.schema) if rows is None else rows
        self._save(table, rows, "overwrite", partitionOverwriteMode="static", **where)

    def append(self, table: Table, rows: DataFrame, partition: Partition) -> None:
        """Adds rows."""
        self._save(table, rows, "append")

    def amend(self, table: Table, key: str, keys: DataFrame, rows: DataFrame) -> None:
        """Merges the removals and the new rows."""
        removed = keys.select(F.col(key).alias("_removed")).where("_removed is not null").distinct()
        rows.unionByName(removed, allowMissingColumns=True).createOrReplaceTempView("folkways_changes")
        target, names = self.frames.path(table.name).replace("`", "``"), [f"`{name}`" for name in table.schema.names]
        self.frames.check_lock()
        self.frames.spark.sql(
            f"merge into delta.`{target}` as t using folkways_changes as s on t.`{key}` = s._removed "
            "when matched then delete when not matched and s._removed is null "
            f"then insert ({', '.join(names)}) values ({', '.join(f's.{name}' for name in names)})"
        )
        self.frames.lake.check_protocol(table)

    def _save(self, table: Table, rows: DataFrame, mode: str, **options: str) -> None:
        self.frames.check_lock()
        rows.write.format("delta").mode(mode).options(**options).save(self.frames.path(table.name))
        self.frames.lake.check_protocol(table)
