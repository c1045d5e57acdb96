"""Train, validation and test, by site."""

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.conf.release import ReleaseSettings
from folkways.jobs.engines.frames import Frames
from folkways.lake.releases import published
from folkways.lake.tables import PLACEMENTS

GRAIN = 1 << 32


def placements(frames: Frames) -> DataFrame:
    """Every item ever published, with its site and its split."""
    names = [row["release"] for row in published(frames.lake)]
    return frames.read(PLACEMENTS).where(F.col("release").isin(names))


def assign_splits(items: DataFrame, earlier: DataFrame, settings: ReleaseSettings) -> DataFrame:
    """Adds `split`: the one that the site was published in, else the one that its hash draws."""
    draw = F.pmod(F.xxhash64("site", F.lit("split"), F.lit(settings.seed)), F.lit(GRAIN)) / GRAIN
    drawn = F.when(draw < settings.held_out / 2, "test").when(draw < settings.held_out, "validation").otherwise("train")
    settled = earlier.select("site", F.col("split").alias("settled")).distinct()
    return items.join(settled, "site", "left").withColumn("split", F.coalesce("settled", drawn)).drop("settled")


def conflicts(chosen: DataFrame, earlier: DataFrame, decisions: DataFrame) -> DataFrame:
    """The ids of chosen items with a copy in another split: as an item, or inside a document, now or before."""
    placed = chosen.select("item_id", "split").union(earlier.select("item_id", "split"))
    members = decisions.where("cluster_id is not null")
    carriers = members.select("cluster_id", F.explode(F.array("item_id", "doc_id")).alias("item_id"))
    seen = carriers.join(placed, "item_id", "inner").select("cluster_id", "split").distinct()
    torn = seen.groupBy("cluster_id").count().where("count > 1")
    return chosen.join(torn, "cluster_id", "left_semi").select("item_id")
