"""Clusters a whole lake on Spark: collapses exact copies, links near copies by LSH, then finds connected components.

It gives the same rows as `udfs/dedupe/links.py`, which describes the links.
"""

import numpy as np
import pyarrow as pa
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import to_arrow_schema

from folkways.conf.settings import DedupeSettings
from folkways.jobs.dedupe.components import LINKS, components
from folkways.jobs.dedupe.items import items_query
from folkways.jobs.engines.frames import Batches, Frames, map_arrow
from folkways.lake.tables import ITEMS
from folkways.udfs.dedupe.links import band_buckets
from folkways.udfs.dedupe.minhash import as_bins, band_width, similarity

TEXT = ["scope", "text_hash", "rank"]


def comparable_items(frames: Frames, where: str = "true") -> DataFrame:
    """The items that have text."""
    return frames.query(items_query(where), {table.name: frames.read(table) for table in ITEMS.values()})


def find_clusters(frames: Frames, items: DataFrame, settings: DedupeSettings) -> DataFrame:
    """The rows of `duplicates`."""
    items = items.withColumn("rank", F.xxhash64(F.concat(F.concat("scope", "text_hash").cast("binary"), "signature")))
    firsts = [F.min("item_id").alias("first"), F.first("signature").alias("signature"), F.count("*").alias("copies")]
    texts = frames.stage(items.groupBy(*TEXT).agg(*firsts))
    links = frames.stage(_links(texts.withColumnRenamed("first", "item_id"), settings.threshold))
    ordered = links.select(F.greatest("node", "root").alias("node"), F.least("node", "root").alias("root"))
    roots = components(frames, ordered, settings.task_edges).withColumnRenamed("node", "first")

    rooted = texts.join(roots, "first", "left").withColumn("cluster_id", F.coalesce("root", "first"))
    sized = rooted.withColumn("cluster_size", F.sum("copies").over(Window.partitionBy("cluster_id")))
    listed = F.array_sort(F.collect_list(F.struct(F.col("root").alias("item_id"), "weight"))).alias("links")
    linked = sized.where("cluster_size > 1").join(
        links.groupBy(F.col("node").alias("first")).agg(listed), "first", "left"
    )
    to_first = F.array(F.struct(F.col("first").alias("item_id"), F.lit(1).cast("long").alias("weight")))
    own = F.when(F.col("item_id") != F.col("first"), to_first).otherwise(F.coalesce("links", F.array()))
    return items.join(linked, TEXT, "inner").select("item_id", "kind", "cluster_id", "cluster_size", own.alias("links"))


def bucketed(texts: DataFrame, width: int, *carried: str) -> DataFrame:
    """Each text's `item_id` and `carried` columns, with each `bucket` that LSH puts it in."""
    columns = ["item_id", *carried]
    schema = to_arrow_schema(texts.select(columns).schema).append(pa.field("buckets", pa.list_(pa.int64())))

    def banded(batches: Batches) -> Batches:
        for batch in batches:
            buckets = band_buckets(pa.table(batch), width)
            offsets = np.arange(len(batch) + 1, dtype=np.int32) * buckets.shape[1]
            yield batch.select(columns).append_column("buckets", pa.ListArray.from_arrays(offsets, buckets.ravel()))

    members = map_arrow(texts.select(*columns, "scope", "signature"), banded, schema)
    return members.select(*columns, F.explode("buckets").alias("bucket"))


def verified(candidates: DataFrame, texts: DataFrame, threshold: float) -> DataFrame:
    """The links whose two ends are near copies, by their `signature` in `texts`."""
    schema = to_arrow_schema(candidates.schema)

    def alike(batches: Batches) -> Batches:
        for batch in batches:
            passing = similarity(as_bins(batch["node_signature"]), as_bins(batch["root_signature"])) >= threshold
            yield batch.select(schema.names).filter(passing)

    for end in LINKS.names:
        signatures = texts.select(F.col("item_id").alias(end), F.col("signature").alias(f"{end}_signature"))
        candidates = candidates.join(signatures, end, "inner")
    return map_arrow(candidates, alike, schema)


def _links(texts: DataFrame, threshold: float) -> DataFrame:
    shingled = texts.where("length(signature) > 0")
    near = verified(_candidates(bucketed(shingled, band_width(threshold), "rank"), "bucket"), shingled, threshold)
    links = near.unionByName(_candidates(texts, "scope", "text_hash"))
    return links.groupBy("node", "root").agg(F.sum("weight").alias("weight"))


def _candidates(members: DataFrame, *bucket: str) -> DataFrame:
    """Links from each member of a bucket to its first and to the one before. Every pair would take quadratic time."""
    in_order = Window.partitionBy(*bucket).orderBy("rank")
    least = F.first("item_id").over(in_order.rowsBetween(Window.unboundedPreceding, Window.currentRow))
    partners = members.select("item_id", least.alias("least"), F.lag("item_id").over(in_order).alias("before"))
    shared = partners.where("before is not null")
    links = shared.select(F.col("item_id").alias("node"), F.explode(F.array("least", "before")).alias("root"))
    return links.groupBy("node", "root").agg(F.count("*").alias("weight"))
