"""Reads one batch of files into its partitions."""

import heapq
import json
import logging
from collections import Counter, defaultdict
from dataclasses import replace
from math import ceil

from pyspark.sql import DataFrame, Window
from pyspark.sql import Row as SparkRow
from pyspark.sql import functions as F

from folkways.conf.inputs import InputSpec
from folkways.jobs.engines.frames import Batches, map_arrow
from folkways.jobs.engines.spark_models import send_language_model
from folkways.jobs.failures import without_secrets
from folkways.jobs.ingest.plan import UNREAD, Input, Plan, finished_batches
from folkways.jobs.ingest.retire import Replacements
from folkways.jobs.ingest.unopened import keep_rows
from folkways.jobs.ingest.worker import STAGED, Reader, Task
from folkways.jobs.run import Run
from folkways.lake import funnel
from folkways.lake.ledger import Work
from folkways.lake.system_tables import SOURCES
from folkways.lake.tables import DOCUMENTS, QUARANTINE, ROBOTS, SIGHTINGS
from folkways.sources import Part, Storage, Unreachable, split, whole
from folkways.sources.locations import without_query
from folkways.udfs.batches import Row
from folkways.udfs.identity import fingerprint

PLACE = ["source_uri", "source_offset"]
OPENING_COST = 4096
"""Opening a file takes about as long as reading this many bytes."""
SMALLEST_PART = 4 << 20
BROADCAST_ROWS = 500_000
GONE = {
    "missing": "The file was deleted before it could be read. Restore it, and give it as an input again.",
    "expired": "The signed URL expired before the file was read. Sign a new one, and give that as an input.",
}
"""Why a file can never be read from its address, so that it fails and does not stay pending."""
log = logging.getLogger("folkways")


def ingest_batch(run: Run, plan: Plan, batch: int, reader: Reader) -> None:
    """Files that could not be fetched get no rows, and so stay pending. A file's earlier rows are left to `retire`."""
    frames, inputs = run.frames, plan.to_read(batch, run.settings.inputs)
    staged, summaries = _stage(run, inputs, reader)
    broken = {row.source_uri: row for row in summaries if row.reason != "read"}
    if broken:
        staged = staged.where(~F.col("source_uri").isin(list(broken)))
    for uri, row in list(broken.items())[:5]:
        log.warning("%s is %s: %s", without_query(uri), row.reason, without_secrets(row.detail))

    records = staged.where("role = 'document'")
    read = [entry.file.uri for entry in inputs if entry.file.uri not in broken]
    repeats = frames.stage(_repeats(run, plan, records, read))
    roles = staged.select("source_uri", "role").union(repeats.select("source_uri", F.lit("repeat")))
    tally = Counter({(uri, role): n for uri, role, n in roles.groupBy("source_uri", "role").count().collect()})
    totals: Counter[str] = Counter()
    for (_, role), count in tally.items():
        totals[role] += count

    kept = keep_rows(run, plan, batch, {uri: row.reason for uri, row in broken.items()})
    missing = [uri for uri, row in broken.items() if row.reason in GONE and uri not in kept]
    damage = staged.where("role = 'damage'").select(*PLACE, "reason", "detail").coalesce(frames.cores)
    if missing:
        gone = [(uri, None, broken[uri].reason, GONE[broken[uri].reason]) for uri in missing]
        damage = damage.union(frames.spark.createDataFrame(gone, damage.schema))
        tally.update((uri, "damage") for uri in missing)
    if totals["repeat"]:
        places = repeats.select(PLACE)
        records = records.join(F.broadcast(places) if totals["repeat"] < BROADCAST_ROWS else places, PLACE, "left_anti")
    robots = staged.where("role = 'robots'").withColumnRenamed("detail", "rules")
    frames.replace(DOCUMENTS, records if totals["document"] else None, batch)
    frames.replace(SIGHTINGS, repeats if totals["repeat"] else None, batch)
    frames.replace(QUARANTINE, damage if totals["damage"] or missing else None, batch)
    frames.replace(ROBOTS, robots if totals["robots"] else None, batch)
    run.tally("ingest", batch, funnel.tally(run.lake, "document", batch))

    ignored: dict[str, Counter[str]] = defaultdict(Counter)
    for row in summaries:
        ignored[row.source_uri].update({} if row.source_uri in broken else json.loads(row.detail))
    unread: Counter[str] = Counter()
    for row in summaries:
        unread[fingerprint(row.source_uri)] += row.source_offset or 0
    if +unread or run.ledger.done(UNREAD, batch):
        run.record("done", Work(UNREAD, batch, details=dict(+unread)))
    settled = [entry for entry in inputs if entry.file.uri not in broken or entry.file.uri in missing]
    sources = [entry.row(batch) | _outcome(entry.file.uri, tally, ignored[entry.file.uri]) for entry in settled]
    # A file that was gone has no version, so that it counts as changed when it comes back.
    run.write(
        SOURCES, [row | {"version": ""} if row["source_uri"] in missing else row for row in sources], f"batch = {batch}"
    )
    run.count(
        files=len(sources), **{key: sum(row[key] for row in sources) for key in ("documents", "repeats", "quarantined")}
    )


