"""The rows of `norm_groups`."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import to_arrow_schema

from folkways.conf.settings import GroupSettings
from folkways.jobs.engines.frames import Batches, Frames, map_arrow
from folkways.lake.tables import NORM_GROUPS
from folkways.udfs.dedupe.distinctiveness import Reference
from folkways.udfs.dedupe.grouping import vectors_of

MEASURED = pa.schema(map(NORM_GROUPS.schema.field, ("nearest_culture", "distinctiveness")))
COMPARABLE = "culture is not null and embedding is not null"


def describe_groups(
    frames: Frames, members: DataFrame, settings: GroupSettings, is_increment: bool = False
) -> DataFrame:
    """Each group with its leader's sentence, the numbers of sites that agree and disagree, and its distinctiveness."""
    counts = members.groupBy("group_id").agg(
        F.count("*").alias("members"),
        _sites(F.col("agrees")).alias("support"),
        _sites(~F.col("agrees")).alias("dissent"),
        F.array_sort(F.collect_set("language")).alias("languages"),
    )
    groups = members.where("item_id = group_id").join(counts, "group_id", "inner")
    earlier = frames.read(NORM_GROUPS) if is_increment else frames.empty(NORM_GROUPS.schema)
    best = _best_supported(groups, settings)
    before = _best_supported(earlier, settings) if is_increment else best
    changed = pa.concat_tables([_without(best, before), _without(before, best)])
    references = frames.spark.sparkContext.broadcast((_reference(best), _reference(changed)))
    groups = groups.join(earlier.select("group_id", *MEASURED.names), "group_id", "left")
    schema = to_arrow_schema(groups.schema)

    def measure(batches: Batches) -> Batches:
        for batch in batches:
            is_comparable = pc.and_(batch["culture"].is_valid(), batch["embedding"].is_valid())
            yield batch.filter(pc.invert(is_comparable))
            if len(rows := batch.filter(is_comparable)):
                reference, changes = references.value
                known = list(zip(*(rows[name].to_pylist() for name in MEASURED.names), strict=True))
                vectors = vectors_of(rows["embedding"].to_pylist())
                found = reference.updated(vectors, rows["culture"].to_pylist(), known, changes)
                columns = [*rows.drop_columns(MEASURED.names).columns, *zip(*found, strict=True)]
                yield pa.record_batch(columns, schema=batch.schema)

    return map_arrow(groups, measure, schema)


def _sites(condition: Column) -> Column:
    return F.size(F.collect_set(F.when(condition, F.col("site"))))


def _best_supported(groups: DataFrame, settings: GroupSettings) -> pa.Table:
    best = groups.where(COMPARABLE).select("group_id", "culture", "embedding", "support")
    return (
        best.orderBy(F.desc("support"), "group_id").limit(settings.reference_groups).toArrow().drop_columns("support")
    )


def _without(groups: pa.Table, others: pa.Table) -> pa.Table:
    return groups.filter(pc.invert(pc.is_in(groups["group_id"], others["group_id"])))


def _reference(groups: pa.Table) -> Reference:
    vectors = vectors_of(groups["embedding"].to_pylist()) if len(groups) else np.empty((0, 0))
    return Reference(vectors, groups["culture"].to_pylist())
