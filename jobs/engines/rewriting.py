"""Rewrites some of a table's files in Spark, and has deltalake commit them. This suits a table of either engine."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from pyspark.sql import DataFrame

from folkways.jobs.engines.frames import Frames
from folkways.jobs.engines.spark_writes import files_holding, write_files
from folkways.lake.commits import commit_files
from folkways.lake.schema import Table


def delete_rows(frames: Frames, table: Table, key: str, keys: DataFrame) -> None:
    """In one commit, removes the rows whose `key` is in `keys`. Only the files that hold one are rewritten."""
    if removed := files_holding(frames, table, key, keys):
        added = write_files(frames, table, frames.read_files(table, removed).join(keys, key, "left_anti"))
        frames.check_lock()
        commit_files(frames.lake, table, added, removed)


def merge_files(frames: Frames, table: Table, groups: Sequence[Sequence[str]]) -> None:
    """In one commit, replaces each group of files with a single one. A group lies within one partition."""

    def merged(files: Sequence[str]) -> list[str]:
        return write_files(frames, table, frames.read_files(table, files).coalesce(1))

    with ThreadPoolExecutor(frames.cores) as threads:
        added = [file for files in threads.map(merged, groups) for file in files]
    frames.check_lock()
    commit_files(frames.lake, table, added, [file for files in groups for file in files])
