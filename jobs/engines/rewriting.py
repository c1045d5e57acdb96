"""Rewrites some of a table's files in Spark, and has deltalake commit them. This suits a table of either engine."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pyarrow.parquet as pq
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.jobs.engines.frames import Frames
from folkways.lake.commits import commit_files
from folkways.lake.schema import Table
from folkways.lake.store import STAGING


def delete_rows(frames: Frames, table: Table, key: str, keys: DataFrame) -> None:
    """In one commit, removes the rows whose `key` is in `keys`. Only the files that hold one are rewritten."""
    if not (files := frames.lake.files(table)):
        return
    stored = frames.read(table).select(key, F.input_file_name().alias("file"))
    holding = stored.join(keys, key, "left_semi").select("file").distinct().collect()
    depth = 2 if table.partition else 1  # Spark escapes the path, but these parts have nothing to escape.
    by_name = {tuple(file.split("/")[-depth:]): file for file in files}
    if removed := [by_name[tuple(row.file.split("/")[-depth:])] for row in holding]:
        added = _write(frames, table, frames.read_files(table, removed).join(keys, key, "left_anti"))
        frames.check_lock()
        commit_files(frames.lake, table, added, removed)


def merge_files(frames: Frames, table: Table, groups: Sequence[Sequence[str]]) -> None:
    """In one commit, replaces each group of files with a single one. A group lies within one partition."""
    with ThreadPoolExecutor(frames.cores) as threads:
        written = threads.map(lambda files: _write(frames, table, frames.read_files(table, files).coalesce(1)), groups)
        added = [file for files in written for file in files]
    frames.check_lock()
    commit_files(frames.lake, table, added, [file for files in groups for file in files])


def _write(frames: Frames, table: Table, rows: DataFrame) -> list[str]:
    """The new files that have rows, moved into the table's folder. If no commit follows, a vacuum deletes them."""
    lake, folder, added = frames.lake, uuid4().hex, []
    rows.write.parquet(frames.path(STAGING, folder), partitionBy=table.partition)
    for found in lake.fs.find(lake.path(STAGING, folder)):
        if (name := found.partition(f"{folder}/")[2]).endswith(".parquet"):
            with lake.fs.open(found, "rb") as file:
                has_rows = pq.read_metadata(file).num_rows > 0
            if has_rows:
                added.append(lake.path(table.name, name))
                lake.fs.mv(found, added[-1])
    return added
