"""Moves briefs through their steps as replies come in, and commits those that are settled."""

import math
import time
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass

from folkways.compose.attempts import Attempts, Request, State
from folkways.compose.checks import Checker
from folkways.compose.frame.parts import Audience
from folkways.compose.writing import Fault, Writing, contribution_of
from folkways.jobs.decontaminate import Decontaminate
from folkways.jobs.generate.quota import Quota
from folkways.jobs.generate.records import Records
from folkways.lake.lock import Check
from folkways.udfs.batches import Row
from folkways.udfs.contributions import MODEL
from folkways.udfs.extract.page import SYNTHETIC

# The journal keeps replies safe, so commits can be rare.
COMMIT_ROWS, COMMIT_SECONDS = 2000, 60


@dataclass(frozen=True)
class Goal:
    """The command-line options that say what to write."""

    plan: str | None = None
    count: int | None = None
    budget: int | None = None
    preview: int | None = None
    languages: frozenset[str] = frozenset()
    cultures: tuple[str, ...] = ()

    def includes(self, brief: Row) -> bool:
        """A country includes its provinces."""
        is_there = not self.cultures or brief["culture"] in self.cultures or brief["culture"][:2] in self.cultures
        return is_there and (not self.languages or brief["language"] in self.languages)


class Schedule:
    """Says what to ask next. It never has more briefs under way than are still needed."""

    def __init__(self, records: Records, goal: Goal, check_claim: Check) -> None:
        self.records, self.goal, self.run, self._check_claim = records, goal, records.run, check_claim
        settings, benchmarks = self.run.settings, Decontaminate(self.run).questions
        self.attempts = Attempts(settings.generate, self._faults)
        self._checker = Checker(records.lake, benchmarks, settings.ingest.language_model)
        briefs = defaultdict(list)
        for brief in filter(goal.includes, records.briefs.values()):
            briefs[Audience.of(brief)].append(brief)
        self.quotas = {who: Quota(briefs[who], goal.count, records.fits) for who in sorted(briefs, key=str)}
        for key in records.written:
            if quota := self._quota(records.briefs[key]):
                quota.mark_written(records.briefs[key])
        self.ready = deque[Request]()
        """The next request of each brief that is under way and has none in flight."""
        self.previews: list[tuple[Row, State]] = []
        self._settled: list[tuple[Row, State]] = []
        self._starts_left, self._committed_at = goal.preview or math.inf, time.monotonic()
        self._withhold()

    def _withhold(self) -> None:
        for brief in self.run.read(self.records.newly_withheld):
            if quota := self._quota(brief):
                quota.given_up["withheld"] += 1
                quota.release(brief)

    def _faults(self, brief: Row, writing: Writing) -> list[Fault]:
        if (erased := self.run.takedowns.ids) and self._contribution(brief, writing)["doc_id"] in erased:
            return [Fault("taken_down", "This text was accepted, and then taken down.")]
        return self.run.read(lambda: self._checker.faults(brief, writing))

    def _contribution(self, brief: Row, writing: Writing) -> Row:
        return contribution_of(brief, writing, MODEL + self.records.model, SYNTHETIC)

    def _quota(self, brief: Row) -> Quota | None:
        return self.quotas.get(Audience.of(brief))

    def resume(self, between: Callable[[], None]) -> None:
        """Takes up the briefs that have replies: first those that need no more, then the rest."""
        replies, unfinished = self.records.replies, []
        begun = [
            brief
            for key, brief in self.records.briefs.items()
            if self.attempts.step(key, 1, "write").request_id in replies.get(key, ())
        ]
        for brief in filter(self._may_start, begun):
            state = self.attempts.state(brief, replies[brief["brief_id"]])
            if state.request:
                unfinished.append((brief, state))
            else:
                self._start(brief, state)
            between()
        for brief, state in unfinished:
            if self._may_start(brief):
                self._start(brief, state)

    def _may_start(self, brief: Row) -> bool:
        quota = self._quota(brief)
        return bool(quota and quota.has_room and self._starts_left and self.is_open(brief["brief_id"]))

    def is_open(self, brief_id: str) -> bool:
        """Whether the brief is not written, taken down or withheld."""
        records = self.records
        return brief_id in records.briefs and brief_id not in records.written and brief_id not in records.withheld

    def _start(self, brief: Row, state: State) -> None:
        self._starts_left -= 1
        self.quotas[Audience.of(brief)].hold(brief)
        self._follow(brief, state)

    def _follow(self, brief: Row, state: State) -> None:
        if state.request:
            self.ready.append(state.request)
            return
        (self.previews if self.goal.preview else self._settled).append((brief, state))
        if state.accepted and state.accepted.writing:
            self._checker.accept(brief, state.accepted.writing)
        else:
            self.quotas[Audience.of(brief)].give_up(brief, state.texts[-1].reason)

    def peek(self) -> Request | None:
        """The first of `ready`. If that is empty, it starts a brief of the audience that is furthest behind."""
        while True:
            while self.ready and not self.is_open(self.ready[0].step.brief_id):
                self.ready.popleft()
            if self.ready:
                return self.ready[0]
            behind = sorted(self.quotas.values(), key=lambda quota: len(quota.held) / quota.wanted)
            if not self._starts_left or not (brief := next(filter(None, map(Quota.next_brief, behind)), None)):
                return None
            self._start(brief, self.attempts.state(brief, self.records.replies.get(brief["brief_id"], {})))

    def receive(self, reply: Row) -> State | None:
        """Takes a reply that is in the journal, and returns its brief's state if the brief is still open."""
        self.records.add(reply, in_journal=True)
        if not self.is_open(key := reply["brief_id"]):
            return None
        brief = self.records.briefs[key]
        self._follow(brief, state := self.attempts.state(brief, self.records.replies[key]))
        return state

    def postpone(self, brief_id: str, reason: str) -> None:
        """Leaves a brief for a later command, and lets a spare one take its place."""
        if self.is_open(brief_id):
            quota = self.quotas[Audience.of(brief := self.records.briefs[brief_id])]
            quota.release(brief)
            quota.postponed[reason] += 1

    def commit_if_due(self) -> None:
        """Commits if much is waiting, or the last commit is old."""
        waiting = max(len(self.records.new_replies), len(self._settled))
        if waiting >= COMMIT_ROWS or time.monotonic() - self._committed_at >= COMMIT_SECONDS:
            self.commit()

    def commit(self, timeout: float = math.inf) -> None:
        """Waits for the lock, allows for what people wrote or took down meanwhile, and stores the rest."""
        with self.run.locked(timeout):
            self._check_claim()
            for brief in self.records.newly_withdrawn():
                if quota := self._quota(brief):
                    quota.given_up["taken_down"] += brief["brief_id"] in quota.held
                    quota.release(brief)
            for brief in self.records.newly_written():
                if quota := self._quota(brief):
                    quota.mark_written(brief)
            self._withhold()
            settled, self._settled = self._settled, []
            attempts, contributions = {}, []
            for brief, state in settled:
                if brief["brief_id"] in self.records.briefs:
                    contribution = self._accept(brief, state)
                    attempts[brief["brief_id"]] = self._attempt_rows(brief, state, contribution)
                    contributions += [contribution] if contribution else []
            self.records.commit(attempts, contributions)
        self._committed_at = time.monotonic()

    def _accept(self, brief: Row, state: State) -> Row | None:
        if not (state.accepted and state.accepted.writing and self.is_open(brief["brief_id"])):
            return None
        quota = self.quotas[Audience.of(brief)]
        if len(quota.written) >= quota.wanted:  # People have written other briefs meanwhile.
            quota.release(brief)
            return None
        quota.mark_written(brief)
        quota.accepted += 1
        return self._contribution(brief, state.accepted.writing)

    def _attempt_rows(self, brief: Row, state: State, contribution: Row | None) -> list[Row]:
        rows = []
        for text in state.texts:
            used = contribution if text is state.accepted else None
            ratings = text.verdict.ratings.items() if text.verdict else ()
            rows.append({
                "brief_id": brief["brief_id"], "attempt": text.attempt, "plan": brief["plan"], "revised": text.revised,
                "model": self.records.model, "faults": list(dict.fromkeys(fault.code for fault in text.faults)),
                "judge": self.attempts.settings.judge if text.verdict else None,
                "ratings": [{"criterion": criterion, "rating": rating} for criterion, rating in ratings],
                "accepted": used is not None, "contribution": used and used["doc_id"],
            })  # fmt: skip
        return rows
