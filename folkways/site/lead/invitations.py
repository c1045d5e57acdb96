"""Invites reviewers and researchers, and changes or ends their invitations."""

import secrets
from collections import defaultdict
from urllib.parse import urlsplit

import segno
from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from folkways.report.coverage import known_provinces
from folkways.review.typed import one_line
from folkways.site import people, withdrawing
from folkways.site.address import is_loopback
from folkways.site.context import site
from folkways.site.lead import figures, names
from folkways.site.lead.holdings import SOURCES, holdings
from folkways.udfs.batches import Row
from folkways.udfs.identity import content_id

MOST_AT_ONCE, MOST_NOTE = 100, 200
_PERSON = "/<int(max=1000000000):number>"
_SPENT = "Those links were made already, and are shown only once. To replace one that is lost, press New link."
pages = Blueprint("people", __name__, url_prefix="/people")


@pages.get("")
def show(problem: str | None = None) -> str:
    """Who is invited, and the forms that invite more."""
    languages, countries = _choices()
    return render_template(
        "lead/people.html",
        problem=problem,
        people=figures.invited(site().store),
        languages=languages,
        countries=countries,
        settings=site().settings.review,
        most_note=MOST_NOTE,
        nonce=secrets.token_hex(8),
    )


@pages.post("")
def invite() -> ResponseReturnValue:
    """Makes a link for each line of notes, or one link if there is none."""
    form = request.form
    role = "researcher" if form.get("role") == "researcher" else "reviewer"
    notes = list(filter(None, map(one_line, form.get("notes", "").splitlines()))) or [""]
    languages, cultures = _chosen() if role == "reviewer" else ([], [])
    if problem := _problem(role, notes, languages, cultures):
        return show(problem), 400
    if not _spend_form():
        return show(_SPENT), 409
    return _links([people.invite(site().store, role, note, languages, cultures) for note in notes])


@pages.post(f"{_PERSON}/<any(renew, revoke):action>")
def change(number: int, action: str) -> ResponseReturnValue:
    """Ends a person's link, and gives them a new one if asked. Their answers stay."""
    store, person = site().store, _person(number, "reviewer", "researcher")
    if action == "renew":
        return _links([people.renew(store, person)]) if _spend_form() else (show(_SPENT), 409)
    people.revoke(store, number)
    return redirect(url_for(".show"), 303)


@pages.route(_PERSON, methods=["GET", "POST"])
def edit(number: int) -> ResponseReturnValue:
    """A reviewer's languages and cultures."""
    person, problem = _person(number, "reviewer"), None
    if request.method == "POST" and not (problem := _problem("reviewer", [""], *_chosen())):
        people.reassign(site().store, number, *_chosen())
        return redirect(url_for(".show"), 303)
    languages, countries = _choices()
    page = render_template("lead/person.html", person=person, problem=problem, languages=languages, countries=countries)
    return page, 400 if problem else 200


@pages.post(f"{_PERSON}/withdraw")
def erase(number: int) -> ResponseReturnValue:
    """Withdraws for a reviewer who can no longer sign in to do it."""
    person = _person(number, "reviewer")
    if not request.form.get("sure"):
        abort(400, "Go back, and tick the box to erase their answers.")
    withdrawing.withdraw(site().store, person["id"])
    return redirect(url_for(".show"), 303)


def _person(number: int, *roles: str) -> Row:
    for person in figures.invited(site().store):
        if person["id"] == number and person["role"] in roles:
            return person
    abort(404)


def _chosen() -> tuple[list[str], list[str]]:
    languages, cultures = (list(dict.fromkeys(request.form.getlist(name))) for name in ("languages", "cultures"))
    return languages, cultures


def _spend_form() -> bool:
    """False if this very form has been sent before, as by reloading the page of links."""
    if "nonce" not in request.form:
        return True
    key = content_id(request.path, *(value for _, value in request.form.items(multi=True)))
    with site().store.transaction():
        return bool(site().store.rows("insert or ignore into spent_forms values (?) returning hash", key))


def _problem(role: str, notes: list[str], languages: list[str], cultures: list[str]) -> str | None:
    if len(notes) > MOST_AT_ONCE or max(map(len, notes)) > MOST_NOTE:
        return f"Invite at most {MOST_AT_ONCE} people at once, each with a note of at most {MOST_NOTE} characters."
    if role == "reviewer" and not languages:
        return "Choose at least one language that these reviewers read."
    known, countries = _choices()
    places = {code for country, provinces in countries.items() for code in (country, *provinces)}
    if unknown := sorted({*languages} - {*known} | {*cultures} - places):
        return f"The lake has nothing for {', '.join(unknown)}. Choose from the lists."
    return None


def _choices() -> tuple[list[str], dict[str, list[str]]]:
    """The languages of the lake and the rounds, the commonest first, and their countries with each one's provinces."""
    held = [holdings(site().lake, source) for source in SOURCES]
    drawn = site().store.rows("select distinct language, culture from items")
    languages = [code for each in held for code, _ in each.languages.most_common()] + [row["language"] for row in drawn]
    countries: dict[str, set[str]] = defaultdict(set)
    for code in filter(None, [*(code for each in held for code in each.cultures), *(row["culture"] for row in drawn)]):
        countries[code[:2]] |= {code, *known_provinces().get(code[:2], ())} - {code[:2]}
    ordered = {code: sorted(countries[code], key=names.culture) for code in sorted(countries, key=names.culture)}
    return list(dict.fromkeys(languages)), ordered


def _links(tokens: list[str]) -> str:
    """The only page that shows these links, since just their hashes are stored."""
    is_local = is_loopback(urlsplit(site().url).hostname or "")
    return render_template("lead/links.html", cards=[_card(token) for token in tokens], is_local=is_local)


def _card(token: str) -> Row:
    link = site().link(token)
    drawing = segno.make_qr(link, error="m").svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)
    return {"person": people.person_with(site().store, token), "link": link, "code": Markup(drawing)}
