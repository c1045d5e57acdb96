"""Finds the pages that nobody may read: those that are taken down, withdrawn, blocked or opted out."""

from collections.abc import Iterator

from folkways.conf.policy import Policy
from folkways.lake.conditions import among
from folkways.lake.descent import descendants
from folkways.lake.host_rules import host_rules_query
from folkways.lake.later_opt_outs import fetches_query, withdrawn
from folkways.lake.ledger import KEPT_RULES, Ledger
from folkways.lake.lookup import covered_pages
from folkways.lake.releases import read_takedowns
from folkways.lake.store import Lake
from folkways.lake.tables import CURATED, DECISIONS, DOCUMENTS, ITEMS, ROBOTS, SIGHTINGS
from folkways.udfs.batches import Row
from folkways.udfs.selection.corrections import OF_PAGE
from folkways.udfs.selection.robots import is_barred
from folkways.udfs.selection.takedowns import Takedowns, blocked_hosts, within

QUOTING = (*ITEMS.values(), *CURATED.values())
"""A candidate or a release can outlive its page's row, so each of these tables is searched."""
BEFORE_OPT_OUTS = ("language", "locale", "empty", "dataset_record")
"""Only the first reason for a drop is recorded, so these can conceal an opt-out."""


def barred_pages(lake: Lake, policy: Policy, taken_back: frozenset[str]) -> set[str]:
    """The `doc_id` of each such page and of what derives from it, even before `decide` or `forget` has acted on it."""
    queries = [
        f"select doc_id from decisions where {among('reason', OF_PAGE)}",
        "select doc_id from documents where withheld = 'takedown'",
    ]
    ids = {row["doc_id"] for row in lake.select(" union ".join(queries), DECISIONS, DOCUMENTS)}
    recorded = read_takedowns(lake)
    if takedowns := Takedowns(recorded.hosts | _blocked(lake, policy), recorded.urls):
        ids |= {page["doc_id"] for table in QUOTING for page in covered_pages(lake, table, takedowns)}
    if policy.honour_opt_outs:
        ids.update(_opted_out(lake, policy))
    ids |= recorded.ids | taken_back
    return set(descendants(lake, Takedowns(ids=frozenset(ids))))


def _blocked(lake: Lake, policy: Policy) -> frozenset[str]:
    """The blocked hosts that the lake has pages of. A blocklist can be too long to put in a query."""
    if not (blocked := blocked_hosts(policy)):
        return frozenset()
    query = " union ".join(f"select host from {table.name}" for table in QUOTING)
    return frozenset(row["host"] for row in _streamed(lake, query) if within(row["host"], blocked))


def _opted_out(lake: Lake, policy: Policy) -> Iterator[str]:
    flagged = (f"select doc_id from {table.name} where cardinality(opt_outs) > 0" for table in ITEMS.values())
    yield from (row["doc_id"] for row in _streamed(lake, " union ".join(flagged)))
    pages = "select doc_id, url, host, fetched_at from documents where withheld is null"
    if _is_decided(lake):
        pages += f" and doc_id in (select doc_id from decisions where {among('reason', BEFORE_OPT_OUTS)})"
    fetches = f"select * from ({fetches_query(pages)}) fetches order by host, flags desc"
    yield from withdrawn(lake.stream(fetches, DOCUMENTS, SIGHTINGS, DECISIONS))
    ruled = f"""select p.doc_id, p.url, r.robots from ({host_rules_query(lake)}) r
        join ({pages}) p on r.host = p.host where r.robots != ''"""
    for batch in lake.stream(ruled, ROBOTS, DOCUMENTS, DECISIONS):
        yield from (p["doc_id"] for p in batch.to_pylist() if is_barred(p["robots"], p["url"], policy.robots_agents))


def _is_decided(lake: Lake) -> bool:
    """Whether `decide` has seen every page and rule, so that each page need not be checked against robots.txt again."""
    ledger = Ledger(lake)
    changes = (entry.sequence for (job, _), entry in ledger.entries.items() if job in ("ingest", KEPT_RULES))
    decided = ledger.done("decide")
    return decided is not None and decided.sequence > max(changes, default=0)


def _streamed(lake: Lake, query: str) -> Iterator[Row]:
    return (row for batch in lake.stream(query, *QUOTING) for row in batch.to_pylist())
