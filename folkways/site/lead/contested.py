"""Contested and flagged items, with what reviewers said, for the lead to rule on."""

from math import ceil

from flask import Blueprint, abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from folkways.lake.conditions import among
from folkways.lake.contributions import CONTRIBUTIONS, WITHDRAWALS
from folkways.lake.reviews import REVIEWS
from folkways.review.status import opinions, review_status, ruling_of
from folkways.site.context import site
from folkways.site.items import round_names
from folkways.site.lead.rulings import rule
from folkways.site.needs import VISIBLE, site_verdicts, site_votes
from folkways.site.paging import asked_number
from folkways.site.store import JSON_LIST, packed, unpacked
from folkways.udfs.batches import Row

PAGE_ITEMS, MOST_NOTE = 20, 1000
pages = Blueprint("contested", __name__, url_prefix="/contested")


@pages.get("")
def show() -> str:
    """The items that await a ruling, flagged ones first. `?show=` gives all the `flagged` or `ruled` ones."""
    verdicts, settings = site_votes(site().store, VISIBLE), site().settings.review
    statuses = {item: review_status(given, settings) for item, given in verdicts.items()}
    rulings = {item: row for item, given in verdicts.items() for row in given if row.get("settles")}
    flagged = {item for item, given in verdicts.items() if any(row.get("offensive") for row in given)}
    ordered = sorted(verdicts, key=lambda item: (item not in flagged, -len(verdicts[item]), item))
    lists = {
        "waiting": [item for item in ordered if statuses[item] == "contested"],
        "flagged": [item for item in ordered if item in flagged],
        "ruled": sorted(rulings, key=lambda item: rulings[item]["reviewed_at"], reverse=True),
    }
    view = request.args["show"] if request.args.get("show") in lists else "waiting"
    last = max(1, ceil(len(lists[view]) / PAGE_ITEMS))
    page = asked_number("page", last)
    ids = lists[view][(page - 1) * PAGE_ITEMS : page * PAGE_ITEMS]
    cases = [case | {"status": statuses[case["id"]], "flagged": case["id"] in flagged} for case in _cases(ids)]
    return render_template(
        "lead/contested.html",
        cases=cases,
        view=view,
        counts={name: len(items) for name, items in lists.items()},
        page=page,
        last=last,
        saved=rulings.get(request.args.get("saved", "")),
        most_note=MOST_NOTE,
    )


@pages.post("/<item_id>")
def settle(item_id: str) -> ResponseReturnValue:
    """Stores a ruling, and returns to the same list."""
    ruling, note = request.form.get("ruling"), request.form.get("note", "").replace("\r\n", "\n")
    if ruling not in ("verify", "reject") or len(note) > MOST_NOTE:
        abort(400, f"Choose Verify or Reject, with a note of at most {MOST_NOTE:,} characters.")
    if not rule(site().store, g.person, item_id, ruling == "verify", note):
        abort(404)
    return redirect(url_for(".show", show=request.args.get("show"), page=request.args.get("page"), saved=item_id), 303)


def _cases(ids: list[str]) -> list[Row]:
    """Each item with its `votes`, its `ruling`, and the `corrections` that were proposed for it."""
    reasons, corrections = _from_other_routes(ids)
    verdicts = site_verdicts(site().store, f"item_id in {JSON_LIST}", packed(ids))
    cases = []
    for item_id in ids:
        if not (item := site().store.row("select shown from items where item_id = ?", item_id)):
            continue
        own = site().store.rows(
            """select contribution from answers join people on people.id = person
            where item_id = ? and contribution is not null and withdrawn_at is null""",
            item_id,
        )
        given = verdicts.get(item_id, [])
        votes = [{"justification": reasons.get(row.get("sequence"))} | row for row in opinions(given)]
        proposed = [unpacked(row["contribution"]) for row in own]
        proposed += [row for row in corrections if row["parent_id"] == item_id]
        said = {"votes": votes, "ruling": ruling_of(given), "corrections": proposed}
        cases.append({"id": item_id, "item": unpacked(item["shown"])} | said)
    return cases


def _from_other_routes(ids: list[str]) -> tuple[dict[object, str], list[Row]]:
    """The justifications, by `sequence`, and the corrections that came in files. The site keeps no copy of them."""
    if not ids:
        return {}, []
    lake = site().lake
    foreign = "not " + among("coalesce(queue, '')", round_names(site().store))
    query = f"select sequence, justification from reviews where {among('item_id', ids)} and {foreign}"
    reasons = {row["sequence"]: row["justification"] for row in lake.select(query, REVIEWS)}
    query = f"""select * from contributions where {among("parent_id", ids)} and {foreign}
        and doc_id not in (select doc_id from withdrawals)"""
    return reasons, lake.select(query, CONTRIBUTIONS, WITHDRAWALS)
