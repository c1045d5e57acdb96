"""Joins each item with the evidence on it, and applies the policy."""

from collections.abc import Mapping

import pyarrow as pa
import pyarrow.compute as pc
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.jobs.decide.scope import Scope
from folkways.jobs.decide.size import is_small
from folkways.jobs.decide.withdrawals import staged_withdrawals
from folkways.jobs.engines.frames import Batches, Frames, map_arrow
from folkways.lake.pictures import ALL_ITEMS, PICTURE
from folkways.lake.schema import Table
from folkways.lake.tables import CONTAMINATION, DECISIONS, ITEMS, NORMS, ROBOTS, SCORES
from folkways.udfs.selection.policy import Judge, main_scores

CARRIED = ["item_id", "kind", "doc_id", "site", "language", "script", "region", "locale", "culture", "origin", "words"]
CARRIED += ["benchmark", "question_id", "review", "topic", "provinces", "parent_id", "page_id"]
OF_CANDIDATES = ("method", "outdated", "replaces")
PASSED_ON = pa.schema(
    [*map(DECISIONS.schema.field, CARRIED), *map(NORMS.schema.field, OF_CANDIDATES), ("brief_id", pa.string())]
)
VERDICTS = pa.schema([*PASSED_ON, *map(DECISIONS.schema.field, ("score", "estimated", "reason"))])
PICTURE_PLACE = ["site", "address_hash"]


def kinds_of(judge: Judge) -> list[str]:
    """The kinds of item that get a decision."""
    return list(ALL_ITEMS if judge.pictures.enabled else ITEMS)


def judged(frames: Frames, judge: Judge, plug_ins: Mapping[str, Table], reviews: DataFrame, scope: Scope) -> DataFrame:
    """The `VERDICTS` of the policy alone. All kinds share one plan, so each table of evidence is joined once."""

    def with_reasons(batches: Batches) -> Batches:
        for mixed in batches:
            for kind in pc.unique(mixed["kind"]).to_pylist():
                batch = mixed.filter(pc.equal(mixed["kind"], kind))
                scores, estimated = main_scores(kind, batch)
                found = pa.array(scores, from_pandas=True), pa.array(estimated), judge.reasons(kind, batch)
                yield pa.record_batch([*batch.select(PASSED_ON.names).columns, *found], schema=VERDICTS)

    items, *others = (_own_columns(frames, judge, kind) for kind in kinds_of(judge))
    for other in others:
        items = items.unionByName(other, allowMissingColumns=True)
    items = _with_page_evidence(frames, judge, plug_ins, scope.narrow(items), scope)
    items = _with_item_evidence(frames, judge, reviews, items, scope)
    if is_small(frames.lake):
        items = items.coalesce(frames.cores)
    # Spark takes quadratic time to send a run of null lists to Python, so they travel as empty ones.
    lists = [name for name, declared in items.dtypes if declared.startswith("array")]
    items = items.withColumns({name: F.expr(f"coalesce(`{name}`, array())") for name in lists})
    restored = {name: F.expr(f"if(size({name}) > 0, {name}, null)") for name in lists if name in VERDICTS.names}
    return map_arrow(items, with_reasons, VERDICTS).withColumns(restored)


def opted_out_pictures(pictures: DataFrame) -> DataFrame:
    """Each `PICTURE_PLACE` that a page opts out. That holds for the same picture on every page of the site."""
    return pictures.where(F.size("media_opt_outs") > 0).select(PICTURE_PLACE).distinct()


def _own_columns(frames: Frames, judge: Judge, kind: str) -> DataFrame:
    items, wanted = frames.items(kind), {*PASSED_ON.names, *judge.columns(kind)}
    if kind == PICTURE:
        items = items.join(frames.robots().toDF("media_host", "media_robots"), "media_host", "left")
        opted_out = opted_out_pictures(frames.items(kind)).withColumn("media_withdrawn", F.lit(True))
        items = items.join(opted_out, PICTURE_PLACE, "left")
        wanted |= {"media_robots", "media_withdrawn"}
    return items.selectExpr(*(f"`{name}`" for name in items.columns if name in wanted))


def _with_page_evidence(
    frames: Frames, judge: Judge, plug_ins: Mapping[str, Table], items: DataFrame, scope: Scope
) -> DataFrame:
    """Adds the plug-ins' columns that the policy reads, `withdrawn` and `robots`."""
    for name, table in plug_ins.items():
        values = frames.signal(name, table)
        if read := [column for column in values.columns if column != "doc_id" and column in judge.columns("document")]:
            items = items.join(scope.narrow(values, "doc_id").select("doc_id", *read), "doc_id", "left")
    if judge.policy.honour_opt_outs:
        withdrawn = staged_withdrawals(frames, scope).withColumn("withdrawn", F.lit(True))
        items = items.join(withdrawn, "doc_id", "left")
        if frames.lake.files(ROBOTS):
            items = items.join(frames.robots(), "host", "left")
    return items


def _with_item_evidence(frames: Frames, judge: Judge, reviews: DataFrame, items: DataFrame, scope: Scope) -> DataFrame:
    """Adds `scores`, `topic`, `review`, `benchmark` and `question_id`."""
    heads = F.collect_list(F.struct("head", "score", "estimated")).alias("scores")
    topic = F.max(F.when(F.col("head") == "topic", F.col("label"))).alias("topic")
    items = items.join(scope.narrow(frames.read(SCORES)).groupBy("item_id").agg(heads, topic), "item_id", "left")
    contamination = frames.read(CONTAMINATION) if judge.policy.benchmarks else frames.empty(CONTAMINATION.schema)
    items = items.join(contamination.select("item_id", "benchmark", "question_id"), "item_id", "left")
    review = F.when(F.col("kind").isin("dialogue", "norm"), F.coalesce("review", F.lit("unreviewed")))
    return items.join(F.broadcast(reviews), "item_id", "left").withColumn("review", review)
