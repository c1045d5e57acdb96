"""What a run prints when it ends."""

import shlex
from collections import Counter
from collections.abc import Collection
from typing import Any

from folkways.cli.display import plain, print_table
from folkways.conf.release import DEFAULT_LINE
from folkways.errors import FolkwaysError
from folkways.jobs.failures import describe
from folkways.jobs.pipeline import is_decided
from folkways.jobs.rules import applied_keys, changes, new_line
from folkways.jobs.run import Run
from folkways.jobs.transcribe.report import outcomes
from folkways.lake.funnel import Funnel, funnels
from folkways.lake.query import run_query
from folkways.lake.store import Lake

LANGUAGES_SHOWN = 25


def result_of(run: Run | None, error: Exception | None) -> dict[str, Any]:
    """The first fields of `--json`. `run` is None if the command failed before the run began."""
    status = 0 if error is None else error.status if isinstance(error, FolkwaysError) else 1
    return {"exit_status": status, "error": error and describe(error), "run_id": run and run.id}


def summarise(run: Run | None, error: Exception | None = None) -> dict[str, Any]:
    """The `--json` summary of a run. After an unexpected failure, it does not read the lake."""
    summary = result_of(run, error) | {
        "release": run and run.release,
        "line": run and run.line,
        "jobs": [vars(outcome) for outcome in run.outcomes] if run else [],
        "funnel": [],
    }
    if run and summary["exit_status"] != 1:
        summary["funnel"] = [vars(funnel) for funnel in funnels(run.lake, is_decided(run))]
        if recorded := outcomes(run.lake):
            summary["recordings"] = recorded
    return summary


def show_summary(run: Run) -> None:
    """Prints the funnel by language, and the release's name."""
    show_recordings(run.lake)
    decided = is_decided(run)
    rows = funnels(run.lake, decided)
    if len(rows) > LANGUAGES_SHOWN + 1:
        rows[LANGUAGES_SHOWN:] = [_together(f"{len(rows) - LANGUAGES_SHOWN} more", rows[LANGUAGES_SHOWN:])]
    rows.append(_together("all", rows))
    if decided:
        print_table(("language", "read", "kept", "dialogues kept", "norms kept", "dropped"), map(_decided_row, rows))
    else:
        print_table(("language", "read", "dialogues", "norms"), ([row.language, *_found(row)] for row in rows))
    if found := rows[-1].found["picture"]:
        kept = f", {rows[-1].kept['picture']:,} kept" if decided else ""
        print(f"\nPictures and videos: {found:,} found{kept}.")
    if run.release:
        line = "" if run.line == DEFAULT_LINE else f" of the line {run.line}"
        print(f"\nRelease {run.release}{line} is in {run.lake.root}.")


def show_recordings(lake: Lake) -> None:
    """Prints how many recordings passed, and how many have each fault, if the lake has any."""
    if rows := outcomes(lake):
        cells = ([row["outcome"], row["recordings"], row["minutes"], plain(row["advice"] or "", 300)] for row in rows)
        print_table(("outcome", "recordings", "minutes", "advice, for one of them"), cells)
        print()


def show_forecast(plans: dict[str, list[str]]) -> None:
    """Prints what `--dry-run` found."""
    print_table(("job", "would do"), ((job, "\n".join(lines) or "nothing") for job, lines in plans.items()))


def rule_notes(run: Run, jobs: Collection[str]) -> list[str]:
    """What these jobs would do to the lake's rules."""
    started = new_line(run) if "release" in jobs else None
    changed = [f"rule would change: {change}" for change in changes(run, applied_keys(jobs))]
    return [f"new line of releases: {started}", *changed] if started else changed


def show_finds(lake: Lake, line: str | None) -> None:
    """Prints a few dialogues and norms from the line's latest release."""
    best = "select *, row_number() over (partition by {} order by score desc, item_id) as place from {}"
    dialogues = f"select * from ({best.format('form', 'curated_dialogues')}) where place = 1 order by form"
    for row in run_query(lake, dialogues, line=line).read_all().to_pylist():
        marks = ", ".join(mark["term"] for mark in row["marks"][:5]) or "none"
        print(plain(f"\nDialogue ({row['form']}, {row['locale'] or row['language']}; marks: {marks})"))
        for turn in row["turns"][:3]:
            print(f"  {plain(turn['speaker'] or '?', 20)}: {plain(turn['text'], 90)}")
    norms = f"select * from ({best.format('language, culture', 'curated_norms')}) where place = 1 order by culture"
    rows = run_query(lake, norms, line=line).read_all().to_pylist()
    print("\nNorm candidates, scored by a model and verified by nobody")
    cells = ([row["culture"], row["language"], row["topic"], row["score"], plain(row["text"], 110)] for row in rows)
    print_table(("culture", "language", "topic", "score", "text"), cells)
    option = f" --line {line}" if line else ""
    print(f"\nNext: folkways sql --lake {shlex.quote(lake.root)}{option} 'select culture, text from curated_norms'")
    print(f"To open the review site, run this and follow its link: folkways serve --lake {shlex.quote(lake.root)}")


def _together(name: str, rows: list[Funnel]) -> Funnel:
    parts = (sum((getattr(row, part) for row in rows), Counter[str]()) for part in ("found", "kept", "dropped"))
    return Funnel(name, *parts)


def _found(row: Funnel) -> list[str]:
    return [f"{row.found[kind]:,}" for kind in ("document", "dialogue", "norm")]


def _decided_row(row: Funnel) -> list[str]:
    mined = [f"{row.kept[kind]:,} of {row.found[kind]:,}" for kind in ("dialogue", "norm")]
    reasons = ", ".join(f"{reason} {count:,}" for reason, count in row.dropped.most_common())
    return [row.language, f"{row.found['document']:,}", f"{row.kept['document']:,}", *mined, reasons]
