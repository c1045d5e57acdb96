"""Chooses which of several copies is kept."""

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.jobs.decide.grounds import is_generated
from folkways.jobs.decide.scope import EVERYTHING, Scope
from folkways.jobs.engines.frames import Frames
from folkways.udfs.extract.page import COMPOSED, SUPPLIED


def survivors(frames: Frames, clustered: DataFrame, scope: Scope) -> DataFrame:
    """Picks one passing member of each cluster."""
    passing = with_preference(frames, clustered.where("reason is null"), scope)
    return passing.groupBy("cluster_id").agg(F.min("preference")["item_id"].alias("survivor"))


def with_preference(frames: Frames, items: DataFrame, scope: Scope = EVERYTHING) -> DataFrame:
    """Adds `preference`, which is least for a published item, else the best documented, else the longest.

    A generated one comes last, since a release may leave it out.
    """
    published = scope.narrow(frames.placements()).groupBy("item_id").agg(F.min("release").alias("published_in"))
    preference = F.struct(
        is_generated(),
        F.col("published_in").isNull(),
        ~F.col("review").eqNullSafe("verified"),
        F.col("published_in"),
        ~F.col("method").eqNullSafe(SUPPLIED),
        F.col("method").eqNullSafe(COMPOSED),
        F.col("origin").isin("translated", "synthetic"),
        F.col("region").isNull(),
        -F.col("words"),
        F.col("doc_id"),  # Among identical pages, this picks the candidates of the page that survives.
        F.col("item_id"),
    )
    return items.join(published, "item_id", "left").withColumn("preference", preference)
