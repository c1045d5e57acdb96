"""Draws rounds from the lake. It only reads the lake, so it takes no lock."""

import secrets
import time
from collections.abc import Callable, Iterable, Iterator

from folkways.errors import UsageError
from folkways.jobs.review import item_candidates
from folkways.lake.blind import visible
from folkways.lake.ledger import Ledger
from folkways.lake.store import Lake
from folkways.lake.tables import DECISIONS
from folkways.review.candidates import QueueRequest
from folkways.review.composed import SAMPLE_PREFIX, composed_candidates
from folkways.review.queue import Draw, draw
from folkways.site.context import Site
from folkways.site.following import add_waiting, copy_verdicts
from folkways.site.frame.drawing import draw_parts
from folkways.site.items import DRAWING, FIRST, in_open_rounds, snapshots, store_item
from folkways.site.needs import site_votes
from folkways.site.store import Store
from folkways.site.withdrawing import is_taken_back, taken_back
from folkways.udfs.batches import Row

MOST_ITEMS = 20_000
Drawer = Callable[[dict[str, list[Row]], set[str]], tuple[list[Row], Draw]]
"""From each item's verdicts, and the ids that open rounds have, it gives a round's items in the order of dealing."""


def create_round(site: Site, title: str, request: QueueRequest) -> str:
    """Draws a round as `review export` draws a queue, from the items that are free, and returns its name."""
    lake = site.lake
    if not lake.files(DECISIONS):
        raise UsageError("A round is drawn from what `decide` has kept. Run `folkways run --until decide` first.")

    def drawer(verdicts: dict[str, list[Row]], busy: set[str]) -> tuple[list[Row], Draw]:
        found = item_candidates(lake, Ledger(lake), site.settings.policy, request)
        drawn = draw(_holding_back(found, busy), verdicts, request.size, site.settings.review)
        return _items_of(lake, drawn), drawn

    return _create(site, title, "site-", drawer)


def create_frame_round(site: Site, title: str, request: QueueRequest) -> str:
    """Draws scenarios, personas and slot values, those that a plan needs most first."""

    def drawer(verdicts: dict[str, list[Row]], busy: set[str]) -> tuple[list[Row], Draw]:
        parts = draw_parts(site, request, verdicts, busy)
        return parts, Draw({part["item_id"] for part in parts}, {})

    return _create(site, title, "site-", drawer)


def create_sample_round(site: Site, title: str, request: QueueRequest, plan: str | None) -> str:
    """Draws composed dialogues at random, with an equal share for each language."""

    def drawer(verdicts: dict[str, list[Row]], busy: set[str]) -> tuple[list[Row], Draw]:
        found = composed_candidates(visible(site.lake), request, plan)
        all_at_random = site.settings.review.model_copy(update={"random_share": 1})
        drawn = draw(_holding_back(found, busy), verdicts, request.size, all_at_random)
        return _items_of(site.lake, drawn), drawn

    return _create(site, title, SAMPLE_PREFIX, drawer)


def set_closed(store: Store, name: str, is_closed: bool) -> None:
    """Closes or reopens a round. A closed round's items are not dealt, and its answers still count."""
    with store.transaction():
        store.rows("update rounds set closed_at = ? where name = ?", time.time() if is_closed else None, name)


def _holding_back(candidates: Iterable[Row], busy: set[str]) -> Iterator[Row]:
    return (row | {"held_back": row["item_id"] in busy} for row in candidates)


def _items_of(lake: Lake, drawn: Draw) -> list[Row]:
    """Ids are hashes, so their order mixes the kinds, the cultures and the random part."""
    return snapshots(lake, drawn.sent | drawn.chances.keys())


def _create(site: Site, title: str, prefix: str, drawer: Drawer) -> str:
    store = site.store
    with DRAWING:
        if store.row("select 1 from rounds where title = ?", title):
            raise UsageError("A round already has this title. Choose another.")
        outside = copy_verdicts(site)
        items, drawn = drawer(outside | site_votes(store), in_open_rounds(store))
        # Random, so that it differs from every other site's names, and from those of `review export`.
        name = prefix + secrets.token_hex(5)
        with store.transaction():
            gone = taken_back(store)
            items = [item for item in items if not is_taken_back(item, gone)]
            if not any(item["item_id"] in drawn.sent for item in items):
                raise UsageError(
                    "Nothing that matches is waiting for review: it is settled, or in an open round. "
                    "Choose more kinds, languages or cultures."
                )
            store.rows("insert into rounds (name, title, created_at) values (?, ?, ?)", name, title, time.time())
            [last] = store.rows("select max(0, coalesce(max(position), 0)) as position from items")
            for position, item in enumerate(items, last["position"] + 1):
                key, place = item["item_id"], FIRST if item["author"] and item.get("method") != "composed" else position
                store_item(store, item, outside, name, place, key in drawn.sent, drawn.chances.get(key))
    add_waiting(site, outside)
    return name
