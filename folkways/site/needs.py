"""How many more opinions each item needs. Triggers list the items that changed, so no writer has to remember to."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import UTC, datetime

from folkways.conf.review import ReviewSettings
from folkways.lake.conditions import literal
from folkways.review.status import SETTLED, fresh, review_status
from folkways.site.store import Store, unpacked, with_times
from folkways.udfs.batches import Row

VISIBLE = "items.sent and not items.dropped"
"""A condition on `items`: it is part of its round."""
DEALT = f"{VISIBLE} and items.round in (select name from rounds where closed_at is null)"
"""A condition on `items`: reviewers may be shown it."""
_GIVEN = """items join answers using (item_id) join people on people.id = person
    where review is not null and withdrawn_at is null"""
_VOTE = ("item_id", "kind", "reviewer", "accepted", "offensive", "settles", "reviewed_at", "answer_id")


def is_for(person: Row, language: str, culture: str | None, provinces: Collection[str]) -> bool:
    """Whether a reviewer can judge such an item. An empty list of languages or cultures allows any."""
    if person["languages"] and language not in person["languages"]:
        return False
    if not culture or not person["cultures"]:
        return True
    return any(
        own in (culture, culture[:2], *provinces) or (own[:2] == culture and not provinces)
        for own in person["cultures"]
    )


def site_verdicts(store: Store, where: str = "true", *values: object) -> dict[str, list[Row]]:
    """Each reviewer's latest verdict, by any route, on the `items` that match. Those who withdrew are left out."""
    own = [unpacked(answer["review"]) for answer in store.rows(f"select review from {_GIVEN} and {where}", *values)]
    return _latest(store, own, where, values)


def site_votes(store: Store, where: str = "true") -> dict[str, list[Row]]:
    """The same, with only the fields that a status needs. It is for many items, whose whole rows are slow to unpack."""
    query = f"select json_extract(review, {', '.join(literal(f'$.{name}') for name in _VOTE)}) as vote from {_GIVEN}"
    own = [dict(zip(_VOTE, unpacked(row["vote"]), strict=True)) for row in store.rows(f"{query} and {where}")]
    for vote in own:
        vote["reviewed_at"] = datetime.fromisoformat(vote["reviewed_at"])
    return _latest(store, own, where, ())


def _latest(store: Store, own: list[Row], where: str, values: Sequence[object]) -> dict[str, list[Row]]:
    outside = store.rows(f"select item_id, outside from items where outside != '[]' and {where}", *values)
    rows = [with_times(verdict) for item in outside for verdict in unpacked(item["outside"])]
    latest: dict[str, dict[str | None, Row]] = defaultdict(dict)
    for row in sorted(rows + own, key=lambda row: row["reviewed_at"]):
        latest[row["item_id"]][None if row.get("settles") else row["reviewer"]] = row
    return {item: list(by_reviewer.values()) for item, by_reviewer in latest.items()}


def update_needs(store: Store, settings: ReviewSettings) -> None:
    """Brings `needs` up to date. All of it is made again each day, since verdicts age, and when the settings change."""
    rules = f"{datetime.now(UTC).date()} {settings.model_dump_json()}"
    if store.row("select 1 from basis where rules = ? and not exists (select 1 from changed)", rules):
        return
    with store.transaction():
        is_current = store.row("select 1 from basis where rules = ?", rules)
        where = "item_id in (select item_id from changed)" if is_current else "true"
        verdicts = site_votes(store, f"{where} and {DEALT}")
        store.rows(f"delete from needs where {where}")
        columns = "item_id, position, author, json_array(language, culture, json(provinces)) as who"
        for item in store.rows(f"select {columns} from items where {where} and {DEALT}"):
            _add_need(store, item, verdicts.get(item["item_id"], []), settings)
        store.rows("delete from changed")
        if not is_current:
            store.rows("delete from basis")
            store.rows("insert into basis values (?)", rules)


def _add_need(store: Store, item: Row, verdicts: Sequence[Row], settings: ReviewSettings) -> None:
    if verdicts and review_status(verdicts, settings) in SETTLED:
        return
    recent = fresh(verdicts, settings)
    wanted = max(1, settings.min_reviewers - sum(row["accepted"] is not None for row in recent))
    is_last = len(recent) >= 2 * settings.min_reviewers
    store.rows("insert or ignore into audiences (who) values (?)", item["who"])
    store.rows(
        "insert into needs select ?, id, ?, ?, ? from audiences where who = ?",
        *(item["item_id"], wanted, is_last, item["position"], item["who"]),
    )
    for pseudonym in {item["author"], *(row["reviewer"] for row in recent if not row.get("answer_id"))} - {None}:
        store.rows("insert into barred values (?, ?)", item["item_id"], pseudonym)
