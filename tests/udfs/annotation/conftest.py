import pytest

from tests.udfs.annotation.scripted import serving


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr("folkways.udfs.annotation.client.FIRST_WAIT", 0.001)
    with serving() as started:
        yield started
