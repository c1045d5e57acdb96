"""Builds the settings from a profile, what the lake remembers, files and the command line."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import combinations
from pathlib import Path
from typing import Any, get_origin

import yaml
from pydantic import ValidationError

from folkways.conf.codes import LANGUAGES, language_code
from folkways.conf.languages import nearest_language, parse_wanted
from folkways.conf.mistakes import describe
from folkways.conf.release import DEFAULT_LINE, ReleaseSettings
from folkways.conf.section import setting_keys
from folkways.conf.settings import Settings
from folkways.conf.signals import expand_entry
from folkways.conf.user_yaml import parse_yaml
from folkways.errors import UsageError

PROFILES = Path(__file__).with_name("profiles")
Layer = dict[str, Any]
DEFAULT = "default"
"""The value that sets a rule, an entry of one, or a section of them back to its default."""
BY_LINE, NEW_LINE = "release by line", "*"
"""Where a lake's layer has the `release` section of each line, and which of those a new line starts from."""
_RULING = ("languages", "pictures.", "dedupe.threshold", "dedupe.semantic.", "score.", "policy.", "release.", "review.")
RULES = tuple(
    key
    for key in setting_keys(Settings)
    if key.startswith(_RULING)
    and key not in ("score.device", "score.precision", "score.token_budget", "review.random_share", "release.line")
)
"""The keys of the settings that decide what a lake publishes. The lake keeps them."""


def read_layer(
    configs: Sequence[Path] = (),
    assignments: Sequence[str] = (),
    languages: str | None = None,
    inputs: Sequence[str] = (),
    defaults: Mapping[str, Any] | None = None,
    line: str | None = None,
) -> Layer:
    """The user's own settings: a command's `defaults`, overridden by the files, and then by the command line."""
    options = [_read_assignment(assignment) for assignment in assignments]
    if languages is not None:
        options.append(("--languages", {"languages": languages}))
    if line is not None:
        options.append(("--line", {"release": {"line": line}}))
    files = [(str(path), _spelled_out(_read_file(path))) for path in configs]
    refuse(
        [
            *(f"{clash}; keep it in one file, and override it with --set" for clash in _clashes(files)),
            *(f"{clash}; give it once" for clash in _clashes(options)),
        ]
    )
    layer = reduce(_merge, (values for _, values in (*files, *options)), dict(defaults or {}))
    if inputs:
        listed = layer.get("inputs") or []
        layer["inputs"] = [*(listed if isinstance(listed, list) else [listed]), *inputs]
    return layer


def given_line(given: Layer) -> str | None:
    """The line of releases that the user named, if any."""
    line = given["release"].get("line") if isinstance(given.get("release"), dict) else None
    return line if isinstance(line, str) else None


def build_settings(given: Layer, remembered: Mapping[str, Any] | None = None) -> Settings:
    """Checks everything, and reports all mistakes together."""
    name = given.get("profile") if given.get("profile") in ("local", "cluster") else "local"
    kept = dict(remembered or {})
    if sections := kept.pop(BY_LINE, None):
        kept["release"] = sections.get(given_line(given) or DEFAULT_LINE, sections[NEW_LINE])
    values = _merge(_read_file(PROFILES / f"{name}.yaml"), _override(kept, given))
    if isinstance(given.get("signals"), dict):
        values["signals"] = _merge_signals(kept.get("signals", {}), given["signals"])
    try:
        settings = Settings.model_validate(values)
        mistakes = _conflicts(settings)
    except ValidationError as error:
        mistakes = [describe(detail) for detail in error.errors()]
    refuse(mistakes)
    return settings


def layer_of(values: Mapping[str, Any]) -> Layer:
    """The layer that has these values at their dotted keys."""
    return reduce(_merge, (_nest(key, value) for key, value in values.items()), {})


def refuse(mistakes: Iterable[str]) -> None:
    """Raises one error that lists all the mistakes, if there are any."""
    if lines := [f"\n  {mistake}" for mistake in mistakes]:
        raise UsageError(f"The settings have mistakes:{''.join(lines)}")


def _conflicts(settings: Settings) -> list[str]:
    heads = settings.policy.max_scores.keys() - settings.score.classifiers.keys()
    mistakes = [f"policy.max_scores.{head}: no such classifier; add it to score.classifiers" for head in sorted(heads)]
    if settings.ingest.language_model is None:
        unknown = {parse_wanted(tag).language for tag in settings.languages} - LANGUAGES
        mistakes += [
            f"languages: the embedded model does not know {code!r}; did you mean {nearest_language(code)!r}? "
            "Otherwise set ingest.language_model"
            for code in sorted(unknown)
        ]
    return mistakes


