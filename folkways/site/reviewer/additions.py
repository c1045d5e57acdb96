"""Saves, lists and deletes what a reviewer adds: norms, and parts of the frame."""

from flask import g, request

from folkways.site.context import site
from folkways.site.paging import asked_start
from folkways.site.store import packed, unpacked
from folkways.udfs.batches import Row
from folkways.udfs.identity import content_id

LISTED, MOST_ADDED = 5, 500
_OWN = "person = ? and item_id is null"
_OF_KIND = f"{_OWN} and json_extract(contribution, '$.kind') = ?"


def save(row: Row) -> bool:
    """False if the reviewer has added the most of its kind.

    The id comes from the form and its content, so a retry adds nothing, even after a deletion.
    """
    store, person = site().store, g.person["id"]
    answer_id = content_id(request.form.get("nonce"), row["doc_id"])
    with store.transaction():
        known = "select id from answers where id = ?1 union select id from deleted_answers where id = ?1"
        if store.row(known, answer_id):
            return True
        query = f"select json_extract(contribution, '$.doc_id') as doc_id from answers where {_OF_KIND}"
        own = store.rows(query, person, row["kind"])
        if {"doc_id": row["doc_id"]} in own:
            # A second form with the same content is noted too, so that its retry can't undo a deletion.
            store.rows("insert into deleted_answers (id, person, due) values (?, ?, 0)", answer_id, person)
        elif len(own) >= MOST_ADDED:
            return False
        else:
            store.rows(
                "insert into answers (id, person, version, contribution) values (?, ?, 1, ?)",
                *(answer_id, person, packed(row | {"queue": None, "answer_id": answer_id})),
            )
    return True


def listed(kind: str) -> Row:
    """A page of the reviewer's additions, `added`, and where the `older` ones start."""
    start = asked_start()
    query = f"select contribution from answers where {_OF_KIND} order by rowid desc limit ? offset ?"
    added = [unpacked(row["contribution"]) for row in site().store.rows(query, g.person["id"], kind, LISTED + 1, start)]
    return {"added": added[:LISTED], "older": start + LISTED if len(added) > LISTED else None}


def delete(answer_id: str) -> None:
    """Deletes an addition, if it is the reviewer's own."""
    with site().store.transaction():
        site().store.rows(f"delete from answers where {_OWN} and id = ?", g.person["id"], answer_id)
    site().store.purge()
