"""Finds the items whose verdict can have changed, while the rules and the old batches' items are the same.

An item that is left out keeps its verdict, so every input of `decisions` must be covered here or in `basis.py`:

- Signals, scores and contamination are the item's own, and change with its batch.
- A new robots.txt or redirect reaches a host, and so does an opt-out in a new page or sighting.
- A new picture's opt-out reaches the same picture elsewhere on its site.
- A cluster can gain or lose members, and any member's verdict can change its survivor.
- Reviews, corrections and grounds link items in many ways. Those items are few, so they are all judged each time.
  So are those whose row shows a review, since a verdict can be deleted. Withdrawing a contribution is a takedown.
- A release changes nothing: it publishes only survivors, and being published only raises an item's preference.
"""

from collections.abc import Collection

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from folkways.jobs.decide.judging import kinds_of, opted_out_pictures
from folkways.jobs.engines.frames import Frames, union
from folkways.lake.host_rules import host_rules_query
from folkways.lake.later_opt_outs import bare_host
from folkways.lake.pictures import PICTURE
from folkways.lake.schema import Table
from folkways.lake.tables import DECISIONS, DOCUMENTS, DUPLICATES, ROBOTS, SIGHTINGS
from folkways.udfs.selection.policy import Judge
from folkways.udfs.selection.robots import QUALITY_FLAGS


def affected_items(
    frames: Frames, judge: Judge, added: Collection[int], batches: Collection[int], named: Collection[str]
) -> DataFrame:
    """The `item_id` and `doc_id` of the items in `batches` or `named` or reached by `added`, and of their copies."""
    hosts = _changed_hosts(frames, added) if judge.policy.honour_opt_outs and added else None
    items = union([_items(frames, kind, added, batches, hosts) for kind in kinds_of(judge)])
    if hosts is not None:
        items = _mark(items.withColumn("host", _bare("host")), hosts)
    if named:
        items = _mark(items, F.broadcast(frames.small([(key,) for key in named], "item_id string")))
    now = frames.read(DUPLICATES).select("item_id", "cluster_id", F.struct("cluster_id", "cluster_size").alias("now"))
    stored = frames.read(DECISIONS).withColumn("reviewed", F.expr("review <> 'unreviewed' or votes is not null"))
    before = stored.where("cluster_id is not null or reviewed").select(
        "item_id", "reviewed", F.struct("cluster_id", "cluster_size").alias("before")
    )
    items = items.join(now, "item_id", "left").join(before, "item_id", "left")
    items = items.withColumn("due", F.expr("due or reviewed or not now <=> before"))
    items = items.where("due or cluster_id is not null")
    family = Window.partitionBy(F.coalesce("cluster_id", "item_id"))
    return items.withColumn("due", F.bool_or("due").over(family)).where("due").select("item_id", "doc_id")


def _items(
    frames: Frames, kind: str, added: Collection[int], batches: Collection[int], hosts: DataFrame | None
) -> DataFrame:
    """One kind's items. Those of the batches are `due`, as are successors and pictures that new evidence reaches."""
    due = _within(batches)
    if kind in ("dialogue", "norm"):
        due |= F.col("outdated") | F.col("replaces").isNotNull()
    items = frames.items(kind).withColumn("due", due)
    if kind == PICTURE:
        items = _mark(items, frames.stage(opted_out_pictures(items.where(_within(added)))))
        if hosts is not None:
            items = _mark(items.withColumn("media_host", _bare("media_host")), hosts.toDF("media_host"))
    return items.select("item_id", "doc_id", "host", "due")


def _changed_hosts(frames: Frames, added: Collection[int]) -> DataFrame:
    """Each bare `host` whose rules the batches change, or at which they have a page that opts out."""
    documents = frames.read(DOCUMENTS).where("url is not null")
    opts_out = _within(added) & F.exists("opt_outs", lambda flag: ~flag.isin(*QUALITY_FLAGS))
    hosts = [documents.where(opts_out).select("host")]
    if _has_rows(frames, SIGHTINGS, added):
        repeated = frames.read(SIGHTINGS).where(opts_out)
        hosts.append(documents.join(repeated, "doc_id", "left_semi").select("host"))
    if _has_rows(frames, ROBOTS, added):
        earlier = {ROBOTS.name: frames.read(ROBOTS).where(~_within(added))}
        before = frames.query(host_rules_query(frames.lake), earlier).toDF("host", "before")
        hosts.append(frames.robots().join(before, "host", "full").where("not robots <=> before").select("host"))
    return frames.stage(union(hosts).select(_bare("host").alias("host")).distinct())


def _mark(items: DataFrame, keys: DataFrame) -> DataFrame:
    """Also makes `due` the items that match one of the distinct `keys` in all its columns."""
    joined = items.join(keys.withColumn("matches", F.lit(True)), keys.columns, "left")
    return joined.withColumn("due", F.col("due") | F.col("matches")).drop("matches")


def _bare(column: str) -> Column:
    return F.expr(bare_host(column))


def _within(batches: Collection[int]) -> Column:
    return F.col("batch").isin(sorted(batches))


def _has_rows(frames: Frames, table: Table, batches: Collection[int]) -> bool:
    return any(frames.lake.files(table, batch) for batch in batches)
