"""Reads files in Spark tasks, into rows that wait in the lake's staging folder."""

import heapq
import pickle
from collections.abc import Callable, Collection
from dataclasses import replace
from math import ceil
from typing import NamedTuple

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.conf.inputs import InputSpec
from folkways.jobs.engines.frames import Batches, map_arrow, union
from folkways.jobs.engines.spark_models import send_language_model
from folkways.jobs.ingest.plan import Input
from folkways.jobs.ingest.worker import STAGED, Reader, Task
from folkways.jobs.run import Run
from folkways.sources import Part, Storage, Unreachable, split, whole

OPENING_COST = 4096
"""Opening a file takes about as long as reading this many bytes."""
SMALLEST_PART = 4 << 20
CUTS = pa.schema([("parts", pa.binary())])


class Summary(NamedTuple):
    """How the reading of one part of a file ended."""

    source_uri: str
    reason: str
    """`read`, or why it was not."""
    detail: str
    """What was ignored, as JSON, or what failed."""
    unread: int | None = None
    """The bytes lost to damage."""
    sites: list[str] | None = None
    """The sites of its loose posts."""


class Staged(NamedTuple):
    """What some files gave."""

    rows: DataFrame
    summaries: list[Summary]

    def plus(self, other: "Staged") -> "Staged":
        """These files and the other ones."""
        return Staged(self.rows.union(other.rows), self.summaries + other.summaries)

    def without(self, uris: Collection[str]) -> "Staged":
        """As if these files had not been read."""
        rows = self.rows.where(~F.col("source_uri").isin(list(uris))) if uris else self.rows
        return Staged(rows, [summary for summary in self.summaries if summary.source_uri not in uris])

    def ended(self, reason: str) -> set[str]:
        """The files that have a part whose reading ended so."""
        return {summary.source_uri for summary in self.summaries if summary.reason == reason}

    def broken(self) -> dict[str, Summary]:
        """The files that were not read to their end."""
        return {summary.source_uri: summary for summary in self.summaries if summary.reason != "read"}

    def sites(self) -> dict[str, set[str]]:
        """The sites of each file that has loose posts."""
        found: dict[str, set[str]] = {}
        for summary in self.summaries:
            if summary.sites:
                found.setdefault(summary.source_uri, set()).update(summary.sites)
        return found


def stage(run: Run, inputs: list[Input], reader: Reader) -> Staged:
    """A file that fails a checksum late is read again, with the checksums first."""
    recorded, others = [one for one in inputs if one.is_recorded], [one for one in inputs if not one.is_recorded]
    parts = [_read(run, _tasks(run, others, reader.storage), reader)] if others or not recorded else []
    if recorded:
        from folkways.jobs.ingest.recordings import recorded_rows

        uploaded = run.frames.upload(reader.with_signals(recorded_rows(run.lake, recorded, reader)))
        parts += [] if uploaded is None else [uploaded]
    rows = run.frames.stage(union(parts))
    summaries = rows.where("role = 'summary'").select("source_uri", "reason", "detail", "source_offset", "sites")
    staged = Staged(rows, [Summary(*row) for row in summaries.collect()])
    if not (altered := staged.ended("altered")):
        return staged
    again = [entry for entry in inputs if entry.file.uri in altered]
    return staged.without(altered).plus(stage(run, again, replace(reader, trusting=False)))


def for_tasks(run: Run, reader: Reader) -> Callable[[], Reader]:
    """A function that gives a task the reader, with the language model where that task's machine has it."""
    sent = send_language_model(run.frames.spark.sparkContext, reader.settings.language_model)
    return lambda: replace(reader, settings=reader.settings.model_copy(update={"language_model": sent.setting()}))


def _tasks(run: Run, inputs: list[Input], storage: Storage) -> list[Task]:
    """Splits the large files, and spreads the parts over tasks of similar size, at least one for each core."""
    total = sum(entry.file.size + OPENING_COST for entry in inputs)
    most, cores = run.settings.reading.task_bytes, run.frames.cores
    run.fit_spark(total)
    limits = run.settings.ingest.limits
    part_bytes = min(most, max(ceil(total / cores), SMALLEST_PART))

    def cut(entry: Input) -> list[tuple[Part, InputSpec]]:
        try:
            return [(part, entry.spec) for part in split(entry.file, entry.spec, storage, part_bytes, limits)]
        except (Unreachable, FileNotFoundError):  # Reading the file will fail in the same way, and record that.
            return [(whole(entry.file), entry.spec)]

    parts = [(whole(entry.file), entry.spec) for entry in inputs if entry.file.size <= part_bytes]
    if large := [entry for entry in inputs if entry.file.size > part_bytes]:

        def cut_all(numbers: Batches) -> Batches:  # An RDD's tasks would start Python workers of their own.
            for batch in numbers:
                yield pa.record_batch([[pickle.dumps(cut(large[n])) for n in batch["id"].to_pylist()]], schema=CUTS)

        cuts = map_arrow(run.frames.spark.range(len(large), numPartitions=len(large)), cut_all, CUTS)
        parts += [part for row in cuts.collect() for part in pickle.loads(row.parts)]
    tasks: list[Task] = [[] for _ in range(max(1, min(len(parts), cores * ceil(total / most / cores))))]
    loads = [(0, index) for index in range(len(tasks))]
    for part, spec in sorted(parts, key=lambda pair: -pair[0].size):
        load, index = loads[0]
        tasks[index].append((part, spec))
        heapq.heapreplace(loads, (load + part.size + OPENING_COST, index))
    return tasks


def _read(run: Run, tasks: list[Task], reader: Reader) -> DataFrame:
    own_reader = for_tasks(run, reader)

    def read(numbers: Batches) -> Batches:
        here = own_reader()
        for batch in numbers:
            for number in batch["id"].to_pylist():
                yield from here.batches(tasks[number])

    return map_arrow(run.frames.spark.range(len(tasks), numPartitions=len(tasks)), read, STAGED)
