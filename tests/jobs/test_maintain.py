"""Compaction, on the driver and in Spark."""

import pytest

from folkways.jobs import maintain
from folkways.lake.tables import DUPLICATES, SCORES


def test_small_files_are_grouped_within_their_partition(monkeypatch):
    monkeypatch.setattr(maintain, "FILE_BYTES", 10)
    sizes = {"a/1": 4, "a/2": 30, "a/3": 5, "a/4": 6, "b/1": 1}
    assert sorted(maintain.fitting_together(sizes)) == [["a/1", "a/3"], ["a/2"], ["a/4"], ["b/1"]]


@pytest.mark.usefixtures("spark")
def test_spark_compacts_what_is_too_much_for_the_driver(folkways, empty_lake, monkeypatch):
    for number, batch in enumerate((1, 1, 1, 2, 2, 3)):
        empty_lake.write(SCORES, [{"item_id": str(number), "score": 0.5, "batch": batch, "run_id": "earlier"}])
        empty_lake.write(DUPLICATES, [{"item_id": str(number), "cluster_size": 2}])

    def stored():
        return [sorted(empty_lake.rows(table), key=lambda row: row["item_id"]) for table in (SCORES, DUPLICATES)]

    before, alone = stored(), empty_lake.files(SCORES, 3)
    monkeypatch.setattr(maintain, "DRIVER_BYTES", 0)
    folkways("maintain", "--retain-hours", 0)
    assert stored() == before and empty_lake.files(SCORES, 3) == alone
    assert [len(empty_lake.files(table)) for table in (SCORES, DUPLICATES)] == [3, 1]
