"""What the jobs of one command share: the lake, its lock and ledger, the settings and the engines."""

import json
import logging
import math
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from importlib.metadata import version
from typing import TYPE_CHECKING, Any, TypeVar
from uuid import uuid4

from folkways import __version__
from folkways.conf.settings import Settings
from folkways.errors import GateRefusal
from folkways.jobs.engines.overlap import meanwhile
from folkways.jobs.engines.spark_sizing import fit_session, is_fitted, stored_bytes, unfit_session
from folkways.jobs.engines.spark_support import check_platform
from folkways.jobs.failures import describe
from folkways.jobs.lineage import Lineage
from folkways.lake.ledger import Ledger, Work
from folkways.lake.lock import Check, hold_for_commit
from folkways.lake.releases import read_takedowns
from folkways.lake.schema import Table
from folkways.lake.store import Lake
from folkways.lake.system_tables import RUNS, TALLIES
from folkways.udfs.batches import Row
from folkways.udfs.selection.takedowns import Takedowns

if TYPE_CHECKING:
    from folkways.jobs.engines.frames import Frames

EXIT_WAIT_SECONDS = 10
"""How long a command that has failed or been interrupted waits for the lock, to make its last commit."""
T = TypeVar("T")
log = logging.getLogger("folkways")


@dataclass
class Outcome:
    """The status, duration and counts of one job."""

    job: str
    status: str = "unchanged"
    seconds: float = 0
    counts: Counter[str] = field(default_factory=Counter)
    models: dict[str, str] = field(default_factory=dict)


