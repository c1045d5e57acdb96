"""Starts a Spark session that can write Delta, or uses the one that the platform provides."""

import os
import re
import sys
from contextlib import ExitStack
from typing import Any, cast
from urllib.parse import urlsplit

from pyspark.sql import SparkSession

from folkways.conf.settings import SparkSettings
from folkways.errors import UsageError
from folkways.jobs.engines.class_archive import archive_path
from folkways.jobs.engines.frames import FEW_LOCAL_FILES
from folkways.jobs.engines.jars import DELTA, S3, fetch_jars, require_java
from folkways.jobs.engines.spark_support import check_platform, check_version
from folkways.lake.store import Lake

EXTENSION, CATALOG = "io.delta.sql.DeltaSparkSessionExtension", "spark.sql.catalog.spark_catalog"
DELTA_PROPERTIES = {
    "spark.sql.extensions": EXTENSION,
    CATALOG: "org.apache.spark.sql.delta.catalog.DeltaCatalog",
}
OWN_SESSION = {
    "spark.app.name": "folkways",
    "spark.api.mode": "classic",  # With pyspark-connect installed, the default is Spark Connect.
    "spark.ui.showConsoleProgress": "false",
    "spark.python.sql.dataFrameDebugging.enabled": "false",  # It walks the stack for every column expression.
    "spark.sql.codegen.cache.maxEntries": "2000",  # Every batch reruns more plans than the default cache holds.
}
# Properties that the jobs rely on. All of them can be set on a running session.
JOB_PROPERTIES = {
    "spark.sql.session.timeZone": "UTC",
    "spark.sql.parquet.compression.codec": "zstd",
    "spark.sql.parquet.outputTimestampType": "TIMESTAMP_MICROS",
    "spark.sql.parquet.datetimeRebaseModeInWrite": "CORRECTED",
    "spark.sql.parquet.columnarReaderBatchSize": "512",
    "parquet.block.size": str(32 << 20),  # Each task holds a row group of what it reads, and of what it writes.
    "spark.sql.execution.arrow.maxBytesPerBatch": str(16 << 20),
    "spark.sql.execution.arrow.maxRecordsPerBatch": "2048",  # Measuring a batch with null lists takes quadratic time.
    "spark.sql.files.ignoreMissingFiles": "false",  # After a vacuum, a read must fail, and not give fewer rows.
    "spark.sql.files.ignoreCorruptFiles": "false",
    "spark.databricks.delta.writeChecksumFile.enabled": "false",
    "spark.databricks.delta.replaceWhere.dataColumns.enabled": "false",
}
# Python does the heavy work. The JVM's optimising compiler would only take cores from it.
LOCAL_JVM = (
    "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=256m -XX:MetaspaceSize=256m "
    "-Darrow.enable_unsafe_memory_access=true "  # Spark measures a batch for Python again after every row.
    "-XX:+UseParallelGC -XX:GCTimeRatio=9"  # The heap grows only when collecting takes a tenth of the time.
)
UNUSED_BY_LOCAL_FILES = (
    r"^(yarn|dfs|ipc|ha|fs\.(s3a|azure|adl|abfs|viewfs|ftp)|hadoop\.(registry|http|security|ssl|zk)"
    r"|mapreduce\.(job|jobhistory|map|reduce|shuffle|task|client))\."
)
YOUNG_MB, TASK_MB = 96, 160
"""Megabytes for each core of a local session: the JVM's young generation, and a task's memory before it spills."""
RESERVED_MB = 300
"""The part of the heap that Spark reserves for itself."""


def start_spark(settings: SparkSettings, lake: Lake) -> tuple[SparkSession, bool]:
    """Returns the session, and whether it was started here, in which case the caller must stop it."""
    check_platform(settings)
    supplied = SparkSession.getActiveSession()
    session = supplied or SparkSession.builder.config(map=dict(_properties(settings, lake))).getOrCreate()
    check_version(session.version, "The session")
    if not _has_delta(session):
        options = " ".join(f"--conf {key}={value}" for key, value in DELTA_PROPERTIES.items())
        raise UsageError(f"The Spark session was started without Delta. Start it with --packages {DELTA} {options}")
    for key, value in JOB_PROPERTIES.items():
        session.conf.set(key, str(settings.conf.get(key, value)))
    if supplied is None and lake.is_local and _is_own_local(settings):
        _drop_hadoop_defaults(session)
    return session, supplied is None


def restore_on_exit(cleanup: ExitStack) -> None:
    """If a session is already running, has `cleanup` undo what `start_spark` will set on it."""
    if (session := SparkSession.getActiveSession()) is None:
        return
    for key in JOB_PROPERTIES:
        if (value := session.conf.get(key, None)) is None:
            cleanup.callback(session.conf.unset, key)
        else:
            cleanup.callback(session.conf.set, key, value)


