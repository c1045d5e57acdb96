from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from folkways.lake.commits import commit_files
from folkways.lake.migrations import set_declared_properties
from folkways.lake.signals import signal_table
from folkways.lake.store import TABLES
from folkways.lake.tables import NORMS, PLACEMENTS
from folkways.udfs.columns import TEXT, Column
from tests.driving import everything_stored
from tests.lake.test_lease import on_s3  # noqa: F401


def written(lake, name, ids, **options):
    (path := Path(lake.path(NORMS.name, "batch=1", name))).parent.mkdir(exist_ok=True)
    pq.write_table(pa.table({"item_id": pa.array(ids, TEXT), "text": ["rahasia"] * len(ids)}), path, **options)
    return str(path)


def test_statistics_span_the_row_groups_and_never_hide_a_row(empty_lake):
    grouped = written(empty_lake, "a.parquet", ["m", "c", None, None, "x"], row_group_size=2)
    bare = written(empty_lake, "b.parquet", ["a", "z"], write_statistics=False)
    commit_files(empty_lake, NORMS, [grouped, bare])
    files = pa.table(empty_lake.delta(NORMS).get_add_actions(flatten=True)).sort_by("path")
    columns = ["num_records", "min.item_id", "max.item_id", "null_count.item_id"]
    assert [tuple(file.values()) for file in files.select(columns).to_pylist()] == [(5, "c", "x", 2), (2, *[None] * 3)]
    assert [empty_lake.count(NORMS, f"item_id = '{key}'") for key in "acxzq"] == [1, 1, 1, 1, 0]


def test_no_text_reaches_the_log_or_a_checkpoint(empty_lake):
    for number in range(11):
        commit_files(empty_lake, NORMS, [written(empty_lake, f"{number}.parquet", ["a"])], empty_lake.files(NORMS))
    empty_lake.write(NORMS, [{"item_id": "b", "text": "rahasia", "url": "rahasia", "text_hash": "rahasia", "batch": 1}])
    empty_lake.delta(NORMS).optimize.compact()
    assert empty_lake.count(NORMS) == 2 and list(Path(empty_lake.path(NORMS.name)).glob("_delta_log/*.checkpoint.*"))
    commit_files(empty_lake, NORMS, [], empty_lake.files(NORMS))
    empty_lake.vacuum(NORMS)
    assert "rahasia" not in everything_stored(empty_lake)


def test_only_hashes_that_outlast_a_takedown_have_statistics():
    assert {name for table in TABLES.values() if table != PLACEMENTS for name in table.indexed} == {
        "doc_id", "item_id", "cluster_id",
    }  # fmt: skip
    assert "text_hash" in PLACEMENTS.indexed
    assert signal_table("own", [Column("item_id", TEXT, "A plug-in's label.")]).indexed == ["doc_id"]


def test_an_older_table_is_given_its_properties_once(empty_lake):
    empty_lake.delta(NORMS).alter.set_table_properties({"delta.dataSkippingStatsColumns": "doc_id"})
    for _ in range(2):
        set_declared_properties(empty_lake, lambda: None)
        delta = empty_lake.delta(NORMS)
        assert (delta.metadata().configuration, delta.version()) == (NORMS.properties, 2)


def test_files_on_s3_are_committed_too(on_s3):  # noqa: F811
    on_s3.create_table(NORMS)
    for name in "ab":
        path = on_s3.path(NORMS.name, "batch=1", f"{name}.parquet")
        pq.write_table(pa.table({"item_id": [name]}), path, filesystem=on_s3.fs)
        commit_files(on_s3, NORMS, [path], on_s3.files(NORMS))
    assert on_s3.select("select item_id, batch from norms", NORMS) == [{"item_id": "b", "batch": 1}]
