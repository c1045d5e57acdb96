"""The `compose` command."""

import shlex
from typing import TYPE_CHECKING, Annotated, Any

from typer import BadParameter, Option

from folkways.cli.options import (
    AsJson,
    Assignments,
    AudienceLanguages,
    Community,
    Config,
    DryRun,
    LakeUri,
    known_audiences,
    known_cultures,
)
from folkways.cli.working import given_settings, working

if TYPE_CHECKING:
    from folkways.jobs.compose import Compose

MOST_BRIEFS = 200_000
"""A plan is drawn in memory."""
SAMPLES = 3


def compose(
    lake: LakeUri,
    count: Annotated[
        int | None, Option(min=1, help="Briefs for each culture and language. Without it, the plans are listed.")
    ] = None,
    cultures: Annotated[list[str] | None, Option("--culture", help="Such as JP,ID-SB.")] = None,
    languages: AudienceLanguages = None,
    community: Community = None,
    task: Annotated[str, Option(help="What is to be written: a dialogue, a question or a story.")] = "dialogue",
    seed: Annotated[int, Option(min=0, max=2**32 - 1, help="Another seed gives other briefs.")] = 0,
    unverified: Annotated[
        bool, Option("--unverified", help="Also use parts and norms that await review. Such briefs are drafts.")
    ] = False,
    config: Config = None,
    assignments: Assignments = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Draw a plan of briefs for people or a model to write, and show what the frame lacks for it."""
    from folkways.jobs.compose import Compose

    if count is None:
        if cultures or languages or community or unverified or dry_run or seed or task != "dialogue":
            raise BadParameter("it is needed to draw a plan. To list the plans, give only --lake", param_hint="--count")
        _list(lake, as_json)
        return
    if not cultures:
        raise BadParameter("it is needed with --count, as in --culture ID-SB", param_hint="--culture")
    audiences, skipped = known_audiences(known_cultures(cultures), languages, community)
    if count * len(audiences) > MOST_BRIEFS:
        advice = "Draw several plans, each with its own --seed"
        raise BadParameter(f"a plan can have {MOST_BRIEFS:,} briefs in all. {advice}", param_hint="--count")
    job = Compose(audiences, count, task, seed, unverified)
    _draw(job, lake, given_settings(config, assignments), skipped, dry_run, as_json)


def _draw(job: "Compose", lake: str, given: Any, skipped: list[str], dry_run: bool, as_json: bool) -> None:
    """What is lacking is shown even if no plan can be made."""
    from folkways.cli.display import to_json
    from folkways.cli.plan_display import describe, show
    from folkways.cli.summary import summarise
    from folkways.jobs.pipeline import preview
    from folkways.lake.store import Lake

    work, failure = None, None
    try:
        if dry_run:
            job.draw(preview(Lake(lake).require(), given))
        else:
            with working(lake, given, "compose", appending=True) as work:
                job.execute(work)
    except Exception as error:
        failure = error
    audiences = [describe(who, drawn, SAMPLES if dry_run else 0) for who, drawn in job.drawn.items()]
    if as_json:
        ran = {name: value for name, value in summarise(work, failure).items() if name not in ("release", "funnel")}
        print(to_json(ran | {"plan": job.plan, "added": job.added, "skipped": skipped, "audiences": audiences}))
    else:
        show(audiences, skipped)
    if failure:
        raise failure
    if not as_json:
        print(f"\n{_ending(job, shlex.quote(lake))}")


def _ending(job: "Compose", lake: str) -> str:
    if job.plan is None:
        return "Nothing was stored. Leave out --dry-run to store this plan."
    known = job.count * len(job.audiences) - job.added
    stored = f"Plan {job.plan}: {job.added:,} new" + (f", and {known:,} that the lake already had." if known else ".")
    return (
        f"{stored}\nPeople write the briefs on the site: folkways serve --lake {lake}\n"
        f"Or a model does: folkways generate --lake {lake} --plan {job.plan} --url URL --model NAME"
    )


def _list(lake: str, as_json: bool) -> None:
    from folkways.cli.display import to_json
    from folkways.cli.plan_display import show_progress
    from folkways.compose.planning.progress import progress
    from folkways.lake.store import Lake

    rows = progress(Lake(lake).require())
    print(to_json({"plans": rows})) if as_json else show_progress(rows)
