"""Writes a release as shuffled shards."""

from collections.abc import Sequence
from datetime import UTC, datetime

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.errors import UsageError
from folkways.exports.shards import WRITTEN, Destination
from folkways.jobs.engines.frames import Batches, map_arrow
from folkways.jobs.failures import without_secrets
from folkways.jobs.run import Run
from folkways.lake.books import EXPORTS
from folkways.lake.releases import find_release
from folkways.lake.tables import CURATED
from folkways.udfs.batches import Row


def export(run: Run, to: str, name: str | None, kinds: Sequence[str], splits: Sequence[str]) -> None:
    """Writes `KIND/LANGUAGE/SPLIT/NUMBER.parquet`. Takedowns have been carried out before any command starts."""
    if (release := find_release(run.lake, name)) is None:
        raise UsageError("The lake has no release to export. Publish one with `folkways run`.")
    fs, root = Destination(to, run.settings.storage).locate()
    destination = Destination(root if "file" in fs.protocol else to, run.settings.storage)
    destination.require_empty()
    with run.job("export", reads=[CURATED[kind] for kind in kinds]):
        run.outcomes[-1].status, run.release = "done", release["release"]
        where = without_secrets(destination.uri)
        run.write(
            EXPORTS, [{"release": run.release, "format": "parquet", "destination": where, "at": datetime.now(UTC)}]
        )
        files: list[Row] = []
        for kind in kinds:
            rows = run.frames.read(CURATED[kind], run.release).where(F.col("split").isin(*splits))
            files += _write(_sharded(run, rows, kind), destination)
        destination.write_manifest(release, files)
        run.count(rows=sum(file["rows"] for file in files), shards=len(files))


def _sharded(run: Run, rows: DataFrame, kind: str) -> DataFrame:
    """Rows with the `shard` that their hash draws, each shard in one task and in shuffled order."""
    group, seed = ["language", "split"], F.lit(run.settings.release.seed)
    shards = rows.groupBy(*group).agg(F.ceil(F.count("*") / run.settings.export.shard_rows).alias("shards"))
    number = F.format_string("%05d", F.pmod(F.xxhash64("item_id", F.lit("shard"), seed), F.col("shards")))
    named = rows.join(F.broadcast(shards), group, "inner").select(
        *rows.columns, F.concat_ws("/", F.lit(f"{kind}s"), *group, number).alias("shard")
    )
    return named.repartition("shard").sortWithinPartitions("shard", F.xxhash64("item_id", F.lit("order"), seed))


def _write(rows: DataFrame, destination: Destination) -> list[Row]:
    def write(batches: Batches) -> Batches:
        yield pa.RecordBatch.from_pylist(list(destination.write_shards(batches)), WRITTEN)

    return [row.asDict() for row in map_arrow(rows, write, WRITTEN).collect()]
