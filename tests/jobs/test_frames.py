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
