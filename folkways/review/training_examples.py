"""Turns reviewers' verdicts into training examples for the heads."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from folkways.conf.review import ReviewSettings
from folkways.lake.blind import visible
from folkways.lake.store import Lake
from folkways.review.cards import load_items
from folkways.review.status import fresh, latest_verdicts
from folkways.udfs.batches import Row


class TrainingExample(NamedTuple):
    """The target of one head for one norm."""

    head: str
    """`norm` or `topic`."""
    item: Row
    label: str
    """`norm`, or the topic that reviewers were shown."""
    share: float
    """The share of its reviewers who said yes. It is a soft label, so a contested item gets a middling target."""


def training_examples(
    lake: Lake, settings: ReviewSettings, topics: Collection[str], at: datetime | None = None
) -> list[TrainingExample]:
    """Examples from each reviewer's latest verdict, if it is recent enough and the norm is still in the lake.

    With `at`, the verdicts are those that counted at that time. A blind test's norms are left out.
    """
    verdicts = {item: rows for item, rows in latest_verdicts(lake, until=at).items() if rows[0]["kind"] == "norm"}
    found = []
    for item in load_items(visible(lake), "norm", verdicts):
        votes: dict[tuple[str, str], list[bool]] = defaultdict(list)
        for verdict in fresh(verdicts[item["item_id"]], settings, at):
            answers = {given["question"]: given["answer"] for given in verdict["answers"]}
            # A wrong topic counts against the topic head only: the sentence may still be a good norm.
            if (right := answers.pop("right_topic", None)) is not None and verdict["topic"] in topics:
                votes["topic", verdict["topic"]].append(right)
            if False in answers.values() or set(answers.values()) == {True}:
                votes["norm", "norm"].append(False not in answers.values())
        found += [
            TrainingExample(head, item, label, sum(yes) / len(yes)) for (head, label), yes in sorted(votes.items())
        ]
    return found
