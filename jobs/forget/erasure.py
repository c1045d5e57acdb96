"""The Spark side of a takedown. Every step can be repeated after a crash."""

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.jobs.engines.frames import Batches, Frames, map_arrow, union
from folkways.jobs.engines.rewriting import delete_rows
from folkways.jobs.forget.composed import IDS_IN_A_STATEMENT
from folkways.jobs.release.rows import digest
from folkways.lake.annotations import ANNOTATIONS
from folkways.lake.conditions import among, literal
from folkways.lake.contributions import CONTRIBUTIONS
from folkways.lake.descent import contributed_ids
from folkways.lake.pictures import ALL_CURATED
from folkways.lake.reviews import REVIEWS
from folkways.lake.schema import Table
from folkways.lake.signals import signal_tables
from folkways.lake.tables import (
    CURATED,
    DECISIONS,
    DIALOGUES,
    DOCUMENT_VECTORS,
    DOCUMENTS,
    EMBEDDINGS,
    NORM_GROUPS,
    NORM_MEMBERS,
    NORMS,
    PLACEMENTS,
    SCORES,
    SEMANTIC_PAIRS,
)
from folkways.udfs.batches import Row
from folkways.udfs.selection.takedowns import Takedowns

# The columns that a forgotten document keeps, so that its record is still accounted for.
REMAINING = "doc_id record_id source_uri source_offset url host site fetched_at media language origin batch run_id"
IDS = pa.schema([("doc_id", pa.string())])


def erase(frames: Frames, takedowns: Takedowns) -> dict[str, int]:
    """Erases everything that comes from the pages and contributions, except `REMAINING`. Counts those that had text."""
    # A release can hold a page that `documents` no longer has, so every table with text is searched.
    tables = (
        DOCUMENTS,
        DIALOGUES,
        NORMS,
        NORM_MEMBERS,
        ANNOTATIONS,
        CONTRIBUTIONS,
        DOCUMENT_VECTORS,
        *CURATED.values(),
    )
    pages = frames.stage(_covered(union([frames.read(t).select("doc_id", "url", "host") for t in tables]), takedowns))
    erased = frames.read(DOCUMENTS).where("withheld = 'takedown'")
    live = pages.join(erased, "doc_id", "left_anti")
    counts = {"pages": live.count()}
    if contributed := takedowns.ids & contributed_ids(frames.lake):
        ids = frames.small([(doc_id,) for doc_id in contributed], "doc_id string")
        counts["contributions"] = live.join(ids, "doc_id", "left_semi").count()
        counts["pages"] -= counts["contributions"]
    # After pruning, a page may be known only by its id and site.
    placed = frames.read(PLACEMENTS).selectExpr("doc_id", "cast(null as string) as url", "site as host")
    pages = frames.stage(pages.union(_covered(placed, takedowns)).distinct())
    for table in (SCORES, EMBEDDINGS, DOCUMENT_VECTORS, ANNOTATIONS, CONTRIBUTIONS):
        delete_rows(frames, table, "doc_id", pages)
    for condition in _conditions(frames.read(REVIEWS).where("justification is not null"), pages):
        frames.lake.delta(REVIEWS).update({"justification": "null"}, predicate=condition)  # It may quote the page.

    pages.createOrReplaceTempView("forgotten")
    for table in (DIALOGUES, NORMS, NORM_GROUPS, NORM_MEMBERS, *CURATED.values(), *signal_tables(frames.lake).values()):
        _merge(frames, table, pages, "when matched then delete")
    for end in ("doc_id", "other_id"):
        _merge(frames, SEMANTIC_PAIRS, pages, "when matched then delete", end)
    _merge(frames, PLACEMENTS, pages, "when matched and signature is not null then update set signature = null")
    dropped = "kept = false, reason = 'takedown', duplicate_of = null, semantic_id = null, translations = null"
    _merge(
        frames,
        DECISIONS,
        pages,
        f"when matched and kind != 'document' then delete when matched then update set {dropped}",
    )
    blanks = [f"`{name}` = null" for name in DOCUMENTS.schema.names if name not in (*REMAINING.split(), "withheld")]
    blanked = f"withheld is distinct from 'takedown' then update set withheld = 'takedown', {', '.join(blanks)}"
    _merge(frames, DOCUMENTS, pages, f"when matched and {blanked}")
    return counts


def recount(frames: Frames, release: Row) -> Row:
    """A release's new counts and digest, if it has lost rows."""
    named = f"release = {literal(release['release'])}"
    tables = ALL_CURATED if release["pictures"] else CURATED
    if all(frames.lake.count(table, named) == release[f"{kind}s"] for kind, table in tables.items()):
        return {}
    content, counts = digest({kind: frames.read(table, release["release"]) for kind, table in tables.items()})
    return {"digest": content, **counts}


def _covered(rows: DataFrame, takedowns: Takedowns) -> DataFrame:
    """The distinct ids that the takedowns cover, among rows of `doc_id`, `url` and `host`."""

    def covered(batches: Batches) -> Batches:
        for batch in batches:
            pages = zip(*(column.to_pylist() for column in batch.columns), strict=True)
            yield batch.select(["doc_id"]).filter(pa.array([takedowns.covers(*page) for page in pages], pa.bool_()))

    return map_arrow(rows, covered, IDS).distinct()


def _conditions(rows: DataFrame, pages: DataFrame) -> list[str]:
    """Conditions that match the pages among some rows, which must be few."""
    found = [row.doc_id for row in pages.join(rows.select("doc_id"), "doc_id", "left_semi").toLocalIterator()]
    starts = range(0, len(found), IDS_IN_A_STATEMENT)
    return [among("doc_id", found[start : start + IDS_IN_A_STATEMENT]) for start in starts]


def _merge(frames: Frames, table: Table, pages: DataFrame, clauses: str, key: str = "doc_id") -> None:
    if (
        frames.lake.files(table)
        and not frames.read(table).select(F.col(key).alias("doc_id")).join(pages, "doc_id", "left_semi").isEmpty()
    ):
        frames.check_lock()
        target = frames.path(table.name).replace("`", "``")
        frames.spark.sql(f"merge into delta.`{target}` as t using forgotten on t.{key} = forgotten.doc_id {clauses}")
        frames.lake.check_protocol(table)
