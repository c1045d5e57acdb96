"""Downloads jars and models, and compiles the kernels, so that the first run need not."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, cast

import pyarrow as pa

from folkways.conf.inputs import InputSpec
from folkways.conf.settings import Settings
from folkways.inference.downloads import fetch_models, whisper_folder
from folkways.jobs.engines.class_archive import archive_path
from folkways.jobs.engines.jars import DELTA, S3, fetch_jars, require_java
from folkways.jobs.ingest.worker import Reader
from folkways.lake.store import Lake
from folkways.lake.tables import DIALOGUES, NORMS
from folkways.sample import write_sample
from folkways.sources import discover, whole
from folkways.udfs.dedupe import components, minhash
from folkways.udfs.mining.candidates import mine_dialogues, mine_norms
from folkways.udfs.selection.takedowns import Takedowns


def prepare(settings: Settings, s3: bool, speech: bool = False) -> None:
    """Everything is cached, so a second call downloads nothing."""
    if settings.spark.jars == "fetch":
        require_java()
        for package in (DELTA, S3) if s3 else (DELTA,):
            fetch_jars(package)
    fetch_models(settings.score)
    if speech:
        whisper_folder(settings.speech)
    _warm_up(settings)
    if settings.spark.jars == "fetch" and "PYSPARK_GATEWAY_PORT" not in os.environ:
        try:
            _archive_classes(archive_path(require_java()))
        except (OSError, subprocess.CalledProcessError) as error:
            cause = getattr(error, "stderr", "").strip().rpartition("\n")[2] or error
            print(f"Spark's classes were not saved, so it will start a little more slowly: {cause}", file=sys.stderr)


def _archive_classes(archive: Path) -> None:
    """Runs the jobs on the sample in a JVM that saves its classes."""
    if archive.exists():
        return
    archive.parent.mkdir(parents=True, exist_ok=True)
    print("Running the jobs on a sample, so that Spark starts faster from now on.", file=sys.stderr)
    with tempfile.TemporaryDirectory(dir=archive.parent) as folder:
        program = f"from {__name__} import rehearse; rehearse({folder!r})"
        subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, errors="replace", check=True)
        for outdated in archive.parent.glob("*.jsa"):
            outdated.unlink(missing_ok=True)
        Path(folder, "draft.jsa").replace(archive)


def rehearse(folder: str) -> None:
    """In a process of its own, runs the jobs, and waits for the JVM to write its archive into the folder."""
    from pyspark import SparkContext

    from folkways.jobs.pipeline import JOBS, run_jobs, writing

    write_sample(Path(folder, "input"))
    conf = {"spark.driver.defaultJavaOptions": f'"-XX:ArchiveClassesAtExit={folder}/draft.jsa"'}
    given = {"inputs": [f"{folder}/input"], "score": {"kinds": []}, "spark": {"conf": conf}}
    with writing(Lake(f"{folder}/lake"), given, "run") as run:
        run_jobs(run, list(JOBS))
    jvm = cast(Any, SparkContext)._gateway.proc
    jvm.stdin.close()
    sys.exit(jvm.wait())


def _warm_up(settings: Settings) -> None:
    """Ingests and mines the sample in memory, which fetches the language model and fills numba's cache."""
    with tempfile.TemporaryDirectory() as folder:
        write_sample(Path(folder))
        spec, reader = InputSpec(path=folder), Reader(settings.ingest, None, Takedowns(), {})
        for batch in reader.batches([(whole(file), spec) for file in discover(spec, {})]):
            pages = batch.filter(batch["text_hash"].is_valid())
            mine_dialogues(pages, DIALOGUES.schema)
            signatures = mine_norms(pages, NORMS.schema)["signature"].to_pylist()
            minhash.bands(minhash.as_bins(pa.array(filter(None, signatures), pa.binary())), 8)
    components.contract(pa.table({"node": ["b"], "root": ["a"]}))
