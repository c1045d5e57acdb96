"""Finds a release's pages that have opted out or been blocked. It reads the evidence itself, and not `decisions`."""

from collections import Counter
from dataclasses import replace
from sys import intern

from folkways.conf.policy import Policy
from folkways.errors import UsageError
from folkways.exports.subset import Consent, Subset, in_release
from folkways.lake.host_rules import host_rules_query
from folkways.lake.later_opt_outs import fetches_query, withdrawn
from folkways.lake.store import Lake
from folkways.lake.tables import CURATED, DOCUMENTS, ROBOTS, SIGHTINGS
from folkways.udfs.batches import Row
from folkways.udfs.selection.robots import is_barred
from folkways.udfs.selection.takedowns import blocked_hosts, within

EVIDENCE = (DOCUMENTS, SIGHTINGS, ROBOTS)
TABLES = (*CURATED.values(), *EVIDENCE)


def without_withdrawn(lake: Lake, subset: Subset, policy: Policy) -> Subset:
    """The subset with its `consent` filled in. Raises if that leaves none of its rows."""
    items = " union all ".join(
        f"select '{kind}' as kind, doc_id, url, host, fetched_at from {CURATED[kind].name} where {in_release(subset)}"
        for kind in subset.kinds
    )
    evidence, pages, left_out = _Evidence(lake, items, policy), set(), Counter[tuple[str, str]]()
    [total] = lake.select(f"select count(*) as items, count(distinct host) as hosts from ({items})", *TABLES)
    if evidence:
        for batch in lake.stream(f"select * from ({items}) order by host", *TABLES):  # A host's rules are parsed once.
            for item in batch.to_pylist():
                if reason := evidence.reason(item):
                    pages.add(item["doc_id"])
                    left_out[item["kind"], reason] += 1
    if left_out and left_out.total() == total["items"]:
        raise UsageError(
            f"Every chosen item of {subset.name} has opted out or is blocked. Choose another release, kind or split."
        )
    return replace(subset, consent=Consent(frozenset(pages), left_out, total["hosts"], len(evidence.rules)))


class _Evidence:
    """What the lake and the policy hold against the items that a query selects."""

    def __init__(self, lake: Lake, items: str, policy: Policy) -> None:
        self.policy, self.blocked = policy, blocked_hosts(policy)
        hosts = f"select * from ({host_rules_query(lake)}) rules where host in (select host from ({items}))"
        batches = lake.stream(hosts, *TABLES) if lake.files(ROBOTS) else ()
        self.rules = {row["host"]: intern(row["robots"]) for batch in batches for row in batch.to_pylist()}
        own = (
            f"select doc_id from documents where cardinality(opt_outs) > 0 and doc_id in (select doc_id from ({items}))"
        )
        self.flagged = {row["doc_id"] for row in lake.select(own, *TABLES)}
        fetches = f"select * from ({fetches_query(items)}) order by host, flags desc"
        self.flagged.update(withdrawn(lake.stream(fetches, *TABLES)))

    def __bool__(self) -> bool:
        return bool(self.blocked or self.flagged or self.rules)

    def reason(self, item: Row) -> str | None:
        """Why the item is left out, as `decisions` would say it."""
        if within(item["host"], self.blocked):
            return "blocked_host"
        return "opt_out" if self.policy.honour_opt_outs and self._has_opted_out(item) else None

    def _has_opted_out(self, item: Row) -> bool:
        rules = self.rules.get(item["host"])
        return item["doc_id"] in self.flagged or is_barred(rules, item["url"], self.policy.robots_agents)
