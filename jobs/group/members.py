"""The rows of `norm_members`."""

from itertools import groupby
from operator import itemgetter

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import to_arrow_schema

from folkways.conf.settings import GroupSettings
from folkways.jobs.engines.frames import Batches, Frames, map_arrow
from folkways.lake.tables import DECISIONS, EMBEDDINGS, NORM_GROUPS, NORM_MEMBERS, NORMS, SCORES
from folkways.udfs.batches import Row
from folkways.udfs.dedupe.grouping import Leaders, Norm, Placement, vectors_of
from folkways.udfs.dedupe.sameness import statement_of

KEPT = "kind = 'norm' and kept"
DESCRIBED = "item_id doc_id url host site language text stance culture community provinces occasion"
COMPARED = ["item_id", "subject", "text", "language", "stance", "embedding", "earlier", "is_kept"]
PLACED = pa.schema(map(NORM_MEMBERS.schema.field, Placement._fields))
KEY = ["item_id", "subject"]


def find_members(frames: Frames, settings: GroupSettings, is_increment: bool = False) -> DataFrame:
    """Each kept norm with its group. An increment starts from the stored groups, and gives the same rows."""
    norms = _kept_norms(frames, settings)
    columns = norms.columns
    schema = pa.schema([*to_arrow_schema(norms.schema), *PLACED])
    if is_increment:
        norms = _with_earlier(frames, frames.stage(norms))
    else:
        norms = norms.withColumns({"earlier": F.lit(None).cast("string"), "is_kept": F.lit(True)})

    def place(batches: Batches) -> Batches:
        leaders, current = Leaders(settings), None
        for batch in filter(len, batches):
            placed: list[Placement] = []
            for subject, rows in groupby(batch.select(COMPARED).to_pylist(), itemgetter("subject")):
                if subject != current:
                    leaders, current = Leaders(settings), subject
                placed += _placed(leaders, list(rows))
            found = [*batch.select(columns).columns, *zip(*placed, strict=True)]
            yield pa.record_batch(found, schema=schema).filter(batch["is_kept"])

    in_order = norms.repartition("subject").sortWithinPartitions("subject", F.desc("score"), "item_id")
    return map_arrow(in_order, place, schema)


def _placed(leaders: Leaders, rows: list[Row]) -> list[Placement]:
    """A norm with no embedding has no subject, and is alone."""
    if rows[0]["subject"] is None:
        return [Placement(row["item_id"]) for row in rows]
    norms = [
        Norm(
            row["item_id"],
            statement_of(row["text"], row["language"], row["stance"]),
            row["earlier"] and Placement(**row["earlier"]),
            row["is_kept"],
        )
        for row in rows
    ]
    return list(leaders.place(norms, vectors_of([row["embedding"] for row in rows])))


def _kept_norms(frames: Frames, settings: GroupSettings) -> DataFrame:
    """Reposts are not among them, since they are dropped as duplicates."""
    kept = frames.read(DECISIONS, "norm").where("kept").select("item_id", "topic")
    scores = frames.read(SCORES).where("head = 'norm'").select("item_id", "score")
    embedded = frames.read(EMBEDDINGS).select("item_id", "embedding", "model")
    norms = frames.read(NORMS).select(DESCRIBED.split()).join(kept, "item_id", "inner")
    norms = norms.join(embedded, "item_id", "left").join(scores, "item_id", "left")
    subject = F.when(F.col("embedding").isNotNull(), F.concat_ws(" ", "culture", "community"))
    norms = norms.withColumn("subject", subject)
    if frames.lake.count(DECISIONS, KEPT) <= settings.task_norms:
        return norms
    norms = frames.stage(norms)
    large = norms.groupBy("subject").count().where(F.col("count") > settings.task_norms)
    split = F.when(F.col("count").isNull(), F.col("subject")).otherwise(F.concat_ws("/", "subject", "topic"))
    return norms.join(F.broadcast(large), "subject", "left").withColumn("subject", split).drop("count")


def _with_earlier(frames: Frames, norms: DataFrame) -> DataFrame:
    """Adds each norm's `earlier` placement, and a row for each earlier leader that has left its subject."""
    earlier = F.struct(*PLACED.names).alias("earlier")
    placed = frames.read(NORM_MEMBERS).where("subject is not null").select(*KEY, earlier)
    described = ("text", "language", "stance", "embedding", "score")
    leaders = frames.read(NORM_GROUPS).select(F.col("group_id").alias("item_id"), *described)
    gone = leaders.join(placed.join(norms, KEY, "left_anti"), "item_id", "inner").withColumn("is_kept", F.lit(False))
    kept = norms.join(placed, KEY, "left").withColumn("is_kept", F.lit(True))
    return kept.unionByName(gone, allowMissingColumns=True)
