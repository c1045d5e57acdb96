"""Stores stage one's result as a plan of briefs."""

from dataclasses import dataclass

from folkways.compose.frame.parts import Audience, open_parts
from folkways.compose.localization.choosing import LocalValues
from folkways.compose.localization.finished import own_ids
from folkways.compose.localization.planning import Localization
from folkways.compose.plans import is_withdrawn
from folkways.errors import UsageError
from folkways.jobs.planning import draw_and_store
from folkways.jobs.run import Run
from folkways.lake.briefs import BRIEFS
from folkways.lake.frame import SLOT_VALUES
from folkways.lake.grounds import unusable_ids
from folkways.lake.releases import read_takedowns
from folkways.lake.reviews import REVIEWS
from folkways.udfs.batches import Row

BARRED = "it is taken down, blocked, opted out, or in a blind test"


@dataclass
class Localize:
    """It holds the lock only to store the briefs."""

    localization: Localization
    audiences: list[Audience]
    unverified: bool = False
    partial: bool = False
    plan: str | None = None
    added: int = 0

    def draw(self, run: Run) -> list[Row]:
        """The briefs. Raises `UsageError` if a dialogue cannot be localized, unless the plan may be partial."""
        parts = run.read(lambda: open_parts(run.lake, run.settings.review))
        known = [part for part in parts if part["kind"] == "value"]
        usable = [one for one in known if one["review"] in ("verified", *(["unreviewed"] if self.unverified else []))]
        self.localization.draw({
            who: LocalValues(who, (one for one in usable if Audience.of(one) == who), known, self.localization.rules)
            for who in self.audiences
        })  # fmt: skip
        if not self.partial and any(drawn.left_out for drawn in self.localization.drawn.values()):
            raise UsageError(
                "No plan was made, because some dialogues cannot be localized. Add what is lacking, or leave them out "
                "with --partial."
            )
        self._drop_barred(run)
        return [brief for drawn in self.localization.drawn.values() for brief in drawn.briefs]

    def execute(self, run: Run) -> None:
        """Draws the plan and stores it."""
        with run.job("localize", (SLOT_VALUES, REVIEWS), (BRIEFS,)):
            self.plan, self.added = draw_and_store(run, self.draw)

    def _drop_barred(self, run: Run) -> None:
        """An earlier export may have dialogues that the lake has since forgotten, or that are in its blind test."""
        takedowns = read_takedowns(run.lake)
        for drawn in self.localization.drawn.values():
            unusable = unusable_ids(run.lake, set().union(*map(own_ids, drawn.briefs)))
            fit = []
            for brief in drawn.briefs:
                if is_withdrawn(brief, takedowns) or own_ids(brief) & unusable:
                    drawn.left_out[BARRED].append(brief["grounds"][0]["item_id"])
                else:
                    fit.append(brief)
            drawn.briefs = fit
