"""Chooses the dialogues of a plan that may be exported."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from folkways.compose.localization.material import Material
from folkways.compose.localization.rewriting import rewritten
from folkways.compose.plans import quoted_ids, read_briefs
from folkways.compose.writing import Writing
from folkways.conf.settings import Settings
from folkways.errors import UsageError
from folkways.lake.blind import hidden_ids
from folkways.lake.briefs import BRIEFS
from folkways.lake.conditions import literal
from folkways.lake.contributions import CONTRIBUTIONS
from folkways.lake.grounds import barred_ids
from folkways.lake.releases import read_takedowns
from folkways.lake.store import Lake
from folkways.lake.tables import DECISIONS
from folkways.review.status import latest_verdicts, review_status
from folkways.udfs.batches import Row
from folkways.udfs.extract.page import SYNTHETIC

UNWRITTEN, GENERATED = "not written yet", "written by a model"
SPARED = (None, "duplicate", "superseded")
"""A dialogue that `decide` drops only for another's sake is still the one for its brief."""


class Finished(NamedTuple):
    """A dialogue in its layout. After stage one it has no contribution."""

    brief: Row
    material: Row
    record: Row
    contribution: Row | None = None


@dataclass
class Selection:
    """The dialogues of one plan."""

    lake: Lake
    settings: Settings
    plan: str
    left_out: Counter[str] = field(default_factory=Counter)

    def dialogues(self, stage: int) -> Iterator[Finished]:
        """In the order of the source. `left_out` counts the others, by reason."""
        briefs = read_briefs(self.lake, self.plan)
        if any(brief["task"] != "localization" for brief in briefs):
            raise UsageError(
                f"`localize` did not make {self.plan}. Its texts leave in a release, by `folkways export`."
            )
        written = self._written()
        ids = {
            brief["brief_id"]: own_ids(brief) | {row["doc_id"] for row in written[brief["brief_id"]]}
            for brief in briefs
        }
        hidden = hidden_ids(self.lake, set().union(*ids.values()))
        barred = barred_ids(self.lake, set().union(*map(quoted_ids, briefs)))
        for brief in briefs:
            material = Material.of(brief)
            if ids[brief["brief_id"]] & hidden:
                self.left_out["in a blind test"] += 1
            elif quoted_ids(brief) & barred:
                self.left_out["built on a page that is blocked or has opted out"] += 1
            elif stage == 1:
                yield Finished(brief, material.given, material.given["record"])
            else:
                yield from self._first_fit(brief, material, written[brief["brief_id"]])

    def _first_fit(self, brief: Row, material: Material, rows: list[Row]) -> Iterator[Finished]:
        reasons = []
        for row in rows:
            writing = Writing(row["turns"], row["labels"] or [])
            faults = (f"failed the check {fault.code}" for fault in material.faults(writing) if fault.certain)
            if not (reason := self._objection(row) or next(faults, None)):
                yield Finished(brief, material.given, rewritten(material, writing), row)
                return
            reasons.append(reason)
        self.left_out[reasons[0] if reasons else UNWRITTEN] += 1

    def _objection(self, row: Row) -> str | None:
        if row["review"] == "rejected":
            return "rejected by reviewers"
        if row["reason"] not in SPARED:
            return f"dropped as {row['reason']}"
        if row["origin"] == SYNTHETIC and not self.settings.release.generated:
            return GENERATED
        return "not verified" if self.settings.release.require_verified and row["review"] != "verified" else None

    def _written(self) -> dict[str, list[Row]]:
        """Each brief's contributions that are not withdrawn: people's before a model's, and the latest first."""
        query = f"""
            select c.*, d.reason from contributions as c
                left join (select doc_id, reason from decisions where kind = 'dialogue') as d on d.doc_id = c.doc_id
            where c.parent_id is null and c.brief_id in (select brief_id from briefs where plan = {literal(self.plan)})
            order by c.origin, c.contributed_at desc, c.doc_id"""
        gone, written = read_takedowns(self.lake).ids, defaultdict(list)
        verdicts = {given[0]["doc_id"]: given for given in latest_verdicts(self.lake).values()}
        for row in self.lake.select(query, CONTRIBUTIONS, DECISIONS, BRIEFS):
            if row["doc_id"] not in gone:
                status = review_status(verdicts.get(row["doc_id"], []), self.settings.review)
                written[row["brief_id"]].append(row | {"review": status})
        return written


def own_ids(brief: Row) -> set[str]:
    """The ids of a brief and of the texts that it quotes."""
    return {brief["brief_id"], *quoted_ids(brief)}
