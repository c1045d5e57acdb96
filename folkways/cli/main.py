"""The entry point: commands, and how their failures become messages and exit statuses."""

import gc
import os
import signal
import sys
import traceback
from collections.abc import Sequence
from typing import Annotated

import typer

from folkways import __version__
from folkways.cli import (
    annotating,
    attributes,
    auditing,
    composing,
    exporting,
    framing,
    generating,
    localizing,
    norms,
    planning,
    reading,
    reviewing,
    serving,
    writing,
)
from folkways.cli.options import JobName
from folkways.cli.repeats import CheckedGroup
from folkways.errors import FolkwaysError
from folkways.jobs.engines.garbage import collect_rarely

app = typer.Typer(
    cls=CheckedGroup, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
app.command()(writing.run)
app.command()(writing.demo)
for job in JobName:
    app.command(job.value, help=writing.JOB_HELP[job])(writing.one_job(job))
for command in (
    writing.transcribe,
    reading.status,
    reading.sql,
    reading.explain,
    norms.norms,
    attributes.attributes,
    reading.calibrate,
    planning.plan,
    composing.compose,
    framing.frame,
    localizing.localize,
    serving.serve,
    writing.forget,
    writing.maintain,
    writing.migrate,
    writing.fetch,
):
    app.command()(command)
for module in (exporting, auditing, reviewing, annotating, generating):
    app.add_typer(module.commands)


@app.callback(invoke_without_command=True)
def about(version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False) -> None:
    """Turns web crawls into culturally grounded documents, dialogues and norms.

    Exit status: 0 done, 1 unexpected failure, 2 wrong usage or settings, 3 unusable input, 4 a gate refused the
    release, 5 the lake is busy, 6 `generate` fell short. Add --traceback to any command to see where a failure
    happened.
    """
    if version:
        print(__version__)
        raise typer.Exit


def run_command(arguments: Sequence[str]) -> int:
    """Runs a command in this process, on the active Spark session if there is one, and returns its exit status."""
    try:
        app([argument for argument in arguments if argument != "--traceback"], prog_name="folkways")
    except SystemExit as ending:
        return int(ending.code or 0)
    except Exception as error:
        from folkways.cli.display import plain
        from folkways.jobs.failures import describe, without_secrets

        if "--traceback" in arguments:
            print(plain(without_secrets("".join(traceback.format_exception(error)))), end="", file=sys.stderr)
        if isinstance(error, FolkwaysError):
            advice = [plain(error.unrecorded, 1000)] if error.unrecorded else []
        else:
            advice = getattr(error, "__notes__", ["Add --traceback for more."])
        print(f"Error: {plain(describe(error))}", *advice, sep="\n", file=sys.stderr)
        return error.status if isinstance(error, FolkwaysError) else 1
    return 0


def main() -> None:
    """The `folkways` command."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))  # Exiting normally releases an S3 lease.
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    collect_rarely()
    status = run_command(sys.argv[1:])
    gc.freeze()  # Otherwise Python searches all its modules for garbage before it exits.
    sys.exit(status)
