import random
from itertools import combinations

import pyarrow as pa
import pytest

from folkways.conf.settings import DedupeSettings
from folkways.jobs.dedupe.clusters import comparable_items, find_clusters
from folkways.jobs.dedupe.components import components
from folkways.jobs.engines.frames import Frames
from folkways.udfs.dedupe.minhash import exact_key, signatures
from tests.driving import document, prose
from tests.report.lakes import write
from tests.twins import plain_shingles


@pytest.fixture
def frames(spark, empty_lake):
    return Frames(spark, empty_lake, "test", lambda: None)


def cluster(frames, texts, partitions=2):
    """Each text's cluster, or None."""
    ids, kinds = [f"{n:06d}" for n in range(len(texts))], ["document"] * len(texts)
    table = {"item_id": ids, "kind": kinds, "scope": kinds, "text_hash": [exact_key(text) for text in texts]}
    items = frames.spark.createDataFrame(pa.table(table | {"signature": signatures(pa.array(texts))}))
    found = {
        row.item_id: row.cluster_id
        for row in find_clusters(frames, items.repartition(partitions), DedupeSettings()).collect()
    }
    return [found.get(item) for item in ids]


def test_clusters_lie_between_brute_force_at_two_thresholds(frames):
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

    found = cluster(frames, texts)
    together = {(a, b) for a, b in pairs if found[a] and found[a] == found[b]}
    assert len(brute_force(0.83)) > 60 and brute_force(0.83) <= together <= brute_force(0.67)
    assert cluster(frames, texts, partitions=5) == found


def test_bodies_in_one_template_survive_while_copies_collapse(frames):
    template = prose("template", sentences=16)
    bodies = [f"{template} {prose(n, sentences=6)}" for n in range(5000)]
    copies = [f"{prose('copied')} Visitor {n % 500}" for n in range(5000)]
    found = cluster(frames, bodies + copies)
    assert set(found[:5000]) == {None} and set(found[5000:]) == {"005000"}


def test_texts_with_no_copies_give_no_clusters(frames):
    assert cluster(frames, ["má", "mà", prose(1)]) == [None] * 3


def test_a_long_chain_converges_in_rounds(frames):
    nodes = [f"{n:03d}" for n in range(200)]
    random.Random(0).shuffle(nodes)
    links = [(max(pair), min(pair)) for pair in zip(nodes, nodes[1:], strict=False)]
    found = components(frames, frames.spark.createDataFrame(links, "node string, root string"), task_edges=10)
    assert sorted(map(tuple, found.collect())) == [(node, "000") for node in sorted(nodes)[1:]]


def test_look_alike_spellings_are_clustered(frames):
    pages = [document(text) for text in ("แดง", "\u0e40\u0e40ดง", "เดง")]
    write(frames.lake, "documents", pages, batch=1)
    found = find_clusters(frames, comparable_items(frames), DedupeSettings()).collect()
    assert {row.item_id for row in found} == {page["doc_id"] for page in pages[:2]}
