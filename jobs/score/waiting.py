"""Asks Spark whether a batch has items to score, for `release`, which may run where there is no Ray."""

import pyarrow as pa
from pyspark.sql import DataFrame

from folkways.jobs.engines.frames import Batches, Frames, map_arrow, union
from folkways.jobs.score.backlog import Part
from folkways.lake.pictures import ALL_ITEMS
from folkways.lake.tables import id_column


def any_waiting(frames: Frames, part: Part) -> bool:
    """Whether an item is worth scoring, and has no result that is known to hold. This reads no text."""
    waiting = union([_admitted(frames, part, kind) for kind in part.kinds])
    if part.is_sound:
        waiting = waiting.join(frames.read(part.queue.tables[0], part.work.batch), "item_id", "left_anti")
    return not waiting.isEmpty()


def _admitted(frames: Frames, part: Part, kind: str) -> DataFrame:
    judge, key = part.queue.judge, id_column(kind)

    def admit(batches: Batches) -> Batches:
        return (batch.filter(judge.worth_scoring(kind, batch)).select([key]) for batch in batches)

    items = frames.read(ALL_ITEMS[kind], part.work.batch).select(*dict.fromkeys([key, *judge.columns(kind)]))
    return map_arrow(items, admit, pa.schema({"item_id": pa.string()}))
