"""Consent, the language of the pages, and withdrawing."""

import re
import time
from collections.abc import Callable

from flask import Blueprint, abort, g, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from folkways.lake.conditions import among
from folkways.lake.contributions import CONTRIBUTIONS
from folkways.lake.frame import FRAME
from folkways.lake.reviews import REVIEWS
from folkways.review.verdicts import MAX_NAME, Unusable, valid_community, valid_pseudonym
from folkways.site import guard, withdrawing
from folkways.site.context import site
from folkways.site.lead.rulings import LEAD
from folkways.site.reviewer.posted import MISTAKEN, Mistake
from folkways.site.translations import gettext, offered
from folkways.udfs.contributions import MODEL

HOME = guard.HOMES["reviewer"]
pages = Blueprint("joining", __name__)


def require_consent() -> ResponseReturnValue | None:
    """Nothing else opens before the first screen is answered."""
    if g.person["consented_at"] or request.endpoint in ("reviewer.joining.welcome", "reviewer.joining.language"):
        return None
    return redirect(url_for("reviewer.joining.welcome"), 303)


@pages.route("/welcome", methods=["GET", "POST"])
def welcome() -> ResponseReturnValue:
    """The first screen. A pseudonym never changes, since the lake knows a reviewer by it."""
    if g.person["consented_at"]:
        return redirect(HOME, 303)
    if request.method != "POST":
        return render_template("reviewer/welcome.html")
    try:
        _consent()
    except Mistake as mistake:
        return render_template("reviewer/welcome.html", mistake=mistake), MISTAKEN
    return redirect(HOME, 303)


@pages.post("/language")
def language() -> ResponseReturnValue:
    """Changes the language of the pages, and returns to the one that was open."""
    if (chosen := request.form.get("interface")) not in offered():
        abort(404)
    with site().store.transaction():
        site().store.rows("update people set interface = ? where id = ?", chosen, g.person["id"])
    back = request.form.get("back", "")
    return redirect(back if re.fullmatch(rf"{HOME}[\w/?=&-]*", back, re.ASCII) else HOME, 303)


@pages.route("/withdraw", methods=["GET", "POST"])
def withdraw() -> ResponseReturnValue:
    """Says what is stored, and erases it if the reviewer confirms."""
    if request.method != "POST":
        return render_template("reviewer/withdraw.html")
    if not request.form.get("sure"):
        mistake = Mistake("sure", gettext("Tick the box to go on."))
        return render_template("reviewer/withdraw.html", mistake=mistake), MISTAKEN
    withdrawing.withdraw(site().store, g.person["id"])
    response = make_response(render_template("reviewer/withdrawn.html"))
    response.delete_cookie(guard.COOKIE)
    return response


def _consent() -> None:
    pseudonym, community = _name("pseudonym", valid_pseudonym), _name("community", valid_community)
    if not request.form.get("consent"):
        raise Mistake("consent", gettext("Tick the box to go on."))
    store, is_in_lake = site().store, _is_in_lake(pseudonym)
    with store.transaction():
        namesake = store.row("select 1 from people where pseudonym = ? and id != ?", pseudonym, g.person["id"])
        if pseudonym == LEAD or pseudonym.startswith(MODEL) or is_in_lake or namesake:
            raise Mistake("pseudonym", gettext("That name is taken. Choose another."))
        store.rows(
            "update people set pseudonym = ?, community = ?, consented_at = ? "
            "where id = ? and consented_at is null and withdrawn_at is null",
            *(pseudonym, community, time.time(), g.person["id"]),
        )


def _name(field: str, valid: Callable[[str], str]) -> str:
    try:
        return valid(request.form.get(field, ""))
    except Unusable:
        rule = gettext("Write up to %(count)s characters, with no email address, phone number or question mark.")
        raise Mistake(field, rule % {"count": MAX_NAME}) from None


def _is_in_lake(pseudonym: str) -> bool:
    lake, columns = site().lake, [(REVIEWS, "reviewer"), *((t, "author") for t in (CONTRIBUTIONS, *FRAME.values()))]
    return any(lake.has(table) and lake.count(table, among(column, [pseudonym])) for table, column in columns)
