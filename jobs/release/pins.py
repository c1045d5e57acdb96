"""Finds the items whose content decides their split: copies of a published text, or of a dataset's held-out rows."""

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.jobs.engines.frames import Frames, union
from folkways.jobs.release.near_copies import splits_of_near_copies
from folkways.jobs.release.supplied import supplied_splits
from folkways.lake.releases import SPLITS
from folkways.lake.tables import ITEMS, PLACEMENTS


def text_hashes(frames: Frames) -> DataFrame:
    """The `item_id` and `text_hash` of every item."""
    return union([frames.items(kind).select("item_id", "text_hash") for kind in ITEMS])


def with_signatures(frames: Frames, items: DataFrame) -> DataFrame:
    """Adds each item's `doc_id` and `signature`."""
    signatures = union([frames.items(kind).select("item_id", "doc_id", "signature") for kind in ITEMS])
    return items.join(signatures, "item_id", "left")


def with_pins(frames: Frames, items: DataFrame, earlier: DataFrame) -> DataFrame:
    """Adds `text_hash`, and `pins`: the splits that the item's content demands. With two, it can be in neither."""
    hashed, splits = items.join(text_hashes(frames), "item_id", "left"), earlier.select("text_hash", "split")
    if frames.lake.files(PLACEMENTS):
        splits = union([splits, splits_of_near_copies(frames, with_signatures(frames, hashed), earlier)])
    published = splits.groupBy("text_hash").agg(F.collect_set("split").alias("published"))
    joined = hashed.join(published, "text_hash", "left").join(supplied_splits(frames), "item_id", "left")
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
