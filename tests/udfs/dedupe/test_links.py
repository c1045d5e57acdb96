import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pytest

from folkways.udfs.dedupe import neighbours
from folkways.udfs.dedupe.links import CLUSTERED, COMPARED, changed_items, clustered, link_changes, ranks
from folkways.udfs.dedupe.neighbours import Arrivals
from tests.udfs.dedupe.copies import crowd, plain_rows


def added(rows, stored, new, threshold):
    """As the job does it, with two tasks."""
    arrivals, half = Arrivals(new, threshold), len(stored) // 2
    picked = [batch for part in (stored[:half], stored[half:]) for batch in part_of(arrivals, part)]
    changes = link_changes(new, arrivals.neighbours(picked), threshold)
    touched = rows.filter(pc.is_in(rows["item_id"], changed_items(changes)))["cluster_id"]
    is_touched = pc.is_in(rows["cluster_id"], touched)
    after = clustered(rows.filter(is_touched), changes)
    return pa.concat_tables([rows.filter(pc.invert(is_touched)), after]).sort_by("item_id")


def part_of(arrivals, stored):
    return arrivals.neighbours(stored.to_batches(16)).to_batches()


def in_one_run(items, threshold):
    return clustered(CLUSTERED.empty_table(), link_changes(items, COMPARED.empty_table(), threshold))


def test_any_order_of_increments_gives_the_rows_of_one_run(monkeypatch):
    monkeypatch.setattr(neighbours, "HELD", 10)
    splits = 0
    for seed in range(16):
        rng, items, threshold = np.random.default_rng(seed), crowd(seed, 70), (0.75, 0.73)[seed % 2]
        expected, items = plain_rows(items, threshold), items.take(rng.permutation(len(items)))
        assert in_one_run(items, threshold).to_pylist() == expected
        rows, cuts = CLUSTERED.empty_table(), sorted({0, len(items), *rng.integers(25, len(items), 6)})
        for start, stop in zip(cuts, cuts[1:], strict=False):
            earlier, rows = rows, added(rows, items[:start], items[start:stop], threshold)
            now = rows["cluster_id"].take(pc.index_in(earlier["item_id"], rows["item_id"])).to_pylist()
            before = earlier["cluster_id"].to_pylist()
            splits += None in now or len(set(zip(before, now, strict=True))) > len(set(before))
        assert rows.to_pylist() == expected
    assert splits >= 5  # New texts came between linked ones.


@pytest.mark.parametrize("count", [0, 1])
def test_too_few_items_give_no_rows(count):
    assert in_one_run(crowd(0, count), 0.75) == CLUSTERED.empty_table()


def test_the_search_for_neighbours_stops_when_they_are_too_many(monkeypatch):
    monkeypatch.setattr(neighbours, "HELD", 10)
    items = crowd(0, 70)
    stored = iter(items[20:].to_batches(10))
    assert len(Arrivals(items[:20], 0.75).neighbours(stored, most=5)) > 5 and list(stored)


def test_a_huge_bucket_gives_few_links_and_few_neighbours():
    page = {"kind": "document", "scope": "document", "signature": b"\1" * 512}
    items = pa.Table.from_pylist([page | {"item_id": f"{n:05}", "text_hash": str(n)} for n in range(3000)], COMPARED)
    rows = in_one_run(items, 0.75)
    assert set(rows["cluster_size"].to_pylist()) == {3000} and pc.max(pc.list_value_length(rows["links"])).as_py() == 2
    items = items.take(np.argsort(ranks(items)))
    stored = pa.concat_tables([items[:1000], items[1001:]]).to_batches()
    found = Arrivals(items[1000:1001], 0.75).neighbours(stored)
    assert found == items.take([0, 999, 1001, 2999])
