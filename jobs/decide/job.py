"""The `decide` job."""

import logging
from functools import cached_property

from folkways.jobs.ingest.memory import stored_languages
from folkways.jobs.job import Job
from folkways.lake.ledger import Work
from folkways.lake.releases import read_takedowns
from folkways.lake.tables import CONTAMINATION, DECISIONS, DUPLICATES, ITEMS, PLACEMENTS, ROBOTS, SCORES
from folkways.udfs.identity import fingerprint
from folkways.udfs.policy import Judge

REVISION = 1
log = logging.getLogger("folkways")


class Decide(Job):
    """Gives every item one verdict, and every drop a reason."""

    name = "decide"
    reads = (*ITEMS.values(), SCORES, DUPLICATES, CONTAMINATION, ROBOTS, PLACEMENTS)
    writes = (DECISIONS,)

    @cached_property
    def judge(self) -> Judge:
        """The policy."""
        return Judge(self.settings, read_takedowns(self.lake))

    def work(self) -> list[Work]:
        """The whole lake. A release is not among its inputs, since it only publishes those who survive already."""
        inputs = fingerprint([self.ledger.stamps(job) for job in ("dedupe", "score")])
        recorded = self.settings.recorded()
        shaping = {"languages": recorded["languages"], "policy": recorded["policy"]}
        searched = self.ledger.stamps("decontaminate") if self.settings.policy.benchmarks else None
        method = fingerprint(REVISION, self.judge.terms(), searched)
        return [Work(self.name, inputs=inputs, settings=method, details=shaping)]

    def execute(self) -> None:
        """Refuses languages whose text the lake does not hold."""
        stored_languages(self.run)
        super().execute()

    def perform(self, work: Work) -> None:
        """Replaces `decisions`."""
        from folkways.jobs.decide.verdicts import decisions

        self.run.frames.replace(DECISIONS, decisions(self.run.frames, self.judge))
        self.run.count(kept=self.lake.count(DECISIONS, "kept"), dropped=self.lake.count(DECISIONS, "not kept"))
        if unscored := self.lake.count(DECISIONS, "reason = 'unscored'"):
            log.warning("%d items were dropped as unscored. Run `folkways score` with the same settings.", unscored)
