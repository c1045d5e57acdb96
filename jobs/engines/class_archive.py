"""A class-data-sharing archive, from which a local JVM maps Spark's classes in place of loading them one by one."""

from pathlib import Path

from folkways.jobs.engines.jars import DELTA, cache_home, fetch_jars, spark_home
from folkways.udfs.identity import fingerprint


def archive_path(java: str) -> Path:
    """Where `folkways fetch` puts the archive for this Spark, and the Java with this version banner."""
    home = spark_home()
    # In whole seconds, because a container image keeps no more.
    jars = [(jar.name, int(jar.stat().st_mtime)) for jar in (*fetch_jars(DELTA), *sorted(home.glob("jars/*.jar")))]
    return cache_home() / "classes" / fingerprint(str(home)) / f"{fingerprint(java, jars)}.jsa"
