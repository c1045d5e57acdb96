"""The rows of a release, which holds its own copy of text, scores and provenance."""

from collections.abc import Mapping

from pyspark.sql import DataFrame
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import from_arrow_type

from folkways.jobs.engines.frames import Frames, union
from folkways.lake.schema import Table
from folkways.lake.tables import CURATED, DOCUMENTS, SCORES
from folkways.udfs.identity import fingerprint
from folkways.udfs.selection.policy import MAIN_HEAD

PROVENANCE = ["licence", "credit", "fetched_at", "record_id", "source_uri", "source_offset"]


def curate(frames: Frames, chosen: DataFrame, kind: str, granularity: str, plug_ins: Mapping[str, Table]) -> DataFrame:
    """A kind's curated rows, without `release` and `run_id`, and with `opt_outs` for the gates."""
    picked = chosen.where(F.col("kind") == kind).select(
        "item_id", "split", "cluster_size", "repeats", "review", "topic"
    )
    heads = F.array_sort(F.collect_list(F.struct("head", "label", "score", "model"))).alias("scores")
    scores = frames.read(SCORES).join(picked, "item_id", "left_semi").groupBy("item_id").agg(heads)
    rows = frames.items(kind).join(picked.join(scores, "item_id", "left"), "item_id", "inner")
    if kind != "document":
        rows = rows.join(frames.read(DOCUMENTS).select("doc_id", *PROVENANCE), "doc_id", "left")
    rows = _with_signals(frames, rows, plug_ins).withColumn(
        "score", F.get(F.filter("scores", lambda score: score["head"] == MAIN_HEAD[kind]), 0)["score"]
    )
    if granularity == "national":
        rows = rows.withColumn("culture", F.substring("culture", 1, 2))
        rows = rows.withColumn("provinces", F.lit(None).cast("array<string>"))
    return rows.select(*_content(kind), "opt_outs")


def _with_signals(frames: Frames, rows: DataFrame, plug_ins: Mapping[str, Table]) -> DataFrame:
    """Adds `signals`: every plug-in value of the row's page that is not null. With no plug-in, it is null."""
    entries = []
    for name, table in plug_ins.items():
        values = frames.signal(name, table)
        rows = rows.join(values.select("doc_id", F.struct(values.columns[1:]).alias(table.name)), "doc_id", "left")
        for column, kind in values.dtypes[1:]:
            given, null = F.col(table.name)[column], F.lit(None)
            value, label = (null, given) if kind == "string" else (given, null)
            fields = (
                F.lit(column).alias("name"),
                value.cast("double").alias("value"),
                label.cast("string").alias("label"),
            )
            entries.append(F.when(given.isNotNull(), F.struct(*fields)))
    declared = from_arrow_type(CURATED["document"].schema.field("signals").type)
    return rows.withColumn("signals", (F.array_compact(F.array(entries)) if entries else F.lit(None)).cast(declared))


def digest(curated: dict[str, DataFrame]) -> tuple[str, dict[str, int]]:
    """A hash of the rows in any order, and how many there are of each kind."""
    # Scores differ in their last digits from one device to the next, so only the models' names count.
    hashes = [
        rows.select(
            F.lit(kind).alias("kind"),
            F.xxhash64(*(name for name in _content(kind) if name not in ("score", "scores")), "scores.model").alias(
                "hash"
            ),
        )
        for kind, rows in curated.items()
    ]
    totals = union(hashes).groupBy("kind").agg(F.count("*"), F.sum(F.col("hash").cast("decimal(38,0)"))).collect()
    counts = {f"{kind}s": 0 for kind in curated} | {f"{row[0]}s": row[1] for row in totals}
    return fingerprint(sorted(map(tuple, totals))), counts


def _content(kind: str) -> list[str]:
    return [name for name in CURATED[kind].schema.names if name not in ("release", "run_id")]
