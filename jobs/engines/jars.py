"""Finds Java, and downloads the Delta and S3 jars from Maven into a cache, using Spark's own resolver."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from folkways.errors import FolkwaysError

_SPARK_MINOR = ".".join(version("pyspark").split(".")[:2])
DELTA = f"io.delta:delta-spark_{_SPARK_MINOR}_2.13:{version('delta-spark')}"
"""The Maven coordinates of the Delta jar that matches the installed delta-spark and pyspark."""
S3 = "org.apache.hadoop:hadoop-aws:3.4.2"  # It must match the Hadoop inside pyspark.


def cache_home() -> Path:
    """Where downloads are kept."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "folkways"


def spark_home() -> Path:
    """The folder of the Spark installation that pyspark will start."""
    spec = find_spec("pyspark")
    assert spec and spec.origin
    return Path(os.environ.get("SPARK_HOME") or Path(spec.origin).parent)


def require_java() -> str:
    """Selects Java 17 or later from JAVA_HOME, the PATH or the virtualenv, and returns its version banner."""
    homes = [os.environ.get("JAVA_HOME"), None, f"{sys.prefix}/java/lib/jvm"]
    for home in homes:
        java = shutil.which("java", path=f"{home}/bin" if home else None)
        banner = subprocess.run([java, "-version"], capture_output=True, text=True).stderr if java else ""
        if (major := re.search(r'version "(\d+)', banner)) and int(major[1]) >= 17:
            if home:
                os.environ["JAVA_HOME"] = home
            else:
                os.environ.pop("JAVA_HOME", None)
            return banner[major.start() :]
    raise FolkwaysError(
        "Spark needs Java 17 or later, and none was found. Install it with "
        "`sudo apt-get install openjdk-17-jre-headless` or `brew install openjdk@17`, or set JAVA_HOME."
    )


def fetch_jars(package: str) -> list[Path]:
    """A package's jar, and those of its dependencies that Spark lacks."""
    folder = cache_home() / "jars" / package.replace(":", "_")
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            resolved = _resolve(package, Path(scratch))
            if not folder.is_dir():  # Another process may have downloaded it in the meantime.
                resolved.rename(folder)
    return sorted(folder.glob("*.jar"))


def _resolve(package: str, scratch: Path) -> Path:
    (scratch / "nothing.py").touch()
    submit = [f"{spark_home()}/bin/spark-submit", "--packages", package, "--conf", f"spark.jars.ivy={scratch}"]
    environment = {"SPARK_HOME": str(spark_home()), "SPARK_LOCAL_IP": "127.0.0.1", "PYSPARK_PYTHON": sys.executable}
    done = subprocess.run(
        [*submit, scratch / "nothing.py"], capture_output=True, text=True, env=os.environ | environment
    )
    if done.returncode:
        cause = next((line.strip() for line in done.stderr.splitlines() if "Exception" in line), done.stderr[-300:])
        raise FolkwaysError(
            f"{package} could not be fetched from Maven: {cause}\nCheck the network, or put the jars on Spark's class "
            "path and set spark.jars=provided."
        )
    in_spark = {_artifact(jar.name) for jar in (spark_home() / "jars").glob("*.jar")}
    for jar in (scratch / "jars").glob("*.jar"):
        if _artifact(jar.name.partition("_")[2]) in in_spark:
            jar.unlink()
    return scratch / "jars"


def _artifact(name: str) -> str:
    return re.sub(r"-\d+\..*", "", name)
