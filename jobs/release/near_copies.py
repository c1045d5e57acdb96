"""Finds the published texts of which a new text is a near copy, whether or not the lake still has them."""

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.jobs.dedupe.clusters import bucketed, verified
from folkways.jobs.engines.frames import Frames, union
from folkways.udfs.dedupe.minhash import band_width
from folkways.udfs.selection.forgotten_texts import NEAR


def splits_of_near_copies(frames: Frames, items: DataFrame, earlier: DataFrame) -> DataFrame:
    """The `text_hash` of each unpublished text among the items, with each `split` in which a near copy is published."""
    new = frames.stage(_texts(items.join(earlier, "text_hash", "left_anti")))
    if new.isEmpty():
        return frames.small([], "text_hash string, split string")
    old, width = _texts(earlier), band_width(NEAR)
    splits = earlier.select(F.col("text_hash").alias("item_id"), "split").distinct()
    buckets = bucketed(new, width).withColumnRenamed("item_id", "node")
    shared = bucketed(old, width).join(buckets, "bucket", "left_semi").join(splits, "item_id", "inner")
    # Two members of a bucket stand for each split, since comparing with all of them would take quadratic time.
    ends = shared.groupBy("bucket", "split").agg(F.array(F.min("item_id"), F.max("item_id")).alias("ends"))
    pairs = buckets.join(ends, "bucket", "inner").select("node", F.explode("ends").alias("root")).distinct()
    links = verified(pairs, union([new, old]), NEAR).select(F.col("node").alias("text_hash"), "root")
    return links.join(splits.withColumnRenamed("item_id", "root"), "root", "inner").select("text_hash", "split")


def _texts(rows: DataFrame) -> DataFrame:
    """The distinct texts that have a signature, in the form that `dedupe` compares. A text's hash is its id."""
    texts = rows.where("length(signature) > 0").groupBy(F.col("text_hash").alias("item_id"))
    return texts.agg(F.min("signature").alias("signature")).withColumn("scope", F.lit(""))
