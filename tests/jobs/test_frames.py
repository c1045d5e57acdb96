import json
from pathlib import Path

import pytest
from deltalake import DeltaTable

from folkways.jobs.engines import frames as module
from folkways.jobs.engines.spark_writes import DeltaWrites, PlainWrites
from folkways.lake.store import Lake
from folkways.lake.tables import CONTAMINATION

COLUMNS = "item_id string, benchmark string, question_id string, batch int"


@pytest.fixture
def lake(tmp_path):
    lake = Lake(str(tmp_path / "my lake {ไทย}"))
    lake.create_table(CONTAMINATION)
    return lake


def frames_of(spark, lake, run_id="test", writes=PlainWrites):
    frames = module.Frames(spark, lake, run_id, lambda: None)
    frames.writes = writes(frames)
    return frames


def stored(lake):
    return sorted((row["item_id"], row["benchmark"], row["batch"], row["run_id"]) for row in lake.rows(CONTAMINATION))


@pytest.mark.parametrize("few_files", [0, 32], ids=["through the log", "by name"])
def test_a_table_reads_the_same_either_way_in_an_oddly_named_folder(spark, lake, monkeypatch, few_files):
    monkeypatch.setattr(module, "FEW_LOCAL_FILES", few_files)
    frames = frames_of(spark, lake)
    lake.write(CONTAMINATION, [{"item_id": "replaced", "batch": 1}, {"item_id": "b", "batch": 12}])
    new = frames.small([("a", "exam", "7")], "item_id string, benchmark string, question_id string")
    frames.replace(CONTAMINATION, frames.stage(new), 1)
    rows = sorted(lake.rows(CONTAMINATION), key=lambda row: row["item_id"])
    assert [row["item_id"] for row in rows] == ["a", "b"]
    assert frames.read(CONTAMINATION).orderBy("item_id").toArrow().to_pylist() == rows
    assert frames.read(CONTAMINATION, 1).toArrow().to_pylist() == rows[:1]


@pytest.mark.parametrize("engines", [(PlainWrites, DeltaWrites), (DeltaWrites, PlainWrites)], ids=["to S3", "from S3"])
def test_each_way_of_writing_goes_on_from_the_other_and_logs_only_ids(spark, lake, engines):
    first, second = frames_of(spark, lake, "first", engines[0]), frames_of(spark, lake, "second", engines[1])
    first.replace(CONTAMINATION, first.small([("a", "secret", "1", 1), ("b", "secret", "1", 1)], COLUMNS).coalesce(1))
    first.append(CONTAMINATION, first.small([("c", "secret", "1", 0)], COLUMNS), 2)
    lake.delta(CONTAMINATION).create_checkpoint()
    untouched, version = lake.files(CONTAMINATION, 2), lake.delta(CONTAMINATION).version()
    keys = second.small([("a",), ("a",), ("absent",), (None,)], "item_id string")
    second.amend(CONTAMINATION, "item_id", keys, second.small([("a", "new", "1", 3), ("d", "new", "1", 1)], COLUMNS))
    assert stored(lake) == [
        ("a", "new", 3, "second"), ("b", "secret", 1, "first"), ("c", "secret", 2, "first"), ("d", "new", 1, "second"),
    ]  # fmt: skip
    assert (lake.files(CONTAMINATION, 2), lake.delta(CONTAMINATION).version()) == (untouched, version + 1)
    second.replace(CONTAMINATION, None, 1)
    assert [row[0] for row in stored(lake)] == ["a", "c"]

    commits = sorted(Path(lake.path(CONTAMINATION.name, "_delta_log")).glob("*.json"))
    logs = "\n".join(commit.read_text().strip() for commit in commits)
    statistics = [json.loads(line["add"]["stats"]) for line in map(json.loads, logs.splitlines()) if "add" in line]
    assert statistics[0] == {
        "numRecords": 2, "minValues": {"item_id": "a"}, "maxValues": {"item_id": "b"}, "nullCount": {"item_id": 0},
    }  # fmt: skip
    assert all(set(file["minValues"]) == {"item_id"} for file in statistics) and "secret" not in logs


def test_a_vacuum_reaches_the_files_of_a_write_that_did_not_commit(spark, lake):
    frames = module.Frames(spark, lake, "test", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        frames.append(CONTAMINATION, frames.small([("a", "exam", "1", 1)], COLUMNS))
    assert stored(lake) == [] and lake.vacuum(CONTAMINATION) == 1
    assert not list(Path(lake.root).rglob("*part-*"))


@pytest.mark.parametrize("moment", ["before opening", "while listing", "before scanning"])
def test_a_file_that_a_vacuum_deletes_is_an_error_and_never_fewer_rows(spark, lake, request, moment):
    spark.conf.set("spark.sql.files.ignoreMissingFiles", "true")
    request.addfinalizer(lambda: spark.conf.set("spark.sql.files.ignoreMissingFiles", "false"))
    frames = frames_of(spark, lake)
    lake.write(CONTAMINATION, [{"item_id": "a", "batch": 1}, {"item_id": "b", "batch": 2}])
    files, opened = lake.files(CONTAMINATION), frames.read(CONTAMINATION)
    DeltaTable(lake.path(CONTAMINATION.name)).delete("batch = 1")
    assert lake.vacuum(CONTAMINATION) == 1
    if moment == "while listing":  # A folder in its place exists, and then lists nothing, as a file just deleted does.
        Path(files[0]).mkdir()
    with pytest.raises(Exception, match="PATH_NOT_FOUND|was deleted while|FILE_NOT_EXIST"):
        (opened if moment == "before scanning" else frames.read_files(CONTAMINATION, files)).collect()
