"""Works out on the driver which rows of `duplicates` change: for a small lake, or for a small addition to any lake."""

from collections.abc import Collection
from itertools import islice
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.jobs.dedupe.clusters import comparable_items
from folkways.jobs.dedupe.items import count_items, in_batches, stream_items
from folkways.jobs.engines.frames import Batches, Frames, map_arrow
from folkways.jobs.run import Run
from folkways.lake.pictures import PICTURE
from folkways.lake.store import Lake
from folkways.lake.tables import DUPLICATES
from folkways.udfs.dedupe.links import CLUSTERED, COMPARED, changed_items, clustered, link_changes
from folkways.udfs.dedupe.neighbours import Arrivals

SMALL_LAKE = 50_000
"""The driver clusters this many items in less time than Spark takes to plan the work."""
MOST_SCANNED = 20_000_000
"""The driver scans this many stored items in about a minute. Spark spends three times as much, on more cores."""
MOST_NEW, MOST_NEIGHBOURS, MOST_ROWS = 200_000, 400_000, 2_000_000
"""The driver's limits: the new items, the stored items that it compares them with, and the rows of their clusters."""
OF_TEXTS = f"kind != '{PICTURE}'"


class Change(NamedTuple):
    """Some whole clusters of texts, in the order of their items' ids, and the rows that replace them."""

    before: pa.Table
    after: pa.Table

    def applied(self, frames: Frames) -> list[DataFrame]:
        """All the texts' rows of `duplicates`, in parts. The other clusters' rows stay as they are."""
        parts = [frames.upload(self.after.to_batches())]
        if len(self.before) < frames.lake.count(DUPLICATES, OF_TEXTS):
            others = frames.read(DUPLICATES).where(OF_TEXTS)
            replaced = frames.upload(pa.table({"cluster_id": pc.unique(self.before["cluster_id"])}).to_batches())
            parts.append(others if replaced is None else others.join(F.broadcast(replaced), "cluster_id", "left_anti"))
        return [part for part in parts if part is not None]


def of_small_lake(lake: Lake, threshold: float) -> Change | None:
    """Clusters every item, without Spark. None if there are too many."""
    if count_items(lake) > SMALL_LAKE or (before := _stored(lake, CLUSTERED.names)) is None:
        return None
    changes = link_changes(stream_items(lake).read_all(), COMPARED.empty_table(), threshold)
    return Change(before, clustered(CLUSTERED.empty_table(), changes))


def of_new_batches(run: Run, batches: Collection[int], threshold: float) -> Change | None:
    """Adds batches to the stored clusters, which must cover all the others. None if that touches too much."""
    is_new = in_batches(batches)
    if count_items(run.lake, is_new) > MOST_NEW:
        return None
    new = stream_items(run.lake, is_new).read_all()
    neighbours = _neighbours(run, Arrivals(new, threshold), f"not {is_new}") if len(new) else new
    if len(neighbours) > MOST_NEIGHBOURS:
        return None
    changes = link_changes(new, neighbours, threshold)
    touched = _stored(run.lake, ["item_id", "cluster_id"], item_id=changed_items(changes))
    before = None if touched is None else _stored(run.lake, CLUSTERED.names, cluster_id=touched["cluster_id"])
    return None if before is None else Change(before, clustered(before, changes))


def _neighbours(run: Run, arrivals: Arrivals, is_stored: str) -> pa.Table:
    """One pass over the stored signatures. Bands are slices of those, so the buckets need no table of their own."""
    if count_items(run.lake) <= MOST_SCANNED:
        return arrivals.neighbours(stream_items(run.lake, is_stored), MOST_NEIGHBOURS)
    sent = run.frames.spark.sparkContext.broadcast(arrivals)

    def picked(batches: Batches) -> Batches:
        yield from sent.value.neighbours(batches).to_batches(10_000)

    by_task = map_arrow(comparable_items(run.frames, is_stored), picked, COMPARED)
    return map_arrow(by_task.repartition(1), picked, COMPARED).limit(MOST_NEIGHBOURS + 1).toArrow().cast(COMPARED)


def _stored(lake: Lake, columns: list[str], **among: pa.ChunkedArray) -> pa.Table | None:
    """The texts' rows of `duplicates` that have one of the given values, by id. None if there are too many."""
    schema = pa.schema(map(CLUSTERED.field, columns))
    stream = lake.stream(f"select {', '.join(columns)} from duplicates where {OF_TEXTS}", DUPLICATES)
    found = schema.empty_table()
    while batches := list(islice(stream, 32)):  # `is_in` indexes the values anew for each call.
        rows = pa.Table.from_batches(batches).cast(schema)
        for column, values in among.items():
            rows = rows.filter(pc.is_in(rows[column], values))
        if len(found := pa.concat_tables([found, rows])) > MOST_ROWS:
            return None
    return found.sort_by("item_id")
