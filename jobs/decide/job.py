"""The `decide` job."""

import logging
from functools import cached_property
from typing import TYPE_CHECKING

from folkways import __version__
from folkways.jobs.decide.basis import basis_of, changes_since, last_basis
from folkways.jobs.decide.opinions import Opinions, read_opinions, stated_topics
from folkways.jobs.decide.size import count_items, is_small
from folkways.jobs.ingest.contributions import contribution_batches
from folkways.jobs.ingest.memory import stored_languages
from folkways.jobs.job import Job
from folkways.jobs.mine import picture_terms
from folkways.jobs.run import Run
from folkways.jobs.score.vectors import EMBEDDING
from folkways.lake.contributions import CONTRIBUTIONS
from folkways.lake.frame import SUBJECT
from folkways.lake.grounds import ground_ids
from folkways.lake.ledger import Work
from folkways.lake.releases import read_takedowns
from folkways.lake.reviews import REVIEWS
from folkways.lake.schema import Table
from folkways.lake.signals import active_signals, active_tables, all_bounds
from folkways.lake.tables import (
    CONTAMINATION,
    DECISIONS,
    DUPLICATES,
    ITEMS,
    PLACEMENTS,
    ROBOTS,
    SCORES,
    SEMANTIC_PAIRS,
    SIGHTINGS,
)
from folkways.lake.transcripts import held_recordings
from folkways.review.status import latest_verdicts, review_status
from folkways.udfs.batches import Row
from folkways.udfs.identity import fingerprint
from folkways.udfs.selection.policy import Judge
from folkways.udfs.selection.thresholds import defaults

if TYPE_CHECKING:
    from folkways.jobs.decide.scope import Scope

REVISION = 7
"""Raise it when the same items and settings would give other decisions."""
PAIRING, PAIRING_REVISION = "decide:pairs", 1
"""The ledger's name for finding `semantic_pairs`. It is apart from the decisions, which reviews change often."""
LARGEST_SHARE = 0.25
"""When a larger share of the items may have changed, it is quicker to judge them all."""
TALLY = "select kind, language, reason, count(*) as items from decisions group by 1, 2, 3"
FOR_EVER = 10**9
log = logging.getLogger("folkways")


