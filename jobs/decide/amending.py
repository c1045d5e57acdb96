"""Stores the verdicts of an increment."""

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.jobs.decide.scope import Scope
from folkways.jobs.engines.frames import Frames
from folkways.lake.tables import DECISIONS


def amend_decisions(frames: Frames, decided: DataFrame, scope: Scope) -> None:
    """Writes, in one commit, the rows that are new or differ. A file is rewritten only if a verdict in it changes."""
    row = F.struct(*decided.columns)
    stored = scope.narrow(frames.read(DECISIONS)).select("item_id", row.alias("stored"))
    differing = decided.join(stored, "item_id", "left").where(~row.eqNullSafe(F.col("stored")))
    changed = frames.stage(differing.withColumn("stored", F.col("stored").isNotNull()))
    if (replaced := changed.where("stored")).isEmpty():
        frames.append(DECISIONS, changed)
    else:
        frames.amend(DECISIONS, "item_id", replaced, changed)
