"""Compacts the tables, prunes old releases, and deletes the files that nothing uses."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime

import pyarrow as pa

from folkways.jobs.run import Run
from folkways.lake.conditions import literal
from folkways.lake.ledger import of_line
from folkways.lake.pictures import ALL_CURATED
from folkways.lake.releases import published
from folkways.lake.schema import Table
from folkways.lake.signals import all_tables
from folkways.lake.store import NO_CHECKPOINT
from folkways.lake.system_tables import RELEASES

FILE_BYTES = 100 << 20
"""Files are merged up to this size, as deltalake does."""
DRIVER_BYTES = 1 << 30
"""A table with more than this to compact is compacted in Spark."""


def maintain(run: Run, keep: int | None, retain_hours: int) -> None:
    """Keeps the latest `keep` releases of each line, or all. It starts Spark only if there is much to compact."""
    tables = tuple(all_tables(run.lake).values())
    with run.job("maintain", writes=tables):
        run.outcomes[-1].status = "done"
        _prune(run, keep)
        for table in tables:
            run.activity = f"maintain, {table.name}"
            run.check_lock()
            run.count(files_compacted=_compact(run, table), files_deleted=run.lake.vacuum(table, retain_hours))
            run.lake.check_protocol(table)


def _compact(run: Run, table: Table) -> int:
    """Returns the number of files that were merged."""
    delta = run.lake.delta(table)
    listed = pa.table(delta.get_add_actions()).select(["path", "size_bytes"]).to_pylist()
    sizes = {run.lake.path(table.name, file["path"]): file["size_bytes"] for file in listed}
    groups = [files for files in fitting_together(sizes) if len(files) > 1]
    if sum(sizes[file] for files in groups for file in files) <= DRIVER_BYTES:
        hooks = NO_CHECKPOINT if table.engine == "spark" else None
        return int(delta.optimize.compact(post_commithook_properties=hooks)["numFilesRemoved"])
    frames = run.frames
    from folkways.jobs.engines.rewriting import merge_files

    merge_files(frames, table, groups)
    run.lake.clear_staging()
    return sum(map(len, groups))


def fitting_together(sizes: Mapping[str, int]) -> Iterator[list[str]]:
    """Splits each folder's files, from the smallest, into groups that fit in `FILE_BYTES`. A larger file is alone."""
    folders = defaultdict(list)
    for file in sorted(sizes, key=sizes.__getitem__):
        folders[file.rpartition("/")[0]].append(file)
    for files in folders.values():
        group: list[str] = []
        room = FILE_BYTES
        for file in files:
            if group and sizes[file] > room:
                yield group
                group, room = [], FILE_BYTES
            group.append(file)
            room -= sizes[file]
        yield group


def _prune(run: Run, keep: int | None) -> None:
    """Marks a release as pruned before deleting its rows, so that nobody reads half a release."""
    live = [row for row in published(run.lake) if row["pruned_at"] is None]
    spared = set()
    for line in {row["line"] for row in live}:
        names = [row["release"] for row in live if row["line"] == line]
        spared.update(names[-keep:] if keep else names)
        if entry := run.ledger.done(of_line("release", line)):
            spared.add(entry.work.details["release"])
    old = [row for row in live if row["release"] not in spared]
    for row in old:
        run.write(RELEASES, [row | {"pruned_at": datetime.now(UTC)}], replacing=f"release = {literal(row['release'])}")
    run.count(releases_pruned=len(old))
    for row in published(run.lake):
        for table in ALL_CURATED.values():
            if row["pruned_at"] and run.lake.files(table, row["release"]):
                named = f"release = {literal(row['release'])}"
                run.lake.delta(table).delete(named, post_commithook_properties=NO_CHECKPOINT)
