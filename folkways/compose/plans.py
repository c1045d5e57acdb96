"""Stores plans, which are named sets of briefs, and reads them back."""

import json
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime

from folkways.errors import UsageError
from folkways.lake.briefs import BRIEFS
from folkways.lake.conditions import literal
from folkways.lake.contributions import CONTRIBUTIONS
from folkways.lake.descent import QUOTED_KINDS
from folkways.lake.frame import FRAME
from folkways.lake.releases import read_takedowns
from folkways.lake.store import Lake
from folkways.udfs.batches import Row
from folkways.udfs.identity import content_id
from folkways.udfs.selection.takedowns import Takedowns

PURPOSE = ("task", "language", "culture", "community")
CONTENT = (
    *PURPOSE, "topic", "pattern", "scenario_id", "situation", "norm_id", "norm", "speakers", "slots", "turn_count",
    "material", "split_key", "draft",
)  # fmt: skip
"""What a brief's id is made of. Its place in a plan is no part of it."""
_BLANK = dict.fromkeys(BRIEFS.schema.names)


def identified(brief: Row) -> Row:
    """The brief with its `brief_id`, and with null in each column that it lacks."""
    content = json.dumps([brief.get(name) for name in CONTENT], ensure_ascii=False, sort_keys=True)
    return _BLANK | brief | {"brief_id": content_id("brief", content)}


def ground_of(row: Row, kind: str | None = None) -> Row:
    """An entry of `grounds` for a part of the frame, or for an item of the lake. `kind` is by default the row's.

    A part's author is left out, since a dialogue can outlive their withdrawal. The part's own row names them.
    """
    kind = kind or row["kind"]
    return {
        "kind": kind,
        "item_id": row.get("item_id") or row["doc_id"],
        "source": row.get("source") or row.get("method"),
        "author": None if kind in FRAME else row.get("author"),
    } | {name: row.get(name) for name in ("doc_id", "url", "host", "review")}


def quoted_grounds(row: Row) -> list[Row]:
    """Those of a row's `grounds` whose text it holds."""
    return [ground for ground in row["grounds"] or () if ground["kind"] in QUOTED_KINDS]


def quoted_ids(row: Row) -> set[str]:
    """The ids of its `quoted_grounds`, and of their pages."""
    return {key for ground in quoted_grounds(row) for key in (ground["item_id"], ground["doc_id"]) if key}


def is_withdrawn(brief: Row, takedowns: Takedowns) -> bool:
    """Whether a brief, or a contribution, is taken down, or has some such text among its `grounds`."""
    quoted = quoted_grounds(brief)
    return bool(takedowns) and (brief["brief_id"] in takedowns.ids or any(is_gone(one, takedowns) for one in quoted))


def is_gone(ground: Row, takedowns: Takedowns) -> bool:
    """Whether an entry of `grounds`, or its page, is taken down."""
    return ground["item_id"] in takedowns.ids or takedowns.covers(ground["doc_id"], ground["url"], ground["host"])


def plan_names(lake: Lake) -> list[str]:
    """The plans, oldest first."""
    names = (row["plan"] for row in lake.select("select distinct plan from briefs", BRIEFS))
    return sorted(names, key=lambda name: int(name[1:]))


def read_briefs(lake: Lake, plan: str | None = None, where: str = "true") -> list[Row]:
    """The briefs of one plan, or of all, that match and are not withdrawn, in order of plan and `number`."""
    if plan is not None:
        if plan not in (names := plan_names(lake)):
            remedy = f"The lake has: {', '.join(names)}." if names else "Draw one with `folkways compose --count N`."
            raise UsageError(f"There is no plan {plan!r}. {remedy}")
        where = f"plan = {literal(plan)} and ({where})"
    takedowns = read_takedowns(lake)
    briefs = lake.rows(BRIEFS, f"{where} order by plan, number, brief_id")
    return [brief for brief in briefs if not is_withdrawn(brief, takedowns)]


def written(lake: Lake) -> set[str]:
    """The ids of the briefs that have a contribution."""
    query = "select distinct brief_id from contributions where brief_id is not null"
    return {row["brief_id"] for row in lake.select(query, CONTRIBUTIONS)}


def store_plan(lake: Lake, briefs: Sequence[Row], run_id: str) -> str:
    """Stores those of the `identified` briefs that the lake lacks, and returns their plan. The lock must be held.

    Briefs that continue a plan are added to it. If none is new, the plan is the one that has the most of them.
    """
    erased = read_takedowns(lake).ids  # The same seed would draw a forgotten brief again.
    given = {brief["brief_id"]: brief for brief in briefs if brief["brief_id"] not in erased}
    if not given:
        raise UsageError("There is no brief to store, so no plan was made.")
    purposes = {tuple(brief[name] for name in PURPOSE) for brief in briefs}
    plans: dict[str, set[str]] = defaultdict(set)
    for row in lake.select(f"select brief_id, plan, {', '.join(PURPOSE)} from briefs order by plan", BRIEFS):
        if tuple(row[name] for name in PURPOSE) in purposes:
            plans[row["plan"]].add(row["brief_id"])
    stored = set[str]().union(*plans.values())
    if not (new := [brief for key, brief in given.items() if key not in stored]):
        return max(plans, key=lambda name: len(plans[name] & given.keys()))
    continued = [name for name, ids in plans.items() if ids <= given.keys()]
    last = max((int(name[1:]) for name in plan_names(lake)), default=0)
    name = continued[-1] if continued else f"p{last + 1:04}"
    stamp = {"plan": name, "composed_at": datetime.now(UTC), "run_id": run_id}
    lake.write(BRIEFS, [brief | stamp for brief in new])
    return name
