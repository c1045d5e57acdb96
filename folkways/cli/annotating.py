"""The `annotate` command."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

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
    Splits,
    known_cultures,
    known_languages,
    refuse_batch_dry_run,
)
from folkways.cli.working import given_settings, with_options, working

if TYPE_CHECKING:
    from folkways.jobs.annotate.queue import ItemFilter

commands = Typer()
REPLY_OUTCOMES = {
    "stored": "stored",
    "repeated": "stored before, or older than the item's labels",
    "unusable": "unusable, so the item keeps its labels",
    "failed": "failed at the service, to be asked again",
    "changed": "refused, as the item or a norm shown with it has changed or gone, to be asked again",
    "gone": "dropped, as the item is taken down or no longer in the lake",
    "unknown": "skipped, being for another lake or model",
    "damaged": "damaged",
}


@commands.command()
def annotate(
    lake: LakeUri,
    url: Annotated[str | None, Option(help="The server's base URL; by default annotate.url.")] = None,
    model: Annotated[
        str | None, Option(help="The model, by its name on the server; by default annotate.model.")
    ] = None,
    kind: Annotated[Literal["dialogue", "norm"] | None, Option(help="One kind; by default both.")] = None,
    languages: Languages = None,
    cultures: Annotated[list[str] | None, Option("--culture", help="Such as JP,ID-SB; by default all.")] = None,
    splits: Splits = None,
    limit: Annotated[int | None, Option(min=1, help="The maximum number of items in this run.")] = None,
    redo: Annotated[
        Literal["failed", "all"] | None, Option(help="Also annotate again the items that failed, or all items.")
    ] = None,
    requests: Requests = None,
    replies: Replies = None,
    config: Config = None,
    assignments: Assignments = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Have a model on an OpenAI-compatible server label kept dialogues and norms."""
    from folkways.jobs.annotate.queue import ItemFilter
    from folkways.lake.releases import parse_splits

    refuse_batch_dry_run(dry_run, requests, replies)
    places = known_cultures(cultures)
    item_filter = ItemFilter(
        (kind,) if kind else ItemFilter.kinds, known_languages(languages), places, limit, redo, parse_splits(splits)
    )
    given = given_settings(config, with_options(assignments, "annotate", url=url, model=model))
    if dry_run:
        _forecast(lake, given, item_filter, as_json)
    else:
        _execute(lake, given, item_filter, requests, replies or [], as_json)


def _forecast(lake: str, given: Any, item_filter: "ItemFilter", as_json: bool) -> None:
    from folkways.jobs.annotate.job import Annotate
    from folkways.jobs.pipeline import preview
    from folkways.lake.store import Lake

    waiting = Annotate(preview(Lake(lake).require(), given), item_filter).forecast()
    counts = {"dialogues": waiting["dialogue"], "norms": waiting["norm"]}
    print(
        json.dumps(counts)
        if as_json
        else "Would annotate {dialogues:,} dialogues and {norms:,} norms.".format(**counts)
    )


def _execute(
    lake: str, given: Any, item_filter: "ItemFilter", requests: Path | None, replies: list[Path], as_json: bool
) -> None:
    from folkways.cli.batch_display import show_replies, show_request_files
    from folkways.cli.summary import summarise
    from folkways.jobs.annotate.job import Annotate

    work = None
    try:
        with working(lake, given, "annotate", appending=True) as work:
            job = Annotate(work, item_filter)
            job.execute(requests, replies)
    except Exception as error:
        if as_json:
            print(json.dumps(summarise(work, error)))
        raise
    lines, counts = job.batch.replies, work.outcomes[-1].counts
    files = [{"path": str(file.path), "model": file.model, "requests": file.requests} for file in job.batch.files]
    if as_json:
        print(json.dumps(summarise(work) | {"replies": lines, "files": files}))
        return
    if replies:
        show_replies(lines, REPLY_OUTCOMES)
    if counts.keys() - {"requests_written"}:
        done = f"{counts['dialogues']:,} dialogues and {counts['norms']:,} norms"
        print(f"Annotated {done}; {counts['failed']:,} failed. The labels are a model's, and nobody has checked them.")
    if files:
        show_request_files(files)
    elif requests or not (counts or replies):
        lead = "Nothing more" if counts or replies else "Nothing"
        print(f"{lead} to annotate: no kept item matches, or this model has already seen them all. See --redo.")
