"""How a command gets its settings, and its hold on a lake."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from folkways.cli.options import Assignments, Inputs, Languages

if TYPE_CHECKING:
    from folkways.jobs.run import Run


def given_settings(
    config: Path | None, assignments: Assignments, languages: Languages = None, inputs: Inputs = None
) -> Any:
    """What the user gave, as a layer of settings."""
    from folkways.conf.loading import read_layer

    return read_layer(config, assignments or (), languages, inputs or ())


@contextmanager
def working(uri: str, given: Any, command: str, reingest: bool = False, creating: bool = False) -> Iterator["Run"]:
    """A run that holds the lock, and shows its progress."""
    from folkways.cli.console import quiet_engines, showing
    from folkways.jobs.pipeline import writing
    from folkways.lake.store import Lake

    lake = Lake(uri) if creating else Lake(uri).require()
    with quiet_engines() as console, writing(lake, given, command, reingest) as work, showing(console, work.progress):
        yield work
