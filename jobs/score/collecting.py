"""Commits the files that scorers write, and shows how far they have come."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator

from folkways.jobs.run import Run
from folkways.jobs.score.progress import Progress
from folkways.jobs.score.scoring import Backlog
from folkways.lake.commits import commit_files
from folkways.udfs.batches import Row

COMMIT_SECONDS = 300
"""A long batch's results are committed this often. A run that is stopped goes on from there."""


class Collector:
    """Takes the files of all queues as they come, and commits one queue's at a time."""

    def __init__(self, run: Run, backlog: Backlog, written: Iterator[Row]) -> None:
        self._run, self._backlog, self._written, self._progress = run, backlog, written, Progress(backlog.size)
        self._uncommitted: dict[tuple[int, str], list[str]] = defaultdict(list)
        self._done: Counter[int] = Counter()

    def finish(self, number: int) -> int:
        """Returns when all of one queue's results are committed, with the number of its items."""
        wanted = sum(waiting.items for waiting in self._backlog.files if waiting.queue == number)
        committed_at = time.monotonic()
        while self._done[number] < wanted:
            self._run.activity = f"score, {self._progress}"
            call = next(self._written)
            self._done[call["queue"]] += call["items"]
            self._progress.add(call["items"])
            for table, path in call["files"]:
                self._uncommitted[call["queue"], table].append(path)
            if time.monotonic() - committed_at > COMMIT_SECONDS:
                self._commit(number)
                committed_at = time.monotonic()
        self._commit(number)
        return wanted

    def _commit(self, number: int) -> None:
        """The first table commits last, so an item that is in it is in the others too."""
        for table in reversed(self._backlog.queues[number].tables):
            if paths := self._uncommitted.pop((number, table.name), None):
                self._run.check_lock()
                commit_files(self._run.lake, table, paths)
