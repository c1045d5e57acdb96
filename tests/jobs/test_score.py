"""`score` on rows that are written straight into a lake, with a tiny encoder."""

import random

import numpy as np
import pyarrow.compute as pc
import pytest

from folkways.conf.settings import Settings
from folkways.jobs.pipeline import execute, preview, writing
from folkways.jobs.score import collecting, job, queue
from folkways.jobs.score.hashes import among, as_set
from folkways.jobs.score.job import Score
from folkways.jobs.score.progress import Progress
from folkways.jobs.score.scoring import Scoring
from folkways.lake.funnel import tally
from folkways.lake.ledger import Ledger, Work
from folkways.lake.store import Lake
from folkways.lake.system_tables import TALLIES
from folkways.lake.tables import DIALOGUES, DOCUMENT_VECTORS, DOCUMENTS, EMBEDDINGS, NORMS, SCORES
from folkways.udfs.scoring.scorer import Scorer
from folkways.udfs.selection.policy import Judge
from folkways.udfs.selection.takedowns import Takedowns
from tests.udfs.scoring.conftest import WORDS, tiny  # noqa: F401


def norm(number, language="eng", **columns):
    text = " ".join(random.Random(number).choices(WORDS[4:], k=6))
    page = {"doc_id": f"d{number}", "host": f"h{number}.example", "language": language}
    return page | {"item_id": f"n{number}", "text": text, "method": "supplied"} | columns


def mine(lake, batch, norms):
    """As if `mine` had found these, each on a page of its own."""
    stamp = {"batch": batch, "run_id": "test"}
    lake.write(NORMS, [row | stamp for row in norms], f"batch = {batch}")
    lake.write(DOCUMENTS, [row | stamp | {"text_hash": row["doc_id"]} for row in norms], f"batch = {batch}")
    counts = [row | stamp | {"job": "mine"} for kind in ("document", "norm") for row in tally(lake, kind, batch)]
    lake.write(TALLIES, counts, f"batch = {batch}")
    Ledger(lake).record("done", "test", Work("mine", batch))


@pytest.fixture
def given(tiny):  # noqa: F811
    return {"score": tiny.model_dump(mode="json") | {"kinds": ["norm"]}}


def score(lake, given):
    with writing(lake, given, "score") as run:
        execute(Score(run))
    return dict(run.outcomes[-1].counts)


def due(lake, given):
    return [work.batch for work, _ in Score(preview(lake, given)).due()]


def results(lake):
    scores = [(row["item_id"], row["head"], row["label"], round(row["score"], 3)) for row in lake.rows(SCORES)]
    return sorted(scores), *(sorted(row["item_id"] for row in lake.rows(t)) for t in (EMBEDDINGS, DOCUMENT_VECTORS))


def fresh(folder, given, batches):
    (lake := Lake(str(folder / "fresh"))).create()
    for batch, norms in batches.items():
        mine(lake, batch, norms)
    score(lake, given)
    return results(lake)


def test_a_batch_that_is_mined_again_keeps_the_scores_of_unchanged_items(empty_lake, given, tmp_path):
    mine(empty_lake, 1, [norm(1), norm(2), norm(3)])
    assert score(empty_lake, given) == {"items": 3}
    before = empty_lake.rows(SCORES, "item_id = 'n1'")
    mine(empty_lake, 1, changed := [norm(1), norm(2, nearby=["guests should wait"]), norm(4)])
    assert score(empty_lake, given) == {"items": 2}
    assert empty_lake.rows(SCORES, "item_id = 'n1'") == before != []
    assert results(empty_lake) == fresh(tmp_path, given, {1: changed})
    mine(empty_lake, 1, [])
    assert score(empty_lake, given) == {"items": 0} and results(empty_lake) == ([], [], [])


def test_stale_scores_are_removed_from_files_that_a_takedown_rewrote(empty_lake, given, tmp_path):
    mine(empty_lake, 1, [norm(1), norm(2), norm(3)])
    score(empty_lake, given)
    mine(empty_lake, 1, changed := [norm(1), norm(2, nearby=["guests should wait"]), norm(3)])
    for table in (NORMS, SCORES, EMBEDDINGS):
        empty_lake.delta(table).delete("doc_id = 'd3'")
    assert score(empty_lake, given) == {"items": 1}
    assert results(empty_lake) == fresh(tmp_path, given, {1: changed[:2]})


def test_a_pack_rescores_only_its_language_and_a_takedown_nothing(empty_lake, given, monkeypatch):
    mine(empty_lake, 1, [norm(1), norm(2)])
    mine(empty_lake, 2, [norm(3), norm(4, "ind")])
    score(empty_lake, given)
    monkeypatch.setattr(job, "read_takedowns", lambda lake: Takedowns(hosts=frozenset({"h1.example"})))
    assert due(empty_lake, given) == []
    version = job.language_version
    monkeypatch.setattr(job, "language_version", lambda settings, code: version(settings, code) + "!" * (code == "ind"))
    assert due(empty_lake, given) == [2] and score(empty_lake, given) == {"items": 1}
    given["score"]["window_tokens"] = 32
    assert score(empty_lake, given) == {"items": 3} and results(empty_lake)[1] == ["n2", "n3", "n4"]


