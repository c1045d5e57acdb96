import pytest

from folkways.jobs.engines import frames as module
from folkways.lake.store import Lake
from folkways.lake.tables import CONTAMINATION


@pytest.mark.parametrize("few_files", [0, 32], ids=["through the log", "by name"])
def test_a_table_reads_the_same_either_way_in_an_oddly_named_folder(spark, tmp_path, monkeypatch, few_files):
    monkeypatch.setattr(module, "FEW_FILES", few_files)
    lake = Lake(str(tmp_path / "my lake {ไทย}"))
    lake.create()
    frames = module.Frames(spark, lake, "test", lambda: None)
    lake.write(CONTAMINATION, [{"item_id": "replaced", "batch": 1}, {"item_id": "b", "batch": 12}])
    new = frames.small([("a", "exam", "7")], "item_id string, benchmark string, question_id string")
    frames.replace(CONTAMINATION, frames.stage(new), 1)
    rows = sorted(lake.rows(CONTAMINATION), key=lambda row: row["item_id"])
    assert [row["item_id"] for row in rows] == ["a", "b"]
    assert frames.read(CONTAMINATION).orderBy("item_id").toArrow().to_pylist() == rows
    assert frames.read(CONTAMINATION, 1).toArrow().to_pylist() == rows[:1]


def test_amending_is_one_commit_that_leaves_other_files_alone(spark, empty_lake):
    lake, columns = empty_lake, "item_id string, benchmark string, question_id string, batch int"
    first, second = (module.Frames(spark, lake, run_id, lambda: None) for run_id in ("first", "second"))
    first.append(CONTAMINATION, first.small([("a", "old", "1", 1), ("b", "old", "1", 1)], columns).coalesce(1))
    first.append(CONTAMINATION, first.small([("c", "old", "1", 0)], columns), 2)
    untouched, version = lake.files(CONTAMINATION, 2), lake.delta(CONTAMINATION).version()
    keys = second.small([("a",), ("a",), ("absent",), (None,)], "item_id string")
    second.amend(CONTAMINATION, "item_id", keys, second.small([("a", "new", "1", 3), ("d", "new", "1", 1)], columns))
    rows = sorted((row["item_id"], row["benchmark"], row["batch"], row["run_id"]) for row in lake.rows(CONTAMINATION))
    assert rows == [
        ("a", "new", 3, "second"), ("b", "old", 1, "first"), ("c", "old", 2, "first"), ("d", "new", 1, "second"),
    ]  # fmt: skip
    assert (lake.files(CONTAMINATION, 2), lake.delta(CONTAMINATION).version()) == (untouched, version + 1)
