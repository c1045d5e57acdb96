"""Proofs that Folkways runs on real clusters. Every server is started here, on loopback: `make proofs`."""

import os
import signal
import socket
import subprocess
import time
from contextlib import suppress

import pytest

from tests.conftest import folkways, logs  # noqa: F401 (The import also keeps Ray and AWS's clients from calling out.)


@pytest.fixture
def start(tmp_path):
    """Starts a process in a group of its own, and ends the group after the test."""
    started = []

    def launch(*command, **variables):
        with open(tmp_path / f"process-{len(started)}.log", "w") as log:
            options = {"stdout": log, "stderr": log, "cwd": tmp_path, "env": os.environ | variables}
            started.append(subprocess.Popen(list(map(str, command)), start_new_session=True, **options))
        started[-1].log = tmp_path / f"process-{len(started) - 1}.log"
        return started[-1]

    yield launch
    for process in reversed(started):
        with suppress(ProcessLookupError, subprocess.TimeoutExpired):
            os.killpg(process.pid, signal.SIGTERM)
            process.wait(20)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


@pytest.fixture
def free_port():
    def find():
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            return probe.getsockname()[1]

    return find


@pytest.fixture
def wait_for():
    def wait(condition, seconds=400):
        deadline = time.monotonic() + seconds
        while not (found := condition()):
            assert time.monotonic() < deadline, "it did not happen in time"
            time.sleep(0.2)
        return found

    return wait
