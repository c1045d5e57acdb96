"""How many items of each language were found, kept and dropped. It uses the jobs' counts, and reads no items."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from folkways.lake.pictures import ALL_ITEMS
from folkways.lake.store import Lake
from folkways.lake.system_tables import TALLIES
from folkways.udfs.batches import Row


@dataclass
class Funnel:
    """One language's items by kind, and its dropped documents by reason."""

    language: str
    found: Counter[str] = field(default_factory=Counter)
    kept: Counter[str] = field(default_factory=Counter)
    dropped: Counter[str] = field(default_factory=Counter)


def tally(lake: Lake, kind: str, batch: int) -> list[Row]:
    """One batch's items of one kind, by language."""
    table = ALL_ITEMS[kind]
    rows = lake.select(f"select language, count(*) as items from {table.name} where batch = {batch} group by 1", table)
    return [row | {"kind": kind} for row in rows]


def funnels(lake: Lake, decided: bool) -> list[Funnel]:
    """Each language's counts, the largest first. Decisions are counted only if `decided` says they are current."""
    by_language: dict[str, Funnel] = {}
    jobs = "job = 'decide'" if decided else "job != 'decide'"
    query = f"select language, kind, reason, sum(items) as n from tallies where {jobs} group by 1, 2, 3 order by 3"
    for row in lake.select(query, TALLIES):
        funnel = by_language.setdefault(row["language"], Funnel(row["language"]))
        funnel.found[row["kind"]] += row["n"]
        if decided and row["reason"] is None:
            funnel.kept[row["kind"]] += row["n"]
        elif decided and row["kind"] == "document":
            funnel.dropped[row["reason"]] += row["n"]
    return sorted(by_language.values(), key=lambda funnel: (-funnel.found["document"], funnel.language))


def items_by_batch(lake: Lake) -> dict[int, Counter[str]]:
    """For any batch, how many items of each language it has."""
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    query = "select batch, language, sum(items) as n from tallies where batch > 0 group by 1, 2"
    for row in lake.select(query, TALLIES) if lake.exists() else ():
        counts[row["batch"]][row["language"]] = row["n"]
    return counts
