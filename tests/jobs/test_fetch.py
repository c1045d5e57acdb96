import pytest

from folkways.conf.settings import Settings
from folkways.jobs import fetch


@pytest.fixture
def archive(monkeypatch, tmp_path):
    """Where `prepare` would save Spark's classes. Its other steps do nothing."""
    for step in ("require_java", "fetch_jars", "fetch_models", "_warm_up"):
        monkeypatch.setattr(fetch, step, lambda *_: None)
    monkeypatch.setattr(fetch, "archive_path", lambda _: tmp_path / "cache/classes/new.jsa")
    return fetch.archive_path("")


def use_python(monkeypatch, path, script):
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    monkeypatch.setattr("sys.executable", str(path))


def test_a_new_archive_replaces_the_old_one(archive, monkeypatch, tmp_path):
    archive.parent.mkdir(parents=True)
    archive.with_name("old.jsa").touch()
    use_python(monkeypatch, tmp_path / "python", f"cd {archive.parent}/tmp* && touch draft.jsa")
    fetch.prepare(Settings(), s3=False)
    assert list(archive.parent.iterdir()) == [archive]


def test_a_cache_that_cannot_be_written_is_only_reported(archive, tmp_path, capsys):
    (tmp_path / "cache").touch()
    fetch.prepare(Settings(), s3=False)
    assert "classes were not saved" in capsys.readouterr().err


def test_a_failed_rehearsal_is_reported_with_its_cause(archive, monkeypatch, tmp_path, capsys):
    use_python(monkeypatch, tmp_path / "python", "echo 'Traceback\nNo space left' >&2; exit 1")
    fetch.prepare(Settings(), s3=False)
    assert capsys.readouterr().err.endswith("slowly: No space left\n") and not archive.exists()
