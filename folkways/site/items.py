"""The site's copies of the items that it deals."""

import threading
from collections.abc import Collection, Iterable, Mapping

from folkways.lake.conditions import among
from folkways.lake.frame import FRAME, SUBJECT
from folkways.lake.store import Lake
from folkways.lake.tables import DECISIONS
from folkways.review.cards import shown_items
from folkways.site.removals import Removed
from folkways.site.store import Store, packed
from folkways.udfs.batches import Row

IS_PART = among("json_extract(shown, '$.kind')", FRAME)
"""A condition on `items`: it is a part of the frame."""
FIRST = -1
"""The position of a contribution that awaits verification."""
DRAWING = threading.Lock()
"""Held from reading which items are free until they are stored."""


def subject_of(item: Row) -> str:
    """The `subject` of an item's rows in `queues` and `reviews`."""
    return SUBJECT if item["kind"] in FRAME else "item"


def open_rounds(store: Store) -> list[str]:
    """Their names, the newest last."""
    return [row["name"] for row in store.rows("select name from rounds where closed_at is null order by created_at")]


def round_names(store: Store) -> set[str]:
    """Open or closed. A verdict with any other `queue` came by another route."""
    return {row["name"] for row in store.rows("select name from rounds")}


def in_open_rounds(store: Store) -> set[str]:
    """The items that no other round may take."""
    query = "select item_id from items join rounds on name = round where sent and closed_at is null"
    return {row["item_id"] for row in store.rows(query)}


def snapshots(lake: Lake, ids: Collection[str]) -> list[Row]:
    """These norms and dialogues, in order of id. It leaves out what is taken down or back, and not yet erased."""
    if not ids:
        return []
    query = f"select item_id, provinces from decisions where {among('item_id', ids)}"
    provinces = {row["item_id"]: row["provinces"] for row in lake.select(query, DECISIONS)}
    removed = Removed.read(lake)
    rows = sorted(shown_items(lake, ids), key=lambda row: row["item_id"])
    return [row | {"provinces": provinces.get(row["item_id"])} for row in rows if not removed.covers(row)]


def mark_dropped(store: Store, items: Iterable[Row], dropped: Collection[str]) -> None:
    """Of these rows of `items`, stops dealing those with the `dropped` ids, and deals the others again."""
    with store.transaction():
        for item in items:
            if (is_dropped := item["item_id"] in dropped) != item["dropped"]:
                store.rows("update items set dropped = ? where item_id = ?", is_dropped, item["item_id"])


def store_item(
    store: Store,
    item: Row,
    outside: Mapping[str, list[Row]],
    name: str,
    position: int,
    sent: bool = True,
    chance: float | None = None,
) -> None:
    """An item that an earlier round has keeps its answers and its words, and moves only if it is sent again.

    It keeps its highest chance, since that is the one that the estimate of precision uses.
    """
    row = {key: item[key] for key in ("item_id", "language", "culture", "community", "author")}
    row |= {"shown": packed(item), "provinces": packed(item.get("provinces") or [])}
    row |= {"outside": packed(outside.get(item["item_id"], []))}
    row |= {"round": name, "position": position, "sent": sent, "chance": chance}
    marks = ", ".join("?" * len(row))
    store.rows(f"insert into items ({', '.join(row)}) values ({marks}) on conflict do nothing", *row.values())
    store.rows(
        "update items set chance = ?1, in_lake = 0 where item_id = ?2 and coalesce(chance, 0) < ?1",
        *(chance, item["item_id"]),
    )
    if sent:
        store.rows(
            """update items set round = ?1, position = ?2, sent = 1, dropped = 0, in_lake = 0
            where item_id = ?3 and (round != ?1 or not sent)""",
            *(name, position, item["item_id"]),
        )
