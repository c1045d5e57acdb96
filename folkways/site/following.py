"""Keeps the rounds' items in step with the lake. It only reads the lake, so it takes no lock."""

from collections.abc import Mapping

from folkways.lake.blind import visible
from folkways.lake.conditions import among
from folkways.lake.contributions import CONTRIBUTIONS
from folkways.lake.frame import SUBJECT
from folkways.lake.tables import DECISIONS, DIALOGUES, NORMS
from folkways.review.status import SETTLED, latest_verdicts, review_status
from folkways.site.context import Site
from folkways.site.items import (
    DRAWING,
    FIRST,
    IS_PART,
    in_open_rounds,
    mark_dropped,
    open_rounds,
    round_names,
    snapshots,
    store_item,
)
from folkways.site.needs import site_votes
from folkways.site.store import packed
from folkways.site.withdrawing import taken_back
from folkways.udfs.batches import Row


def add_contributed(site: Site) -> None:
    """Follows a run of `decide`: stops dealing what it dropped, and deals the contributions that await verification."""
    held = site.store.rows(f"select item_id, dropped from items where sent and not {IS_PART}")
    ids = among("item_id", (item["item_id"] for item in held))
    decided = visible(site.lake).select(f"select item_id, kept, reason, review from decisions where {ids}", DECISIONS)
    # An item that its own verdicts reject stays, so that it is counted and a ruling on it can be changed.
    standing = {row["item_id"] for row in decided if _stands(row) or row["reason"] == row["review"] == "rejected"}
    mark_dropped(site.store, held, {item["item_id"] for item in held} - standing)
    add_waiting(site, copy_verdicts(site))


def copy_verdicts(site: Site) -> dict[str, list[Row]]:
    """Gives the site's items the verdicts that came by other routes, and returns those of every item in the lake."""
    own = round_names(site.store)
    outside = {
        item: others
        for subject in ("item", SUBJECT)
        for item, verdicts in latest_verdicts(site.lake, subject).items()
        if (others := [row for row in verdicts if row["queue"] not in own])
    }
    with site.store.transaction():
        for item in site.store.rows("select item_id, outside from items"):
            if (latest := packed(outside.get(item["item_id"], []))) != item["outside"]:
                site.store.rows("update items set outside = ? where item_id = ?", latest, item["item_id"])
    return outside


def add_waiting(site: Site, outside: Mapping[str, list[Row]]) -> None:
    """Puts each unsettled contribution in its own round if that is open, else in the newest open one."""
    made = " union all ".join(
        f"select item_id, doc_id from {table.name} where method = 'contributed'" for table in (NORMS, DIALOGUES)
    )
    query = f"""select i.item_id, c.queue from ({made}) i join decisions d on i.item_id = d.item_id
        left join contributions c on i.doc_id = c.doc_id where d.kept or d.reason = 'unverified'"""
    rows = visible(site.lake).select(query, NORMS, DIALOGUES, DECISIONS, CONTRIBUTIONS)
    store, queues = site.store, {row["item_id"]: row["queue"] for row in rows}
    with DRAWING:
        if not (names := open_rounds(store)):
            return
        verdicts = {**outside, **site_votes(store, "author is not null")}
        free = queues.keys() - in_open_rounds(store)
        waiting = {item for item in free if review_status(verdicts.get(item, []), site.settings.review) not in SETTLED}
        items = snapshots(site.lake, waiting)
        with store.transaction():
            gone = taken_back(store)
            for item in (item for item in items if item["doc_id"] not in gone):
                own = queues[item["item_id"]]
                store_item(store, item, outside, own if own in names else names[-1], FIRST)


def _stands(decision: Row) -> bool:
    return bool(decision["kept"]) or decision["reason"] == "unverified"
