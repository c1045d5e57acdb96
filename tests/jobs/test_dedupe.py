import random
from itertools import combinations

import pyarrow as pa
import pytest

from folkways.conf.settings import DedupeSettings
from folkways.jobs.dedupe import changes, clusters
from folkways.jobs.dedupe.components import components
from folkways.jobs.dedupe.job import Dedupe
from folkways.jobs.engines.frames import Frames
from folkways.jobs.pipeline import execute, preview
from folkways.lake.ledger import Work
from folkways.lake.tables import DUPLICATES
from folkways.udfs.dedupe.links import CLUSTERED, COMPARED, clustered, link_changes
from folkways.udfs.dedupe.minhash import exact_key, signatures
from tests.driving import document, prose
from tests.report.lakes import write
from tests.twins import plain_shingles
from tests.udfs.dedupe.copies import crowd, plain_rows


@pytest.fixture
def frames(spark, empty_lake):
    return Frames(spark, empty_lake, "test", lambda: None)


def cluster(texts):
    """Each text's cluster, or None."""
    ids, kinds = [f"{n:06d}" for n in range(len(texts))], ["document"] * len(texts)
    items = pa.table([ids, kinds, kinds, list(map(exact_key, texts)), signatures(pa.array(texts))], schema=COMPARED)
    rows = clustered(CLUSTERED.empty_table(), link_changes(items, items[:0], DedupeSettings().threshold))
    found = {row["item_id"]: row["cluster_id"] for row in rows.to_pylist()}
    return [found.get(item) for item in ids]


def test_clusters_lie_between_brute_force_at_two_thresholds():
    rng, texts = random.Random(0), []
    for family in range(24):
        alphabet = ("abcdefghij ", "กขคงจ่้าีู", "天地人日月山水火木金")[family % 3]
        original = rng.choices(alphabet, k=rng.choice((90, 1500)))
        for rate in (0, 0, 0.002, 0.01, 0.05):
            texts.append("".join(rng.choice(alphabet) if rng.random() < rate else char for char in original))
    shingles = [set(plain_shingles(text)) for text in texts]
    pairs = {
        (a, b): len(shingles[a] & shingles[b]) / len(shingles[a] | shingles[b])
        for a, b in combinations(range(len(texts)), 2)
    }

    def brute_force(threshold):
        labels = list(range(len(texts)))
        for a, b in [pair for pair, similarity in pairs.items() if similarity >= threshold] * 5:
            labels[a] = labels[b] = min(labels[a], labels[b])
        return {(a, b) for a, b in pairs if labels[a] == labels[b]}

    found = cluster(texts)
    together = {(a, b) for a, b in pairs if found[a] and found[a] == found[b]}
    assert len(brute_force(0.83)) > 60 and brute_force(0.83) <= together <= brute_force(0.67)


def test_bodies_in_one_template_survive_while_copies_collapse():
    template = prose("template", sentences=16)
    bodies = [f"{template} {prose(n, sentences=6)}" for n in range(5000)]
    copies = [f"{prose('copied')} Visitor {n % 500}" for n in range(5000)]
    found = cluster(bodies + copies)
    assert set(found[:5000]) == {None} and set(found[5000:]) == {"005000"}


def test_texts_with_no_copies_give_no_clusters():
    assert cluster(["má", "mà", prose(1)]) == [None] * 3


def test_a_long_chain_converges_in_rounds(frames):
    nodes = [f"{n:03d}" for n in range(200)]
    random.Random(0).shuffle(nodes)
    links = [(max(pair), min(pair)) for pair in zip(nodes, nodes[1:], strict=False)]
    found = components(frames, frames.spark.createDataFrame(links, "node string, root string"), task_edges=10)
    assert sorted(map(tuple, found.collect())) == [(node, "000") for node in sorted(nodes)[1:]]


def deduped(lake):
    execute(Dedupe(preview(lake, {})))
    return sorted(lake.rows(DUPLICATES), key=lambda row: row["item_id"])


def record_mined(lake, batch):
    preview(lake, {}).record("done", Work("mine", batch))


@pytest.mark.usefixtures("spark")
def test_look_alike_spellings_are_clustered(empty_lake):
    pages = [document(text) for text in ("แดง", "\u0e40\u0e40ดง", "เดง")]
    write(empty_lake, "documents", pages[:2], batch=1)
    first = deduped(empty_lake)
    assert {row["item_id"] for row in first} == {page["doc_id"] for page in pages[:2]}
    write(empty_lake, "documents", pages[2:], batch=2)
    record_mined(empty_lake, 2)
    assert deduped(empty_lake) == first  # With the same `run_id`: nothing was written.


@pytest.mark.usefixtures("spark")
def test_spark_and_increments_give_the_rows_of_the_plain_twin(empty_lake, monkeypatch):
    monkeypatch.setattr(changes, "SMALL_LAKE", 0)
    monkeypatch.setattr(changes, "MOST_SCANNED", 56)
    items = crowd(3, 60)
    for batch, (start, stop) in enumerate([(0, 52), (52, 56), (56, 60)], 1):
        for kind in ("document", "norm"):
            own = [row | {"doc_id": row["item_id"]} for row in items[start:stop].to_pylist() if row["kind"] == kind]
            write(empty_lake, f"{kind}s", own, batch=batch)
        record_mined(empty_lake, batch)
        rows = deduped(empty_lake)
        runs = {row.pop("run_id") for row in rows}
        assert rows == plain_rows(items[:stop], 0.75) and len(runs) >= min(batch, 2) and None not in runs
        monkeypatch.setattr(clusters, "find_clusters", None)


def test_a_batch_with_no_items_changes_no_cluster(empty_lake):
    write(empty_lake, "documents", [document("sama saja"), document("Sama saja")], batch=1)
    empty_lake.write(DUPLICATES, changes.of_small_lake(empty_lake, 0.75).after.to_pylist())
    assert empty_lake.count(DUPLICATES) == 2
    for batches in (set(), {2}):  # Pictures were turned on, or only a robots.txt arrived.
        change = changes.of_new_batches(preview(empty_lake, {}), batches, 0.75)
        assert change.before == change.after == CLUSTERED.empty_table()


def test_clusters_from_before_links_were_stored_are_written_again(empty_lake):
    write(empty_lake, "documents", [document("sama saja"), document("Sama saja")], batch=1)
    rows = changes.of_small_lake(empty_lake, 0.75).after
    empty_lake.write(DUPLICATES, rows.drop_columns("links").to_pylist())
    change = changes.of_small_lake(empty_lake, 0.75)
    assert change.before != change.after == rows
