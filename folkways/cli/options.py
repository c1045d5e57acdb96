"""Options that several commands take."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import BadParameter, Option

if TYPE_CHECKING:
    from folkways.compose.frame.parts import Audience
    from folkways.conf.languages import Wanted


class JobName(StrEnum):
    """The jobs, in the order in which they run."""

    ingest = "ingest"
    tag = "tag"
    mine = "mine"
    dedupe = "dedupe"
    decontaminate = "decontaminate"
    score = "score"
    decide = "decide"
    group = "group"
    release = "release"


LakeUri = Annotated[str, Option("--lake", metavar="URI", help="The lake: a folder or an s3:// URL.")]
Inputs = Annotated[
    list[str] | None, Option("--input", metavar="PATH", help="A file, folder, glob or fsspec URL to add. Repeatable.")
]
Languages = Annotated[str | None, Option(metavar="LIST", help="Codes or locales, such as id,jav,pt-BR, or all.")]
AudienceLanguages = Annotated[
    str | None, Option(metavar="LIST", help="Such as min,ind; by default the culture's that have a pack.")
]
Community = Annotated[str | None, Option(help="A people or a faith within the culture, such as Batak.")]
Config = Annotated[list[Path] | None, Option(metavar="FILE", help="A YAML file of settings. Repeatable.")]
Assignments = Annotated[list[str] | None, Option("--set", metavar="KEY=VALUE", help="One setting. Repeatable.")]
Reingest = Annotated[bool, Option("--reingest", help="Read every known file again, with the current settings.")]
Requests = Annotated[
    Path | None, Option(metavar="FILE", help="Write the next requests to a batch file, and call no server.")
]
Replies = Annotated[
    list[Path] | None, Option(metavar="FILE", help="Read a batch's output file, and call no server. Repeatable.")
]
DryRun = Annotated[bool, Option("--dry-run", help="Say what would be done and why, and change nothing.")]
AsJson = Annotated[bool, Option("--json", help="Print the summary as JSON.")]
ReleaseName = Annotated[
    str | None, Option("--release", metavar="NAME", help="A release; by default the line's latest.")
]
Line = Annotated[
    str | None, Option("--line", metavar="NAME", help="A line of releases, such as pretrain; by default `default`.")
]
Splits = Annotated[
    list[str] | None,
    Option("--split", metavar="SPLIT", help="train, validation or test; by default all but a blind test. Repeatable."),
]


def known_languages(listed: str | None) -> tuple["Wanted", ...]:
    """Validates a value of `--languages`."""
    from folkways.conf.languages import parse_list

    try:
        return parse_list([listed or ""])
    except ValueError as error:
        raise BadParameter(str(error), param_hint="--languages") from error


def known_culture(code: str) -> str:
    """Validates a value of `--culture`, and returns it in its standard spelling."""
    from folkways.conf import languages

    try:
        return languages.known_culture(code)
    except ValueError as error:
        raise BadParameter(str(error), param_hint="--culture") from error


def known_cultures(lists: list[str] | None) -> tuple[str, ...]:
    """Validates a repeatable `--culture`, each value of which may be a comma-separated list."""
    return tuple(known_culture(code) for codes in lists or () for code in codes.split(","))


def known_audiences(
    cultures: Sequence[str], languages: str | None, community: str | None
) -> tuple[list["Audience"], list[str]]:
    """Pairs validated cultures with `--languages` and `--community`. It also gives a sentence for each skipped pair."""
    from folkways.compose.frame.audiences import known_community, pair

    codes = [wanted.language for wanted in known_languages(languages)]
    return pair(cultures, codes, known_community(community or "") or None)


def refuse_batch_dry_run(dry_run: bool, requests: Requests, replies: Replies) -> None:
    """A dry run changes nothing, so it cannot go with batch files."""
    if dry_run and (requests or replies):
        raise BadParameter("it reads and writes no batch file. Leave out one of the options.", param_hint="--dry-run")
