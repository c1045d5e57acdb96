"""Finds the items that their own dataset holds out of training."""

from collections.abc import Sequence

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from folkways.jobs.engines.frames import Frames, union
from folkways.lake.system_tables import SOURCES
from folkways.lake.tables import DECISIONS, DOCUMENTS, SIGHTINGS
from folkways.udfs.extract.page import ARCHIVE_MEMBER, SUPPLIED_MEDIA
from folkways.udfs.selection.supplied_splits import ANY_SPLIT, HELD_OUT_WORDS, held_out_files, held_out_members

FILED = ["doc_id", "filed", "is_certain"]


def supplied_splits(frames: Frames) -> DataFrame:
    """The `item_id` and `supplied` split of each held-out item and of its copies. Test wins over validation."""
    documents, stated = frames.read(DOCUMENTS), _field("split")
    labelled = F.coalesce(*(F.when(stated.rlike(word), split) for split, word in HELD_OUT_WORDS.items()))
    is_no_crawl = F.col("media").isin(*SUPPLIED_MEDIA) | F.col("url").isNull()
    is_flagged = F.lower(_field("evaluation_only")).isin("true", "1", "yes")
    sources = frames.lake.select("select source_uri from sources", SOURCES)
    files = list(held_out_files(row["source_uri"] for row in sources))
    if not files and documents.where(labelled.isNotNull() | is_flagged | _member().rlike(ANY_SPLIT)).isEmpty():
        return frames.small([], "item_id string, supplied string")
    filed = union([_in_files(frames, files), _in_members(frames)])
    by_file = documents.where(stated.isNull()).join(filed, "doc_id", "inner").where(F.col("is_certain") | is_no_crawl)
    signs = [
        documents.select("doc_id", labelled.alias("named")).where("named is not null"),
        by_file.select("doc_id", F.col("filed").alias("named")),
        documents.where(is_flagged).select("doc_id", F.lit(None).cast("string").alias("named")),
    ]
    page = F.coalesce("page_id", "doc_id").alias("doc_id")  # A correction is held out with its page.
    items = frames.read(DECISIONS).select("item_id", page, F.coalesce("cluster_id", "item_id").alias("family"))
    # The flag names no split, so it means test unless another sign names one.
    split = F.coalesce(F.min("named"), F.lit("test")).alias("supplied")
    families = items.join(union(signs), "doc_id", "inner").groupBy("family").agg(split)
    return items.join(families, "family", "inner").select("item_id", "supplied")


def _field(name: str) -> Column:
    """A record's own field, as text. A dialogue or a norm has it among its labels, and a document in its metadata."""
    labels = F.filter("labels", lambda label: label["turn"].isNull() & (label["name"] == name))
    field = F.regexp_extract("metadata", rf'(?i)"{name}":\s*"?((?<=")[^"]*|true|1\b)', 1)
    return F.coalesce(F.get(labels, 0)["value"], F.nullif(field, F.lit("")))


def _member() -> Column:
    """The name of the archive's member that a record comes from."""
    return F.get_json_object("metadata", f"$.{ARCHIVE_MEMBER}")


def _in_files(frames: Frames, held_out: Sequence[tuple[str, str, bool]]) -> DataFrame:
    """The records in held-out files, with each file's split as `filed`."""
    files = frames.small(held_out, "source_uri string, filed string, is_certain boolean")
    places = union([frames.read(table).select("doc_id", "source_uri") for table in (DOCUMENTS, SIGHTINGS)])
    return places.join(F.broadcast(files), "source_uri", "inner").select(FILED)


def _in_members(frames: Frames) -> DataFrame:
    """The same for the members of archives."""
    member, place = _member().alias("member"), ["source_uri", "member"]
    named = frames.read(DOCUMENTS).select("doc_id", "source_uri", member).where(F.col("member").rlike(ANY_SPLIT))
    found = held_out_members((row.source_uri, row.member) for row in named.select(place).distinct().collect())
    members = frames.small(list(found), "source_uri string, member string, filed string, is_certain boolean")
    return named.join(F.broadcast(members), place, "inner").select(FILED)
