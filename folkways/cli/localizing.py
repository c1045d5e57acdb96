"""The `localize` command."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import BadParameter, Option

from folkways.cli.options import (
    Assignments,
    AudienceLanguages,
    Community,
    Config,
    DryRun,
    LakeUri,
    known_audiences,
    known_culture,
)
from folkways.cli.working import given_settings, working

if TYPE_CHECKING:
    from folkways.jobs.localize.plan import Localize


def localize(
    lake: LakeUri,
    source: Annotated[
        Path | None, Option("--input", help="A file or folder of SGD, MultiWOZ 2.2 or Folkways dialogues.")
    ] = None,
    culture: Annotated[str | None, Option(help="Where the dialogues are to be set, such as ID-SB.")] = None,
    languages: AudienceLanguages = None,
    community: Community = None,
    slots: Annotated[Path | None, Option(metavar="FILE", help="Your own rules for slots, and lists of values.")] = None,
    seed: Annotated[int, Option(min=0, max=2**32 - 1, help="Another seed gives other values.")] = 0,
    unverified: Annotated[
        bool, Option("--unverified", help="Also use values that await review. Such briefs are drafts.")
    ] = False,
    partial: Annotated[bool, Option("--partial", help="Leave out the dialogues that cannot be localized.")] = False,
    licence: Annotated[str | None, Option(help="The input's licence, such as CC-BY-SA-4.0.")] = None,
    plan: Annotated[str | None, Option(metavar="NAME", help="The plan to export, such as p0001.")] = None,
    to: Annotated[str | None, Option(metavar="DIR", help="A new folder for the export.")] = None,
    stage: Annotated[int, Option(min=1, max=2, help="Export with only the values replaced (1), or rewritten (2).")] = 2,
    config: Config = None,
    assignments: Assignments = None,
    dry_run: DryRun = False,
) -> None:
    """Give a dialogue set local slot values, as a plan to rewrite. With --plan and --to, export the result."""
    given = given_settings(config, assignments)
    if plan or to or stage == 1:
        if not (plan and to):
            raise BadParameter("an export needs both. Make the plan first, with --input", param_hint="--plan and --to")
        if any((source, culture, languages, community, slots, seed, unverified, partial, licence, dry_run)):
            raise BadParameter("an export takes only --to, --stage and settings", param_hint="--plan")
        _export(lake, given, plan, to, stage)
        return
    if not (source and culture):
        raise BadParameter("a plan needs both. To export one, give --plan and --to", param_hint="--input and --culture")

    from folkways.compose.localization.files import DialogueSet
    from folkways.compose.localization.planning import Localization
    from folkways.compose.localization.rules import read_rules
    from folkways.jobs.localize.plan import Localize

    audiences, skipped = known_audiences([known_culture(culture)], languages, community)
    localization = Localization(DialogueSet(source), read_rules(slots), seed, (licence or "").strip() or None)
    for line in skipped:
        print(line)
    _draw(Localize(localization, audiences, unverified, partial), lake, given, dry_run)


def _draw(job: "Localize", lake: str, given: Any, dry_run: bool) -> None:
    """What is lacking is shown even if no plan can be made."""
    from folkways.cli.slot_display import show
    from folkways.jobs.pipeline import preview
    from folkways.lake.store import Lake

    try:
        if dry_run:
            job.draw(preview(Lake(lake).require(), given))
        else:
            with working(lake, given, "localize", appending=True) as work:
                job.execute(work)
    finally:
        show(job.localization, dry_run)
    if job.plan is None:
        print("\nNothing was stored. Leave out --dry-run to store this plan.")
        return
    own = f"--lake {shlex.quote(lake)}"
    print(
        f"\nPlan {job.plan}: " + (f"{job.added:,} new." if job.added else "the lake already had it."),
        f"People rewrite the dialogues on the site: folkways serve {own}",
        f"Or a model does: folkways generate {own} --plan {job.plan} --url URL --model NAME",
        f"Then export them: folkways localize {own} --plan {job.plan} --to DIR",
        sep="\n",
    )


def _export(lake: str, given: Any, plan: str, to: str, stage: int) -> None:
    from collections import Counter

    from folkways.cli.display import plain
    from folkways.jobs.localize.export import export_plan, left_out_lines

    with working(lake, given, "localize", appending=True) as work:
        manifest = export_plan(work, plan, to, stage)
    rows = manifest["dialogues"]
    models = Counter(row["author"] for row in rows if row["origin"] == "synthetic")
    counts = {"Written by people": sum(row["origin"] == "elicited" for row in rows)}
    counts |= {f"Written by {plain(model, 80)}": count for model, count in models.items()}
    counts["Drafts, with values that reviewers have not verified"] = sum(bool(row["draft"]) for row in rows)
    print(f"Dialogues exported to {to}: {len(rows):,}. Its manifest.json says where each comes from.")
    for line in [*(f"{what}: {n:,}." for what, n in counts.items() if n), *left_out_lines(manifest["left_out"])]:
        print(line)
