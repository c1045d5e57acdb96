"""The screens on which a reviewer judges and corrects items."""

from flask import Blueprint, abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from folkways.lake.frame import FRAME
from folkways.site import dealing
from folkways.site.context import site
from folkways.site.needs import DEALT
from folkways.site.paging import asked_number
from folkways.site.removals import Removed
from folkways.site.reviewer import answers, corrections, part_forms, posted, wording
from folkways.site.reviewer.answers import Dealt
from folkways.site.reviewer.clipping import parts_of
from folkways.udfs.batches import Row

_SKIPPED = f"person = ? and skipped and exists (select 1 from items where items.item_id = deals.item_id and {DEALT})"
_SEEN = "select item_id from deals cross join items using (item_id) where person = ? and not dropped"
pages = Blueprint("judging", __name__)


@pages.get("/")
def home() -> ResponseReturnValue:
    """The next item, or the last screen."""
    store = site().store
    if item := dealing.next_item(store, g.person, site().settings):
        return _screen("item", answers.dealt(item["item_id"]))
    skipped = store.row(f"select 1 from deals where {_SKIPPED}", g.person["id"])
    previous = store.row(f"{_SEEN} order by number desc limit 1", g.person["id"])
    answered, _ = dealing.progress(store, g.person, site().settings)
    return render_template("reviewer/done.html", skipped=skipped, previous=previous, answered=answered)


@pages.route("/items/<item_id>", methods=["GET", "POST"])
def item(item_id: str) -> ResponseReturnValue:
    """An item and its questions. A changed answer keeps its correction."""
    return _answer("item", item_id) if request.method == "POST" else _screen("item", answers.dealt(item_id))


@pages.route("/items/<item_id>/correct", methods=["GET", "POST"])
def correct(item_id: str) -> ResponseReturnValue:
    """The same, with the fields that correct the item."""
    if not wording.is_correctable(answers.dealt(item_id).item):
        abort(404)
    return _answer("correct", item_id) if request.method == "POST" else _screen("correct", answers.dealt(item_id))


@pages.get("/items/<item_id>/audio")
def audio(item_id: str) -> ResponseReturnValue:
    """Some turns of a transcript. A takedown counts even before the site has erased its copy of the item."""
    deal, lake = answers.dealt(item_id), site().lake
    if deal.dropped or not deal.item.get("recording_id") or Removed.read(lake).covers(deal.item):
        abort(404)
    return site().player.play(lake, deal.item)


@pages.post("/items/<item_id>/skip")
def skip(item_id: str) -> ResponseReturnValue:
    """Sets an unanswered item aside."""
    with site().store.transaction():
        if not answers.dealt(item_id).review:
            site().store.rows("update deals set skipped = 1 where person = ? and item_id = ?", g.person["id"], item_id)
    return redirect(url_for(".home"), 303)


@pages.post("/skipped")
def deal_skipped() -> ResponseReturnValue:
    """Brings back the items that were skipped."""
    with site().store.transaction():
        site().store.rows(f"update deals set skipped = 0 where {_SKIPPED}", g.person["id"])
    return redirect(url_for(".home"), 303)


def _answer(screen: str, item_id: str) -> ResponseReturnValue:
    try:
        with site().store.transaction():
            deal = answers.dealt(item_id)
            part, parts = _part(deal.item)
            contribution, better_topic = deal.contribution, (deal.review or {}).get("better_topic")
            if request.form.get("undo"):
                contribution, better_topic = None, None
            elif screen == "correct" and deal.item["kind"] in FRAME:
                contribution = part_forms.corrected(deal.item)
            elif screen == "correct":
                so_far = corrections.as_corrected(deal.item, deal.review, deal.contribution)
                contribution, better_topic = corrections.corrected(deal.item, so_far, parts[part - 1])
            is_saved = answers.save(deal, contribution, better_topic)
    except posted.Mistake as mistake:
        return _screen(screen, deal, mistake), posted.MISTAKEN
    if not is_saved:
        return posted.acknowledged(url_for(".item", item_id=item_id))
    if screen == "correct" and part < len(parts) and not request.form.get("undo"):
        return posted.acknowledged(url_for(".correct", item_id=item_id, part=part + 1))
    return posted.acknowledged(url_for(".home"))


def _screen(screen: str, deal: Dealt, mistake: posted.Mistake | None = None) -> str:
    if deal.dropped:  # An answer that was on its way is still saved.
        abort(404)
    part, parts = _part(deal.item)
    values = answers.fields_of(deal.item, deal.review)
    if screen == "correct" and deal.item["kind"] in FRAME:
        values |= part_forms.fields_of(deal.item, deal.contribution)
    elif screen == "correct":
        so_far = corrections.as_corrected(deal.item, deal.review, deal.contribution)
        values |= corrections.fields_of(so_far, parts[part - 1])
    if mistake:
        values = request.form.to_dict() | {"reasons": request.form.getlist("reasons")}
    answered, total = dealing.progress(site().store, g.person, site().settings)
    return render_template(
        f"reviewer/{screen}.html",
        deal=deal,
        item=deal.item,
        turns=parts[part - 1],
        part=part,
        parts=len(parts),
        values=values,
        can_play=site().player.can_play(site().lake, deal.item),
        mistake=mistake,
        answered=answered,
        total=total,
        previous=_neighbour("number < ? order by number desc", deal),
        following=_neighbour("number > ? order by number", deal),
    )


def _part(item: Row) -> tuple[int, list[list[Row]]]:
    """The number of the part that was asked for, from 1, and all the parts. A norm has one, which is empty."""
    parts = parts_of(item.get("turns") or [])
    return asked_number("part", len(parts)), parts


def _neighbour(condition: str, deal: Dealt) -> Row | None:
    return site().store.row(f"{_SEEN} and {condition} limit 1", g.person["id"], deal.number)
