"""The form in which a lake stores and compares its rules: by dotted key, with absolute paths and no secrets."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from functools import cache, reduce
from typing import Any

from folkways.conf.loading import RULES
from folkways.conf.settings import Settings
from folkways.sources.hosts import SCHEME
from folkways.sources.locations import typed_path

APPLIED_BY = {
    "ingest": ("languages",),
    "mine": ("pictures.enabled",),
    "dedupe": ("dedupe.", "pictures.enabled"),
    "decontaminate": ("policy.benchmarks", "pictures.enabled"),
    "score": ("languages", "policy.", "score.", "dedupe.semantic.enabled", "pictures.enabled"),
    "decide": ("languages", "policy.", "score.kinds", "score.classifiers", "review.", "dedupe.semantic.", "pictures."),
    "release": ("",),
}
"""For each job, how the keys of the rules that it applies start."""
NOT_STORED = "(not stored)"
_SECRETS = re.compile(r"(?<=://)[^/]*(?=@)|(?<=\?).*=.*")

Rules = dict[str, Any]
"""The rules that differ from the defaults, by dotted key."""


@cache
def default_rules() -> dict[str, Any]:
    """Every rule's default."""
    return rules_in(Settings().model_dump(mode="json"))


def rules_in(layer: Mapping[str, Any]) -> dict[str, Any]:
    """The rules that a layer has."""
    sections = {key: reduce(lambda part, name: part.get(name, {}), key.split(".")[:-1], layer) for key in RULES}
    return {key: part[name] for key, part in sections.items() if (name := key.rpartition(".")[2]) in part}


def without_defaults(values: Mapping[str, Any]) -> Rules:
    """The rules that differ from their defaults."""
    return {key: value for key, value in values.items() if value != default_rules()[key]}


def storable(settings: Settings) -> dict[str, Any]:
    """Every rule, with absolute paths and no secrets."""
    values = rules_in(settings.model_dump(mode="json"))
    for key in ("policy.blocklist", "score.heads"):
        values[key] = values[key] and os.path.abspath(values[key])
    values["release.suites"] = [os.path.abspath(path) for path in values["release.suites"]]
    values["score.encoder"] = _model(values["score.encoder"])
    for classifier in values["score.classifiers"].values():
        classifier["model"] = _model(classifier["model"])
    for benchmark in values["policy.benchmarks"]:
        benchmark["path"] = _location(benchmark["path"])
    return values


def _model(name: str) -> str:
    return os.path.abspath(name) if os.path.isdir(name) else name


def _location(path: str) -> str:
    """A URL's user, password and query may be secrets."""
    if NOT_STORED in path:
        return path
    return _SECRETS.sub(NOT_STORED, path) if SCHEME.match(path) else os.path.abspath(typed_path(path))


def differences(key: str, before: Any, after: Any) -> Iterator[str]:
    """A line such as `review.min_reviewers: 2 -> 3` for each value that differs, at any depth."""
    if isinstance(before, dict | None) and isinstance(after, dict | None):
        before, after = before or {}, after or {}
        for name in sorted({*before, *after}):
            yield from differences(f"{key}.{name}", before.get(name), after.get(name))
    elif before != after:
        shown = ("all" if key == "languages" and not v else json.dumps(v, ensure_ascii=False) for v in (before, after))
        yield f"{key}: {' -> '.join(shown)}"
