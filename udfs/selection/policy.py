"""The policy: the first rule that an item fails is the reason for dropping it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from folkways.conf.languages import parse_wanted
from folkways.conf.pack import load_pack, pack_languages
from folkways.conf.policy import shipped_thresholds
from folkways.conf.scoring import with_pictures
from folkways.conf.settings import Settings
from folkways.udfs.extract.page import NOT_MINED, SUPPLIED_MEDIA
from folkways.udfs.selection.relevance import estimate_relevance
from folkways.udfs.selection.robots import is_barred
from folkways.udfs.selection.takedowns import Takedowns, blocked_hosts, picture_within, within
from folkways.udfs.selection.thresholds import BUILT_IN_BOUNDS, Bound, in_force
from folkways.udfs.text.codepoints import Array

Rule = tuple[str, Array]
"""A reason, and which rows it applies to."""

_OF_PAGE = ["doc_id", "url", "host", "language", "script", "region", "origin", "opt_outs"]
_COLUMNS = {
    "document": [*_OF_PAGE, "media", "author", "withheld", "text_hash", "customs_signal", "fault"],
    "dialogue": [*_OF_PAGE, "method", "marks", "usable", "fault"],
    "norm": [*_OF_PAGE, "method", "stereotype", "cue"],
    "picture": [*_OF_PAGE, "media_url", "media_opt_outs", "fault", "marks"],
}
MAIN_HEAD = {"document": "relevance", "dialogue": "relevance", "norm": "norm", "picture": "relevance"}
LIKELY_STEREOTYPE = 0.5


class Judge:
    """Applies the policy to batches of one kind of item. It can be sent to workers."""

    def __init__(self, settings: Settings, takedowns: Takedowns, bounds: Sequence[Bound] = BUILT_IN_BOUNDS) -> None:
        self.policy, self.scoring, self.takedowns = settings.policy, settings.score, takedowns
        self.pictures = settings.pictures
        self.wanted = [parse_wanted(tag) for tag in settings.languages]
        self.blocked = blocked_hosts(self.policy)
        self.bounds = sorted(bounds, key=lambda bound: not bound.inherited)

    def columns(self, kind: str) -> list[str]:
        """The columns that the policy reads for one kind of item. None of them holds the item's text."""
        return list(dict.fromkeys([*_COLUMNS[kind], *(bound.column for bound in self._bounds_of(kind))]))

    def terms(self) -> dict[str, Any]:
        """Everything that the verdicts depend on, for a fingerprint."""
        keys = {bound.key for bound in self.bounds}
        layers = [shipped_thresholds(), {code: load_pack(code).thresholds for code in pack_languages()}]
        layers += [{"all": self.policy.thresholds}, self.policy.by_language]
        unrelated = {"blocklist", "blocked_hosts", "benchmarks", "thresholds", "by_language"}
        return {
            "policy": self.policy.model_dump(mode="json", exclude=unrelated),
            "bounds": self.bounds,
            "thresholds": [
                {f"{scope}.{key}": value for scope in layer for key, value in layer[scope].items() if key in keys}
                for layer in layers
            ],
            "wanted": self.wanted,
            "kinds": sorted(self.scoring.kinds),
            "hosts": [sorted(self.blocked), *self.takedowns.terms()],
        }

    def scoring_terms(self) -> dict[str, Any]:
        """What `worth_scoring` depends on, for a fingerprint. Takedowns are left out, since they only remove items."""
        terms, read = self.terms(), {"honour_opt_outs", "drop_origins", "drop_stereotypes", "min_customs_signal"}
        return {name: terms[name] for name in ("bounds", "thresholds", "wanted", "kinds")} | {
            "policy": self.policy.model_dump(mode="json", include=read),
            "blocked": sorted(self.blocked),
            "every_document": self._scores_every_document,
        }

    def worth_scoring(self, kind: str, items: pa.RecordBatch) -> Array:
        """Which items need a score, and pass every rule that can be applied without one."""
        passing = ~np.any([failing for _, failing in self._signal_rules(kind, items)], axis=0)
        return np.asarray(passing & self._needs_score(kind, items))

    def reasons(self, kind: str, items: pa.RecordBatch) -> pa.Array:
        """Each item's reason for a drop, or null.

        Besides `columns(kind)`, it reads `scores`, and any of `robots`, `withdrawn`, `benchmark` and `review`. For
        pictures it also reads `media_robots` and `media_withdrawn`, if they are there.
        """
        reasons = np.full(len(items), None, object)
        for reason, failing in reversed([*self._signal_rules(kind, items), *self._score_rules(kind, items)]):
            reasons[failing] = reason
        return pa.array(reasons, pa.string())

    @property
    def _scores_every_document(self) -> bool:
        return any("document" in self.scoring.classifiers[head].kinds for head in self.policy.max_scores)

    def _needs_score(self, kind: str, items: pa.RecordBatch) -> Array:
        due = np.full(len(items), kind in with_pictures(self.scoring.kinds))
        if kind == "document" and not self._scores_every_document:
            due &= ~(_numbers(items["customs_signal"]) < self.policy.min_customs_signal)
        return due

    def _signal_rules(self, kind: str, items: pa.RecordBatch) -> Iterator[Rule]:
        if self.takedowns:
            yield "takedown", _where(self.takedowns.covers, items, "doc_id", "url", "host")
        if kind == "document":
            yield "takedown", _flags(pc.equal(items["withheld"], "takedown"))
        if kind in ("document", "dialogue"):
            yield from _faults(items)
        if kind == "document":
            yield "language", _flags(items["withheld"].is_valid())
            yield "empty", _flags(items["text_hash"].is_null())
            yield "contribution", _flags(items["author"].is_valid())
            yield "dataset_record", _flags(pc.is_in(items["media"], pa.array(SUPPLIED_MEDIA)))
        if self.wanted:
            yield from self._language_rules(items)
        if self.blocked:
            yield "blocked_host", _where(partial(within, hosts=self.blocked), items, "host")
        if self.policy.honour_opt_outs:
            yield "opt_out", _numbers(pc.list_value_length(items["opt_outs"])) > 0
            if "withdrawn" in items.schema.names:
                yield "opt_out", _flags(items["withdrawn"])
            if "robots" in items.schema.names:
                yield "opt_out", self._barred(items, "robots", "url")
        if "benchmark" in items.schema.names:
            yield "contaminated", _flags(items["benchmark"].is_valid())
        yield "origin", _flags(pc.is_in(items["origin"], pa.array(self.policy.drop_origins, pa.string())))
        yield from self._bound_rules(kind, items)
        if kind == "picture":
            yield from self._picture_rules(items)
        if kind == "norm" and self.policy.drop_stereotypes:
            yield "stereotype", _flags(items["stereotype"])

    def _picture_rules(self, items: pa.RecordBatch) -> Iterator[Rule]:
        """These reasons differ from the page's, which other commands take to bar all of the page."""
        yield "picture_takedown", _where(self.takedowns.covers_picture, items, "media_url")
        yield "picture_blocked_host", _where(partial(picture_within, hosts=self.blocked), items, "media_url")
        if self.policy.honour_opt_outs:
            yield "picture_opt_out", _numbers(pc.list_value_length(items["media_opt_outs"])) > 0
            if "media_robots" in items.schema.names:
                barred = self._barred(items, "media_robots", "media_url")
                yield "picture_opt_out", barred | _flags(items["media_withdrawn"])
        yield from _faults(items)

    def _barred(self, items: pa.RecordBatch, rules: str, address: str) -> Array:
        if items[rules].null_count == len(items):
            return np.zeros(len(items), bool)
        return _where(partial(is_barred, agents=self.policy.robots_agents), items, rules, address)

    def _language_rules(self, items: pa.RecordBatch) -> Iterator[Rule]:
        languages = pa.array([wanted.language for wanted in self.wanted])
        yield "language", ~_flags(pc.is_in(items["language"], languages))
        matches = [
            np.all([_flags(pc.equal(items[name], value)) for name, value in wanted.columns.items()], axis=0)
            for wanted in self.wanted
        ]
        yield "locale", ~np.any(matches, axis=0)

    def _bounds_of(self, kind: str) -> list[Bound]:
        return [bound for bound in self.bounds if bound.inherited or kind == "document"]

    def _bound_rules(self, kind: str, items: pa.RecordBatch) -> Iterator[Rule]:
        keys = pc.binary_join_element_wise(items["language"], items["script"].fill_null(""), "_").dictionary_encode()
        thresholds = [in_force(self.bounds, self.policy, *key.split("_")) for key in keys.dictionary.to_pylist()]
        for bound in self._bounds_of(kind):
            values = _numbers(items[bound.column])
            limits = np.array([t.get(bound.key, np.nan) for t in thresholds], values.dtype)[keys.indices.to_numpy()]
            yield bound.reason, values < limits if bound.key.startswith("min_") else values > limits

    def _score_rules(self, kind: str, items: pa.RecordBatch) -> Iterator[Rule]:
        score = _head(items["scores"], MAIN_HEAD[kind])
        yield "unscored", np.isnan(score) & self._needs_score(kind, items)
        for head, most in sorted(self.policy.max_scores.items()):
            scores = _head(items["scores"], head)
            if all(kind in with_pictures(model.kinds) for model in (self.scoring, self.scoring.classifiers[head])):
                yield "unscored", np.isnan(scores)
            yield f"score_{head}", scores > most
        if kind == "document":
            yield "not_cultural", np.nan_to_num(main_scores(kind, items)[0]) < self.policy.min_document_relevance
            return
        if kind == "picture":
            # With scoring off, a dish, a festival or a custom in its text stands in for a full score.
            is_marked = _numbers(pc.list_value_length(items["marks"])) > 0
            yield "not_cultural", np.where(np.isnan(score), is_marked, score) < np.float32(self.pictures.min_relevance)
            return
        # A low score does not drop an item that was supplied, contributed or composed, or that reviewers verified.
        doubtful = ~_flags(pc.is_in(items["method"], pa.array(NOT_MINED)))
        if "review" in items.schema.names:
            doubtful &= ~_flags(pc.equal(items["review"], "verified"))
        if kind == "dialogue":
            yield "unusable", doubtful & (_numbers(items["usable"]) < self.policy.min_dialogue_usable)
            unmarked = ~(_numbers(pc.list_value_length(items["marks"])) > 0)
            yield "not_cultural", doubtful & unmarked & (np.nan_to_num(score) < self.policy.min_dialogue_relevance)
        else:
            if self.policy.drop_stereotypes:
                yield "stereotype", doubtful & (_head(items["scores"], "stereotype") >= LIKELY_STEREOTYPE)
            uncued = _flags(items["cue"].is_null())
            yield "not_a_norm", doubtful & np.where(np.isnan(score), uncued, score < self.policy.min_norm_score)


