"""Refuses a Spark that the jobs cannot run on. It does not import pyspark, so a command can ask before it starts."""

import os
import re

from folkways.conf.settings import SparkSettings
from folkways.errors import UsageError
from folkways.jobs.engines.jars import spark_home

VERSION = "4.1"
"""The Spark that pyproject.toml pins pyspark to."""


def check_platform(settings: SparkSettings) -> None:
    """Refuses Spark Connect, and an installation of another version."""
    mode = settings.conf.get("spark.api.mode", os.environ.get("SPARK_API_MODE", ""))
    signs = {
        "SPARK_REMOTE is set": "SPARK_REMOTE" in os.environ,
        "spark.remote is set": "spark.remote" in settings.conf,
        "spark.master starts with sc://": (settings.master or "").startswith("sc://"),
        "spark.api.mode is connect": str(mode).lower() == "connect",
        "this process has a Connect session": "SPARK_CONNECT_MODE_ENABLED" in os.environ,
    }
    if sign := next((sign for sign, is_seen in signs.items() if is_seen), None):
        raise UsageError(
            f"Spark Connect is not supported ({sign}), because the jobs need a SparkContext. Remove that to run Spark "
            "on this machine, or use spark-submit on the cluster. On Databricks, use dedicated compute."
        )
    for jar in (spark_home() / "jars").glob("spark-core_*-*.jar"):
        check_version(jar.stem.partition("_")[2].partition("-")[2], f"The installation in {spark_home()}")


def check_version(found: str, owner: str) -> None:
    """Refuses any Spark but `VERSION`."""
    if not re.match(rf"{re.escape(VERSION)}\b", found):
        raise UsageError(
            f"{owner} is Spark {found}, and Folkways needs Spark {VERSION}. Use a cluster that has it, such as "
            "emr-spark-8.1.0 on Amazon EMR, or unset SPARK_HOME and run `folkways` itself, which brings its own Spark."
        )
