from importlib.metadata import version
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from folkways.conf.settings import SparkSettings
from folkways.errors import UsageError
from folkways.jobs.engines.spark_session import CATALOG, DELTA_PROPERTIES, EXTENSION, _local_properties, start_spark
from folkways.jobs.engines.spark_support import VERSION


@pytest.mark.parametrize(
    ("cores", "heap", "first", "young", "fraction"),
    [
        (2, "2g", 512, 192, 0.1831),
        (2, "2048", 512, 192, 0.1831),
        (2, "8GB", 512, 192, 0.0405),
        (64, "600m", 600, 200, 0.6),
    ],
)
def test_a_local_jvms_memory_grows_with_the_cores_up_to_its_heap(monkeypatch, cores, heap, first, young, fraction):
    monkeypatch.setattr("os.cpu_count", lambda: cores)
    properties = _local_properties(SparkSettings(driver_memory=heap))
    assert properties["spark.driver.extraJavaOptions"].endswith(f"-Xms{first}m -Xmn{young}m")
    assert float(properties["spark.memory.fraction"]) == fraction


def test_an_invalid_heap_size_is_a_usage_error():
    with pytest.raises(UsageError, match="spark.driver_memory is 'lots'"):
        _local_properties(SparkSettings(driver_memory="lots"))


@pytest.mark.parametrize(
    ("variables", "options"),
    [
        ({"SPARK_REMOTE": "sc://127.0.0.1"}, ()),
        ({"SPARK_CONNECT_MODE_ENABLED": "1"}, ()),
        ({"SPARK_API_MODE": "connect"}, ()),
        ({}, ("--set", "spark.master=sc://127.0.0.1")),
        ({}, ("--set", "spark.conf.spark.remote=sc://127.0.0.1")),
    ],
)
def test_spark_connect_is_refused_before_any_work(folkways, monkeypatch, variables, options):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert "Spark Connect is not supported" in folkways.run(*options, status=2).err
    assert folkways.rows("runs") == []


@pytest.mark.parametrize("found", ["3.5.6-amzn-2", "4.0.2", "4.10.0"])
def test_another_installed_spark_is_refused_before_any_work(folkways, monkeypatch, tmp_path, found):
    (tmp_path / "jars").mkdir()
    (tmp_path / f"jars/spark-core_2.12-{found}.jar").touch()
    monkeypatch.setenv("SPARK_HOME", str(tmp_path))
    assert f"is Spark {found}, and Folkways needs Spark 4.1" in " ".join(folkways.run(status=2).err.split())
    assert folkways.rows("runs") == []


@pytest.mark.parametrize(
    ("found", "properties", "refusal"),
    [
        ("4.1.1-amzn-0", DELTA_PROPERTIES, None),
        ("4.1.0", {CATALOG: "com.databricks.sql.transaction.tahoe.catalog.DeltaCatalog"}, None),
        ("4.1.0", {CATALOG: "com.databricks.sql.managedcatalog.UnityCatalogV2Proxy"}, None),
        ("4.0.0", DELTA_PROPERTIES, "The session is Spark 4.0.0"),
        ("4.1.0", {"spark.sql.extensions": EXTENSION}, "without Delta"),
        ("4.1.0", {}, "without Delta"),
    ],
)
def test_a_platforms_session_needs_our_spark_and_delta(folkways, monkeypatch, found, properties, refusal):
    session = SimpleNamespace(version=found, conf=SimpleNamespace(get=properties.get, set={}.__setitem__))
    monkeypatch.setattr("pyspark.sql.SparkSession.getActiveSession", lambda: session)
    if refusal:
        with pytest.raises(UsageError, match=refusal):
            start_spark(SparkSettings(), folkways.lake)
    else:
        assert start_spark(SparkSettings(), folkways.lake) == (session, False)


def test_the_versions_that_are_named_are_those_that_are_pinned():
    root = Path(__file__).parents[2]
    cluster = yaml.safe_load((root / "deploy/kubernetes/score.yaml").read_text())["spec"]["rayClusterSpec"]
    assert f"ray=={cluster['rayVersion']}" in (root / "requirements.lock").read_text().split()
    assert version("pyspark").startswith(f"{VERSION}.")
