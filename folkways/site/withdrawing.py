"""A reviewer's withdrawal, and the removal of items from the site."""

import time
from collections.abc import Collection

from folkways.site.store import JSON_LIST, Store, packed
from folkways.udfs.batches import Row
from folkways.udfs.identity import content_id

_BLANKS = "note = '', languages = '[]', cultures = '[]', pseudonym = null, community = null, interface = null"


def withdraw(store: Store, person_id: int) -> None:
    """Ends a person's access and erases their words. Only ids stay, by which their rows in the lake are found."""
    with store.transaction():
        [person] = store.rows("select pseudonym from people where id = ?", person_id)
        for table in ("tokens", "answers", "deals", "drafts"):
            store.rows(f"delete from {table} where person = ?", person_id)
        theirs = store.rows("select item_id from items where author = ?", (person["pseudonym"] or "").lower())
        remove_items(store, with_corrections(store, [item["item_id"] for item in theirs]))
        store.rows("update deleted_answers set due = 1 where person = ?", person_id)
        # Even if they have no answer left, the lake's old files may hold one.
        store.rows("insert into deleted_answers (id, person) values ('', ?)", person_id)
        query = f"update people set {_BLANKS}, withdrawn_at = coalesce(withdrawn_at, ?) where id = ?"
        store.rows(query, time.time(), person_id)
    store.purge()


def remove_items(store: Store, ids: Collection[str]) -> None:
    """Deletes items with their answers, inside a transaction. What the lake has of those answers stays there."""
    [before] = store.rows("select coalesce(max(number), 0) as last from deleted_answers")
    store.rows(f"delete from items where item_id in {JSON_LIST}", packed(list(ids)))
    store.rows("update deleted_answers set due = 0 where number > ?", before["last"])


def with_corrections(store: Store, ids: Collection[str]) -> list[str]:
    """These items and all that descend from them, since a correction can repeat its parent's words."""
    query = """with recursive
        child as materialized (select item_id, json_extract(shown, '$.parent_id') as parent from items
            where author is not null),
        found (id) as (select value from json_each(?) union select item_id from child join found on parent = id)
        select id from found"""
    return [row["id"] for row in store.rows(query, packed(list(ids)))]


def taken_back(store: Store) -> set[str]:
    """The `doc_id` of each contribution that was deleted here, and that `withdrawals` may not list yet."""
    query = """select doc_id from deleted_answers where due and doc_id is not null
        except select json_extract(contribution, '$.doc_id') from answers where contribution is not null"""
    return {row["doc_id"] for row in store.rows(query)}


def is_taken_back(item: Row, taken: Collection[str]) -> bool:
    """Whether an item was made from one of the contributions that `taken_back` gave."""
    return bool(taken) and (item["doc_id"] in taken or part_key(item) in taken)


def part_key(part: Row) -> str:
    """The id of the contribution that a part of the frame was made from. Its `item_id` does not tell authors apart."""
    return content_id(part["author"], part["item_id"])
