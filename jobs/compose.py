"""The `compose` job."""

from collections.abc import Sequence
from dataclasses import dataclass

from folkways.compose.frame.parts import Audience
from folkways.compose.planning.planners import PLANNERS
from folkways.compose.planning.request import Drawn, Request
from folkways.errors import UsageError
from folkways.jobs.planning import draw_and_store
from folkways.jobs.run import Run
from folkways.lake.briefs import BRIEFS
from folkways.lake.conditions import literal
from folkways.lake.frame import FRAME
from folkways.lake.reviews import REVIEWS
from folkways.lake.tables import DECISIONS, NORMS
from folkways.udfs.batches import Row


@dataclass
class Compose:
    """Draws `count` briefs for each audience, and stores them as one plan. It holds the lock only to store them."""

    audiences: Sequence[Audience]
    count: int
    task: str = "dialogue"
    seed: int = 0
    unverified: bool = False

    def __post_init__(self) -> None:
        if self.task not in PLANNERS:
            raise UsageError(f"There is no task {self.task!r}. Choose from {', '.join(PLANNERS)}.")
        self.drawn: dict[Audience, Drawn] = {}
        self.plan: str | None = None
        self.added = 0

    def draw(self, run: Run) -> list[Row]:
        """Fills `drawn`, and returns all its briefs. Raises `UsageError` if some audience has too few."""
        query = f"select brief_id from briefs where task = {literal(self.task)} and seed <> {self.seed}"
        taken = frozenset(row["brief_id"] for row in run.read(lambda: run.lake.select(query, BRIEFS)))
        requests = [
            Request(run.lake, run.settings, audience, self.count, self.seed, self.unverified, taken)
            for audience in self.audiences
        ]
        self.drawn = run.read(lambda: {request.audience: PLANNERS[self.task](request) for request in requests})
        if short := [f"{len(d.briefs):,} for {who}" for who, d in self.drawn.items() if len(d.briefs) < self.count]:
            raise UsageError(
                f"No plan was made, because the lake gives too few briefs: {', '.join(short)}, of the {self.count:,} "
                "that were asked for. Add what is lacking, or ask for less."
            )
        return [brief for drawn in self.drawn.values() for brief in drawn.briefs]

    def execute(self, run: Run) -> None:
        """Draws the plan and stores it."""
        with run.job("compose", (*FRAME.values(), NORMS, DECISIONS, REVIEWS), (BRIEFS,)):
            self.plan, self.added = draw_and_store(run, self.draw)
