"""Computes with Spark the small tables of measures that the built-in gates check."""

from collections.abc import Callable
from typing import Any

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.conf.release import ReleaseSettings
from folkways.jobs.decide.grounds import is_generated
from folkways.jobs.engines.frames import Frames, union
from folkways.jobs.engines.overlap import at_once
from folkways.jobs.release.measures import coverage, integrity, leaks, safety
from folkways.jobs.release.membership import Membership
from folkways.lake.pictures import ALL_CURATED, PICTURE
from folkways.udfs.batches import Row

COLUMNS = "item_id doc_id url host site split language script region culture origin score repeats"
COLUMNS += " source_uri source_offset opt_outs"


def measure(
    frames: Frames,
    membership: Membership,
    curated: dict[str, DataFrame],
    settings: ReleaseSettings,
    shaping: dict[str, Any],
    previous: str | None,
) -> dict[str, list[Row]]:
    """Each table by its name. Every row has a `stratum` that says what it is about."""
    rows = union([_common(kind, frame) for kind, frame in curated.items()])
    steps: dict[str, Callable[[], Any]] = {
        "hazards": lambda: safety.count_hazards(frames, rows, shaping["policy"]["robots_agents"]),
        "misplaced": lambda: leaks.count_misplaced(frames, rows),
        "groups": lambda: coverage.count_groups(rows),
        "faults": lambda: integrity.count_faults(rows),
        "sites": lambda: coverage.largest_sites(membership.chosen, settings),
        "leaks": lambda: safety.count_leaks(frames, rows),
        "evidence": lambda: safety.count_evidence(frames, rows),
        "accounts": lambda: integrity.accounts(frames, curated),
    }
    found = at_once(steps)
    kinds, hazards = found["faults"], found["hazards"]
    groups = [group for group in found["groups"] if group["kind"] != PICTURE]  # Coverage is that of the texts.
    total = {"stratum": "release", "rows": sum(group["count"] for group in groups)} | found["misplaced"]
    total["generated_unasked"] = 0 if settings.generated else sum(g["count"] for g in groups if g["generated"])
    return {
        "languages": coverage.languages(groups),
        "requested": coverage.requested(groups, shaping["languages"]),
        "strata": [row | {"stratum": f"{row['kind']}s of {row['stratum']}"} for row in membership.strata],
        "sites": found["sites"],
        "drift": coverage.drift(frames.lake, membership.strata, previous),
        "kinds": [{"stratum": f"{kind}s", **integrity.of_kind(kinds[kind]), **hazards[kind]} for kind in curated],
        "columns": integrity.columns(frames.lake, kinds, curated),
        "totals": [total | found["leaks"] | found["evidence"]],
        "accounts": found["accounts"],
    }


def _common(kind: str, rows: DataFrame) -> DataFrame:
    texts = F.col("turns.text") if kind == "dialogue" else F.array("text")
    # The kinds have different columns, so the rest of what an export writes travels as JSON.
    exported = [name for name in ALL_CURATED[kind].schema.names if name in rows.columns and name != "text"]
    rest = F.to_json(F.struct(*exported), {"ignoreNullFields": "false"})
    generated = is_generated() if kind == "dialogue" else F.lit(False)
    own = {"kind": F.lit(kind), "texts": texts, "exported": rest, "generated": generated}
    return rows.select(*(value.alias(name) for name, value in own.items()), *COLUMNS.split())
