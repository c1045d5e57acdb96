"""Builds the rows of the frame, and reads them back with what reviewers made of them."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from string import Formatter

from folkways.conf.review import ReviewSettings
from folkways.lake.blind import visible
from folkways.lake.conditions import literal, matching
from folkways.lake.frame import FRAME, SUBJECT
from folkways.lake.grounds import barred_ids
from folkways.lake.releases import read_takedowns
from folkways.lake.store import Lake
from folkways.review.status import latest_verdicts, review_status
from folkways.udfs.batches import Row
from folkways.udfs.identity import content_id

SPEAKERS = ("name_1", "name_2")
CONTENT = {
    "scenario": ("text", "topic", "roles", "slots"),
    "persona": ("relation", "age", "gender", "occupation", "place", "register"),
    "value": ("slot", "subtype", "value"),
}
"""What reviewers judge of each kind of part, and so what its id is made of."""
ROLE = ("relation", "gender", "min_age", "max_age")


@dataclass(frozen=True)
class Audience:
    """Whom a part or a brief is for."""

    language: str
    culture: str
    community: str | None = None

    @classmethod
    def of(cls, row: Row) -> "Audience":
        """The audience of a part or a brief."""
        return cls(row["language"], row["culture"], row["community"])

    @property
    def condition(self) -> str:
        """An SQL condition for its parts or its briefs."""
        place = matching([{"language": self.language, "culture": self.culture}])
        return f"{place} and coalesce(community, '') = {literal(self.community or '')}"

    def __str__(self) -> str:
        return f"{self.language} in {self.culture}" + (f" ({self.community})" if self.community else "")


def holes(text: str) -> list[str]:
    """The names of a scenario's holes, in order. Raises `ValueError` if its braces do not pair."""
    return list(dict.fromkeys(name for _, name, _, _ in Formatter().parse(text) if name is not None))


def scenario_content(text: str, topic: str, roles: list[Row], subtypes: dict[str, str]) -> Row:
    """A scenario's `CONTENT`. Its slots follow from its holes."""
    names = sorted(name for name in holes(text) if name not in SPEAKERS)
    slots = [{"name": name, "slot": name.rpartition("_")[0], "subtype": subtypes.get(name)} for name in names]
    return {"text": text, "topic": topic, "roles": [{key: r.get(key) for key in ROLE} for r in roles], "slots": slots}


def new_part(kind: str, audience: Audience, given: Row) -> Row:
    """A row of the kind's table. `given` has its `CONTENT`, its `source`, and whatever else is known of it."""
    content = json.dumps([given.get(name) for name in CONTENT[kind]], ensure_ascii=False, sort_keys=True)
    item_id = content_id(kind, audience.language, audience.culture, audience.community, content)
    defaults = {"doc_id": item_id, "split_key": f"scenario:{item_id}", "added_at": datetime.now(UTC)}
    row = defaults | given | vars(audience) | {"item_id": item_id}
    return {name: row.get(name) for name in FRAME[kind].schema.names}


def read_parts(lake: Lake, settings: ReviewSettings, where: str = "true") -> list[Row]:
    """The parts that match, each with its `kind` and its `review` status, in order of id within a kind.

    The status is `superseded` if a correction of it is verified. Parts of a page that is taken down are left out.
    """
    verdicts, takedowns = latest_verdicts(lake, SUBJECT), read_takedowns(lake)
    parts = {
        row["item_id"]: row | {"kind": kind, "review": review_status(verdicts.get(row["item_id"], []), settings)}
        for kind, table in FRAME.items()
        for row in lake.rows(table, f"{where} order by item_id, added_at desc")
        if not takedowns.covers(row["doc_id"], row["url"], row["host"])
    }
    replaced = {part["parent_id"] for part in parts.values() if part["review"] == "verified"}
    return [part | {"review": "superseded"} if key in replaced else part for key, part in parts.items()]


def open_parts(lake: Lake, settings: ReviewSettings, where: str = "true") -> list[Row]:
    """As `read_parts`, without those whose page is in a blind test, is blocked or has opted out."""
    parts = read_parts(visible(lake), settings, where)
    barred = barred_ids(lake, {part["doc_id"] for part in parts if part["doc_id"] != part["item_id"]})
    return [part for part in parts if part["doc_id"] not in barred]
