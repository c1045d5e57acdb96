"""Erases the pictures whose page, or whose own address, is taken down. Every step can be repeated after a crash."""

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.jobs.engines.frames import Batches, Frames, map_arrow, union
from folkways.jobs.engines.rewriting import delete_rows
from folkways.lake.lookup import covered_pictures
from folkways.lake.pictures import CURATED_PICTURES, PICTURE_TABLES, PICTURES
from folkways.lake.schema import Table
from folkways.lake.tables import DECISIONS, DOCUMENTS, DUPLICATES, SCORES
from folkways.udfs.batches import assemble, values_of
from folkways.udfs.selection.takedowns import Takedowns

IDS = pa.schema([("item_id", pa.string())])
LISTED = pa.schema(map(DOCUMENTS.schema.field, ("doc_id", "pictures")))


def erase_pictures(frames: Frames, takedowns: Takedowns) -> dict[str, int]:
    """Counts the mined pictures that it erases, if any. A page keeps its text when only its picture is taken down."""
    if any(covered_pictures(frames.lake, DOCUMENTS, takedowns)):
        remaining = frames.stage(_without_covered(frames.read(DOCUMENTS).where("pictures is not null"), takedowns))
        _merge(frames, DOCUMENTS, remaining, "doc_id", "update set pictures = forgotten.pictures")
    if not any(map(frames.lake.files, PICTURE_TABLES)):
        return {}
    stored = union(
        [frames.read(table).select("item_id", "media_url", "doc_id", "url", "host") for table in PICTURE_TABLES]
    )
    ids = frames.stage(_covered(stored, takedowns))
    if not (count := ids.count()):
        return {}
    delete_rows(frames, SCORES, "item_id", ids)
    for table in (DECISIONS, DUPLICATES, CURATED_PICTURES, PICTURES):
        _merge(frames, table, ids, "item_id", "delete")
    return {"pictures": count}


def _covered(pictures: DataFrame, takedowns: Takedowns) -> DataFrame:
    def covered(batches: Batches) -> Batches:
        for batch in batches:
            rows = values_of(batch, "media_url", "doc_id", "url", "host")
            flags = [takedowns.covers_picture(address) or takedowns.covers(*page) for address, *page in rows]
            yield batch.select(IDS.names).filter(pa.array(flags, pa.bool_()))

    return map_arrow(pictures, covered, IDS).distinct()


def _without_covered(documents: DataFrame, takedowns: Takedowns) -> DataFrame:
    """The pages that lose a picture, with the `pictures` that they keep."""

    def changed(batches: Batches) -> Batches:
        for batch in batches:
            rows = []
            for doc_id, pictures in values_of(batch, *LISTED.names):
                if (kept := [one for one in pictures if not takedowns.covers_picture(one["url"])]) != pictures:
                    rows.append({"doc_id": doc_id, "pictures": kept or None})
            yield assemble(LISTED, rows)

    # After a crash, a page can have rows in two batches.
    found = map_arrow(documents.select(LISTED.names), changed, LISTED)
    return found.groupBy("doc_id").agg(F.first("pictures").alias("pictures"))


def _merge(frames: Frames, table: Table, rows: DataFrame, key: str, action: str) -> None:
    if frames.lake.files(table):
        frames.check_lock()
        rows.createOrReplaceTempView("forgotten")
        target = frames.path(table.name).replace("`", "``")
        matched = f"on t.{key} = forgotten.{key} when matched then {action}"
        frames.spark.sql(f"merge into delta.`{target}` as t using forgotten {matched}")
        frames.lake.check_protocol(table)
