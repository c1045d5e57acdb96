"""The screens on which a reviewer writes a brief, and sees, changes and deletes what they wrote."""

from flask import Blueprint, abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from folkways.conf import library
from folkways.review.typed import one_line
from folkways.site.context import site
from folkways.site.paging import asked_number, asked_start
from folkways.site.reviewer import posted
from folkways.site.reviewer.joining import require_consent
from folkways.site.store import unpacked
from folkways.site.writer import checking, offering
from folkways.site.writer.drafts import Draft
from folkways.site.writer.forms import FORMS
from folkways.udfs.batches import Row

LISTED, LISTED_BYTES = 10, 20_000
"""A page of a reviewer's own texts ends at either limit."""
PASSES = ("skipped", "unreal")
_OWN = f"drafts cross join briefs using (brief_id) where person = ? and {offering.BEGUN} and not hidden"
pages = Blueprint("writer", __name__, url_prefix="/review/write")
pages.before_request(require_consent)


@pages.app_template_global()
def writing_links() -> Row:
    """The `title` of the form on offer, if there is one, and whether the reviewer `has_own` texts."""
    store = site().store
    chosen = offering.offer(store, g.person)
    has_own = store.row(f"select 1 from {_OWN} limit 1", g.person["id"])
    return {"title": chosen and FORMS[chosen["task"]].title, "has_own": bool(has_own)}


@pages.get("/")
def home() -> ResponseReturnValue:
    """Goes to the draft under way, or to a new brief."""
    if brief_id := offering.hold_next(site().store, g.person):
        return redirect(_path(_draft(brief_id)), 303)
    return redirect(url_for("reviewer.judging.home"), 303)


@pages.get("/briefs/<brief_id>")
def show(brief_id: str) -> str:
    """One step of the form, with what there is to mend once the step has been sent."""
    if (draft := _draft(brief_id)).hidden:  # A form that was on its way is still saved.
        abort(404)
    step = min(_step(draft), draft.checked + 1)
    notes = checking.check(site(), draft).notes if step <= draft.checked else []
    return render_template(
        draft.form.steps[step - 1],
        draft=draft,
        brief=draft.brief,
        form=draft.form,
        step=step,
        values=draft.typed,
        notes=[note for note in notes if note.step == step],
        terms=library.translation(draft.brief["language"]).terms,
    )


@pages.post("/briefs/<brief_id>")
def save(brief_id: str) -> ResponseReturnValue:
    """Saves the step before anything is checked. `go` is the button that was pressed, and without one it only saves."""
    store, go = site().store, request.form.get("go")
    with store.transaction():
        draft = _draft(brief_id)
        at, step = min(max(request.form.get("at", posted.now(), type=int), 0), posted.now()), _step(draft)
        # A plain form's `at` is when its page was made, and a writer may well go back to an older page.
        is_retry = request.accept_mimetypes.best == "application/json" or draft.state == "deleted"
        if at < draft.at and is_retry:
            return posted.acknowledged(_path(draft) if draft.state == "open" else url_for(".own"))
        _take_fields(draft, step)
        draft.at, draft.step = max(at, draft.at), max(step - 1, 1) if go == "back" else step
        if go == "next":
            draft.checked = max(draft.checked, step)
        elif go in PASSES and not draft.answer_id:
            draft.state = str(go)
        draft.save(store)
    if go == "next":
        return posted.acknowledged(_go_on(draft))
    if go == "later":
        return posted.acknowledged(url_for(".own"))
    return posted.acknowledged(url_for(".home") if go in PASSES else _path(draft))


@pages.get("/own")
def own() -> str:
    """Their texts and drafts, the latest first."""
    store, start = site().store, asked_start()
    query = f"""select brief_id, (select contribution from answers where id = answer_id) as saved, typed from {_OWN}
        order by at desc limit ? offset ?"""
    rows, used = store.rows(query, g.person["id"], LISTED + 1, start), 0
    texts: list[tuple[Draft, Row | None]] = []
    for row in rows[:LISTED]:
        if used < LISTED_BYTES:
            texts.append((_draft(row["brief_id"]), unpacked(row["saved"]) if row["saved"] else None))
            used += len((row["saved"] or row["typed"]).encode())
    return render_template("writer/own.html", texts=texts, older=start + len(texts) if len(rows) > len(texts) else None)


@pages.post("/briefs/<brief_id>/delete")
def delete(brief_id: str) -> ResponseReturnValue:
    """Erases a text and its draft. Its brief is offered to others again."""
    with site().store.transaction():
        _draft(brief_id).delete(site().store, posted.now())
    site().store.purge()
    return redirect(url_for(".own"), 303)


def _take_fields(draft: Draft, step: int) -> None:
    sent = {name: one_line(value) for name, value in request.form.items() if name not in ("form_token", "at", "go")}
    fields = {name: value for name, value in sent.items() if value}
    # Lists come with a choice made, so only words show that a draft has begun.
    if (draft.steps or draft.form.writing(draft.brief, fields).text.strip()) and fields != draft.steps.get(str(step)):
        draft.steps[str(step)], draft.state = fields, "open"


def _go_on(draft: Draft) -> str:
    """Checks the draft, outside any transaction since that can be slow, and returns the page that comes next."""
    store, result = site().store, checking.check(site(), draft)
    due = [note.step for note in result.notes if note.step <= draft.step and note.box not in draft.typed]
    is_finished = not due and draft.step == len(draft.form.steps)
    with store.transaction():
        if (latest := _draft(draft.brief["brief_id"])).steps != draft.steps:
            return _path(latest)
        if not is_finished:
            latest.step = min(due, default=draft.step + 1)
            latest.save(store)
            return _path(latest)
        latest.finish(store, result.writing, g.person["pseudonym"])
    checking.checker_of(site()).accept(draft.brief, result.writing)
    return url_for(".own", saved=1)


def _draft(brief_id: str) -> Draft:
    return Draft.read(site().store, g.person["id"], brief_id) or abort(404)


def _step(draft: Draft) -> int:
    return asked_number("step", len(draft.form.steps), draft.step)


def _path(draft: Draft) -> str:
    return url_for(".show", brief_id=draft.brief["brief_id"], step=draft.step)
