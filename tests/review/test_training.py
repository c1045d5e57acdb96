from datetime import UTC, datetime

import numpy as np
import pytest

from folkways.conf.review import ReviewSettings
from folkways.conf.scoring import ScoreSettings
from folkways.errors import UsageError
from folkways.jobs.pipeline import preview
from folkways.jobs.train.comparison import advice, compare
from folkways.jobs.train.job import learn
from folkways.jobs.train.refit import Refit
from folkways.jobs.train.registry import register, with_model
from folkways.lake.reviews import REVIEWS
from folkways.lake.store import Lake
from folkways.review.forms import QUESTIONS
from folkways.review.training_examples import TrainingExample, training_examples
from folkways.udfs.scoring.heads import OF_NORMS, OF_PASSAGES, SHARED, Adapter, Card, Head, Heads, load_heads
from tests.report.lakes import item, publish
from tests.review.conftest import TEXTS
from tests.review.reviewers import norm

WIDTH, TOPICS = 6, ("food", "greetings", "gifts")


def undecided():
    """Heads that give every sentence even odds."""

    def head(labels):
        return Head(np.zeros((labels, WIDTH), np.float32), np.zeros(labels, np.float32))

    card = Card(encoder="none", revision="", weights_digest="", topics=TOPICS)
    return Heads(
        card, {name: head(3 if "topic" in name else 1) for name in SHARED + OF_NORMS + OF_PASSAGES}, Adapter(1, {})
    )


def trained(features, shares, sites, head="norm"):
    items = [{"item_id": n, "site": str(site), "language": "ind" if n > 9 else "jav"} for n, site in enumerate(sites)]
    label = "norm" if head == "norm" else "food"
    examples = [TrainingExample(head, item, label, float(share)) for item, share in zip(items, shares, strict=True)]
    heads, comparison = learn(undecided(), examples, features)
    return heads, {row["language"]: row for row in comparison}


def points(count, seed=1):
    return np.random.default_rng(seed).normal(size=(count, WIDTH)).astype(np.float32)


@pytest.mark.parametrize("head", ["norm", "topic"])
def test_a_head_learns_from_verdicts_and_a_small_language_gets_no_finding(head):
    features = points(200)
    heads, found = trained(features, features[:, 0] > 0, np.arange(200) % 40, head)
    assert [row["finding"] for row in found.values()] == ["better", "better", "too few to tell"]
    assert found["all"]["old_accuracy"] < 0.6 and found["all"]["new_accuracy"] > 0.85
    assert "too few verdicts to tell for jav" in advice(list(found.values()))
    assert [name for name in ("norm", "relevance", "topic") if heads.version(name) != undecided().version(name)] == [
        head
    ]


def test_the_registered_heads_judge_new_sentences():
    features, new = points(200), points(100, seed=2)
    heads, _ = trained(features, features[:, 0] > 0, range(200))
    refit = Refit(heads.by_name["norm"], new, np.zeros(100, int), np.zeros(100))
    assert np.mean((refit.probabilities(refit.present) > 0.5) == (new[:, 0] > 0)) > 0.85


def test_memorising_a_sites_sentences_is_not_an_improvement():
    sites = np.arange(400) % 40
    _, found = trained(points(40)[sites], sites % 2, sites)
    assert found["all"]["finding"] != "better" and found["all"]["new_accuracy"] < 0.65


@pytest.mark.parametrize(("items", "sites", "refused"), [(29, 29, 12), (100, 4, 50), (100, 50, 4)])
def test_too_few_items_sites_or_refusals_give_no_finding(items, sites, refused):
    _, found = trained(points(items), np.arange(items) >= refused, np.arange(items) % sites)
    assert "too few verdicts to tell whether" in advice(list(found.values()))


def test_a_language_that_gets_worse_is_named():
    shares, harmed = np.arange(200) % 2, np.arange(200) < 40
    examples = [
        TrainingExample("norm", {"language": "tha" if harmed[n] else "ind", "site": str(n)}, "norm", shares[n])
        for n in range(200)
    ]
    sure = np.where(harmed, 0.4, 0.9)
    assert "worse for norm (tha)" in advice(compare(examples, np.full(200, 0.5), np.where(shares, sure, 1 - sure)))


def test_lower_confidence_on_random_verdicts_is_not_an_improvement():
    rng = np.random.default_rng(0)
    examples = [
        TrainingExample("norm", {"language": "ind", "site": str(n)}, "norm", rng.integers(2)) for n in range(200)
    ]
    says_yes = rng.random(200) < 0.5
    found = compare(examples, np.where(says_yes, 0.99, 0.01), np.where(says_yes, 0.8, 0.2))
    assert found[0]["finding"] == "no better than guessing" and "Neither" in advice(found)


def test_a_wrong_topic_does_not_count_against_the_norm_head(queued):
    assert "needs verdicts" in queued("train", status=2).err
    given = {"a": [True, False, True, True], "b": [True, False, False, None], "c": [None, None, True, True]}
    rows = [
        norm(TEXTS[0], reviewer=name, reviewed_at=datetime.now(UTC), subject="item")
        | {"answers": [{"question": q, "answer": a} for q, a in zip(QUESTIONS["norm"], answers, strict=True)]}
        for name, answers in given.items()
    ]
    ignored = [{"reviewer": "old", "reviewed_at": datetime(2001, 1, 1, tzinfo=UTC)}, {"item_id": "forgotten"}]
    queued.lake.write(REVIEWS, rows + [rows[0] | change for change in ignored])
    examples = training_examples(queued.lake, ReviewSettings(), TOPICS)
    assert [(each.head, each.label, each.share) for each in examples] == [("norm", "norm", 0.5), ("topic", "food", 0)]
    earlier = training_examples(queued.lake, ReviewSettings(), TOPICS, datetime(2001, 2, 1, tzinfo=UTC))
    assert [each.share for each in earlier] == [1, 0]

    publish(queued.lake, [item("blind", "norm", item_id=rows[0]["item_id"], split="test")], "r0009", blind_test=True)
    assert training_examples(queued.lake, ReviewSettings(), TOPICS) == []


def test_an_unknown_version_is_refused(exported):
    with pytest.raises(UsageError, match="no version 'm0007'"):
        with_model(exported.lake, ScoreSettings(model="m0007"))


@pytest.mark.engine
def test_a_version_on_s3_reaches_the_scorer(monkeypatch, tmp_path):
    from moto.server import ThreadedMotoServer

    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    endpoint = "http://{}:{}".format(*server.get_host_and_port())
    for name, value in {"ENDPOINT_URL": endpoint, "ACCESS_KEY_ID": "a", "SECRET_ACCESS_KEY": "b"}.items():
        monkeypatch.setenv(f"AWS_{name}", value)
    monkeypatch.setenv("AWS_REGION", "us-east-1")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    try:
        lake = Lake(f"s3://models/{tmp_path.name}")
        lake.fs.makedirs("models", exist_ok=True)
        lake.create()
        run = preview(lake, {})
        assert [register(run, heads, {})["version"] for heads in (load_heads(None), undecided())] == ["m0001", "m0002"]
        fetched = [with_model(lake, ScoreSettings(model=name)).heads for name in ("m0001", "m0002")]
        assert [load_heads(path).card for path in fetched] == [load_heads(None).card, undecided().card]
    finally:
        server.stop()
