"""Finds what there is to score. Workers read the items: the driver sees only a count for each file."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from folkways.jobs.run import Run
from folkways.jobs.score.hashes import stored_ids
from folkways.jobs.score.queue import File, Queue
from folkways.jobs.score.scoring import Backlog, Waiting
from folkways.jobs.score.stale import valid_hashes, without_stale
from folkways.jobs.score.workers import Workers
from folkways.lake.commits import commit_files
from folkways.lake.ledger import Work
from folkways.lake.pictures import ALL_ITEMS


class Part(NamedTuple):
    """One batch's work."""

    work: Work
    queue: Queue
    kinds: tuple[str, ...]
    is_sound: bool
    """Whether its stored results are known to hold: they were finished, and only the policy has changed since."""

    def has_work(self) -> bool:
        """Whether it has items to look at or results to check."""
        return bool(self.kinds) or self.needs_check()

    def needs_check(self) -> bool:
        """Whether it has stored results that may no longer hold."""
        return not self.is_sound and any(self.queue.lake.files(table, self.queue.batch) for table in self.queue.tables)


def find_backlog(run: Run, parts: Sequence[Part], workers: Workers) -> Backlog:
    """Removes the results that no longer hold, and counts the items that are then without one."""
    queues, files = [], []
    for number, part in enumerate(parts):
        queue = part.queue
        run.activity = f"score, looking for work in batch {queue.batch}"
        if part.needs_check():
            _remove_stale(run, queue, workers)
        if part.kinds and (stored := run.lake.files(queue.tables[0], queue.batch)):
            queue = replace(queue, scored=workers.share(stored_ids, run.lake, stored))
        counts = {file: workers.submit(queue.count, file) for file in _files(queue, part.kinds)}
        waiting = [Waiting(number, file, count) for file, fetch in counts.items() if (count := fetch())]
        queues.append(queue if waiting else part.queue)  # The ids of a batch with nothing to do are freed.
        files += waiting
    return Backlog(queues, files, run.id)


def _remove_stale(run: Run, queue: Queue, workers: Workers) -> None:
    """This also removes an embedding whose scores were never committed."""
    stored = {table: run.lake.files(table, queue.batch) for table in queue.tables}
    current = [workers.submit(queue.input_hashes, file) for file in _files(queue, queue.content)]
    valid = workers.share(valid_hashes, queue, stored[queue.tables[0]], current)
    for table, paths in stored.items():
        copies = {path: workers.submit(without_stale, queue, table, path, valid) for path in paths}
        if changed := {path: copy for path, fetch in copies.items() if (copy := fetch()) != path}:
            run.check_lock()
            commit_files(run.lake, table, list(filter(None, changed.values())), list(changed))


def _files(queue: Queue, kinds: Iterable[str]) -> list[File]:
    return [File(kind, path) for kind in kinds for path in queue.lake.files(ALL_ITEMS[kind], queue.batch)]