def _drop_hadoop_defaults(session: SparkSession) -> None:
    """Spark serialises Hadoop's thousand defaults for every scan and task, and a local lake needs few of them."""
    hadoop = cast(Any, session.sparkContext)._jsc.hadoopConfiguration()
    for key in hadoop.getValByRegex(UNUSED_BY_LOCAL_FILES).keySet().toString().strip("[]").split(", "):
        hadoop.unset(key)


def _is_own_local(settings: SparkSettings) -> bool:
    """Whether a new session would be on this machine, in a JVM that Folkways starts."""
    master = str(settings.conf.get("spark.master", settings.master or "local"))
    return "PYSPARK_GATEWAY_PORT" not in os.environ and master.startswith("local")


def _has_delta(session: SparkSession) -> bool:
    """Databricks has Delta built in, under class names of its own. Elsewhere it needs the extension and a catalog."""
    extensions, catalog = (session.conf.get(key, None) or "" for key in DELTA_PROPERTIES)
    if "DATABRICKS_RUNTIME_VERSION" in os.environ or "com.databricks." in extensions + catalog:
        return True
    return EXTENSION in extensions and catalog not in ("", "builtin")


def _properties(settings: SparkSettings, lake: Lake) -> dict[str, str]:
    properties = OWN_SESSION | DELTA_PROPERTIES
    if not lake.is_local:
        properties |= _s3_properties()
    if settings.master:
        properties["spark.master"] = settings.master
    if "PYSPARK_GATEWAY_PORT" not in os.environ:  # Under spark-submit, the platform has chosen all the rest.
        java = require_java()
        os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
        local = _is_own_local(settings)
        properties |= {"spark.driver.memory": settings.driver_memory, **(_local_properties(settings) if local else {})}
        if settings.jars == "fetch":
            jars = [str(jar) for package in ([DELTA] if lake.is_local else [DELTA, S3]) for jar in fetch_jars(package)]
            properties |= {"spark.driver.extraClassPath": os.pathsep.join(jars)}
            properties |= {} if local else {"spark.jars": ",".join(jars)}
            if local and lake.is_local and (archive := archive_path(java)).exists():
                properties["spark.driver.extraJavaOptions"] += f' "-XX:SharedArchiveFile={archive}"'
    return properties | {key: str(value) for key, value in settings.conf.items()}


def _local_properties(settings: SparkSettings) -> dict[str, str]:
    """Sizes a local JVM's memory by the number of cores. By default, garbage and buffers would fill its heap."""
    os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
    os.environ.setdefault("MALLOC_ARENA_MAX", "2")  # Otherwise glibc keeps the memory that each JVM thread frees.
    cores, heap = os.cpu_count() or 1, _megabytes(str(settings.conf.get("spark.driver.memory", settings.driver_memory)))
    young = min(YOUNG_MB * cores, heap // 3)
    return {
        "spark.master": settings.master or "local[*]",
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.ui.enabled": "false",
        "spark.sql.ui.explainMode": "simple",  # Spark renders each query's plan even when the UI is off.
        "spark.driver.extraJavaOptions": f"{LOCAL_JVM} -Xms{min(young + TASK_MB * cores, heap)}m -Xmn{young}m",
        "spark.memory.fraction": f"{min(TASK_MB * cores / max(heap - RESERVED_MB, 1), 0.6):.4f}",
        "spark.buffer.pageSize": "2m",
        "spark.python.daemon.module": "folkways.jobs.engines.spark_daemon",
        "spark.hadoop.mapreduce.fileoutputcommitter.marksuccessfuljobs": "false",  # Each file costs two `chmod`s.
        "spark.sql.artifact.isolation.enabled": "false",
        "spark.sql.sources.parallelPartitionDiscovery.threshold": str(FEW_LOCAL_FILES),
        "spark.databricks.delta.snapshotPartitions": "1",
    }


def _megabytes(size: str) -> int:
    """Parses a memory size in Spark's notation, such as `2g`."""
    if not (match := re.fullmatch(r"(\d+)([kmgt]?)b?", size.strip().lower())):
        raise UsageError(f"spark.driver_memory is {size!r}, which is not a memory size. Use one like 2g or 1500m.")
    return int(match[1]) << 10 * "kmgt".index(match[2] or "m") >> 10


def _s3_properties() -> dict[str, str]:
    """S3A reads the AWS keys from the environment, but not the endpoint."""
    if not (endpoint := os.environ.get("AWS_ENDPOINT_URL")):
        return {}
    return {
        "spark.hadoop.fs.s3a.endpoint": endpoint,
        "spark.hadoop.fs.s3a.endpoint.region": os.environ.get("AWS_REGION", "us-east-1"),
        "spark.hadoop.fs.s3a.path.style.access": "true",
        "spark.hadoop.fs.s3a.connection.ssl.enabled": str(urlsplit(endpoint).scheme == "https").lower(),
    }
