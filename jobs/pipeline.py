"""Opens a lake for a command, and runs jobs in order."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from folkways.conf.loading import Layer, build_settings, refuse
from folkways.errors import UsageError
from folkways.expectations.context import import_offline
from folkways.jobs.decide.job import Decide
from folkways.jobs.decontaminate import Decontaminate
from folkways.jobs.dedupe.job import Dedupe
from folkways.jobs.engines.spark_support import check_platform
from folkways.jobs.forget.job import Forget
from folkways.jobs.group.job import Group
from folkways.jobs.ingest.job import Ingest
from folkways.jobs.ingest.memory import remembered
from folkways.jobs.ingest.plan import Plan
from folkways.jobs.job import Job
from folkways.jobs.mine import Mine
from folkways.jobs.release.job import Release
from folkways.jobs.rules import (
    applied_keys,
    dormant_thresholds,
    keep_rules,
    lake_layer,
    require_files,
    without_thresholds,
)
from folkways.jobs.run import Run
from folkways.jobs.score.job import Score
from folkways.jobs.tag.job import Tag
from folkways.lake.ledger import Ledger
from folkways.lake.lock import hold, hold_for_commit
from folkways.lake.migrations import migrate
from folkways.lake.recordings import RECORDINGS
from folkways.lake.signals import active_signals, all_bounds
from folkways.lake.store import Lake
from folkways.udfs.selection.thresholds import Bound, threshold_mistakes

log = logging.getLogger("folkways")
JOBS: dict[str, type[Job]] = {
    job.name: job for job in (Ingest, Tag, Mine, Dedupe, Decontaminate, Score, Decide, Group, Release)
}
NEEDS = {
    "ingest": (),
    "tag": (),
    "mine": (),
    "dedupe": ("mine",),
    "decontaminate": ("mine",),
    "score": ("mine",),
    "decide": ("tag", "mine", "dedupe", "decontaminate", "score"),
    "group": ("tag", "mine", "dedupe", "score", "decide"),
    "release": ("tag", "mine", "dedupe", "score", "decide"),
}
BEFORE_RELEASE = ("dedupe", "decontaminate", "decide")
"""The jobs that `release` runs itself if they have work. They need no engine but Spark."""


def preview(lake: Lake, given: Layer, reingest: bool = False) -> Run:
    """A run that only reads, and takes no lock."""
    ledger = Ledger(lake)
    return Run(lake, build_settings(given, lake_layer(ledger)), ledger, reingest, given)


def without_rules(run: Run) -> Run:
    """The run under the default rules. It can tell which jobs are behind, even if a rule's file is missing."""
    return replace(run, settings=build_settings({}, remembered(run.ledger)))


@contextmanager
def writing(lake: Lake, given: Layer, command: str, reingest: bool = False, appending: bool = False) -> Iterator[Run]:
    """A run that holds the lake's lock. It creates or migrates the lake, and finishes an interrupted takedown.

    An `appending` run then releases the lock, and takes it again for each commit.
    """
    if appending or not lake.exists():
        preview(lake, given)  # A wrong setting is reported before anything is created or waited for.
    if not lake.exists():
        lake.check_vacant()
    with ExitStack() as lock:
        check_lock = lock.enter_context(hold_for_commit(lake, command) if appending else hold(lake, command))
        if not lake.exists():
            lake.create()
        run = preview(lake, given, reingest)
        if migrate(lake, check_lock):
            run.ledger = Ledger(lake)
        run.check_lock = check_lock
        lake.clear_staging()
        with run.cleanup:
            # `transcribe` may run where there is no JVM, and honours the takedowns itself.
            if command not in ("forget", "transcribe") and Forget(run).due():
                execute(Forget(run))
            if appending:
                run.release_lock(command, lock)
            yield run


def execute(job: Job) -> None:
    """Does a job's due work, and records it in `runs`."""
    with job.run.job(job.name, job.reads, job.outputs()):
        job.execute()


