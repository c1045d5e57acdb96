"""The locks, on a local disk and as leases on S3."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from moto.server import ThreadedMotoServer

from folkways.errors import LakeBusy
from folkways.jobs.pipeline import writing
from folkways.lake import lock
from folkways.lake.ledger import Work
from folkways.lake.store import LOCK, Lake
from folkways.lake.system_tables import LEDGER, RUNS, TAKEDOWNS
from tests.waiting import logged


@pytest.fixture
def on_s3(monkeypatch, tmp_path):
    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    monkeypatch.setenv("AWS_ENDPOINT_URL", "http://{}:{}".format(*server.get_host_and_port()))
    for name, value in {"ACCESS_KEY_ID": "test", "SECRET_ACCESS_KEY": "test", "REGION": "us-east-1"}.items():
        monkeypatch.setenv(f"AWS_{name}", value)
    lake = Lake(f"s3://lakes/{tmp_path.name}")
    lake.fs.makedirs("lakes", exist_ok=True)
    yield lake
    server.stop()


@pytest.fixture(params=["disk", "s3"])
def lake(request, tmp_path):
    return request.getfixturevalue("on_s3") if request.param == "s3" else Lake(str(tmp_path))


def holder(lake, take, command):
    with take(lake, command) as check:
        check()
        return lake.fs.cat_file(lake.path(LOCK)).decode()


def test_a_second_long_writer_is_refused_until_the_first_has_ended(lake):
    with lock.hold(lake, "run"), pytest.raises(LakeBusy, match="`folkways run`"):
        holder(lake, lock.hold, "forget")
    assert "`folkways forget`" in holder(lake, lock.hold, "forget")


@pytest.mark.parametrize(
    ("first", "second"),
    [(lock.hold_for_commit, lock.hold), (lock.hold, lock.hold_for_commit), (lock.hold_for_commit,) * 2],
    ids=["a writer waits for a commit", "a commit waits for a writer", "a commit waits for a commit"],
)
def test_waiting_names_the_holder_and_ends_when_the_lock_is_free(lake, first, second):
    with ThreadPoolExecutor() as threads, first(lake, "one"):
        with logged("two: waiting for the lake, which is locked by `folkways one`") as waiting:
            waiter = threads.submit(holder, lake, second, "two")
            waiting()
        assert not waiter.done()
    assert "`folkways two`" in waiter.result()


def test_a_commit_can_give_up_waiting(lake):
    with lock.hold(lake, "run"), pytest.raises(LakeBusy, match="`folkways run`"), lock.hold_for_commit(lake, "x", 0):
        pass


def test_a_claim_excludes_only_the_same_name(lake):
    with lock.claim(lake, "a", "export", "The folder"), lock.claim(lake, "b", "export", "Another"):
        assert "`folkways run`" in holder(lake, lock.hold, "run")
        with pytest.raises(LakeBusy, match="The folder is locked by"), lock.claim(lake, "a", "export", "The folder"):
            pass


def test_an_appending_run_sees_what_a_writer_did_between_its_commits(lake):
    with writing(lake, {}, "export", appending=True) as appender:
        with writing(lake, {}, "run") as writer:
            writer.record("done", Work("mine", 1))
            writer.write(TAKEDOWNS, [{"scope": "host", "value": "gone.example"}])
        assert not appender.takedowns
        with pytest.raises(RuntimeError, match="released the lake's lock"):
            appender.check_lock()
        appender.record("done", Work("other"))
        assert appender.takedowns.hosts == {"gone.example"}
    assert sorted((row["sequence"], row["job"]) for row in lake.rows(LEDGER)) == [(1, "mine"), (2, "other")]


def test_a_failed_appending_job_does_not_wait_for_a_long_writer(empty_lake, monkeypatch):
    monkeypatch.setattr("folkways.jobs.run.EXIT_WAIT_SECONDS", 0)
    with writing(empty_lake, {}, "export", appending=True) as run, lock.hold(empty_lake, "run"):  # noqa: SIM117
        with pytest.raises(OSError, match="disk full"), run.job("export"):
            raise OSError("disk full")
    assert empty_lake.rows(RUNS) == []


def test_an_expired_lease_is_taken_over_and_its_holder_may_not_commit(on_s3):
    stalled = lock._Lease(on_s3, LOCK, "stalled")
    assert stalled._put(time.time() - 1) is None
    with lock.hold(on_s3, "run"):
        assert stalled._put(time.time() + 100) is not None
        assert "folkways run" in json.loads(on_s3.fs.cat_file(on_s3.path(LOCK)))["holder"]
        with pytest.raises(LakeBusy, match="could not be renewed"):
            stalled._check()


def test_nothing_commits_under_a_file_lock_that_was_released(empty_lake):
    with lock.hold(empty_lake, "run") as check:
        check()
    with pytest.raises(LakeBusy, match="released"):
        check()
