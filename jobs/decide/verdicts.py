"""The rows of `decisions`."""

from collections.abc import Collection, Mapping, Sequence

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import from_arrow_type

from folkways.conf.settings import DedupeSettings
from folkways.jobs.decide.corrections import apply_corrections
from folkways.jobs.decide.grounds import apply_grounds
from folkways.jobs.decide.judging import CARRIED, judged
from folkways.jobs.decide.opinions import NO_OPINIONS, Opinions
from folkways.jobs.decide.rewrites import apply_pairs
from folkways.jobs.decide.scope import EVERYTHING, Scope
from folkways.jobs.decide.survivors import survivors
from folkways.jobs.engines.frames import Frames, union
from folkways.lake.recordings import NO_CONSENT
from folkways.lake.schema import Table
from folkways.lake.tables import DECISIONS, DUPLICATES
from folkways.lake.transcripts import held_recordings
from folkways.udfs.extract.page import CONTRIBUTED
from folkways.udfs.selection.policy import Judge

MARKS = {"semantic_id": "string", "translations": "array<string>"}
VOTES = from_arrow_type(DECISIONS.schema.field("votes").type).simpleString()


def decisions(
    frames: Frames,
    judge: Judge,
    plug_ins: Mapping[str, Table],
    reviewed: Sequence[tuple[str, str, bool]],
    opinions: Opinions = NO_OPINIONS,
    rejected_parts: Collection[str] = (),
    dedupe: DedupeSettings | None = None,
    scope: Scope = EVERYTHING,
) -> DataFrame:
    """The verdicts of policy and reviewers, with all but one passing member of each cluster dropped as a duplicate."""
    reviews = frames.small(reviewed, "item_id string, review string, is_rejected boolean")
    clusters = scope.narrow(frames.read(DUPLICATES)).select("item_id", "cluster_id", "cluster_size")
    verdicts = judged(frames, judge, plug_ins, reviews.drop("is_rejected"), scope)
    verdicts = frames.stage(_hold_back(frames, verdicts).join(clusters, "item_id", "left"))
    if reviewed:
        verdicts = frames.stage(_apply_reviews(verdicts, reviews.where("is_rejected").select("item_id")))
    verdicts = _drop_unverified(verdicts, F.col("outdated"), "superseded")
    verdicts = apply_grounds(frames, apply_corrections(frames, verdicts, opinions), judge.blocked, rejected_parts)
    verdicts = _with_opinions(frames, verdicts, opinions)
    verdicts = _drop_unverified(verdicts, F.col("method") == CONTRIBUTED, "unverified")
    alone, clustered = verdicts.where("cluster_id is null"), verdicts.where("cluster_id is not null")
    clustered = clustered.join(survivors(frames, clustered, scope), "cluster_id", "left")
    decided = alone.unionByName(clustered, allowMissingColumns=True)
    duplicate_of = F.when(F.col("survivor") != F.col("item_id"), F.col("survivor"))
    reason = F.coalesce("reason", F.when(duplicate_of.isNotNull(), "duplicate"))
    decided = decided.withColumns({"reason": reason, "duplicate_of": duplicate_of})
    if dedupe and dedupe.semantic.enabled:
        decided = apply_pairs(frames, decided, dedupe)
    else:
        decided = decided.withColumns({name: F.lit(None).cast(declared) for name, declared in MARKS.items()})
    return decided.select(
        *CARRIED,
        "votes",
        "score",
        "estimated",
        F.col("reason").isNull().alias("kept"),
        "reason",
        "duplicate_of",
        *MARKS,
        "cluster_id",
        F.coalesce("cluster_size", F.lit(1)).alias("cluster_size"),
    )


def _hold_back(frames: Frames, verdicts: DataFrame) -> DataFrame:
    """Drops all that comes from a recording whose consent has gone missing. A correction has no `fault` to say so."""
    if not (keys := held_recordings(frames.lake)):
        return verdicts
    held = F.broadcast(frames.small([(key, NO_CONSENT) for key in keys], "site string, held_as string"))
    reason = F.coalesce(F.when(F.col("reason") == "takedown", F.col("reason")), "held_as", "reason")
    return verdicts.join(held, "site", "left").withColumn("reason", reason).drop("held_as")


def _with_opinions(frames: Frames, verdicts: DataFrame, opinions: Opinions) -> DataFrame:
    """Adds `votes`, and replaces the model's `topic` where people gave one."""
    ids = sorted(opinions.votes.keys() | opinions.topics.keys())
    given = frames.small(
        [(item_id, opinions.votes.get(item_id), opinions.topics.get(item_id)) for item_id in ids],
        f"item_id string, votes {VOTES}, given_topic string",
    )
    joined = verdicts.join(F.broadcast(given), "item_id", "left")
    return joined.withColumn("topic", F.coalesce("given_topic", "topic")).drop("given_topic")


def _apply_reviews(verdicts: DataFrame, rejected: DataFrame) -> DataFrame:
    """Drops rejected items, the successors of rejected and of verified ones, and the copies of all those."""
    family = F.coalesce("cluster_id", "item_id").alias("family")
    heirs = verdicts.select(family, F.explode("replaces").alias("item_id"))
    verified = verdicts.where("outdated and review = 'verified' and reason is null").select("item_id")
    rules = {
        "rejected": (union([verdicts.select(family, "item_id"), heirs]), rejected),
        "superseded": (heirs, verified),
    }
    verdicts = verdicts.select("*", family)
    for reason, (members, ruled) in rules.items():
        families = members.join(F.broadcast(ruled), "item_id", "left_semi").select("family").distinct()
        marked = verdicts.join(F.broadcast(families.withColumn("applies", F.lit(True))), "family", "left")
        verdicts = _drop_unverified(marked, F.col("applies"), reason).drop("applies")
    return verdicts.drop("family")


def _drop_unverified(verdicts: DataFrame, condition: Column, reason: str) -> DataFrame:
    dropped = F.when(condition & (F.col("review") != "verified"), reason)
    return verdicts.withColumn("reason", F.coalesce("reason", dropped))
