import shutil

import pytest

from tests.driving import Folkways
from tests.exports.shelf import publish


@pytest.fixture(scope="session")
def shelved(tmp_path_factory):
    """The command, on a lake with an open release r0001 and a blind r0002. Tests that change it take `own`."""
    command = Folkways(tmp_path_factory.mktemp("shelved"))
    command.lake.create()
    publish(command.lake)
    publish(command.lake, "r0002", blind_test=True)
    return command


@pytest.fixture
def own(shelved, folkways):
    shutil.copytree(shelved.lake.root, folkways.lake.root)
    return folkways
