"""The `score` job."""

from contextlib import ExitStack, closing
from functools import cached_property
from typing import NamedTuple

from folkways.conf.pack import pack_languages
from folkways.conf.scoring import with_pictures
from folkways.jobs.engines.ray_cluster import has_cluster, ray_session
from folkways.jobs.job import Job
from folkways.jobs.mine import with_picture_stamp
from folkways.jobs.run import Run
from folkways.jobs.score.backlog import Part, find_backlog
from folkways.jobs.score.collecting import Collector
from folkways.jobs.score.queue import Queue, Versions
from folkways.jobs.score.vectors import EMBEDDING, VectorQueue, sparing_none
from folkways.jobs.score.workers import ThisProcess, Workers
from folkways.jobs.train.job import train_again
from folkways.jobs.train.registry import is_outdated, versions, with_model
from folkways.lake.funnel import items_by_batch
from folkways.lake.ledger import Work
from folkways.lake.releases import read_takedowns
from folkways.lake.schema import Table
from folkways.lake.tables import DOCUMENT_VECTORS, EMBEDDINGS, ITEMS, SCORES
from folkways.udfs.identity import fingerprint
from folkways.udfs.scoring.version import cascade_version, language_version, scorer_version, vectors_version
from folkways.udfs.selection.policy import Judge

FEW_ITEMS = 50_000
"""Batches with no more items than this, in all, are scored in this process, unless the settings ask for Ray."""


class Method(NamedTuple):
    """How the job scores items, or how it gives documents their vectors."""

    queue: type[Queue]
    judge: Judge
    kinds: tuple[str, ...]
    versions: Versions


class Score(Job):
    """Scores the items that the policy has not rejected, and keeps each score until something that it read changes."""

    name = "score"
    reads = tuple(ITEMS.values())
    writes = (SCORES, EMBEDDINGS)

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.scoring = with_model(self.lake, self.settings.score)

    def outputs(self) -> tuple[Table, ...]:
        """The tables that it writes."""
        return (*self.writes, DOCUMENT_VECTORS) if self.settings.dedupe.semantic.enabled else self.writes

    def work(self) -> list[Work]:
        """One unit of work for each mined batch, and with semantic dedupe another for its vectors."""
        works, languages = [], items_by_batch(self.lake)
        for job, method in self._methods.items():
            policy, (version, packs, cascade) = fingerprint(method.judge.scoring_terms()), method.versions
            for batch, stamp in self.ledger.stamps("mine").items():
                model = fingerprint(version, cascade, {code: packs.get(code) for code in languages[batch]})
                terms = fingerprint(model, policy)
                terms = with_picture_stamp(self.run, batch, terms) if job == self.name else terms
                works.append(Work(job, batch, str(stamp), terms, {"model": model}))
        return works

    def execute(self) -> None:
        """All due batches flow through one pool of scorers, and each is finished in turn."""
        if is_outdated(self.scoring):
            train_again(self.run, versions(self.lake)[str(self.scoring.model)])
            self.scoring = with_model(self.lake, self.settings.score)
            vars(self).pop("_methods", None)
        self.run.outcomes[-1].models = {"scorer": self._methods[self.name].versions.model}
        self._parts = {(work.job, work.batch): self._part(work) for work, _ in self.due()}
        with ExitStack() as self._engines:
            super().execute()

    def perform(self, work: Work) -> None:
        """Waits for the batch's results, and commits them."""
        count = self._collector.finish(list(self._parts).index((work.job, work.batch)))
        self.run.count(**{"vectors" if work.job == EMBEDDING else "items": count})

    def needs_encoder(self) -> bool:
        """Whether any item is waiting for a score or a vector."""
        from folkways.jobs.score.waiting import any_waiting

        parts = (self._part(work) for work, _ in self.due())
        return any(any_waiting(self.run.frames, part) for part in parts if part.kinds)

    @cached_property
    def _methods(self) -> dict[str, Method]:
        """By the ledger's name for the work."""
        settings, takedowns = self.settings, read_takedowns(self.lake)
        kinds = with_pictures(settings.score.kinds) if settings.pictures.enabled else settings.score.kinds
        methods = {self.name: Method(Queue, Judge(settings, takedowns), kinds, self._versions())}
        if settings.dedupe.semantic.enabled:
            judge = sparing_none(settings, takedowns)
            methods[EMBEDDING] = Method(VectorQueue, judge, ("document",), Versions(vectors_version(self.scoring)))
        return methods

    def _versions(self) -> Versions:
        if is_outdated(self.scoring):
            return Versions("to be refitted")
        packs = {language: language_version(self.scoring, language) for language in pack_languages()}
        return Versions(scorer_version(self.scoring), packs, cascade_version(self.scoring, self.settings.policy))

    def _part(self, work: Work) -> Part:
        method, earlier = self._methods[work.job], self.ledger.done(work.job, work.batch)
        is_sound = earlier is not None and (earlier.work.inputs, earlier.work.details) == (work.inputs, work.details)
        queue = method.queue(self.lake, work.batch, method.judge, method.versions)
        return Part(work, queue, method.kinds, is_sound)

    @cached_property
    def _collector(self) -> Collector:
        """Starts the work of every due batch."""
        parts = list(self._parts.values())
        self.run.record("started", *(part.work for part in parts[1:]))
        workers = self._workers(parts)
        backlog = find_backlog(self.run, parts, workers)
        return Collector(self.run, backlog, self._engines.enter_context(closing(workers.score(backlog, self.scoring))))

    def _workers(self, parts: list[Part]) -> Workers:
        counts, wanted = items_by_batch(self.lake), self.settings.ray
        items = sum(counts[part.work.batch].total() for part in parts if part.has_work())
        if not items or (items <= FEW_ITEMS and not wanted.actors and not has_cluster(wanted)):
            return ThisProcess()
        self._engines.enter_context(ray_session(wanted))
        from folkways.jobs.score.pool import RayWorkers

        return RayWorkers(wanted)
