"""The lead's first page: what to do next, the rounds and their progress, and the form for a new round."""

import shlex

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from folkways.errors import UsageError
from folkways.review.candidates import QueueRequest
from folkways.review.typed import one_line
from folkways.site import rounds
from folkways.site.context import site
from folkways.site.copying import waiting
from folkways.site.following import add_contributed
from folkways.site.lead import figures
from folkways.site.lead.holdings import SOURCES, holdings, plan_names
from folkways.site.needs import VISIBLE, site_votes

MOST_TITLE = 80
_AWAITS_RUN = """json_extract(contribution, '$.kind') in ('norm', 'dialogue')
    and not exists (select 1 from drafts where answer_id = answers.id)"""
pages = Blueprint("overview", __name__)


@pages.get("/")
def show(problem: str | None = None) -> str:
    """The page, with the reason if a round could not be made."""
    store, settings = site().store, site().settings.review
    verdicts = site_votes(store, VISIBLE)
    reviewers = [person for person in figures.invited(store) if person["role"] == "reviewer"]
    return render_template(
        "lead/overview.html",
        problem=problem,
        trouble=site().trouble,
        settings=settings,
        waiting=waiting(store),
        written=store.rows(f"select count(contribution) as written from answers where {_AWAITS_RUN}")[0]["written"],
        plans=store.rows("select name from plans where closed_at is null"),
        lake=shlex.quote(site().lake.root),
        holdings={source: holdings(site().lake, source) for source in SOURCES},
        written_plans=plan_names(site().lake),
        limits={"title": MOST_TITLE, "size": rounds.MOST_ITEMS},
        rounds=figures.round_progress(store, verdicts, settings),
        agreement=figures.agreement(verdicts),
        reviewers=reviewers,
        communities=figures.communities(reviewers),
        languages=figures.represented(store, "language"),
        cultures=figures.represented(store, "culture"),
        gaps=figures.gaps(store, reviewers, settings),
    )


@pages.post("/rounds")
def create() -> ResponseReturnValue:
    """Draws a round."""
    source, plan = request.form.get("source", "items"), request.form.get("plan") or None
    if source not in SOURCES or plan and plan not in plan_names(site().lake):
        abort(400, "Choose from the lists.")
    try:
        if source == "sample":
            rounds.create_sample_round(site(), *_wanted(source), plan)
        elif source == "frame":
            rounds.create_frame_round(site(), *_wanted(source))
        else:
            rounds.create_round(site(), *_wanted(source))
    except UsageError as error:
        return show(str(error)), 400
    return redirect(url_for(".show"), 303)


@pages.post("/rounds/<name>/<any(close, reopen):action>")
def close(name: str, action: str) -> ResponseReturnValue:
    """Closes a round, or reopens it with the contributions that have come since."""
    if not site().store.row("select 1 from rounds where name = ?", name):
        abort(404)
    rounds.set_closed(site().store, name, action == "close")
    add_contributed(site())
    return redirect(url_for(".show"), 303)


def _wanted(source: str) -> tuple[str, QueueRequest]:
    form = request.form
    title, size = one_line(form.get("title", "")), form.get("size", 0, type=int)
    if not 0 < len(title) <= MOST_TITLE:
        raise UsageError(f"Give the round a title of at most {MOST_TITLE} characters.")
    if not 0 < size <= rounds.MOST_ITEMS:
        raise UsageError(f"The number of items must be a whole number from 1 to {rounds.MOST_ITEMS:,}.")
    if not (kinds := tuple(kind for kind in SOURCES[source] if kind in form.getlist("kinds"))):
        raise UsageError("Choose norms, dialogues or both." if source == "items" else "Choose at least one kind.")
    held = holdings(site().lake, source)
    cultures, languages = {*form.getlist("cultures")}, {*form.getlist("languages")}
    if cultures - held.cultures.keys() or languages - held.languages.keys():
        raise UsageError("The lake has nothing for one of those languages or cultures. Choose from the lists.")
    return title, QueueRequest(size, kinds, tuple(sorted(cultures)), tuple(sorted(languages)))