def test_a_change_to_the_cascade_rescores_only_what_it_spared(empty_lake, given, monkeypatch):
    encode = Scorer.score

    def spare_the_first(scorer, items):
        scores, embeddings = encode(scorer, items)
        spared = pc.and_(pc.equal(scores["item_id"], "n1"), pc.equal(scores["head"], "norm"))
        return scores.drop_columns("estimated").append_column("estimated", spared), embeddings.slice(1)

    mine(empty_lake, 1, [norm(1), norm(2)])
    with monkeypatch.context() as patch:
        patch.setattr(Scorer, "score", spare_the_first)
        score(empty_lake, given)
    mine(empty_lake, 1, [norm(1), norm(2)])
    assert score(empty_lake, given) == {"items": 0} and empty_lake.count(SCORES, "estimated") == 1
    monkeypatch.setattr(job, "cascade_version", lambda settings, policy: "another")
    assert score(empty_lake, given) == {"items": 1} and empty_lake.count(SCORES, "estimated") == 0
    assert empty_lake.count(SCORES) == 8 and results(empty_lake)[1] == ["n1", "n2"]


@pytest.mark.parametrize("commits", [1, 2, 3])
def test_a_stopped_run_goes_on_from_its_last_commit(empty_lake, given, tmp_path, monkeypatch, commits):
    mine(empty_lake, 1, norms := [norm(number) for number in range(6)])
    commit, left = collecting.commit_files, iter(range(commits))

    def commit_or_stop(*arguments):
        if next(left, None) is None:
            raise KeyboardInterrupt
        commit(*arguments)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(queue, "READ_ROWS", 2)
        patch.setattr(collecting, "COMMIT_SECONDS", -1)
        patch.setattr(collecting, "commit_files", commit_or_stop)
        score(empty_lake, given)
    assert score(empty_lake, given) == {"items": 6 - commits // 2 * 2}
    assert results(empty_lake) == fresh(tmp_path, given, {1: norms})


@pytest.mark.engine
def test_one_pool_on_ray_gives_what_this_process_gives(empty_lake, given, tmp_path, monkeypatch):
    from folkways.jobs.score import pool

    given["dedupe"] = {"semantic": {"enabled": True}}
    batches = {1: [norm(number) for number in range(40)], 2: [norm(number, "ind") for number in range(40, 45)]}
    mine(empty_lake, 1, [*batches[1][:5], norm(99)])
    score(empty_lake, given)
    for batch, norms in batches.items():
        mine(empty_lake, batch, norms)
    expected = fresh(tmp_path, given, batches)
    monkeypatch.setattr(Scoring, "__init__", None)  # The driver must not score. Ray's workers import their own class.
    monkeypatch.setattr(pool, "READ_ROWS", 16)
    monkeypatch.setattr(pool, "_preparers", lambda gpus, items: 1)  # As if there were a GPU to feed.
    assert score(empty_lake, given | {"ray": {"actors": 1, "cpus_per_actor": 1}}) == {"items": 40, "vectors": 40}
    assert results(empty_lake) == expected
    assert len(empty_lake.files(SCORES, 1)) >= 1 + 35 / 16


def test_progress_measures_the_rate_from_the_first_result():
    progress = Progress(10_000, iter([500, 510, 600]).__next__)
    assert str(progress) == "0 of 10,000 items"
    progress.add(100)
    assert str(progress) == "100 of 10,000 items"
    progress.add(100)
    assert str(progress) == "200 of 10,000 items, about 16 min left"
    progress.add(8900)
    assert str(progress) == "9,100 of 10,000 items, about 10 s left"


@pytest.mark.parametrize("seed", range(20))
def test_sets_of_hashes_agree_with_pythons(seed):
    rng = np.random.default_rng(seed)
    asked, *parts = (rng.integers(-8, 8, rng.integers(8)) << 59 for _ in range(rng.integers(1, 4)))
    known = {value for part in parts for value in part.tolist()}
    assert among(asked, as_set(parts)).tolist() == [value in known for value in asked.tolist()]


def test_the_scorer_learns_that_a_dialogue_was_supplied(empty_lake):
    turns = [{"text": "guests should bow"}, {"text": "and wait"}]
    empty_lake.write(DIALOGUES, [{"item_id": "t", "language": "eng", "method": "supplied", "turns": turns, "batch": 1}])
    waiting = queue.Queue(empty_lake, 1, Judge(Settings(), Takedowns()), queue.Versions("any"))
    [items] = waiting.items(queue.File("dialogue", *empty_lake.files(DIALOGUES)))
    assert items.select(["text", "method"]).to_pylist() == [
        {"text": "guests should bow\nand wait", "method": "supplied"}
    ]
