from types import SimpleNamespace

import pytest

from folkways.jobs.engines.overlap import at_once
from folkways.jobs.engines.spark_session import DELTA_PROPERTIES
from folkways.jobs.engines.spark_sizing import PARTITIONS, fit_session, properties_for, stored_bytes, unfit_session
from folkways.jobs.pipeline import writing
from folkways.lake.ledger import Work
from folkways.lake.tables import DOCUMENTS, NORMS, ROBOTS

GB = 1 << 30


def session_with(properties):
    conf = SimpleNamespace(get=properties.get, set=properties.__setitem__, unset=lambda key: properties.pop(key, None))
    return SimpleNamespace(version="4.1.0", conf=conf, sparkContext=SimpleNamespace(defaultParallelism=100))


@pytest.mark.parametrize(("size", "partitions"), [(0, 1), (GB, 200), (100 * GB, 1600), (100_000 * GB, 10_000)])
def test_partitions_grow_with_the_data_in_whole_waves(size, partitions):
    assert int(properties_for(size, cores=100)[PARTITIONS]) == partitions


def test_a_session_follows_the_data_and_is_left_as_it_was_found():
    session = session_with(properties := {})
    fit_session(session, 0)
    assert properties["spark.sql.adaptive.enabled"] == "false"
    fit_session(session, 100 * GB)
    assert properties[PARTITIONS] == "1600" and "spark.sql.adaptive.enabled" not in properties
    unfit_session(session)
    assert properties == {}


def test_what_the_user_sets_before_or_meanwhile_stays():
    session = session_with(properties := {"spark.sql.adaptive.enabled": "true"})
    fit_session(session, 0)
    properties[PARTITIONS] = "7"
    fit_session(session, 100 * GB)
    unfit_session(session)
    assert properties == {"spark.sql.adaptive.enabled": "true", PARTITIONS: "7"}


@pytest.fixture
def supplied(monkeypatch):
    """The properties of a session that the platform has started."""
    session = session_with(properties := DELTA_PROPERTIES | {"spark.sql.session.timeZone": "Asia/Seoul"})
    monkeypatch.setattr("pyspark.sql.SparkSession.getActiveSession", lambda: session)
    return properties


def test_a_supplied_session_gets_its_properties_back(empty_lake, supplied):
    before = dict(supplied)
    with writing(empty_lake, {}, "run") as run:
        assert run.frames.spark.conf.get("spark.sql.session.timeZone") == "UTC"
    assert supplied == before


def test_a_small_file_that_is_read_late_does_not_shrink_a_large_batch(empty_lake, supplied):
    with writing(empty_lake, {}, "run") as run, run.job("ingest"):
        assert run.frames
        with run.attempt(Work("ingest", 1)):
            run.fit_spark(100 * GB)
            run.fit_spark(0)
            assert supplied[PARTITIONS] == "1600"
        with run.attempt(Work("ingest", 2)):
            assert supplied[PARTITIONS] == "1"


def test_a_lakes_size_is_that_of_its_items_and_robots(empty_lake):
    assert stored_bytes(empty_lake) == 0
    files = []
    for table in (DOCUMENTS, NORMS, ROBOTS):
        empty_lake.write(table, [{"host": "a.example", "batch": 1}])
        files += empty_lake.files(table)
    assert stored_bytes(empty_lake) == sum(map(empty_lake.fs.size, files))


def test_steps_at_once_all_end_before_an_error_is_raised():
    ended = []
    with pytest.raises(ZeroDivisionError):
        at_once({"fails": lambda: 1 / 0} | {n: lambda n=n: ended.append(n) for n in range(9)})
    assert sorted(ended) == list(range(9))
    assert at_once({"a": lambda: 1, "b": lambda: 2}) == {"a": 1, "b": 2}
