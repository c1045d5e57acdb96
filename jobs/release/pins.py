"""Finds the items whose content decides their split: copies of a published text, or of a dataset's test split."""

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.jobs.engines.frames import Frames, union
from folkways.jobs.release.near_copies import splits_of_near_copies
from folkways.lake.releases import SPLITS
from folkways.lake.system_tables import SOURCES
from folkways.lake.tables import DECISIONS, DOCUMENTS, ITEMS, PLACEMENTS, SIGHTINGS
from folkways.udfs.extract.page import ARCHIVE_MEMBER, SUPPLIED_MEDIA
from folkways.udfs.selection.supplied_splits import ANY_SPLIT, TEST_WORD, files_of_test_splits, members_of_test_splits


def text_hashes(frames: Frames) -> DataFrame:
    """The `item_id` and `text_hash` of every item."""
    return union([frames.items(kind).select("item_id", "text_hash") for kind in ITEMS])


def with_signatures(frames: Frames, items: DataFrame) -> DataFrame:
    """Adds each item's `doc_id` and `signature`."""
    signatures = union([frames.items(kind).select("item_id", "doc_id", "signature") for kind in ITEMS])
    return items.join(signatures, "item_id", "left")


def supplied_tests(frames: Frames) -> DataFrame:
    """The `item_id` of everything in a dataset's own test split, and of each copy of it."""
    documents = frames.read(DOCUMENTS)
    labels = F.filter("labels", lambda label: label["turn"].isNull() & (label["name"] == "split"))
    field = F.regexp_extract("metadata", r'(?i)"split":\s*"([^"]*)"', 1)
    stated = F.coalesce(F.get(labels, 0)["value"], F.nullif(field, F.lit("")))
    uris = (row["source_uri"] for row in frames.lake.select("select source_uri from sources", SOURCES))
    test_files = frames.small(list(files_of_test_splits(uris)), "source_uri string, is_certain boolean")
    places = union([frames.read(table).select("doc_id", "source_uri") for table in (DOCUMENTS, SIGHTINGS)])
    filed = places.join(F.broadcast(test_files), "source_uri", "inner").select("doc_id", "is_certain")
    filed = union([filed, _in_test_members(frames, documents)])
    is_no_crawl = F.col("media").isin(*SUPPLIED_MEDIA) | F.col("url").isNull()
    by_file = documents.where(stated.isNull()).join(filed, "doc_id", "inner").where(F.col("is_certain") | is_no_crawl)
    records = union([rows.select("doc_id") for rows in (documents.where(stated.rlike(TEST_WORD)), by_file)])
    items = frames.read(DECISIONS).select("item_id", "doc_id", F.coalesce("cluster_id", "item_id").alias("family"))
    families = items.join(records, "doc_id", "left_semi").select("family")
    return items.join(families, "family", "left_semi").select("item_id")


def _in_test_members(frames: Frames, documents: DataFrame) -> DataFrame:
    """The `doc_id` and `is_certain` of the records in an archive's test files."""
    member = F.get_json_object("metadata", f"$.{ARCHIVE_MEMBER}").alias("member")
    place = ["source_uri", "member"]
    named = documents.select("doc_id", "source_uri", member).where(F.col("member").rlike(ANY_SPLIT))
    found = members_of_test_splits((row.source_uri, row.member) for row in named.select(place).distinct().collect())
    tests = frames.small(list(found), "source_uri string, member string, is_certain boolean")
    return named.join(F.broadcast(tests), place, "inner").select("doc_id", "is_certain")


def with_pins(frames: Frames, items: DataFrame, earlier: DataFrame) -> DataFrame:
    """Adds `text_hash`, and `pins`: the splits that the item's content demands. With two, it can be in neither."""
    hashed, splits = items.join(text_hashes(frames), "item_id", "left"), earlier.select("text_hash", "split")
    if frames.lake.files(PLACEMENTS):
        splits = union([splits, splits_of_near_copies(frames, with_signatures(frames, hashed), earlier)])
    published = splits.groupBy("text_hash").agg(F.collect_set("split").alias("published"))
    supplied = supplied_tests(frames).withColumn("supplied", F.lit("test"))
    joined = hashed.join(published, "text_hash", "left").join(supplied, "item_id", "left")
    pins = F.array_union(F.coalesce("published", F.array()), F.array_compact(F.array("supplied")))
    return joined.select(*items.columns, "text_hash", pins.alias("pins"))


def settled_sites(items: DataFrame, earlier: DataFrame) -> DataFrame:
    """The `site` and `split` of the published sites, and of each new site with most items pinned to one split."""
    new = items.join(earlier, "site", "left_anti")
    votes = new.groupBy("site").agg(
        F.count("*").alias("rows"),
        *(F.count_if(F.col("pins") == F.array(F.lit(split))).alias(split) for split in SPLITS),
    )
    most = F.coalesce(*(F.when(2 * F.col(split) > F.col("rows"), split) for split in SPLITS))
    pinned = votes.select("site", most.alias("split")).where("split is not null")
    return union([earlier.select("site", "split"), pinned])


def misplaced(items: DataFrame) -> DataFrame:
    """The `item_id` of the items that are not where they are pinned, or whose new text is in two splits."""
    against_pin = items.where(F.size(F.array_except("pins", F.array("split"))) > 0)
    free = items.where(F.size("pins") == 0)
    texts = items.groupBy("text_hash").agg((F.min("split") != F.max("split")).alias("divided")).where("divided")
    return union([rows.select("item_id") for rows in (against_pin, free.join(texts, "text_hash", "left_semi"))])
