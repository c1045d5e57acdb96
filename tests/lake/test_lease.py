import json
import time

import pytest
from moto.server import ThreadedMotoServer

from folkways.errors import LakeBusy
from folkways.lake import lock
from folkways.lake.store import LOCK, Lake


@pytest.fixture
def lake(monkeypatch, tmp_path):
    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    monkeypatch.setenv("AWS_ENDPOINT_URL", "http://{}:{}".format(*server.get_host_and_port()))
    for name, value in {"ACCESS_KEY_ID": "test", "SECRET_ACCESS_KEY": "test", "REGION": "us-east-1"}.items():
        monkeypatch.setenv(f"AWS_{name}", value)
    lake = Lake(f"s3://lakes/{tmp_path.name}")
    lake.fs.makedirs("lakes", exist_ok=True)
    yield lake
    server.stop()


def test_a_lease_excludes_until_it_is_given_back(lake):
    with lock.hold(lake, "run"), pytest.raises(LakeBusy, match="`folkways run`"), lock.hold(lake, "forget"):
        pass
    with lock.hold(lake, "forget") as check:
        check()
        assert "forget" in json.loads(lake.fs.cat_file(lake.path(LOCK)))["holder"]


def test_a_dead_holders_lease_is_taken_over_and_it_may_commit_no_more(lake):
    stalled = lock._Lease(lake, "stalled")
    assert stalled._put(time.time() - 1) is None
    with lock.hold(lake, "run"):
        assert stalled._put(time.time() + 100) is not None
        with pytest.raises(LakeBusy, match="could not be renewed"):
            stalled._check()
