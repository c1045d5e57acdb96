"""What every job has in common: it does the work that the ledger does not show as done."""

from abc import ABC, abstractmethod

from folkways.jobs.run import Run
from folkways.lake.ledger import Work
from folkways.lake.schema import Table


class Job(ABC):
    """A step of the pipeline."""

    name: str
    reads: tuple[Table, ...] = ()
    writes: tuple[Table, ...] = ()

    def __init__(self, run: Run) -> None:
        self.run, self.settings, self.ledger, self.lake = run, run.settings, run.ledger, run.lake

    def outputs(self) -> tuple[Table, ...]:
        """The tables that it writes. A job overrides this if it must list the lake to know them."""
        return self.writes

    @abstractmethod
    def work(self) -> list[Work]:
        """All of the job's work, whether it is done or not."""

    @abstractmethod
    def perform(self, work: Work) -> None:
        """Replaces the work's rows in the job's tables."""

    def due(self) -> list[tuple[Work, str]]:
        """The work to do, each with its reason."""
        return [(work, why) for work in self.work() if (why := self.ledger.why_due(work))]

    def is_behind(self) -> bool:
        """Whether some of its input is new or has changed. A change of settings does not count."""
        done = [(work, self.ledger.done(work.job, work.batch)) for work in self.work()]
        return any(entry is None or entry.work.inputs != work.inputs for work, entry in done)

    def execute(self) -> None:
        """Does what is due."""
        for work, _ in self.due():
            with self.run.attempt(work):
                self.perform(work)
