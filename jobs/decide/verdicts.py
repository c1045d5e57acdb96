"""The rows of `decisions`."""

from collections.abc import Collection, Mapping, Sequence

import pyarrow as pa
from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import from_arrow_type

from folkways.conf.settings import DedupeSettings
from folkways.jobs.decide.corrections import apply_corrections
from folkways.jobs.decide.grounds import apply_grounds
from folkways.jobs.decide.opinions import NO_OPINIONS, Opinions
from folkways.jobs.decide.rewrites import apply_pairs
from folkways.jobs.decide.survivors import survivors
from folkways.jobs.decide.withdrawals import withdrawn_pages
from folkways.jobs.engines.frames import Batches, Frames, map_arrow, union
from folkways.lake.pictures import ALL_ITEMS, PICTURE
from folkways.lake.recordings import NO_CONSENT
from folkways.lake.schema import Table
from folkways.lake.tables import CONTAMINATION, DECISIONS, DUPLICATES, ITEMS, NORMS, SCORES
from folkways.lake.transcripts import held_recordings
from folkways.udfs.extract.page import CONTRIBUTED
from folkways.udfs.selection.policy import Judge, main_scores

CARRIED = ["item_id", "kind", "doc_id", "site", "language", "script", "region", "locale", "culture", "origin", "words"]
CARRIED += ["benchmark", "question_id", "review", "topic", "provinces", "parent_id", "page_id"]
OF_CANDIDATES = {"method": "string", "outdated": "boolean", "replaces": "array<string>"}
MARKS = {"semantic_id": "string", "translations": "array<string>"}
VOTES = from_arrow_type(DECISIONS.schema.field("votes").type).simpleString()
PASSED_ON = pa.schema(
    [*map(DECISIONS.schema.field, CARRIED), *map(NORMS.schema.field, OF_CANDIDATES), ("brief_id", pa.string())]
)
VERDICTS = pa.schema([*PASSED_ON, *map(DECISIONS.schema.field, ("score", "estimated", "reason"))])


def decisions(
    frames: Frames,
    judge: Judge,
    plug_ins: Mapping[str, Table],
    reviewed: Sequence[tuple[str, str, bool]],
    opinions: Opinions = NO_OPINIONS,
    rejected_parts: Collection[str] = (),
    dedupe: DedupeSettings | None = None,
) -> DataFrame:
    """The verdicts of policy and reviewers, with all but one passing member of each cluster dropped as a duplicate."""
    reviews = frames.small(reviewed, "item_id string, review string, is_rejected boolean")
    clusters = frames.read(DUPLICATES).select("item_id", "cluster_id", "cluster_size")
    withdrawn = (
        frames.stage(withdrawn_pages(frames)) if judge.policy.honour_opt_outs else frames.small([], "doc_id string")
    )
    kinds = ALL_ITEMS if judge.pictures.enabled else ITEMS
    judged = union([_judged(frames, judge, kind, plug_ins, reviews.drop("is_rejected"), withdrawn) for kind in kinds])
    verdicts = frames.stage(_hold_back(frames, judged).join(clusters, "item_id", "left"))
    if reviewed:
        verdicts = frames.stage(_apply_reviews(verdicts, reviews.where("is_rejected").select("item_id")))
    verdicts = _drop_unverified(verdicts, F.col("outdated"), "superseded")
    verdicts = apply_grounds(frames, apply_corrections(frames, verdicts, opinions), judge.blocked, rejected_parts)
    verdicts = _with_opinions(frames, verdicts, opinions)
    verdicts = _drop_unverified(verdicts, F.col("method") == CONTRIBUTED, "unverified")
    alone, clustered = verdicts.where("cluster_id is null"), verdicts.where("cluster_id is not null")
    clustered = clustered.join(survivors(frames, clustered), "cluster_id", "left")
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


