"""Decides which kept items are in a release, in which split, and with how many repeats. It reads no text."""

from dataclasses import dataclass, field

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.conf.languages import languages_of
from folkways.conf.release import ReleaseSettings
from folkways.conf.scoring import Kind
from folkways.jobs.engines.frames import Frames, union
from folkways.jobs.release.composed import quoting_test, without_unasked
from folkways.jobs.release.mixing import Mixer, stratify, supplies
from folkways.jobs.release.pins import misplaced, settled_sites, with_pins
from folkways.jobs.release.rows import DECIDED, is_licensed, with_pages_rights
from folkways.jobs.release.signals import BUILT_IN_SIGNALS, Signals
from folkways.jobs.release.speakers import split_by_speaker
from folkways.jobs.release.splits import assign_splits, carrying_published, conflicting_clusters, straddling_versions
from folkways.jobs.release.synthetic import mix_within_cap
from folkways.jobs.release.weights import Weigher
from folkways.lake.briefs import BRIEFS
from folkways.lake.recordings import RECORDINGS
from folkways.lake.tables import DECISIONS, DIALOGUES, PLACEMENTS, SEMANTIC_PAIRS
from folkways.udfs.batches import Row
from folkways.udfs.selection.strata.plan import WHOLE, Stratum, lay_out

DECISION_COLUMNS = "item_id kind site language locale culture origin words cluster_id"


@dataclass(frozen=True)
class Membership:
    """The items in a release, and the plan by which they were chosen."""

    chosen: DataFrame
    strata: list[Row]
    """The rows of `strata`."""
    conflicts: int
    """Items left out because they, a copy or a speaker belong in another split."""
    left_out: dict[str, int] = field(default_factory=dict)
    """How many dialogues `generated`, `exercises` and `max_synthetic_share` each left out."""


def choose_members(
    frames: Frames, settings: ReleaseSettings, languages: list[str], signals: Signals = BUILT_IN_SIGNALS
) -> Membership:
    """Assigns splits and removes conflicts before it samples, so that the caps are met exactly."""
    signals.check(settings)
    decisions, earlier = frames.read(DECISIONS), frames.placements()
    kept = decisions.where(F.col("kept") & F.col("kind").isin(*settings.kinds))
    if settings.licences:
        kept = kept.join(_licensed(frames, settings.licences), "doc_id", "left_semi")
    if settings.require_verified:
        kept = kept.where("kind = 'document' or review = 'verified'")
    if settings.require_speakers:
        unattributed = frames.read(DIALOGUES).where(F.exists("turns.speaker", F.isnull)).select("item_id")
        kept = kept.join(unattributed, "item_id", "left_anti")
    kept, left_out = without_unasked(frames, kept, settings)
    pinned = frames.stage(with_pins(frames, kept.select(*DECISION_COLUMNS.split(), *DECIDED), earlier))
    if frames.lake.files(RECORDINGS):
        placed, torn = split_by_speaker(frames, pinned, earlier, settings)
        astray = union([misplaced(placed), torn])
    else:
        placed = frames.stage(assign_splits(frames, pinned, settled_sites(pinned, earlier), settings))
        astray = misplaced(placed)
    conflict = conflicting_clusters(placed, earlier, decisions).withColumn("conflict", F.lit(True))
    kinds = list(dict.fromkeys(settings.kinds))
    if frames.lake.files(PLACEMENTS):
        astray = union([astray, carrying_published(placed, earlier, decisions)])
    if settings.blind_test and frames.lake.files(BRIEFS):
        astray = union([astray, quoting_test(frames, placed, earlier)])
    if frames.lake.files(SEMANTIC_PAIRS):
        astray = union([astray, straddling_versions(placed, earlier, decisions)])
    astray = astray.distinct().withColumn("astray", F.lit(True))
    marked = placed.join(conflict, "cluster_id", "left").join(astray, "item_id", "left")
    marked = frames.stage(marked.withColumn("conflict", F.coalesce("conflict", "astray")).drop("astray", "pins"))
    weigher, free = Weigher(frames, signals, settings.seed), marked.where("conflict is null").drop("conflict")
    pools = {kind: weigher.weigh(stratify(free, kind, settings), kind, settings.mix(kind)) for kind in kinds}
    offered = supplies(union(list(pools.values())))

    requested = sorted(languages_of(languages) or ())
    mixed: dict[Kind, tuple[DataFrame, Stratum]] = {}
    for kind, pool in pools.items():
        mixer = Mixer(frames, kind, settings, requested)
        if kind == "dialogue" and settings.max_synthetic_share < 1:
            items, whole, left_out["max_synthetic_share"] = mix_within_cap(mixer, pool)
            mixed[kind] = items, whole
        else:
            mixed[kind] = mixer.choose(pool, offered.get(kind, []))
    chosen = union([items for items, _ in mixed.values()])
    taken = supplies(chosen.withColumn("size", F.col("size") * F.col("repeats")))
    strata = []
    for kind, (_, whole) in mixed.items():
        outcome = {stratum.name: stratum for stratum in lay_out(taken.get(kind, []), settings.mix(kind)).walk()}
        about = {"kind": kind, "unit": settings.mix(kind).unit}
        strata += [about | _row(stratum, outcome.get(stratum.name, Stratum(""))) for stratum in whole.walk()]
    return Membership(chosen, strata, marked.where("conflict").count(), left_out)


def _licensed(frames: Frames, licences: tuple[str, ...]) -> DataFrame:
    """The `doc_id` of the pages under these licences."""
    return with_pages_rights(frames).where(is_licensed(licences)).select("doc_id")


def _row(stratum: Stratum, outcome: Stratum) -> Row:
    """A row of `strata`. Items seldom sum to an exact token count, so only a floor is compared with what was chosen."""
    return {
        "stratum": stratum.name,
        "language": None if stratum.name == WHOLE else stratum.name.partition("/")[0],
        "available": stratum.available,
        "wanted": max(stratum.required, stratum.planned),
        "chosen": outcome.available,
        "shortfall": max(stratum.required - stratum.planned, stratum.floor - outcome.available, 0),
        "rows": outcome.rows,
    }
