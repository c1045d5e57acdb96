import os
import shutil
import tarfile
from pathlib import Path

import pytest
from fasteners import InterProcessLock

from folkways.conf.settings import SparkSettings
from folkways.jobs.engines.ray_cluster import LOOPBACK
from folkways.lake.store import Lake
from folkways.sample import write_sample
from tests.driving import Folkways

os.environ.update(
    LOOPBACK, GX_ANALYTICS_ENABLED="false", HF_HUB_DISABLE_TELEMETRY="1", AWS_EC2_METADATA_DISABLED="true"
)
os.environ.pop("RAY_ADDRESS", None)


def pytest_collection_modifyitems(items):
    for item in items:
        if "spark" in item.fixturenames:
            item.add_marker(pytest.mark.engine)


@pytest.fixture(scope="session", autouse=True)
def logs(tmp_path_factory):
    os.environ["FOLKWAYS_LOGS"] = str(tmp_path_factory.mktemp("logs"))


@pytest.fixture(scope="session")
def spark(tmp_path_factory):
    """One session for all tests. The jobs find it as they would a platform's."""
    from folkways.jobs.engines.spark_session import start_spark
    from folkways.jobs.engines.spark_sizing import fit_session

    session, _ = start_spark(SparkSettings(master="local[2]"), Lake(str(tmp_path_factory.mktemp("unused"))))
    fit_session(session, 0)
    yield session
    session.stop()


@pytest.fixture
def folkways(tmp_path):
    """The command, on a lake that does not exist yet."""
    return Folkways(tmp_path)


@pytest.fixture
def empty_lake(folkways):
    folkways.lake.create()
    return folkways.lake


@pytest.fixture(scope="session")
def released(spark, tmp_path_factory):
    """The sample, run to a release by whichever test process needs it first. Tests that change it take `copy`."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    command = Folkways(shared / "released")
    with InterProcessLock(shared / "released.lock"):
        if not (done := command.folder / "done").exists():
            write_sample(command.input)
            command.run()
            done.touch()
    return command


@pytest.fixture
def copy(released, folkways):
    shutil.copytree(released.lake.root, folkways.lake.root)
    return folkways


@pytest.fixture
def old(folkways):
    """The command, on the lake that the first release wrote. `tests/lake/freeze.py` says what it holds."""
    with tarfile.open(Path(__file__).parent / "lake/format_1.tar.xz") as archive:
        archive.extractall(folkways.lake.root, filter="data")
    return folkways
