"""What is done, pending and failed in a lake."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from folkways.conf.release import DEFAULT_LINE, ReleaseSettings
from folkways.jobs.forget.job import Forget
from folkways.jobs.ingest.contributions import unread_contributions
from folkways.jobs.ingest.job import ACCEPTED
from folkways.jobs.ingest.plan import Plan
from folkways.jobs.pipeline import JOBS, NEEDS, preview, without_rules
from folkways.jobs.release.job import Release
from folkways.jobs.rules import OF_A_LINE, kept_rules
from folkways.jobs.run import Run
from folkways.jobs.tag.job import Tag
from folkways.jobs.transcribe.report import outcomes
from folkways.lake.ledger import WHOLE_LAKE, of_line
from folkways.lake.releases import latest_releases, lines_of, published, require_line
from folkways.lake.signals import active_signals
from folkways.lake.store import Lake


def lake_status(lake: Lake, line: str | None = None) -> dict[str, Any]:
    """A job counts as done if it has processed all its input, whatever settings it ran with.

    `release` is done when it is done in `line` or, without one, in every line.
    """
    require_line(lake, line)
    run, plan = without_rules(preview(lake, {})), Plan(lake)
    pending, names = set(plan.pending()), [line] if line else lines_of(run.ledger) or [DEFAULT_LINE]
    files = Counter("pending" if uri in pending else plan.sources[uri]["status"] for uri in plan.assigned)
    jobs = {"ingest": _ingest_status(run, plan)}

    def is_waiting(name: str) -> bool:
        return any(jobs[needed]["state"] != "done" for needed in ("ingest", *NEEDS[name]))

    for name in JOBS:
        if name not in ("ingest", "release"):
            jobs[name] = _tag_status(run, is_waiting(name)) if name == "tag" else _status(run, name, is_waiting(name))
    lines = [_line_status(run, one, is_waiting("release")) for one in names]
    parts = [of_line("release", one) for one in names]
    jobs["release"] = _row(run, "release", parts, _errors(run, parts), any(row["state"] != "done" for row in lines))
    if Forget(run).due():
        jobs["forget"] = dict.fromkeys(jobs["ingest"]) | {"job": "forget", "state": "pending"}
    shown = ("release", "line", "published_at", "documents", "dialogues", "norms", "pruned_at")
    return {
        "files": dict(files),
        **({"recordings": recorded} if (recorded := outcomes(lake)) else {}),
        "jobs": list(jobs.values()),
        "lines": lines,
        "releases": [{name: row[name] for name in shown} for row in published(lake) if row["line"] in names],
        "rules": kept_rules(run.ledger, line or DEFAULT_LINE),
    }


def _ingest_status(run: Run, plan: Plan) -> dict[str, Any]:
    errors = _errors(run, ["ingest"])
    waiting = bool(plan.pending() or unread_contributions(run.lake, run.ledger)) or not plan.assigned
    if not waiting and run.ledger.of("ingest", "done").keys() - run.ledger.of(ACCEPTED, "done").keys():
        errors.append("The input's damage is over reading.max_damage, or has not been checked yet.")
    return _row(run, "ingest", ["ingest"], errors, not errors and (waiting or JOBS["ingest"](run).is_behind()))


def _tag_status(run: Run, waiting: bool) -> dict[str, Any]:
    job, parts = Tag(run), ["tag", *(signal.job for signal in active_signals(run.ledger))]
    errors = job.failures()
    return _row(run, "tag", parts, errors, not errors and (waiting or not run.ledger.done("tag") or job.is_behind()))


def _status(run: Run, name: str, waiting: bool) -> dict[str, Any]:
    errors = _errors(run, [name])
    return _row(run, name, [name], errors, not errors and (waiting or JOBS[name](run).is_behind()))


def _errors(run: Run, parts: Sequence[str]) -> list[str]:
    return [entry.work.details["error"] for part in parts for entry in run.ledger.of(part, "failed").values()]


def _row(run: Run, name: str, parts: Sequence[str], errors: Sequence[str], is_pending: bool) -> dict[str, Any]:
    """`parts` are the ledger's names for the job's work."""
    done = [entry for part in parts for entry in run.ledger.of(part, "done").values()]
    return {
        "job": name,
        "state": "failed" if errors else "pending" if is_pending else "done",
        "batches_done": len({entry.work.batch for entry in done} - {WHOLE_LAKE}) or None,
        "last_done": max((f"{entry.at:%Y-%m-%d %H:%M:%S}" for entry in done), default=None),
        "error": errors[0] if errors else None,
    }


def _line_status(run: Run, line: str, waiting: bool) -> dict[str, Any]:
    """`waiting` says that a job before `release` has work left."""
    job = Release(replace(run, settings=run.settings.model_copy(update={"release": ReleaseSettings(line=line)})))
    failed = run.ledger.of(of_line(job.name, line), "failed")
    return {
        "line": line,
        "state": "failed" if failed else "pending" if waiting or job.is_behind() else "done",
        "latest": latest_releases(run.lake).get(line, {}).get("release"),
        "rules": {key: value for key, value in kept_rules(run.ledger, line).items() if key in OF_A_LINE},
    }
