"""What became of the documents of each language."""

from collections import Counter
from dataclasses import dataclass, field

from folkways.lake.store import Lake
from folkways.lake.tables import DECISIONS, ITEMS


@dataclass
class Funnel:
    """One language's items by kind, and its dropped documents by reason."""

    language: str
    found: Counter[str] = field(default_factory=Counter)
    kept: Counter[str] = field(default_factory=Counter)
    dropped: Counter[str] = field(default_factory=Counter)


def funnels(lake: Lake, decided: bool) -> list[Funnel]:
    """The largest language first. `decided` says whether the decisions are current, and should be counted."""
    by_language: dict[str, Funnel] = {}
    for kind, table in ITEMS.items():
        for row in lake.select(f"select language, count(*) as n from {table.name} group by 1", table):
            by_language.setdefault(row["language"], Funnel(row["language"])).found[kind] = row["n"]
    query = "select language, kind, reason, count(*) as n from decisions group by 1, 2, 3 order by 3"
    for row in lake.select(query, DECISIONS) if decided else []:
        funnel = by_language.setdefault(row["language"], Funnel(row["language"]))
        if row["reason"] is None:
            funnel.kept[row["kind"]] += row["n"]
        elif row["kind"] == "document":
            funnel.dropped[row["reason"]] += row["n"]
    return sorted(by_language.values(), key=lambda funnel: (-funnel.found["document"], funnel.language))
