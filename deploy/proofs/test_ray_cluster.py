import os
import shutil
import signal
import sys
import tempfile
import time
from pathlib import Path

from folkways.jobs.engines.ray_cluster import loopback_environment
from folkways.lake.store import Lake
from folkways.lake.tables import SCORES
from folkways.sample import write_sample

BIN = Path(sys.executable).parent


def test_score_by_address_and_as_a_job_survives_a_killed_actor(
    folkways, tmp_path, monkeypatch, start, free_port, wait_for
):
    write_sample(folkways.input)
    assert start(BIN / "folkways", "run", "--input", "input", "--lake", "lake", "--until", "mine").wait() == 0
    submitted = Lake(str(shutil.copytree(folkways.lake.root, tmp_path / "submitted")))

    port, dashboard = free_port(), free_port()
    node, api = loopback_environment(tmp_path), f"http://127.0.0.1:{dashboard}"
    head = start(
        *(BIN / "ray", "start", "--head", "--block", "--disable-usage-stats", "--num-cpus", 2, "--port", port),
        *("--node-ip-address", "127.0.0.1", "--dashboard-host", "127.0.0.1", "--dashboard-port", dashboard),
        *("--object-store-memory", 500 << 20, "--temp-dir", tempfile.mkdtemp(prefix="ray")),
        **node,
    )
    wait_for(lambda: "Ray runtime started" in head.log.read_text())

    for name in ("RAY_AUTH_MODE", "RAY_AUTH_TOKEN"):
        monkeypatch.setenv(name, node[name])
    from ray.util.state import list_actors

    def scorers():
        actors = list_actors(address=api, raise_on_missing_output=False)
        return [actor.pid for actor in actors if "ScoringActor" in actor.class_name and actor.state == "ALIVE"]

    job = start(BIN / "folkways", "score", "--lake", "lake", "--set", f"ray.address=127.0.0.1:{port}", **node)
    [first] = wait_for(scorers)
    time.sleep(0.5)
    assert folkways.rows("scores") == []
    os.kill(first, signal.SIGKILL)
    wait_for(lambda: set(scorers()) - {first})
    assert job.wait(600) == 0, job.log.read_text()

    command = (BIN / "folkways", "score", "--lake", submitted.root, "--set", "profile=cluster")
    job = start(BIN / "ray", "job", "submit", "--address", api, "--", *command, **node)
    assert job.wait(600) == 0, job.log.read_text()

    def scored(lake):
        return sorted((row["item_id"], row["head"], row["label"]) for row in lake.rows(SCORES))

    assert scored(folkways.lake) == scored(submitted) != []