def _stage(run: Run, inputs: list[Input], reader: Reader) -> tuple[DataFrame, list[SparkRow]]:
    """The files' rows and summaries. A file that fails a checksum late is read again, with the checksums first."""
    staged = run.frames.stage(_read(run, _tasks(run, inputs, reader.storage), reader))
    summaries = staged.where("role = 'summary'").select(*PLACE, "reason", "detail").collect()
    if not (altered := {row.source_uri for row in summaries if row.reason == "altered"}):
        return staged, summaries
    again, later = _stage(
        run, [entry for entry in inputs if entry.file.uri in altered], replace(reader, trusting=False)
    )
    sound = staged.where(~F.col("source_uri").isin(list(altered)))
    return sound.union(again), [row for row in summaries if row.source_uri not in altered] + later


def _tasks(run: Run, inputs: list[Input], storage: Storage) -> list[Task]:
    """Splits the large files, and spreads the parts over tasks of similar size, at least one for each core."""
    total = sum(entry.file.size + OPENING_COST for entry in inputs)
    most, cores = run.settings.reading.task_bytes, run.frames.cores
    limits = run.settings.ingest.limits
    part_bytes = min(most, max(ceil(total / cores), SMALLEST_PART))

    def cut(entry: Input) -> list[tuple[Part, InputSpec]]:
        try:
            return [(part, entry.spec) for part in split(entry.file, entry.spec, storage, part_bytes, limits)]
        except (Unreachable, FileNotFoundError):  # Reading the file will fail in the same way, and record that.
            return [(whole(entry.file), entry.spec)]

    parts = [(whole(entry.file), entry.spec) for entry in inputs if entry.file.size <= part_bytes]
    if large := [entry for entry in inputs if entry.file.size > part_bytes]:
        parts += run.frames.spark.sparkContext.parallelize(large, len(large)).flatMap(cut).collect()
    tasks: list[Task] = [[] for _ in range(max(1, min(len(parts), cores * ceil(total / most / cores))))]
    loads = [(0, index) for index in range(len(tasks))]
    for part, spec in sorted(parts, key=lambda pair: -pair[0].size):
        load, index = loads[0]
        tasks[index].append((part, spec))
        heapq.heapreplace(loads, (load + part.size + OPENING_COST, index))
    return tasks


def _read(run: Run, tasks: list[Task], reader: Reader) -> DataFrame:
    sent = send_language_model(run.frames.spark.sparkContext, reader.settings.language_model)

    def read(numbers: Batches) -> Batches:
        here = replace(reader, settings=reader.settings.model_copy(update={"language_model": sent.setting()}))
        for batch in numbers:
            for number in batch["id"].to_pylist():
                yield from here.batches(tasks[number])

    return map_arrow(run.frames.spark.range(len(tasks), numPartitions=len(tasks)), read, STAGED)


def _repeats(run: Run, plan: Plan, records: DataFrame, read: list[str]) -> DataFrame:
    """The positions of the records that a file of another batch already has, or that occur earlier in this batch.

    A file that is read again keeps the records that belong to it, whichever other files repeat them.
    """
    places = records.select("doc_id", *PLACE, "fetched_at", "opt_outs")
    if finished_batches(run.ledger):
        earlier = Replacements(run, plan).current(run.frames.read(DOCUMENTS))
        owners = earlier.select("doc_id", F.col("source_uri").alias("owner")).join(places, "doc_id", "left_semi")
        owned = places.join(owners, "doc_id", "left")
    else:
        owned = places.withColumn("owner", F.lit(None).cast("string"))
    order = Window.partitionBy("doc_id").orderBy(F.col("owner").eqNullSafe(F.col("source_uri")).desc(), *PLACE)
    is_known = F.col("owner").isNotNull() & ~F.col("owner").isin(read)
    ranked = owned.withColumn("rank", F.row_number().over(order))
    return ranked.where((F.col("rank") > 1) | is_known).select(places.columns)


def _outcome(uri: str, tally: Counter[tuple[str, str]], ignored: Counter[str]) -> Row:
    readable, damaged = tally[uri, "document"], tally[uri, "damage"]
    is_usable = readable or ignored["robots"]
    return {
        "status": ("partial" if is_usable else "failed") if damaged else ("ok" if readable else "skipped"),
        "documents": readable - tally[uri, "repeat"],
        "repeats": tally[uri, "repeat"],
        "quarantined": damaged,
        "ignored": ignored.total(),
        "ignored_reasons": json.dumps(ignored, sort_keys=True),
    }
