"""The rows of `norm_members` and `norm_groups`."""

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.conf.settings import GroupSettings
from folkways.jobs.engines.frames import Batches, Frames, map_arrow
from folkways.lake.tables import DECISIONS, EMBEDDINGS, NORMS, SCORES
from folkways.udfs.dedupe.grouping import Leaders, nearest_elsewhere, vectors_of
from folkways.udfs.dedupe.sameness import statement_of

PLACED = pa.schema([("item_id", pa.string()), ("group_id", pa.string()), ("similarity", pa.float32())])
COMPARED = pa.schema([("group_id", pa.string()), ("nearest_culture", pa.string()), ("distinctiveness", pa.float32())])


def find_members(frames: Frames, settings: GroupSettings) -> DataFrame:
    """Each kept norm with its group. Reposts are already dropped as duplicates. A norm with no embedding is alone."""
    kept = frames.read(DECISIONS, "norm").where("kept").select("item_id", "topic")
    scores = frames.read(SCORES).where("head = 'norm'").select("item_id", "score")
    described = frames.read(NORMS).select(
        "item_id",
        "doc_id",
        "url",
        "host",
        "site",
        "language",
        "text",
        "stance",
        "culture",
        "community",
        "provinces",
        "occasion",
    )
    embedded = frames.read(EMBEDDINGS).select("item_id", "embedding", "model")
    norms = frames.stage(
        described.join(kept, "item_id", "inner").join(embedded, "item_id", "left").join(scores, "item_id", "left")
    )

    def place(batches: Batches) -> Batches:
        leaders, current = None, None
        for batch in filter(len, batches):
            placed = []
            for row, vector in zip(batch.to_pylist(), vectors_of(batch["embedding"].to_pylist()), strict=True):
                if leaders is None or row["subject"] != current:
                    leaders = Leaders(len(vector), settings)
                    current = row["subject"]
                statement = statement_of(row["text"], row["language"], row["stance"])
                placed.append((row["item_id"], *leaders.place(row["item_id"], statement, vector)))
            yield pa.record_batch(list(zip(*placed, strict=True)), schema=PLACED)

    subjects = norms.where("embedding is not null").withColumn("subject", F.concat_ws(" ", "culture", "community"))
    large = subjects.groupBy("subject").count().where(F.col("count") > settings.task_norms)
    subject = F.concat_ws("/", "subject", F.when(F.col("count").isNotNull(), F.col("topic"))).alias("subject")
    subjects = subjects.join(F.broadcast(large), "subject", "left").select(
        "item_id", "text", "language", "stance", "embedding", "score", subject
    )
    in_order = subjects.repartition("subject").sortWithinPartitions("subject", F.desc("score"), "item_id")
    placed = map_arrow(in_order, place, PLACED)
    stances = norms.select(F.col("item_id").alias("group_id"), F.col("stance").alias("leaders_stance"))
    alone = {
        "group_id": F.coalesce("group_id", "item_id"),
        "similarity": F.coalesce("similarity", F.lit(1).cast("float")),
    }
    members = norms.join(placed, "item_id", "left").withColumns(alone).join(stances, "group_id", "inner")
    return members.withColumn("agrees", F.col("stance").eqNullSafe(F.col("leaders_stance")))


def describe_groups(frames: Frames, members: DataFrame, settings: GroupSettings) -> DataFrame:
    """Each group with its leader's sentence, the numbers of sites that agree and disagree, and its distinctiveness."""
    counts = members.groupBy("group_id").agg(
        F.count("*").alias("members"),
        F.count_distinct(F.when(F.col("agrees"), F.col("site"))).alias("support"),
        F.count_distinct(F.when(~F.col("agrees"), F.col("site"))).alias("dissent"),
        F.array_sort(F.collect_set("language")).alias("languages"),
    )
    groups = frames.stage(members.where("item_id = group_id").join(counts, "group_id", "inner"))
    comparable = groups.where("culture is not null and embedding is not null")
    located = comparable.select("group_id", "culture", "embedding", "support")
    best = located.orderBy(F.desc("support"), "group_id").limit(settings.reference_groups).toArrow()
    reference = frames.spark.sparkContext.broadcast((best["embedding"].to_pylist(), best["culture"].to_pylist()))

    def compare(batches: Batches) -> Batches:
        for batch in filter(len, batches):
            embeddings, cultures = reference.value
            own = vectors_of(batch["embedding"].to_pylist()), batch["culture"].to_pylist()
            found = nearest_elsewhere(*own, vectors_of(embeddings), cultures)
            yield pa.record_batch([batch["group_id"], *zip(*found, strict=True)], schema=COMPARED)

    return groups.join(map_arrow(located, compare, COMPARED), "group_id", "left")
