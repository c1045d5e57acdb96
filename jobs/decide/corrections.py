"""Puts verified corrections in the place of the items that they correct."""

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.jobs.decide.grounds import is_generated
from folkways.jobs.decide.opinions import Opinions
from folkways.jobs.engines.frames import Frames
from folkways.udfs.selection.corrections import succession


def apply_corrections(frames: Frames, verdicts: DataFrame, opinions: Opinions) -> DataFrame:
    """Drops what corrections supersede, with its copies and the items that `mine` found in its place.

    A correction of a generated dialogue takes the place of generated copies only.
    """
    if not (corrections := opinions.corrections):
        return verdicts
    ids = F.broadcast(frames.small([(key,) for key in opinions.related], "item_id string"))
    found = verdicts.join(ids, "item_id", "left_semi").select("item_id", "reason", "review", "cluster_id").collect()
    reasons = succession(corrections, {row.item_id: row.asDict() for row in found}, opinions.votes)

    drops = F.broadcast(frames.small(list(reasons.items()), "item_id string, dropped_as string"))
    family = F.coalesce("cluster_id", "item_id").alias("family")
    own = (family, is_generated().alias("generated"))
    members = verdicts.select(*own, "item_id").union(verdicts.select(*own, F.explode("replaces")))
    outcome = (F.min("dropped_as").alias("dropped_as"), F.every("generated").alias("only_generated"))
    families = frames.stage(members.join(drops, "item_id", "inner").groupBy("family").agg(*outcome))
    marked = verdicts.select("*", family).join(F.broadcast(families), "family", "left")
    dropped = F.when(is_generated() | ~F.col("only_generated"), F.col("dropped_as"))
    return marked.withColumn("reason", F.coalesce("reason", dropped)).drop("family", "dropped_as", "only_generated")
