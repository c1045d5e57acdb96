"""How `dedupe` grows with the lake: `python -m benchmarks.dedupe [--sizes 100000 1000000]`.

The documents are random words, of which a tenth are exact copies, a tenth near copies, and a twentieth copies of one
page. After the first run, 1% more arrive. Executors run in processes of their own, so that the driver's memory can be
measured separately.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import psutil
import pyarrow as pa
from deltalake import write_deltalake

from folkways.jobs.dedupe.clusters import bucketed, comparable_items
from folkways.jobs.engines.jars import DELTA, fetch_jars, spark_home
from folkways.jobs.pipeline import run_jobs, writing
from folkways.lake.ledger import Ledger, Work
from folkways.lake.store import Lake
from folkways.lake.tables import DOCUMENTS
from folkways.udfs.dedupe.minhash import exact_key, signatures
from folkways.udfs.identity import content_id

CHUNK, LETTERS = 50_000, 600
NAMES = ("seconds", "CPU seconds", "copies", "MB driver JVM", "MB driver Python")


def fill(root: str, size: int, batch: int) -> None:
    """Writes only the columns that `dedupe` reads. Of every 101 documents, batch 2 has one, and batch 1 the rest."""
    lake, rng, total = Lake(root), np.random.default_rng(0), size + size // 100
    lake.create()
    for start in range(0, total, CHUNK):
        letters = rng.integers(97, 123, (CHUNK, LETTERS), np.uint8)
        letters[1::10], letters[3::10, :-20], letters[5::20] = (
            letters[::10],
            letters[2::10, :-20],
            97 + np.arange(LETTERS) ** 2 % 26,
        )
        numbers = [number for number in range(start, min(start + CHUNK, total)) if (number % 101 == 0) == (batch == 2)]
        texts = [letters[number - start].tobytes().decode() for number in numbers]
        known = {
            "doc_id": pa.array([content_id(str(number)) for number in numbers], pa.string()),
            "text_hash": pa.array(map(exact_key, texts), pa.string()),
            "signature": signatures(pa.array(texts, pa.string())),
            "batch": pa.repeat(pa.scalar(batch, pa.int32()), len(texts)),
        }
        columns = [known.get(field.name, pa.nulls(len(texts), field.type)) for field in DOCUMENTS.schema]
        write_deltalake(lake.delta(DOCUMENTS), pa.table(columns, schema=DOCUMENTS.schema), mode="append")
    Ledger(lake).record("done", "benchmark", Work("mine", batch))


def cpu_seconds() -> float:
    """What this process and all that it has started have used so far."""
    own = psutil.Process()
    return float(sum(sum(process.cpu_times()[:4]) for process in (own, *own.children(recursive=True))))


def measure(root: str) -> None:
    """Prints the figures of `NAMES`, without start-up."""
    cores = os.cpu_count() or 1
    os.environ |= {"SPARK_HOME": str(spark_home()), "SPARK_SCALA_VERSION": "2.13"}
    properties = {
        "spark.executor.extraClassPath": os.pathsep.join(map(str, fetch_jars(DELTA))),
        "spark.executor.memory": "2g",
    }
    spark = {"master": f"local-cluster[1,{cores},2048]", "driver_memory": "600m", "conf": properties}
    with writing(Lake(root), {"spark": spark}, "dedupe") as run:
        # In a whole run, the earlier jobs have started the Python workers, and have read and written Parquet.
        run.frames.stage(bucketed(comparable_items(run.frames).limit(100).repartition(cores), 8))
        started = cpu_seconds()
        run_jobs(run, ["dedupe"])
        spent, outcome = cpu_seconds() - started, run.outcomes[-1]
        jvm = run.frames.spark.sparkContext._gateway.proc.pid  # type: ignore[union-attr]
        peak = next(line for line in Path(f"/proc/{jvm}/status").read_text().splitlines() if line.startswith("VmHWM"))
    python = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(outcome.seconds, spent, outcome.counts["copies"], int(peak.split()[1]) / 1024, python / 1024)


def in_new_process(call: str) -> list[float]:
    """The figures that a function of this module prints."""
    command = [sys.executable, "-c", f"from benchmarks.dedupe import *; {call}"]
    printed = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    return list(map(float, printed.split()[-len(NAMES) :]))


def show(label: str, figures: list[float], bases: list[float]) -> None:
    """Prints each figure with its ratio to its base."""
    shown = (f"{n:,.0f} {name} (x{n / base:.2f})" for name, n, base in zip(NAMES, figures, bases, strict=True))
    print(f"{label}: {', '.join(shown)}", flush=True)


def main() -> None:
    """Compares each size with the first, and its increment with its own first run."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[100_000, 1_000_000])
    first: list[float] = []
    for size in parser.parse_args().sizes:
        with tempfile.TemporaryDirectory() as folder:
            in_new_process(f"fill({folder!r}, {size}, batch=1)")
            whole = in_new_process(f"measure({folder!r})")
            show(f"{size:,} documents", whole, first := first or whole)
            in_new_process(f"fill({folder!r}, {size}, batch=2)")
            show("  1% more", in_new_process(f"measure({folder!r})"), whole)


if __name__ == "__main__":
    main()
