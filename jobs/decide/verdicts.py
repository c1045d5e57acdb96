"""The rows of `decisions`."""

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.jobs.engines.frames import Batches, Frames, map_arrow, union
from folkways.jobs.release.splits import placements
from folkways.lake.tables import CONTAMINATION, DECISIONS, DUPLICATES, ITEMS, ROBOTS, SCORES
from folkways.udfs.policy import SIGNALS, Judge

CARRIED = ["item_id", "kind", "doc_id", "site", "language", "script", "region", "locale", "culture", "origin", "words"]
CARRIED += ["benchmark", "question_id"]
VERDICTS = pa.schema([DECISIONS.schema.field(name) for name in (*CARRIED, "reason")])


def decisions(frames: Frames, judge: Judge) -> DataFrame:
    """The policy's verdicts, with all but one passing member of each cluster dropped as a duplicate."""
    clusters = frames.read(DUPLICATES).select("item_id", "cluster_id", "cluster_size")
    judged = union([_judged(frames, judge, kind) for kind in ITEMS])
    verdicts = frames.stage(judged.join(clusters, "item_id", "left"))
    alone, clustered = verdicts.where("cluster_id is null"), verdicts.where("cluster_id is not null")
    clustered = clustered.join(_survivors(frames, clustered), "cluster_id", "left")
    decided = alone.unionByName(clustered, allowMissingColumns=True)
    duplicate_of = F.when(F.col("survivor") != F.col("item_id"), F.col("survivor"))
    reason = F.coalesce("reason", F.when(duplicate_of.isNotNull(), "duplicate"))
    return decided.select(
        *CARRIED,
        reason.isNull().alias("kept"),
        reason.alias("reason"),
        duplicate_of.alias("duplicate_of"),
        "cluster_id",
        F.when(F.col("kind") != "document", "unreviewed").alias("review"),
        F.lit(None).alias("topic"),
        F.coalesce("cluster_size", F.lit(1)).alias("cluster_size"),
    )


def _judged(frames: Frames, judge: Judge, kind: str) -> DataFrame:
    def with_reasons(batches: Batches) -> Batches:
        for batch in batches:
            yield pa.record_batch([*(batch[name] for name in CARRIED), judge.reasons(kind, batch)], schema=VERDICTS)

    scores = frames.read(SCORES).groupBy("item_id").agg(F.collect_list(F.struct("head", "score")).alias("scores"))
    latest = F.max(F.struct("fetched_at", "rules"))["rules"].alias("robots")
    robots = frames.read(ROBOTS).groupBy("host").agg(latest)
    contamination = frames.read(CONTAMINATION) if judge.policy.benchmarks else frames.empty(CONTAMINATION.schema)
    items = frames.items(kind).join(contamination.select("item_id", "benchmark", "question_id"), "item_id", "left")
    signals = items.select(*dict.fromkeys([*CARRIED, *SIGNALS[kind]]))
    return map_arrow(signals.join(scores, "item_id", "left").join(robots, "host", "left"), with_reasons, VERDICTS)


def _survivors(frames: Frames, clustered: DataFrame) -> DataFrame:
    """Of the members that pass: a published one, else the one that tells most about itself, else the longest."""
    published = placements(frames).select("item_id", F.col("release").alias("published_in"))
    preference = F.struct(
        F.col("published_in").isNull(),
        F.col("published_in"),
        F.col("origin").isin("translated", "synthetic"),
        F.col("region").isNull(),
        -F.col("words"),
        F.col("doc_id"),  # So that the candidates of identical pages survive on the page that does.
        F.col("item_id"),
    )
    passing = clustered.where("reason is null").join(published, "item_id", "left")
    return passing.groupBy("cluster_id").agg(F.min(preference)["item_id"].alias("survivor"))
