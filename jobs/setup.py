"""Does ahead of time what the first run would do: downloads, and the compiling of kernels."""

import pyarrow as pa

from folkways.conf.settings import Settings
from folkways.jobs.engines.jars import DELTA, S3, fetch_jars, require_java
from folkways.udfs import components, minhash, quality
from folkways.udfs.language import model_version
from folkways.udfs.scoring import fetch_models


def prepare(settings: Settings, s3: bool) -> None:
    """Everything is cached, so a second call downloads nothing."""
    if settings.spark.jars == "fetch":
        require_java()
        for package in (DELTA, S3) if s3 else (DELTA,):
            fetch_jars(package)
    model_version(settings.ingest.language_model)
    fetch_models(settings.score)
    texts = pa.array(["Any text that is long enough to be cut into shingles will do."])
    quality.statistics(texts)
    minhash.bands(minhash.as_bins(minhash.signatures(texts)), 8)
    components.contract(pa.table({"node": ["b"], "root": ["a"]}))
