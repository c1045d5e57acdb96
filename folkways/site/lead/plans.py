"""The lead's pages on writing: each plan's progress, and what reviewers have written."""

import shlex
import time

from flask import Blueprint, abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from folkways.compose.plans import PURPOSE
from folkways.lake.blind import hidden_ids
from folkways.site.context import site
from folkways.site.lead import figures
from folkways.site.needs import is_for
from folkways.site.paging import asked_start
from folkways.site.store import unpacked
from folkways.site.writer.forms import FORMS
from folkways.udfs.batches import Row

LISTED, MOST_PASSED = 20, 50
_OF_PLAN = "cross join briefs using (brief_id) where not hidden and part in (select id from plan_parts where plan = ?)"
pages = Blueprint("plans", __name__)


@pages.get("/plans")
def show() -> str:
    """Open plans come first."""
    plans, parts = site().store.rows("select * from plans order by closed_at is not null, name desc"), _parts()
    plans = [plan | {"parts": [part for part in parts if part["plan"] == plan["name"]]} for plan in plans]
    return render_template("lead/plans.html", plans=plans, lake=shlex.quote(site().lake.root))


@pages.get("/plans/<name>")
def read(name: str) -> str:
    """The texts that were written on this site, the latest first, and the briefs that people say don't happen."""
    store, start = site().store, asked_start()
    _require(name)
    query = f"""select contribution from answers join
        (select answer_id, at from drafts {_OF_PLAN} and answer_id is not null order by at desc limit ? offset ?)
        on id = answer_id order by at desc"""
    texts = [unpacked(row["contribution"]) for row in store.rows(query, name, LISTED + 1, start)]
    query = f"""select unreal, (select brief from brief_rows where brief_id = briefs.brief_id) as brief
        from brief_outcomes {_OF_PLAN} and unreal order by unreal desc limit ?"""
    passed = [(unpacked(row["brief"]), row["unreal"]) for row in store.rows(query, name, MOST_PASSED)]
    # A text that the lake does not have yet goes by its brief.
    blind = hidden_ids(site().lake, [row["brief_id"] for row in (*texts, *(brief for brief, _ in passed))])
    return render_template(
        "lead/plan.html",
        name=name,
        texts=[text for text in texts[:LISTED] if text["brief_id"] not in blind],
        older=start + LISTED if len(texts) > LISTED else None,
        passed=[(brief, count) for brief, count in passed if brief["brief_id"] not in blind],
    )


@pages.post("/plans/<name>/<any(close, reopen):action>")
def close(name: str, action: str) -> ResponseReturnValue:
    """A closed plan's briefs are not offered."""
    _require(name)
    with site().store.transaction():
        site().store.rows(
            "update plans set closed_at = ? where name = ?", time.time() if action == "close" else None, name
        )
    return redirect(url_for(".show"), 303)


def _require(name: str) -> None:
    if not site().store.row("select 1 from plans where name = ?", name):
        abort(404)


def _parts() -> list[Row]:
    """Each plan's counts for each task and audience, and how many reviewers are invited who can write them."""
    store = site().store
    reviewers = [person for person in figures.invited(store) if person["role"] == "reviewer" and person["works"]]
    rows = store.rows(
        """select plan, purpose, count(*) as briefs, sum(written or coalesce(finished, 0)) as written,
            coalesce(sum(finished), 0) as here, coalesce(sum(skipped), 0) as skipped,
            coalesce(sum(unreal), 0) as unreal, sum(not (written or hidden or briefs.settled)) as unwritten
        from briefs join plan_parts on part = id left join brief_outcomes using (brief_id)
        group by part order by purpose"""
    )
    parts = [row | dict(zip(PURPOSE, unpacked(row["purpose"]), strict=True)) for row in rows]
    return [
        part
        | {"writers": sum(is_for(person, part["language"], part["culture"], ()) for person in reviewers)}
        | {"has_form": part["task"] in FORMS}
        for part in parts
    ]
