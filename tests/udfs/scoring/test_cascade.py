import random

import numpy as np
import pyarrow as pa
import pytest
import torch

from folkways.conf.policy import Policy
from folkways.conf.scoring import ScoreSettings
from folkways.udfs.scoring import cascade_file
from folkways.udfs.scoring.cascade_file import load_students, save_students
from folkways.udfs.scoring.heads import load_heads
from tests.udfs.scoring.test_scorer import WORDS, by_key, items, load
from training.cascade.recipe import distil

pytestmark = pytest.mark.engine
MARGINS = {"sentence": 0.3, "context": 0.1, "label": 0.05, "cultural": 0.05, "verdict": 0.3}


def corpus(count, seed, **columns):
    rng = random.Random(seed)
    texts = [" ".join(rng.choices(WORDS, k=rng.randint(1, 6))) for _ in range(count)]
    kinds = rng.choices(["norm", "document", "dialogue"], [2, 1, 1], k=count)
    rows = [
        (kind, "eng", text, {"nearby": rng.sample(texts, 2), "customs_signal": 0, "method": "mined"} | columns)
        for kind, text in zip(kinds, texts, strict=True)
    ]
    return items(*rows)


def estimated(scored):
    return {row["item_id"] for row in scored.scores.to_pylist() if row["estimated"]}


def of_kind(table, kind):
    return {row["item_id"] for row in table.to_pylist() if row["kind"] == kind}


@pytest.fixture(scope="module")
def settings(tiny, tmp_path_factory):
    """Heads that keep about half of the items, and a cascade distilled from them in place of the shipped one."""
    folder, heads, table = tmp_path_factory.mktemp("cascade"), load_heads(tiny.heads), corpus(1200, 0)
    scores = load(tiny).score(table).scores.to_pandas()
    for name in ("norm", "relevance"):
        logits = torch.tensor(scores[scores["head"] == name]["score"].to_numpy()).logit()
        heads.by_name[name].weight[:] /= logits.std().item()
        heads.by_name[name].bias[:] = -(logits.median() / logits.std()).item()
    heads.save(folder / "heads")
    settings = tiny.model_copy(update={"heads": folder / "heads"})
    teacher, students = load(settings), {}
    table = teacher.prepare(table.append_column("held_out", pa.array(np.arange(len(table)) % 5 == 0)))
    is_norm = np.array(table["kind"].to_pylist()) == "norm"
    for name, chosen in (("norms", is_norm), ("passages", ~is_norm)):
        student = distil(name, table.filter(chosen), teacher.encoder, settings)
        students[name] = student._replace(trust=student.trust.model_copy(update={"margins": MARGINS}))
    save_students(students, folder / "cascade")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cascade_file, "shipped_path", lambda: folder / "cascade")
        yield settings


def test_an_item_gets_the_encoders_scores_or_marked_estimates_of_them(settings):
    table = corpus(200, 1)
    cheap, exact = load(settings).score(table), load(settings.model_copy(update={"cascade": False})).score(table)
    spared, truth, got = estimated(cheap), by_key(exact), by_key(cheap)
    assert not estimated(exact)
    assert all(spared & of_kind(table, kind) and of_kind(table, kind) - spared for kind in ("norm", "dialogue"))
    for row in cheap.scores.to_pylist():
        assert row["estimated"] == (row["item_id"] in spared) == ("+cascade." in row["model"])
        assert row["estimated"] or row["score"] == pytest.approx(truth[row["item_id"], row["head"]], abs=1e-5)
    norms = spared & of_kind(table, "norm")
    assert {head for item, head in got if item in norms} == {"norm", "alone", "topic", "stereotype"}
    assert all(got[item, "norm"] < 0.5 for item in norms)
    assert not norms & set(cheap.embeddings["item_id"].to_pylist())
    keys = [key for key in got if key[0] in spared and key[1] in ("norm", "relevance")]
    assert np.mean([(got[key] >= 0.5) == (truth[key] >= 0.5) for key in keys]) > 0.75


def test_an_estimate_does_not_depend_on_the_batch(settings):
    scorer, table = load(settings), corpus(40, 2)
    alone = {key: score for row in range(40) for key, score in by_key(scorer.score(table.slice(row, 1))).items()}
    assert by_key(scorer.score(table)) == pytest.approx(alone, abs=1e-5)


def test_no_estimate_decides_a_supplied_item_or_one_in_an_unknown_language(settings):
    scorer = load(settings)
    assert not estimated(scorer.score(corpus(40, 3, method="supplied")))
    finnish = corpus(40, 3, language="fin")
    assert set() < estimated(scorer.score(finnish)) <= of_kind(finnish, "document")


@pytest.mark.parametrize("threshold", [0, 0.3, 0.9])
def test_the_cascade_keeps_clear_of_the_policys_thresholds(settings, threshold):
    table = corpus(200, 4)
    policy = Policy(min_norm_score=threshold, min_dialogue_relevance=threshold, min_document_relevance=threshold)
    scored, cut = load(settings, policy=policy).score(table), torch.tensor(float(threshold)).logit()
    estimates = [row for row in scored.scores.to_pylist() if row["estimated"]]
    norms, passages = (
        torch.tensor([row["score"] for row in estimates if row["head"] == head]).logit()
        for head in ("norm", "relevance")
    )
    assert bool(len(norms)) == (threshold > 0) and (norms < min(cut, 0) - MARGINS["context"]).all()
    assert len(passages) and ((passages - cut).abs() > MARGINS["verdict"]).all()


def test_a_dialogue_is_spared_only_if_the_policy_drops_it(settings):
    def spared(**columns):
        table = corpus(200, 5, **columns)
        scored = load(settings).score(table)
        return {item: by_key(scored)[item, "relevance"] for item in estimated(scored) & of_kind(table, "dialogue")}

    assert max(spared(usable=1).values()) < 0.5 < max(spared(usable=0).values())
    assert not spared(usable=1, marks=[{"term": "host"}])


def test_a_student_runs_only_with_the_heads_that_it_learned_from(settings):
    refitted = load_heads(settings.heads)
    refitted.by_name["norm"].bias[:] += 1
    assert set(load_students(settings, refitted)) == {"passages"}
    assert not load_students(settings.model_copy(update={"window_tokens": 32}), load_heads(settings.heads))
    assert not load_students(ScoreSettings(), load_heads(None))
