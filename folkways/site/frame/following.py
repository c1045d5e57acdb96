"""Keeps the site's parts in step with the frame's tables."""

from folkways.compose.frame.parts import open_parts
from folkways.review.status import SETTLED
from folkways.site.context import Site
from folkways.site.following import copy_verdicts
from folkways.site.items import DRAWING, FIRST, IS_PART, in_open_rounds, mark_dropped, open_rounds, store_item
from folkways.site.removals import retire
from folkways.site.withdrawing import is_taken_back, taken_back
from folkways.udfs.batches import Row


def standing_parts(site: Site) -> list[Row]:
    """The parts that may be shown, with the fields that every item has."""
    return [
        {"topic": None} | part | {"text_hash": part["item_id"], "page_id": part["doc_id"]}
        for part in open_parts(site.lake, site.settings.review)
        if part["review"] != "superseded"
    ]


def follow_frame(site: Site) -> None:
    """Erases the parts that have left the frame, and deals those that reviewers have written.

    A part whose answers the lake lacks is only set aside. Copying them leads to another call.
    """
    store = site.store
    with DRAWING:
        if not (held := store.rows(f"select item_id, author, round, dropped from items where {IS_PART}")):
            return
        parts = standing_parts(site)
        standing = {(part["item_id"], part["author"]) for part in parts}
        left = {item["item_id"] for item in held if (item["item_id"], item["author"]) not in standing}
        mark_dropped(store, held, left)
        retire(store, left)
        busy, names = in_open_rounds(store), open_rounds(store)
        waiting = [p for p in parts if p["author"] and p["review"] not in SETTLED and p["item_id"] not in busy]
        if not waiting or not names:
            return
        outside, rounds = copy_verdicts(site), {item["item_id"]: item["round"] for item in held}
        newest = next((name for name in reversed(names) if name in rounds.values()), names[-1])
        with store.transaction():
            gone = taken_back(store)
            for part in (part for part in waiting if not is_taken_back(part, gone)):
                own = rounds.get(part["parent_id"], "")
                store_item(store, part, outside, own if own in names else newest, FIRST)