@dataclass
class Run:
    """One command's work on one lake."""

    lake: Lake
    settings: Settings
    ledger: Ledger
    reingest: bool = False
    given: dict[str, Any] = field(default_factory=dict)
    """The settings that the command itself gave."""
    check_lock: Check = lambda: None
    id: str = field(default_factory=lambda: str(uuid4()))
    outcomes: list[Outcome] = field(default_factory=list)
    cleanup: ExitStack = field(default_factory=ExitStack)
    activity: str = "starting"
    """The current step, for the progress display."""
    release: str | None = None
    """The release that holds this run's result."""
    upcoming_imports: list[Callable[[], object]] = field(default_factory=list)
    """Slow imports that a later job needs. They are done while the JVM starts."""
    takedowns: Takedowns = Takedowns()
    """After `release_lock`: the takedowns as they were when the run last held the lock."""
    _unlocked_command: str | None = None
    """The command's name, while the run does not hold the lock."""
    _incoming: int = 0
    """The bytes of input that the current work has read."""

    @property
    def line(self) -> str:
        """The line of releases that the command is for."""
        return self.settings.release.line

    @cached_property
    def frames(self) -> "Frames":
        """Spark, started on first use."""
        check_platform(self.settings.spark)  # Under another pyspark, the imports themselves may fail.
        from folkways.jobs.engines.frames import Frames
        from folkways.jobs.engines.spark_session import restore_on_exit, start_spark

        restore_on_exit(self.cleanup)
        with meanwhile(self.upcoming_imports):
            spark, ours = start_spark(self.settings.spark, self.lake)
        if ours:
            self.cleanup.callback(spark.stop)
        elif not is_fitted(spark):
            self.cleanup.callback(unfit_session, spark)
        fit_session(spark, stored_bytes(self.lake))
        return Frames(spark, self.lake, self.id, self.check_lock)

    def fit_spark(self, incoming: int = 0) -> None:
        """Sizes Spark's shuffles for the lake and the current work's input, which grows by so many bytes."""
        self._incoming += incoming
        if "frames" in vars(self):
            fit_session(self.frames.spark, stored_bytes(self.lake) + self._incoming)

    def stop_engines(self) -> None:
        """Stops Spark if this run started it. It starts again on next use."""
        self.cleanup.close()
        vars(self).pop("frames", None)

    def release_lock(self, command: str, lock: ExitStack) -> None:
        """Closes `lock`. From here on, the run takes the lock for each commit."""
        self.stop_engines()
        self.takedowns, self._unlocked_command = read_takedowns(self.lake), command
        self.check_lock = _not_locked
        lock.close()

    @contextmanager
    def locked(self, timeout: float = math.inf) -> Iterator[None]:
        """Holds the lock for a block. A run that has released it waits, and then rereads the ledger and takedowns."""
        if (command := self._unlocked_command) is None:
            yield
            return
        activity, self.activity = self.activity, f"{command}, waiting for the lake's lock"
        with hold_for_commit(self.lake, command, timeout) as check:
            self.activity, self.ledger, self.takedowns = activity, Ledger(self.lake), read_takedowns(self.lake)
            self.check_lock, self._unlocked_command = check, None
            try:
                yield
            finally:
                self.check_lock, self._unlocked_command = _not_locked, command

    def read(self, query: Callable[[], T]) -> T:
        """Runs a read. If it fails without the lock, it is repeated with it: a writer may have deleted its files."""
        try:
            return query()
        except Exception:
            if self._unlocked_command is None:
                raise
        with self.locked():
            return query()

    def progress(self) -> str:
        """The activity, with the task counts of Spark's running stages."""
        with suppress(Exception):  # Called from another thread, even while the session starts or stops.
            tracker = vars(self)["frames"].spark.sparkContext.statusTracker()
            stages = [tracker.getStageInfo(stage) for stage in tracker.getActiveStageIds()]
            if total := sum(stage.numTasks for stage in stages):
                return f"{self.activity}, {sum(stage.numCompletedTasks for stage in stages)} of {total} tasks"
        return self.activity

    def write(self, table: Table, rows: Sequence[Row], replacing: str | None = None) -> None:
        """Commits rows of a small table under this run's id."""
        with self.locked():
            self.check_lock()
            self.lake.write(table, [{"run_id": self.id} | row for row in rows], replacing)

    def record(self, state: str, *works: Work) -> None:
        """Commits to the ledger."""
        with self.locked():
            self.check_lock()
            self.ledger.record(state, self.id, *works)

    def tally(self, job: str, batch: int, rows: Sequence[Row]) -> None:
        """Replaces a job's counts for a batch."""
        self.write(TALLIES, [row | {"job": job, "batch": batch} for row in rows], f"job = '{job}' and batch = {batch}")

    def count(self, **counts: int) -> None:
        """Adds to the current job's counts."""
        self.outcomes[-1].counts.update(counts)

    @contextmanager
    def attempt(self, work: Work) -> Iterator[None]:
        """Records the work as `started`, even if it was done before, and then as `done` or `failed`."""
        self.activity = f"{work.job}, batch {work.batch}" if work.batch else work.job
        self.outcomes[-1].status = "done"
        self.record("started", work)
        self._incoming = 0
        try:
            self.fit_spark()
            yield
        except Exception as error:
            with suppress(Exception):  # If the disk made the job fail, this write may fail too.
                self.record("failed", Work(work.job, work.batch, details={"error": describe(error)}))
            raise
        finally:
            with suppress(OSError):
                self.lake.clear_staging()
        self.record("done", work)

    @contextmanager
    def job(self, name: str, reads: Sequence[Table] = (), writes: Sequence[Table] = ()) -> Iterator[None]:
        """Times a job, logs its result, sends its lineage events, and writes its row of `runs`."""
        outcome, started_at, start = Outcome(name), datetime.now(UTC), time.perf_counter()
        self.outcomes.append(outcome)
        self.activity = name
        lineage = Lineage(self.settings.lineage, self.lake, self.id, name, reads, writes)
        lineage.send("START")
        try:
            yield
        except BaseException as error:
            outcome.status = "refused" if isinstance(error, GateRefusal) else "failed"
            outcome.seconds = time.perf_counter() - start
            with suppress(Exception), self.locked(EXIT_WAIT_SECONDS):
                self.write(RUNS, [self._row(outcome) | {"started_at": started_at, "error": describe(error)}])
            lineage.send("FAIL", describe(error))
            raise
        outcome.seconds = time.perf_counter() - start
        self.write(RUNS, [self._row(outcome) | {"started_at": started_at}])
        lineage.send("COMPLETE")
        counts = ", ".join(f"{count:,} {what.replace('_', ' ')}" for what, count in outcome.counts.items())
        result = "nothing to do" if outcome.status == "unchanged" else f"{counts or 'done'} ({outcome.seconds:.0f} s)"
        log.info("%s: %s", name, result)

    def _row(self, outcome: Outcome) -> Row:
        versions = {"folkways": __version__} | {name: version(name) for name in ("pyspark", "ray", "deltalake")}
        as_json = {
            "counts": outcome.counts,
            "settings": self.settings.recorded(),
            "versions": versions | outcome.models,
        }
        return vars(outcome) | {name: json.dumps(value) for name, value in as_json.items()}


def _not_locked() -> None:
    raise RuntimeError("This run has released the lake's lock. Commit inside `with run.locked()`.")
