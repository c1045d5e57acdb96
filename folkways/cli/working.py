"""Reads a command's settings, and opens a lake for writing."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from folkways.cli.options import Assignments, Config, Inputs, Languages, Line

if TYPE_CHECKING:
    from folkways.jobs.run import Run


def given_settings(
    config: Config,
    assignments: Assignments,
    languages: Languages = None,
    inputs: Inputs = None,
    defaults: Any = None,
    line: Line = None,
) -> Any:
    """The settings from the command line and `--config`, before the lake's own and the defaults are applied."""
    from folkways.conf.loading import read_layer

    return read_layer(config or (), assignments or (), languages, inputs or (), defaults, line)


def with_options(assignments: Assignments, section: str, **options: str | None) -> list[str]:
    """The values of `--set`, and one more for each option that is short for a setting, as `--url` is."""
    named = (f"{section}.{key}={json.dumps(value)}" for key, value in options.items() if value)
    return [*(assignments or ()), *named]


@contextmanager
def working(
    uri: str, given: Any, command: str, reingest: bool = False, creating: bool = False, appending: bool = False
) -> Iterator["Run"]:
    """A run that shows its progress. It holds the lake's lock throughout or, if `appending`, for each commit."""
    from folkways.cli.console import quiet_engines, showing
    from folkways.jobs.pipeline import writing
    from folkways.lake.store import Lake

    lake = Lake(uri) if creating else Lake(uri).require()
    with (
        quiet_engines() as console,
        writing(lake, given, command, reingest, appending) as work,
        showing(console, work.progress),
    ):
        yield work
