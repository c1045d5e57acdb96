"""Looks up norm groups, by culture and topic or by meaning."""

import heapq
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from folkways.lake.conditions import among, in_cultures, literal
from folkways.lake.store import Lake
from folkways.lake.tables import NORM_GROUPS, NORM_MEMBERS
from folkways.udfs.batches import Row

MEMBERS_SHOWN = 5
"""How many agreeing members of a group are shown, and how many disagreeing ones."""


@dataclass(frozen=True)
class Search:
    """The filters of a search, and how many groups to return."""

    culture: str | None = None
    """A country includes its provinces."""
    community: str | None = None
    topic: str | None = None
    limit: int = 20

    def condition(self) -> str:
        """The filters as SQL."""
        conditions = [in_cultures("culture", filter(None, [self.culture]))]
        if self.community:
            conditions.append(f"lower(community) = {literal(self.community.lower())}")
        if self.topic:
            conditions.append(f"topic = {literal(self.topic)}")
        return " and ".join(conditions)


def best_supported(lake: Lake, search: Search) -> list[Row]:
    """The matching groups that the most sites support, each with some of its members as `sources`."""
    order = f"order by support desc, score desc nulls last, group_id limit {search.limit}"
    return _with_sources(lake, lake.rows(NORM_GROUPS, f"{search.condition()} {order}"))


def embedding_model(lake: Lake, search: Search) -> str | None:
    """The encoder that embedded the matching groups, unless none has an embedding."""
    query = f"select model from norm_groups where {search.condition()} and embedding is not null limit 1"
    return next((row["model"] for row in lake.select(query, NORM_GROUPS)), None)


def nearest(lake: Lake, search: Search, vector: NDArray[np.float16]) -> list[Row]:
    """The matching groups nearest in meaning, with their `similarity`, and then those with no embedding."""
    best: list[tuple[float, str]] = []
    query = f"select group_id, embedding from norm_groups where {search.condition()} and embedding is not null"
    for batch in lake.stream(query, NORM_GROUPS):
        vectors = np.frombuffer(b"".join(batch["embedding"].to_pylist()), np.float16).reshape(-1, len(vector))
        pairs = zip(
            (vectors.astype(np.float32) @ vector.astype(np.float32)).tolist(),
            batch["group_id"].to_pylist(),
            strict=True,
        )
        best = heapq.nlargest(search.limit, [*best, *pairs])
    groups = {row["group_id"]: row for row in lake.rows(NORM_GROUPS, among("group_id", (group for _, group in best)))}
    found = [groups[group] | {"similarity": similarity} for similarity, group in best]
    if room := search.limit - len(found):
        unranked = lake.rows(NORM_GROUPS, f"{search.condition()} and embedding is null order by group_id limit {room}")
        found += [group | {"similarity": None} for group in unranked]
    return _with_sources(lake, found)


def _with_sources(lake: Lake, groups: list[Row]) -> list[Row]:
    place = "row_number() over (partition by group_id, agrees order by similarity desc, item_id) as place"
    ranked = f"select *, {place} from norm_members where {among('group_id', (group['group_id'] for group in groups))}"
    query = f"select * from ({ranked}) where place <= {MEMBERS_SHOWN} order by agrees desc, place"
    sources: dict[str, list[Row]] = {group["group_id"]: [] for group in groups}
    for row in lake.select(query, NORM_MEMBERS):
        sources[row["group_id"]].append({name: row[name] for name in ("item_id", "url", "language", "text", "agrees")})
    shown = ({name: value for name, value in group.items() if name not in ("embedding", "run_id")} for group in groups)
    return [group | {"sources": sources[group["group_id"]]} for group in shown]
