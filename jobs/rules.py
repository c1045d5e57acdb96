"""A lake's rules: the settings that decide what it publishes. It keeps them until a command changes them."""

import logging
from collections.abc import Collection, Mapping

from folkways.conf.loading import BY_LINE, DEFAULT, NEW_LINE, RULES, Layer, layer_of, refuse
from folkways.conf.policy import Policy
from folkways.conf.release import DEFAULT_LINE, SAFEGUARDS
from folkways.conf.settings import Settings
from folkways.jobs.ingest.memory import remembered, stored_languages
from folkways.jobs.older_rules import last_applied
from folkways.jobs.rule_values import (
    APPLIED_BY,
    NOT_STORED,
    Rules,
    default_rules,
    differences,
    storable,
    without_defaults,
)
from folkways.jobs.run import Run
from folkways.lake.ledger import KEPT_RULES, Ledger, Work, of_line
from folkways.lake.releases import lines_of

OF_A_LINE = tuple(key for key in RULES if key.startswith("release."))
"""The rules that each line of releases has for itself. The lines share the others."""
GUARDING = tuple(f"release.{name}" for name in SAFEGUARDS)
log = logging.getLogger("folkways")


def kept_rules(ledger: Ledger, line: str = DEFAULT_LINE) -> Rules:
    """The rules that apply to a line. One that the lake lacks has the default line's safeguards.

    If an older Folkways wrote the lake, they are those of its last `decide` and release.
    """
    if entry := ledger.done(KEPT_RULES):
        rules = _among(entry.work.details, RULES)
    else:
        rules = last_applied(ledger) if ledger.entries else {}
    if line == DEFAULT_LINE:
        return rules
    own = ledger.done(of_line(KEPT_RULES, line))
    return _shared(rules) | (_among(own.work.details, OF_A_LINE) if own else _among(rules, GUARDING))


def lake_layer(ledger: Ledger) -> Layer:
    """All that the lake remembers, as a layer of settings. `build_settings` picks one line's `release` section."""
    layers = {line: layer_of(kept_rules(ledger, line)) for line in (DEFAULT_LINE, NEW_LINE, *ledger.named_lines())}
    sections = {line: layer.pop("release", {}) for line, layer in layers.items()}
    return remembered(ledger) | layers[DEFAULT_LINE] | {BY_LINE: sections}


def applied_keys(jobs: Collection[str]) -> list[str]:
    """The rules that some jobs apply."""
    starts = tuple(start for job in jobs for start in APPLIED_BY.get(job, ()))
    return [key for key in RULES if key.startswith(starts)]


def changes(run: Run, keys: Collection[str]) -> list[str]:
    """A line for each of these rules that the run's settings change."""
    before = default_rules() | {"languages": remembered(run.ledger).get("languages", [])}
    before |= kept_rules(run.ledger, run.line)
    after = storable(run.settings)
    scopes = {}
    if run.line != DEFAULT_LINE or run.ledger.named_lines():
        scopes = {key: f" (line {run.line})" if key in OF_A_LINE else " (every line)" for key in keys}
    return [said + scopes.get(key, "") for key in keys for said in differences(key, before[key], after[key])]


def new_line(run: Run) -> str | None:
    """If the lake lacks the run's line: its name, and the rules that it starts with."""
    if run.line in (DEFAULT_LINE, *run.ledger.named_lines()):
        return None
    copied = ", ".join(key for key in kept_rules(run.ledger, run.line) if key in OF_A_LINE)
    return f"{run.line}, with the default `release` settings" + (copied and f" and the default line's {copied}")


def missing_safeguards(run: Run) -> list[str]:
    """A warning for each safeguard that another line has set, and the run's line has not."""
    own, lines = without_defaults(storable(run.settings)), [line for line in lines_of(run.ledger) if line != run.line]
    having = {key: [line for line in lines if key in kept_rules(run.ledger, line)] for key in GUARDING}
    return [
        f"{key} is set for {', '.join(others)}, and does not apply to the line {run.line}."
        for key, others in having.items()
        if others and key not in own
    ]


def keep_rules(run: Run, keys: Collection[str]) -> None:
    """Records these rules before work starts, so that a resumed run has them too, and logs what changed."""
    before, current = kept_rules(run.ledger, run.line), storable(run.settings)
    if "languages" in keys and current["languages"] != before.get("languages"):
        stored_languages(run)  # Languages whose text the lake lacks are refused, and so must not be kept.
    for_release = any(key in OF_A_LINE for key in keys)
    if for_release and (started := new_line(run)):
        log.info("new line of releases: %s", started)
    for line in changes(run, keys):
        log.info("rule changed: %s", line)
    unapplied = [key for key in RULES if key not in keys and key.partition(".")[0] in run.given]
    for line in changes(run, unapplied):
        log.warning("This command does not apply this change, so the lake does not keep it: %s", line)
    after = without_defaults(before | {key: current[key] for key in keys})
    entries = {KEPT_RULES: after}
    if run.line != DEFAULT_LINE:
        entries[KEPT_RULES] = _shared(after) | _among(kept_rules(run.ledger), OF_A_LINE)
        entries |= {of_line(KEPT_RULES, run.line): _among(after, OF_A_LINE)} if for_release else {}
    works = [Work(job, details=rules) for job, rules in entries.items()]
    if changed := [work for work in works if not (entry := run.ledger.done(work.job)) or entry.work != work]:
        run.record("done", *changed)


def require_files(settings: Settings, keys: Collection[str]) -> None:
    """Refuses any of these rules whose file cannot be read, since going on without it would lift the rule."""
    files = {"policy.blocklist": [settings.policy.blocklist], "release.suites": settings.release.suites}
    problems = [
        (key, f"there is no file {path}; restore it")
        for key, paths in files.items()
        for path in paths
        if path and not path.is_file()
    ]
    problems += [
        ("policy.benchmarks", f"the lake lacks part of the address of {benchmark.path}; give the setting again")
        for benchmark in settings.policy.benchmarks
        if NOT_STORED in benchmark.path
    ]
    refuse(f"{key}: {said}, or lift the rule with --set {key}={DEFAULT}" for key, said in problems if key in keys)


def dormant_thresholds(run: Run, known: Collection[str]) -> set[str]:
    """The thresholds that the lake keeps for plug-ins that are turned off. They apply again with their plug-in."""
    kept = kept_rules(run.ledger)
    scopes = [kept.get("policy.thresholds", {}), *kept.get("policy.by_language", {}).values()]
    return {key for scope in scopes for key in scope if key not in known}


def without_thresholds(policy: Policy, keys: Collection[str]) -> Policy:
    """The policy without some thresholds, in any language."""

    def rest(scope: Mapping[str, float]) -> dict[str, float]:
        return {key: value for key, value in scope.items() if key not in keys}

    by_language = {code: rest(scope) for code, scope in policy.by_language.items()}
    return policy.model_copy(update={"thresholds": rest(policy.thresholds), "by_language": by_language})


def _among(rules: Rules, keys: Collection[str]) -> Rules:
    return {key: value for key, value in rules.items() if key in keys}


def _shared(rules: Rules) -> Rules:
    return {key: value for key, value in rules.items() if key not in OF_A_LINE}