def _judged(
    frames: Frames, judge: Judge, kind: str, plug_ins: Mapping[str, Table], reviews: DataFrame, withdrawn: DataFrame
) -> DataFrame:
    def with_reasons(batches: Batches) -> Batches:
        for batch in batches:
            scores, estimated = main_scores(kind, batch)
            found = pa.array(scores, from_pandas=True), pa.array(estimated), judge.reasons(kind, batch)
            yield pa.record_batch([*batch.select(PASSED_ON.names).columns, *found], schema=VERDICTS)

    heads = F.collect_list(F.struct("head", "score", "estimated")).alias("scores")
    topic = F.max(F.when(F.col("head") == "topic", F.col("label"))).alias("topic")
    scores = frames.read(SCORES).groupBy("item_id").agg(heads, topic)
    contamination = frames.read(CONTAMINATION) if judge.policy.benchmarks else frames.empty(CONTAMINATION.schema)
    items = frames.items(kind).join(contamination.select("item_id", "benchmark", "question_id"), "item_id", "left")
    if kind in ("document", PICTURE):
        nulls = {name: F.lit(None).cast(declared) for name, declared in (OF_CANDIDATES | {"review": "string"}).items()}
        items = items.withColumns(nulls)
    else:
        items = items.join(F.broadcast(reviews), "item_id", "left").fillna("unreviewed", "review")
    if kind == "norm":
        items = items.withColumn("brief_id", F.lit(None).cast("string"))
    else:
        items = items.withColumn("provinces", F.lit(None).cast("array<string>"))
    evidence = ["scores", "withdrawn", "robots"]
    if kind == PICTURE:
        items = _with_own_evidence(frames, items)
        evidence += ["media_robots", "media_withdrawn"]
    items = items.join(scores, "item_id", "left").join(frames.robots(), "host", "left")
    items = items.join(withdrawn.withColumn("withdrawn", F.lit(True)), "doc_id", "left")
    for name, table in plug_ins.items():
        values = frames.signal(name, table)
        if read := [column for column in values.columns if column != "doc_id" and column in judge.columns(kind)]:
            items = items.join(values.select("doc_id", *read), "doc_id", "left")
    signals = items.select(*dict.fromkeys([*PASSED_ON.names, *judge.columns(kind)]), *evidence)
    return map_arrow(signals, with_reasons, VERDICTS)


def _hold_back(frames: Frames, verdicts: DataFrame) -> DataFrame:
    """Drops all that comes from a recording whose consent has gone missing. A correction has no `fault` to say so."""
    if not (keys := held_recordings(frames.lake)):
        return verdicts
    held = F.broadcast(frames.small([(key, NO_CONSENT) for key in keys], "site string, held_as string"))
    reason = F.coalesce(F.when(F.col("reason") == "takedown", F.col("reason")), "held_as", "reason")
    return verdicts.join(held, "site", "left").withColumn("reason", reason).drop("held_as")


def _with_own_evidence(frames: Frames, pictures: DataFrame) -> DataFrame:
    """Adds the rules of each picture's host, and whether any page of its site opts the same picture out."""
    robots, place = frames.robots().toDF("media_host", "media_robots"), ["site", "address_hash"]
    opted_out = pictures.where(F.size("media_opt_outs") > 0).select(*place, F.lit(True).alias("media_withdrawn"))
    joined = pictures.join(robots, "media_host", "left").join(opted_out.distinct(), place, "left")
    return joined.withColumns(dict.fromkeys(("parent_id", "page_id", "brief_id"), F.lit(None).cast("string")))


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
    for reason, (members, judged) in rules.items():
        families = members.join(F.broadcast(judged), "item_id", "left_semi").select("family").distinct()
        marked = verdicts.join(F.broadcast(families.withColumn("applies", F.lit(True))), "family", "left")
        verdicts = _drop_unverified(marked, F.col("applies"), reason).drop("applies")
    return verdicts.drop("family")


def _drop_unverified(verdicts: DataFrame, condition: Column, reason: str) -> DataFrame:
    dropped = F.when(condition & (F.col("review") != "verified"), reason)
    return verdicts.withColumn("reason", F.coalesce("reason", dropped))