def _read_file(path: Path) -> Layer:
    try:
        content = parse_yaml(path.read_bytes(), f"The settings file {path}")
    except OSError as error:
        raise UsageError(f"The settings file {path} can't be read: {error.strerror}. Check --config.") from error
    except yaml.YAMLError as error:
        raise UsageError(f"The settings file {path} is not valid UTF-8 YAML: {error}") from error
    if not isinstance(content, dict | None):
        raise UsageError(f"The settings file {path} must hold `key: value` lines, such as `languages: [id, jav]`.")
    return content or {}


def _read_assignment(assignment: str) -> tuple[str, Layer]:
    """The option's name for messages, and its setting. The name omits the value, which may be a secret."""
    key, equals, text = assignment.partition("=")
    if not equals:
        raise UsageError(f"--set takes KEY=VALUE, such as release.max_share=0.5, not {assignment!r}.")
    name = f"--set {key.strip()}"
    if (numbered := re.match(r"(.+?)\.\d+(\.|$)", key.strip())) and _is_list(listed := numbered[1]):
        raise UsageError(f"{name} names one entry of a list. Give the whole list, as in --set '{listed}=[..., ...]'.")
    try:
        value = parse_yaml(text, f"The value of {name}")
    except yaml.YAMLError:
        value = text
    return name, _spelled_out(_nest(key.strip(), value))


def _is_list(key: str) -> bool:
    field = setting_keys(Settings).get(key)
    return field is not None and get_origin(field.annotation) is tuple


def _spelled_out(layer: Layer) -> Layer:
    """Turns `release: default` into a reset of each rule, so that it can be merged with the name of a line."""
    if layer.get("release") != DEFAULT:
        return layer
    return layer | {"release": {name: DEFAULT for name in ReleaseSettings.model_fields if name != "line"}}


def _clashes(layers: Sequence[tuple[str, Layer]]) -> Iterator[str]:
    for (first, under), (second, over) in combinations(layers, 2):
        for key in _overridden(under, over):
            yield f"{key}: {first} and {second} give it different values"


def _overridden(under: Mapping[str, Any], over: Mapping[str, Any], prefix: str = "") -> Iterator[str]:
    """The dotted keys whose values `_merge` would drop."""
    for key, value in over.items():
        if isinstance(value, dict) and isinstance(under.get(key), dict):
            yield from _overridden(under[key], value, f"{prefix}{key}.")
        elif key in under and under[key] != value:
            yield f"{prefix}{key}"


def _nest(key: str, value: Any) -> Layer:
    if key.startswith("spark.conf."):  # The names of Spark's properties have dots of their own.
        return {"spark": {"conf": {key.removeprefix("spark.conf."): value}}}
    first, _, rest = key.partition(".")
    return {first: _nest(rest, value) if rest else value}


def _merge(under: Mapping[str, Any], over: Mapping[str, Any]) -> Layer:
    merged = dict(under)
    for key, value in over.items():
        both_sections = isinstance(value, dict) and isinstance(merged.get(key), dict)
        merged[key] = _merge(merged[key], value) if both_sections else value
    return merged


def _override(remembered: Mapping[str, Any], given: Mapping[str, Any], prefix: str = "") -> Layer:
    """Merges, so that a rule which `given` omits stays. `default` removes one, and `{}` empties a table of entries."""
    merged, spellings = dict(remembered), dict[str, str]()
    by_language = prefix.endswith((".by_language.", ".tokens_per_word.", ".floors.", ".caps.", ".shares."))
    for name, value in given.items():
        if by_language and isinstance(name, str):
            language, slash, part = name.partition("/")
            typed, name = name, (language_code(language) or language) + slash + part
            first = spellings.setdefault(name, typed)
            clashes = _overridden({name: given[first]}, {name: value}, prefix) if first != typed else ()
            refuse(f"{key}: {first} and {typed} give it different values; give it once" for key in clashes)
        key, under = f"{prefix}{name}", merged.get(name)
        in_rules = any(f"{rule}.".startswith(f"{key}.") or key.startswith(f"{rule}.") for rule in RULES)
        if in_rules and (value == DEFAULT or value == {} and key in RULES):
            merged.pop(name, None)
        elif isinstance(value, dict):
            merged[name] = _override(under if isinstance(under, dict) else {}, value, f"{key}.")
        else:
            merged[name] = value
    return merged


def _merge_signals(remembered: Mapping[str, Any], given: Mapping[str, Any]) -> Layer:
    """An entry with a `source` replaces the remembered one, so that an option can be removed. Others change it."""
    entries = {name: expand_entry(entry) for name, entry in given.items()}
    replaced = {name for name, entry in entries.items() if isinstance(entry, dict) and "source" in entry}
    return _merge({name: entry for name, entry in remembered.items() if name not in replaced}, entries)
