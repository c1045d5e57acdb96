"""The `generate` command."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option, Typer

from folkways.cli.options import (
    AsJson,
    Assignments,
    Config,
    DryRun,
    LakeUri,
    Languages,
    Replies,
    Requests,
    known_cultures,
    known_languages,
    refuse_batch_dry_run,
)
from folkways.cli.working import given_settings, with_options, working
from folkways.errors import Shortfall

if TYPE_CHECKING:
    from folkways.jobs.generate.schedule import Goal

commands = Typer()


@commands.command()
def generate(
    lake: LakeUri,
    plan: Annotated[str | None, Option(help="The plan, such as p0001; by default the latest.")] = None,
    url: Annotated[str | None, Option(help="The server's base URL; by default generate.url.")] = None,
    model: Annotated[str | None, Option(help="The model that writes; by default generate.model.")] = None,
    judge: Annotated[str | None, Option(help="A model that rates each text; by default generate.judge.")] = None,
    count: Annotated[
        int | None, Option(min=1, help="How many each culture and language should end with; by default all its briefs.")
    ] = None,
    budget: Annotated[int | None, Option(min=1, metavar="TOKENS", help="The most that this command spends.")] = None,
    preview: Annotated[
        int | None, Option(min=1, metavar="K", help="Write and show K briefs, and accept none yet.")
    ] = None,
    languages: Languages = None,
    cultures: Annotated[list[str] | None, Option("--culture", help="Such as JP,ID-SB; by default all.")] = None,
    requests: Requests = None,
    replies: Replies = None,
    config: Config = None,
    assignments: Assignments = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Have a model on an OpenAI-compatible server write the briefs of a plan."""
    from folkways.jobs.generate.schedule import Goal

    refuse_batch_dry_run(dry_run, requests, replies)
    codes = frozenset(wanted.language for wanted in known_languages(languages))
    goal = Goal(plan, count, budget, preview, codes, known_cultures(cultures))
    given = given_settings(config, with_options(assignments, "generate", url=url, model=model, judge=judge))
    if dry_run:
        _forecast(lake, given, goal, as_json)
    else:
        _execute(lake, given, goal, requests, replies or [], as_json)


def _forecast(lake: str, given: Any, goal: "Goal", as_json: bool) -> None:
    from folkways.cli.generation_reports import show_forecast
    from folkways.jobs.generate.job import Generate
    from folkways.jobs.pipeline import preview
    from folkways.lake.store import Lake

    forecast = Generate(preview(Lake(lake).require(), given), goal).forecast()
    print(json.dumps(forecast)) if as_json else show_forecast(forecast)


def _execute(lake: str, given: Any, goal: "Goal", requests: Path | None, replies: list[Path], as_json: bool) -> None:
    from folkways.cli.generation_reports import show_report
    from folkways.cli.summary import result_of
    from folkways.jobs.generate.job import Generate
    from folkways.jobs.generate.report import Report

    report, work, error = Report(), None, None
    try:
        with working(lake, given, "generate", appending=True) as work:
            job = Generate(work, goal)
            report = job.report
            job.execute(requests, replies)
    except Exception as failure:
        error = failure
    is_short = report.stopped if goal.preview else report.short
    if not error and is_short and not report.next_requests:
        headline = "The preview stopped." if goal.preview else f"The plan {report.plan} is {report.short:,} short."
        error = Shortfall("\n".join([headline, *report.remedies()]))
    if as_json:
        print(json.dumps(result_of(work, error) | vars(report)))
    elif report.audiences and (report.spent["replies"] or error is None or isinstance(error, Shortfall)):
        show_report(report, is_preview=bool(goal.preview))
    if error:
        raise error
