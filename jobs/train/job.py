"""The `train` job."""

import logging
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np

from folkways.conf.scoring import ScoreSettings
from folkways.errors import UsageError
from folkways.jobs.mine import Mine
from folkways.jobs.run import Run
from folkways.jobs.train.comparison import advice, compare, held_out
from folkways.jobs.train.refit import Floats, Refit
from folkways.jobs.train.registry import register, versions
from folkways.lake.reviews import MODELS, REVIEWS
from folkways.lake.tables import NORMS
from folkways.review.training_examples import TrainingExample, training_examples
from folkways.udfs.batches import Row
from folkways.udfs.identity import fingerprint
from folkways.udfs.scoring.heads import Heads, load_heads
from folkways.udfs.scoring.version import language_version, scorer_version

log = logging.getLogger("folkways")

REVISION = 2


def train(run: Run) -> Row:
    """Refits the heads on the current verdicts and returns their row of `models`, or the existing row for them.

    It never starts from `score.model`. Those heads were fitted on the verdicts, so none could be held out.
    """
    settings = run.settings.score.model_copy(update={"classifiers": {}})
    if not (examples := training_examples(run.lake, run.settings.review, load_heads(settings.heads).card.topics)):
        raise UsageError("`train` needs verdicts on norms, and the lake has none that count. See `folkways review`.")
    if Mine(run).due():
        raise UsageError("`train` reads each norm's context, and `mine` has work left. Run `folkways run` first.")
    with run.job("train", (REVIEWS, NORMS), (MODELS,)):
        digest = _digest(settings, examples)
        if same := next((row for row in versions(run.lake).values() if row["digest"] == digest), None):
            return same
        row = _refit(run, settings, examples, {"trained_at": datetime.now(UTC)})
        run.outcomes[-1].status, run.outcomes[-1].models = "done", {"scorer": row["parent"]}
        run.count(norms=row["items"])
        return row


def train_again(run: Run, row: Row) -> None:
    """Rebuilds a registered version that the scorer cannot load, from the verdicts dated before it was made."""
    log.info("train: refitting %s for the current scorer, from its stored verdicts", row["version"])
    settings = run.settings.score.model_copy(update={"classifiers": {}})
    topics = load_heads(settings.heads).card.topics
    if not (examples := training_examples(run.lake, run.settings.review, topics, row["trained_at"])):
        raise UsageError(
            f"score.model: {row['version']} must be refitted, but the norms that it learned from are no longer in the "
            "lake. Unset score.model, or make a new version with `folkways train`."
        )
    refitted = _refit(run, settings, examples, {name: row[name] for name in ("version", "trained_at")})
    log.warning("%s was refitted. %s", row["version"], advice(refitted["comparison"]))


def _digest(settings: ScoreSettings, examples: list[TrainingExample]) -> str:
    packs = [language_version(settings, code) for code in sorted({example.item["language"] for example in examples})]
    return fingerprint(REVISION, scorer_version(settings), packs, examples)


def _refit(run: Run, settings: ScoreSettings, examples: list[TrainingExample], facts: Row) -> Row:
    from folkways.jobs.train.features import encode

    parent, items = load_heads(settings.heads), _items(examples)
    run.activity = f"train, encoding {len(items):,} norms"
    features = encode(list(items.values()), settings, parent)
    run.activity = "train, fitting"
    heads, comparison = learn(parent, examples, features)
    made_from = {"digest": _digest(settings, examples), "parent": scorer_version(settings), "items": len(items)}
    return register(run, heads, facts | made_from | {"comparison": comparison})


def learn(parent: Heads, examples: list[TrainingExample], features: Floats) -> tuple[Heads, list[Row]]:
    """Fits the heads on all examples, and compares them with `parent`. `features` has one row per distinct item."""
    places = {item: place for place, item in enumerate(_items(examples))}
    heads, comparison = dict(parent.by_name), []
    for name in sorted({example.head for example in examples}):
        own = [example for example in examples if example.head == name]
        rows, shares = [places[each.item["item_id"]] for each in own], np.array([each.share for each in own])
        shown = np.array([parent.card.topics.index(each.label) if name == "topic" else 0 for each in own])
        refit = Refit(parent.by_name[name], features[rows], shown, shares)
        unseen = held_out(refit, [example.item["site"] for example in own])
        comparison += compare(own, refit.probabilities(refit.present), unseen)
        heads[name] = refit.fit(np.ones(len(own), bool))
    return replace(parent, by_name=heads), comparison


def _items(examples: list[TrainingExample]) -> dict[str, Row]:
    return {example.item["item_id"]: example.item for example in examples}