class Decide(Job):
    """Gives every item one verdict, and every drop a reason."""

    name = "decide"
    reads = (*ITEMS.values(), SCORES, DUPLICATES, CONTAMINATION, ROBOTS, REVIEWS, CONTRIBUTIONS, PLACEMENTS, SIGHTINGS)
    writes = (DECISIONS,)

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self._last = last_basis(self.ledger)

    def outputs(self) -> tuple[Table, ...]:
        """The tables that it writes."""
        return (*self.writes, SEMANTIC_PAIRS) if self.settings.dedupe.semantic.enabled else self.writes

    @cached_property
    def judge(self) -> Judge:
        """The policy."""
        return Judge(self.settings, read_takedowns(self.lake), all_bounds(active_signals(self.ledger)))

    @cached_property
    def verdicts(self) -> dict[str, list[Row]]:
        """Each item's latest verdicts."""
        return latest_verdicts(self.lake)

    @cached_property
    def reviewed(self) -> list[tuple[str, str, bool]]:
        """Each reviewed item, its status, and whether it is rejected. A rejection still counts when it is stale."""
        return self._statuses(self.verdicts)

    @cached_property
    def rejected_parts(self) -> list[str]:
        """The parts of the frame that reviewers have rejected."""
        return [part for part, _, is_rejected in self._statuses(latest_verdicts(self.lake, SUBJECT)) if is_rejected]

    def _statuses(self, latest: dict[str, list[Row]]) -> list[tuple[str, str, bool]]:
        settings = self.settings.review
        ageless = settings.model_copy(update={"max_age_days": FOR_EVER})
        return [
            (item, status, (review_status(verdicts, ageless) if status == "stale" else status) == "rejected")
            for item, verdicts in sorted(latest.items())
            if (status := review_status(verdicts, settings)) != "unreviewed"
        ]

    def work(self) -> list[Work]:
        """The whole lake. A new release changes no decision, since it publishes only items that survive already."""
        verdicts = {item: sorted(map(fingerprint, rows)) for item, rows in self.verdicts.items()}
        upstream = ("dedupe", "score", *(signal.job for signal in active_signals(self.ledger)))
        stamps = [self.ledger.stamps(job) for job in upstream]
        inputs = fingerprint(
            stamps, verdicts, stated_topics(self.lake), *self.rejected_parts, *held_recordings(self.lake)
        )
        recorded = self.settings.recorded()
        recorded["policy"]["thresholds"] = defaults(self.judge.bounds) | self.settings.policy.thresholds
        shaping = {"languages": recorded["languages"], "policy": recorded["policy"]}
        searched = self.ledger.stamps("decontaminate") if self.settings.policy.benchmarks else None
        fewest = self.settings.review.min_reviewers if verdicts else None  # It can change a topic, and no status.
        method = fingerprint(REVISION, self.judge.terms(), searched, self.reviewed, fewest)
        if self.settings.pictures.enabled:
            shaping["pictures"] = recorded["pictures"]
            method = fingerprint(method, recorded["pictures"], *picture_terms(self.run))
        if not (semantic := self.settings.dedupe.semantic).enabled:
            return [Work(self.name, inputs=inputs, settings=method, details=shaping)]
        vectors = fingerprint(self.ledger.stamps("dedupe"), self.ledger.stamps(EMBEDDING))
        search = fingerprint(PAIRING_REVISION, semantic.model_dump(exclude={"drop_translations"}))
        method = fingerprint(method, vectors, search, semantic.drop_translations)
        return [
            Work(PAIRING, inputs=vectors, settings=search),
            Work(self.name, inputs=inputs, settings=method, details=shaping),
        ]

    def execute(self) -> None:
        """First refuses any requested language whose text the lake does not hold."""
        stored_languages(self.run)
        super().execute()

    def perform(self, work: Work) -> None:
        """Replaces `semantic_pairs`, or brings `decisions` up to date."""
        if work.job == PAIRING:
            self._pair()
        else:
            self._decide(work)

    def _pair(self) -> None:
        from folkways.jobs.dedupe.semantic import compared_documents, semantic_pairs

        frames = self.run.frames
        frames.replace(
            SEMANTIC_PAIRS, semantic_pairs(frames, compared_documents(frames), self.settings.dedupe.semantic)
        )
        self.run.count(pairs=self.lake.count(SEMANTIC_PAIRS))

    def _decide(self, work: Work) -> None:
        from folkways.jobs.decide.amending import amend_decisions
        from folkways.jobs.decide.verdicts import decisions

        frames, plug_ins = self.run.frames, active_tables(self.lake, self.ledger)
        opinions = read_opinions(self.lake, self.ledger, self.verdicts, self.settings.review)
        basis = self.basis(work, opinions)
        scope = self._scope(basis, opinions)
        decided = decisions(
            frames, self.judge, plug_ins, self.reviewed, opinions, self.rejected_parts, self.settings.dedupe, scope
        )
        if scope.items is None:
            frames.replace(DECISIONS, decided)
        else:
            amend_decisions(frames, decided, scope)
        self._count(work)
        self.run.record("done", basis)

    def basis(self, work: Work, opinions: Opinions) -> Work:
        """What this work's decisions follow from. Its rules are the inputs whose change can reach any item."""
        pictures, paired = self.settings.recorded()["pictures"], self.settings.dedupe.semantic.enabled
        # With no status and no vote, a row would not show that it was reviewed once its verdicts are deleted.
        shown = opinions.votes.keys() | {item for item, _, _ in self.reviewed}
        unshown = sorted((self.verdicts.keys() & opinions.topics.keys()) - shown)
        held = held_recordings(self.lake)
        rules = fingerprint(REVISION, __version__, self.judge.terms(), pictures, paired, held, unshown)
        return basis_of(self.run, work, rules)

    def _scope(self, basis: Work, opinions: Opinions) -> "Scope":
        """The items to judge. A new semantic pair can change a chain of others, so pairs take them all."""
        from folkways.jobs.decide.affected import affected_items
        from folkways.jobs.decide.scope import EVERYTHING, Scope

        changes = changes_since(self.run, self._last, basis)
        if changes is None or self.settings.dedupe.semantic.enabled or is_small(self.lake):
            return EVERYTHING
        named = self.verdicts.keys() | opinions.related | ground_ids(self.lake)
        batches = changes.added | changes.redone | set(contribution_batches(self.ledger))
        items = self.run.frames.stage(affected_items(self.run.frames, self.judge, changes.added, batches, named))
        if (count := items.count()) > LARGEST_SHARE * count_items(self.lake):
            return EVERYTHING
        log.info("decide: %s items are new or may have changed", f"{count:,}")
        return Scope(items)

    def _count(self, work: Work) -> None:
        rows = self.lake.select(TALLY, DECISIONS)
        self.run.tally(self.name, work.batch, rows)
        kept = sum(row["items"] for row in rows if row["reason"] is None)
        self.run.count(kept=kept, dropped=sum(row["items"] for row in rows) - kept)
        if unscored := sum(row["items"] for row in rows if row["reason"] == "unscored"):
            log.warning("%d items were dropped as unscored. Run `folkways score` with the same settings.", unscored)