def run_jobs(run: Run, names: Sequence[str], all_rules: bool = False) -> None:
    """Runs some jobs in order. Each is refused if a job that it needs has work left.

    The lake keeps the rules that the jobs apply or, with `all_rules`, those of the jobs that follow them too.
    """
    if list(names) != ["score"]:
        check_platform(run.settings.spark)
    rules = applied_keys(JOBS if all_rules else names)
    names = _checked(run, names, rules)
    if "policy.benchmarks" in rules:
        Decontaminate(run).work()  # A bad benchmark is refused before hours of ingest, not after.
    if "release" in names:
        plug_ins = Tag(run).wanted if "tag" in names else active_signals(run.ledger)
        Release(run).check([signal.name for signal in plug_ins])
        run.upcoming_imports.append(import_offline)
    if names == ["release"]:
        _require_scores(run)
    else:
        require_upstream(run, names[0], until=names[0])
    keep_rules(run, rules)
    if names == ["release"]:
        for name in BEFORE_RELEASE:
            if (job := JOBS[name](run)).due():
                execute(job)
    for name in names:
        require_upstream(run, name, until=name)
        execute(JOBS[name](run))
        if name == "ingest" and run.lake.files(RECORDINGS) and Forget(run).due():  # A speaker has withdrawn.
            execute(Forget(run))
        if name == "ingest" and Ingest(run).has_only_rules():
            log.warning("The lake has robots.txt files and no documents yet. Add the pages with --input.")
            return


def transcribe(run: Run) -> None:
    """The part of `ingest` that screens and transcribes recordings. Their files then wait for the rest of it."""
    with run.job("transcribe", writes=(RECORDINGS,)):
        Ingest(run).prepare(Plan(run.lake), only_recordings=True)


def _checked(run: Run, names: Sequence[str], rules: Sequence[str]) -> list[str]:
    """The jobs to run, once their files, plug-ins and thresholds are known to be valid. `mine` may need `tag`."""
    require_files(run.settings, rules)
    tag = Tag(run)
    if list(names) == ["mine"] and tag.has_work():
        names = ["tag", "mine"]
    deciding = "decide" in names or "release" in names
    mistakes, dormant = _check_thresholds(run, all_bounds(active_signals(run.ledger)))
    # Jobs may share one settings file, with thresholds for a plug-in that `tag` has yet to compute.
    if "tag" in names or mistakes and not deciding:
        mistakes, dormant = _check_thresholds(run, all_bounds(tag.wanted))
    refuse(mistakes)
    if dormant and deciding:
        log.warning("These thresholds do not apply while their signal is off: %s.", ", ".join(sorted(dormant)))
    return list(names)


def _check_thresholds(run: Run, bounds: Sequence[Bound]) -> tuple[list[str], set[str]]:
    """The mistakes, and the kept thresholds that have no signal."""
    dormant = dormant_thresholds(run, {bound.key for bound in bounds})
    return list(threshold_mistakes(without_thresholds(run.settings.policy, dormant), bounds)), dormant


def _require_scores(run: Run) -> None:
    """Refuses a release whose decisions cannot be brought up to date by the jobs in `BEFORE_RELEASE`."""
    require_upstream(run, "release", until="release", besides=BEFORE_RELEASE)
    if Score(run).needs_encoder():
        raise UsageError(
            "`release` needs `score`: under these settings some items have no score yet. "
            "Run `folkways run` with the same settings."
        )


def require_upstream(run: Run, name: str, until: str, besides: Sequence[str] = ()) -> None:
    """Refuses a job whose input is unfinished, and names the run that would finish it."""
    if name != "ingest" and not Ingest(run).is_settled():
        raise UsageError(f"`{name}` needs `ingest`, which did not finish. Run `folkways run --until {until}`.")
    needs = (needed for needed in NEEDS[name] if needed not in besides)
    if behind := next((needed for needed in needs if JOBS[needed](run).is_behind()), None):
        raise UsageError(f"`{name}` needs `{behind}`, which has work left. Run `folkways run --until {until}`.")


def is_decided(run: Run) -> bool:
    """Whether `decisions` covers everything that the lake holds."""
    plain = without_rules(run)
    return not any(JOBS[name](plain).is_behind() for name in NEEDS["release"])


def forecast(run: Run, names: Sequence[str]) -> dict[str, list[str]]:
    """For each job, what it would do and why."""
    plans: dict[str, list[str]] = {}
    names = _checked(run, names, applied_keys(names))
    if names == ["release"]:
        names = [*(name for name in BEFORE_RELEASE if JOBS[name](run).due()), "release"]
    for name in names:
        job = JOBS[name](run)
        plans[name] = job.forecast() if isinstance(job, Ingest) else []
        plans[name] += [f"{work.label}: {why}" if work.batch else why for work, why in job.due()]
        upstream = [needed for needed in ("ingest", *NEEDS[name]) if needed != name and plans.get(needed)]
        if name == "mine" and "tag" in plans and Tag(run).built_in_work():
            upstream.append("tag")
        if upstream and (name != "decontaminate" or run.settings.policy.benchmarks):
            plans[name].append(f"what {upstream[-1]} adds or changes")
    return plans
