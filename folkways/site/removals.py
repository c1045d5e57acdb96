"""Erases the site's copies of what the lake has forgotten, or may no longer show."""

from collections.abc import Collection
from dataclasses import dataclass

from folkways.lake.conditions import among
from folkways.lake.descent import withdrawn_ids
from folkways.lake.releases import read_takedowns
from folkways.lake.store import Lake
from folkways.lake.tables import DECISIONS
from folkways.site.store import JSON_LIST, Store, packed
from folkways.site.withdrawing import is_taken_back, remove_items, taken_back, with_corrections
from folkways.udfs.batches import Row
from folkways.udfs.identity import content_id
from folkways.udfs.selection.corrections import OF_PAGE
from folkways.udfs.selection.takedowns import Takedowns

BARRED = tuple(reason for reason in OF_PAGE if reason != "takedown")
"""These can be lifted, so their items are retired. A takedown's are erased at once, with their answers."""


@dataclass(frozen=True)
class Removed:
    """The lake's takedowns, and the `doc_id` of each withdrawn contribution."""

    takedowns: Takedowns
    withdrawn: frozenset[str]

    @classmethod
    def read(cls, lake: Lake) -> "Removed":
        """As the lake has them now."""
        return cls(read_takedowns(lake), withdrawn_ids(lake))

    def renewed(self, contribution: Row) -> Row:
        """A contribution that was withdrawn and is made again gets a new id, since the old one may be erased."""
        doc_id = contribution["doc_id"]
        while doc_id in self.withdrawn:
            doc_id = content_id(doc_id, "again")
        return contribution | {"doc_id": doc_id}

    def covers(self, row: Row) -> bool:
        """Whether an item or a contribution, or what it comes from, was taken down or withdrawn."""
        ids = filter(None, (row["doc_id"], row.get("parent_doc_id"), row["page_id"]))
        return any(
            each in self.withdrawn or self.takedowns.covers(each, row.get("url"), row.get("host")) for each in ids
        )


def erase_copies(store: Store, removed: Removed, only_new: bool = False) -> None:
    """Deletes the covered items with all that was written about them, and the covered contributions."""
    taken = taken_back(store)
    which = "not in_lake" if only_new and not taken else "true"
    items = store.rows(f"select item_id, author, {_place('shown')} from items where {which}")
    gone = [item["item_id"] for item in items if is_taken_back(item, taken) or removed.covers(item)]
    which = "version != version_in_lake" if only_new else "true"
    query = f"select id, version, {_place('contribution')} from answers where contribution is not null and {which}"
    answers = [row for row in store.rows(query) if removed.covers(removed.renewed(row))]
    if gone or answers:
        with store.transaction():
            remove_items(store, with_corrections(store, gone))
            for answer in answers:
                key = answer["id"], answer["version"]
                store.rows("delete from answers where id = ? and version = ? and review is null", *key)
                store.rows("update answers set contribution = null where id = ? and version = ?", *key)
    if gone or answers or not only_new:  # The last server may have been killed between the two steps.
        store.purge()


def barred_items(lake: Lake, store: Store) -> set[str]:
    """The site's items whose page `decide` found to be blocked, to have opted out, or to lack consent."""
    items = store.rows(f"select item_id, {_place('shown')} from items")
    ids = {item["item_id"]: {item["item_id"], item["doc_id"], item["page_id"]} for item in items}
    query = f"select item_id from decisions where {among('reason', BARRED)} and "
    barred = {row["item_id"] for row in lake.select(query + among("item_id", set().union(*ids.values())), DECISIONS)}
    return {item for item, own in ids.items() if own & barred}


def retire(store: Store, ids: Collection[str]) -> set[str]:
    """Deletes these items once the lake has their answers, since a block can be lifted. Returns those that wait."""
    if not ids:
        return set()
    with store.transaction():
        query = f"select item_id from answers where version != version_in_lake and item_id in {JSON_LIST}"
        held = {row["item_id"] for row in store.rows(query, packed(list(ids)))}
        remove_items(store, set(ids) - held)
    store.purge()
    return held


def _place(column: str) -> str:
    names = ("doc_id", "parent_doc_id", "page_id", "url", "host")
    return ", ".join(f"json_extract({column}, '$.{name}') as {name}" for name in names)
