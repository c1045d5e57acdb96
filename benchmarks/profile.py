"""The cost per record of `ingest` and `mine`, in one process without Spark: `python -m benchmarks.profile PATH`.

Each stage runs once to load what it needs, and is then timed in CPU seconds. Nothing is cached by page or text.
"""

import argparse
import cProfile
import pstats
import resource
import time
from collections.abc import Callable

import pyarrow as pa

from folkways.conf.codes import language_code
from folkways.conf.inputs import InputSpec
from folkways.conf.settings import IngestSettings
from folkways.jobs.ingest.worker import Reader
from folkways.lake.tables import DIALOGUES, NORMS
from folkways.sources import discover, whole
from folkways.udfs.mining.candidates import INPUT_COLUMNS, mine_dialogues, mine_norms
from folkways.udfs.selection.takedowns import Takedowns

Batches = list[pa.RecordBatch]


def timed(stage: Callable[[], Batches]) -> tuple[Batches, float]:
    """The stage's output, and its CPU seconds."""
    start = time.process_time()
    return stage(), time.process_time() - start


def minable(staged: Batches) -> Batches:
    """The rows and columns that `mine` reads."""
    wanted = {*DIALOGUES.schema.names, *INPUT_COLUMNS.split()} - {"signature"}
    columns = [name for name in staged[0].schema.names if name in wanted]
    return [batch.filter(batch["text_hash"].is_valid()).select(columns) for batch in staged]


def main() -> None:
    """Prints a row for each stage."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", help="a file, folder or glob, small enough for its text to fit in memory")
    parser.add_argument("--languages", help="comma-separated codes; by default all")
    parser.add_argument("--functions", type=int, default=0, help="also list each stage's N slowest functions")
    arguments = parser.parse_args()
    languages = frozenset(filter(None, map(language_code, (arguments.languages or "").split(","))))
    spec, reader = InputSpec(path=arguments.path), Reader(IngestSettings(), languages or None, Takedowns(), {})
    if not (task := [(whole(file), spec) for file in discover(spec, {})]):
        parser.error(f"no file matches {arguments.path}")
    stages: dict[str, Callable[[], Batches]] = {
        "ingest": lambda: list(reader.batches(task)),
        "dialogues": lambda: [mine_dialogues(batch, DIALOGUES.schema) for batch in pages],
        "norms": lambda: [mine_norms(batch, NORMS.schema) for batch in pages],
    }
    pages: Batches = []
    records, costs = 0, {}
    print(f"Imports took {time.process_time():.2f} s.\n\nstage        rows  first s   warm s  ms a record  of ingest")
    for name, stage in stages.items():
        first = timed(stage)[1]
        batches, costs[name] = timed(stage)
        rows = sum(map(len, batches))
        if name == "ingest":
            pages = minable(batches)
            records = rows = sum(batch["role"].to_pylist().count("document") for batch in batches)
        each, share = 1000 * costs[name] / max(records, 1), costs[name] / costs["ingest"]
        print(f"{name:9} {rows:7} {first:8.2f} {costs[name]:8.2f} {each:12.2f} {share:10.0%}")
    print(f"\nPeak memory was {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB.")
    for stage in stages.values() if arguments.functions else ():
        with cProfile.Profile() as profile:
            stage()
        pstats.Stats(profile).strip_dirs().sort_stats("cumulative").print_stats(arguments.functions)


if __name__ == "__main__":
    main()
