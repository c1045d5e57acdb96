"""The `export` command."""

from collections.abc import Sequence
from typing import Annotated, Literal

from typer import BadParameter, Option, Typer

from folkways.cli.options import Assignments, Config, LakeUri, ReleaseName
from folkways.cli.working import given_settings, working

KINDS, SPLITS = ("document", "dialogue", "norm"), ("train", "validation", "test")
commands = Typer()


@commands.command()
def export(
    lake: LakeUri,
    to: Annotated[str, Option(metavar="DIR", help="A new folder, or an fsspec URL.")],
    format: Annotated[Literal["parquet"], Option(help="The shards' format.")] = "parquet",
    release: ReleaseName = None,
    kinds: Annotated[list[str] | None, Option("--kind", help="document, dialogue or norm; by default all.")] = None,
    splits: Annotated[list[str] | None, Option("--split", help="train, validation or test; by default all.")] = None,
    config: Config = None,
    assignments: Assignments = None,
) -> None:
    """Write a release as shuffled shards, with a manifest."""
    from folkways.jobs import export as job

    chosen = _among([kind.removesuffix("s") for kind in kinds or KINDS], KINDS, "--kind")
    parts = _among(splits or SPLITS, SPLITS, "--split")
    with working(lake, given_settings(config, assignments), "export") as work:
        job.export(work, to, release, chosen, parts)
    print(f"Exported {work.release} to {to}.")


def _among(values: Sequence[str], allowed: Sequence[str], option: str) -> list[str]:
    if unknown := [value for value in values if value not in allowed]:
        raise BadParameter(f"{unknown[0]!r} is not one of {', '.join(allowed)}", param_hint=option)
    return list(dict.fromkeys(values))
