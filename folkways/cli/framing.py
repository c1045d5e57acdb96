"""The `frame` command."""

import json
from pathlib import Path
from typing import Annotated, Any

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

ALWAYS_SHOWN = ("verified", "unreviewed", "rejected", "contested")


def frame(
    lake: LakeUri,
    cultures: Annotated[
        list[str] | None, Option("--culture", help="Such as JP,ID-SB. Without it, the frame is only counted.")
    ] = None,
    languages: AudienceLanguages = None,
    community: Community = None,
    files: Annotated[
        list[Path] | None, Option("--add", metavar="FILE", help="Your own parts: YAML or a spreadsheet. Repeatable.")
    ] = None,
    config: Config = None,
    assignments: Assignments = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Gather a culture's scenarios, personas and slot values for review, and show how many are verified."""
    from folkways.compose.frame.adding import parts_in_files
    from folkways.compose.frame.changes import Changes
    from folkways.compose.frame.parts import Audience, read_parts
    from folkways.compose.frame.standing import standings
    from folkways.jobs.frame import Frame
    from folkways.jobs.pipeline import preview
    from folkways.lake.store import Lake

    if not cultures and (languages or community):
        raise BadParameter("it is needed with --languages and --community", param_hint="--culture")
    audiences, skipped = known_audiences(known_cultures(cultures), languages, community)
    given = given_settings(config, assignments)
    run = preview(Lake(lake).require(), given)
    job = Frame(run, audiences, parts_in_files(files or (), audiences))
    if not audiences and not files:
        changes = Changes()
    elif dry_run:
        changes = job.forecast()
    else:
        with working(lake, given, "frame", appending=True) as run:
            job.run = run
            changes = job.execute()

    parts = {part["item_id"]: part for part in read_parts(run.lake, run.settings.review)}
    parts = {part["item_id"]: part | {"review": "unreviewed"} for part in changes.added} | parts
    removed = {part["item_id"] for part in changes.removed}
    shown = {*audiences, *map(Audience.of, job.typed)}
    summary = {name: len(changed) for name, changed in vars(changes).items()} | {
        "dry_run": dry_run,
        "notes": [*skipped, *job.notes],
        "audiences": standings((part for key, part in parts.items() if key not in removed), shown, lake),
    }
    print(json.dumps(summary)) if as_json else _show(summary, bool(shown))


def _show(summary: dict[str, Any], has_worked: bool) -> None:
    from folkways.cli.display import plain, print_table
    from folkways.compose.frame.parts import Audience

    if has_worked:
        opening = "Would be changed" if summary["dry_run"] else "Parts"
        print("{}: {added:,} added, {updated:,} updated, {removed:,} removed.".format(opening, **summary))
    elif not summary["audiences"]:
        print("The frame is empty. Fill it by adding --culture, as in `--culture ID-SB --languages min,ind`.")
    for note in summary["notes"]:
        print(plain(note))
    for standing in summary["audiences"]:
        counts = standing["parts"]
        present = [status for status in counts["value"] if any(own[status] for own in counts.values())]
        statuses = list(dict.fromkeys([*ALWAYS_SHOWN, *present]))
        print()
        rows = ([f"{kind}s", *(f"{own[status]:,}" for status in statuses)] for kind, own in counts.items())
        print_table((str(Audience.of(standing)), *statuses), rows)
        print(plain(standing["next"]))
