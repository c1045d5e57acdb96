"""Works out the rules of a lake from before lakes kept them, from the settings that its jobs last ran with."""

import json
from collections.abc import Mapping

from folkways.conf.languages import languages_of
from folkways.jobs.ingest.memory import remembered
from folkways.jobs.rule_values import APPLIED_BY, NOT_STORED, Rules, rules_in, without_defaults
from folkways.lake.ledger import Ledger
from folkways.lake.releases import published
from folkways.lake.signals import active_signals, all_bounds
from folkways.lake.system_tables import RUNS
from folkways.udfs.selection.thresholds import defaults

FORMAT_1_DEFAULTS = {"max_fragment_share": 0.6}
"""The thresholds whose default was different in format 1."""


def last_applied(ledger: Ledger) -> Rules:
    """The ledger and `releases` have most of the rules. `runs` has the rest, such as classifiers and suites."""
    query = "select job, settings from runs where status in ('done', 'unchanged') order by started_at"
    latest = {row["job"]: row["settings"] for row in ledger.lake.select(query, RUNS)}
    rules: Rules = {}
    for job, start in (("dedupe", "dedupe."), ("score", "score."), ("decide", None), ("release", "release.")):
        used = rules_in(json.loads(latest.get(job) or "{}"))
        rules |= {key: value for key, value in used.items() if key.startswith(start or APPLIED_BY[job])}
    if decided := ledger.done("decide"):
        rules |= rules_in(decided.work.details)
    if releases := {row["release"]: row["settings"] for row in published(ledger.lake)}:
        name = entry.work.details.get("release") if (entry := ledger.done("release")) else None
        rules |= rules_in({"release": json.loads(releases.get(name) or releases[max(releases)]).get("release", {})})

    # Every threshold is recorded, set or not. A default that was taken as set would override the packs' values.
    usual = defaults(all_bounds(active_signals(ledger))) | FORMAT_1_DEFAULTS

    def own(scope: Mapping[str, float]) -> dict[str, float]:
        return {key: value for key, value in scope.items() if value != usual.get(key)}

    rules["policy.thresholds"] = own(rules.get("policy.thresholds", {}))
    rules["policy.by_language"] = {code: own(scope) for code, scope in rules.get("policy.by_language", {}).items()}
    rules["policy.benchmarks"] = [
        entry | {"path": f"{entry.get('name') or 'a benchmark'} {NOT_STORED}"}
        for entry in rules.get("policy.benchmarks", [])
    ]
    stored = remembered(ledger).get("languages")
    if stored and not (languages_of(rules.get("languages", ())) or set()) <= set(stored):
        del rules["languages"]
    return without_defaults(rules)