def main_scores(kind: str, items: pa.RecordBatch) -> tuple[Array, Array]:
    """Each item's score from its kind's main head, or NaN, and whether it is an estimate.

    An estimate comes from the cascade, or from the customs signal of a document that has no score.
    """
    scores = _head(items["scores"], MAIN_HEAD[kind])
    estimates = estimate_relevance(_numbers(items["customs_signal"])) if kind == "document" else scores
    is_estimated = np.isnan(scores) & ~np.isnan(estimates)
    is_spared = _head(items["scores"], MAIN_HEAD[kind], "estimated") == 1
    return np.where(is_estimated, estimates, scores), is_estimated | is_spared


def _where(condition: Callable[..., bool], items: pa.RecordBatch, *names: str) -> Array:
    """Which rows meet a condition on some columns. A page's candidates share its values, and are tested once."""
    columns = (items[name].dictionary_encode("encode") for name in names)
    values = (np.array(column.dictionary.to_pylist(), object)[column.indices.to_numpy()] for column in columns)
    return np.fromiter(map(cache(condition), *values), bool, len(items))


def _faults(items: pa.RecordBatch) -> Iterator[Rule]:
    for fault in pc.unique(items["fault"].drop_null()).to_pylist():
        yield fault, _flags(pc.equal(items["fault"], fault))


def _flags(column: pa.Array) -> Array:
    return np.asarray(column.fill_null(False).to_numpy(zero_copy_only=False), bool)


def _numbers(column: pa.Array) -> Array:
    """Nulls become NaN, which passes every bound. A float32 stays one, so that 0.3 still equals a threshold of 0.3."""
    kind = pa.float32() if column.type == pa.float32() else pa.float64()
    return np.asarray(column.cast(kind, safe=False).to_numpy(zero_copy_only=False))


def _head(scores: pa.Array, head: str, field: str = "score") -> Array:
    """One head's value for each item, from lists of `head`, `score` and perhaps `estimated`."""
    values = np.full(len(scores), np.nan, np.float32)
    if field not in scores.type.value_type.names:
        return values
    flat = scores.flatten()
    chosen = _flags(pc.equal(flat.field("head"), head))
    owners = np.repeat(np.arange(len(scores)), pc.list_value_length(scores).fill_null(0).to_numpy())
    values[owners[chosen]] = _numbers(flat.field(field))[chosen]
    return values
