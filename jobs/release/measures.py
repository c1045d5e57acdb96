"""The small tables that the gates judge. Spark aggregates once; Great Expectations reads the aggregates."""

from collections.abc import Sequence

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.conf.selection import Wanted, parse_wanted
from folkways.jobs.engines.frames import Batches, Frames, map_arrow, union
from folkways.lake.books import SOURCES
from folkways.lake.releases import read_takedowns
from folkways.lake.store import Lake
from folkways.lake.tables import CURATED, DECISIONS, DOCUMENTS, ITEMS, QUARANTINE
from folkways.udfs.batches import Row
from folkways.udfs.privacy import mask

KINDS = [f"{kind}s" for kind in CURATED]
INSPECTED = pa.schema([("kind", pa.string()), ("personal_data", pa.int64()), ("taken_down", pa.int64())])


def measure(
    frames: Frames, curated: dict[str, DataFrame], earlier: DataFrame, languages: Sequence[str]
) -> dict[str, list[Row]]:
    """Each table by its name. Every row has a `stratum` that says what it is about."""
    rows = union([_common(kind, frame) for kind, frame in curated.items()])
    groups = [row.asDict() for row in rows.groupBy("kind", *Wanted._fields).count().collect()]
    present = sorted({Wanted(group["language"]) for group in groups})
    return {
        "languages": [_stratum(wanted, groups) for wanted in present],
        "requested": [_stratum(parse_wanted(tag), groups) for tag in languages],
        "kinds": _kinds(frames.lake, rows),
        "totals": [_totals(rows, earlier, groups)],
        "accounts": _accounts(frames.lake),
    }


def _common(kind: str, rows: DataFrame) -> DataFrame:
    texts = F.col("turns.text") if kind == "dialogue" else F.array("text")
    columns = ("item_id", "doc_id", "url", "host", "site", "split", "source_uri", "source_offset", *Wanted._fields)
    return rows.select(F.lit(f"{kind}s").alias("kind"), texts.alias("texts"), *columns)


def _stratum(wanted: Wanted, groups: list[Row]) -> Row:
    matching = [g for g in groups if all(value in (None, g[name]) for name, value in wanted._asdict().items())]
    counts = {kind: sum(group["count"] for group in matching if group["kind"] == kind) for kind in KINDS}
    documents = sum(group["count"] for group in groups if group["kind"] == "documents")
    return {
        "stratum": str(wanted),
        **counts,
        "rows": sum(counts.values()),
        "share": counts["documents"] / max(documents, 1),
    }


def _kinds(lake: Lake, rows: DataFrame) -> list[Row]:
    takedowns = read_takedowns(lake)

    def inspect(batches: Batches) -> Batches:
        for batch in batches:
            found = [
                {
                    "kind": row["kind"],
                    "personal_data": sum(mask(text or "")[1] for text in row["texts"] or ()),
                    "taken_down": int(takedowns.covers(row["doc_id"], row["url"], row["host"])),
                }
                for row in batch.to_pylist()
            ]
            yield pa.RecordBatch.from_pylist(found, INSPECTED)

    untraced = F.col("doc_id").isNull() | F.col("source_uri").isNull() | F.col("source_offset").isNull()
    blank = F.coalesce(F.length(F.array_join("texts", "")), F.lit(0)) == 0
    shapes = rows.groupBy("kind").agg(
        F.count("*").alias("rows"),
        (F.count("*") - F.count_distinct("item_id")).alias("repeated_ids"),
        F.count_if(untraced).alias("without_provenance"),
        F.count_if(blank).alias("without_text"),
    )
    inspected = map_arrow(rows.select("kind", "texts", "doc_id", "url", "host"), inspect, INSPECTED)
    contents = inspected.groupBy("kind").agg(*(F.sum(name).alias(name) for name in INSPECTED.names[1:]))
    both = shapes.join(contents, "kind", "inner")
    found = {row["kind"]: row.asDict() for row in both.collect()}
    return [{"stratum": kind} | {name: found.get(kind, {}).get(name, 0) for name in both.columns[1:]} for kind in KINDS]


def _totals(rows: DataFrame, earlier: DataFrame, groups: list[Row]) -> Row:
    sides = rows.select("site", "split").union(earlier.select("site", "split")).distinct()
    leaking = sides.groupBy("site").count().where("count > 1").count()
    return {"stratum": "release", "rows": sum(group["count"] for group in groups), "sites_in_two_splits": leaking}


def _accounts(lake: Lake) -> list[Row]:
    """Rows that the books say a table has, against those that it has."""
    booked = lake.select("select sum(documents) as documents, sum(quarantined) as quarantine from sources", SOURCES)[0]
    pairs = {table.name: (booked[table.name] or 0, lake.count(table)) for table in (DOCUMENTS, QUARANTINE)}
    for kind, table in ITEMS.items():
        pairs[f"decisions on {table.name}"] = (lake.count(table), lake.count(DECISIONS, f"kind = '{kind}'"))
    return [{"stratum": name, "expected": a, "found": b, "unaccounted": abs(a - b)} for name, (a, b) in pairs.items()]
