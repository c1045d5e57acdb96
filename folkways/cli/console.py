"""Shows progress (a spinner on a terminal, log lines elsewhere), and sends Spark's and Ray's output to a file."""

import logging
import os
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from datetime import UTC, datetime
from pathlib import Path

from rich.console import Console
from rich.text import Text

from folkways.cli.display import plain
from folkways.jobs.failures import without_secrets

HEARTBEAT_SECONDS = 60
LOGS_KEPT = 100
log = logging.getLogger("folkways")


class _Lines(logging.Handler):
    def __init__(self, console: Console) -> None:
        super().__init__(logging.INFO)
        self.console = console

    def emit(self, record: logging.LogRecord) -> None:
        warning = record.levelno >= logging.WARNING
        stamp = "" if self.console.is_terminal else f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ} "
        line = f"{stamp}{'Warning: ' if warning else ''}{plain(record.getMessage())}"
        self.console.print(Text(line, "yellow" if warning else ""), soft_wrap=True)


@contextmanager
def quiet_engines() -> Iterator[Console]:
    """Redirects this process's output, which Spark and Ray inherit, to a log file. Yields the real standard error."""
    path = _log_path()
    with ExitStack() as stack:
        console = Console(file=stack.enter_context(open(os.dup(2), "w", encoding="utf-8", errors="replace")))
        noise = stack.enter_context(path.open("ab"))
        for stream, descriptor in ((sys.stdout, 1), (sys.stderr, 2)):
            stream.flush()
            saved = os.dup(descriptor)
            stack.callback(os.close, saved)
            stack.callback(os.dup2, saved, descriptor)
            stack.callback(stream.flush)
            os.dup2(noise.fileno(), descriptor)
        handler = _Lines(console)
        log.setLevel(logging.INFO)
        log.propagate = False
        log.addHandler(handler)
        stack.callback(log.removeHandler, handler)
        try:
            yield console
        except Exception as error:
            noise.write(without_secrets("".join(traceback.format_exception(error))).encode(errors="replace"))
            error.add_note(f"Finished work is saved. Fix the cause, then run the same command again. Log: {path}")
            raise


@contextmanager
def showing(console: Console, progress: Callable[[], str]) -> Iterator[None]:
    """Shows `progress` as a spinner on a terminal, and otherwise as one log line a minute."""
    ending, start = threading.Event(), time.monotonic()
    with console.status("starting") if console.is_terminal else nullcontext() as spinner:

        def watch() -> None:
            while not ending.wait(0.5 if spinner else HEARTBEAT_SECONDS):
                line = f"{progress()} ({time.monotonic() - start:.0f} s in all)"
                spinner.update(Text(line)) if spinner else log.info("working: %s", line)

        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            ending.set()
            watcher.join(5)


def _log_path() -> Path:
    state = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state")
    folder = Path(os.environ.get("FOLKWAYS_LOGS") or state / "folkways")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for old in sorted(folder.glob("folkways-*.log"))[:-LOGS_KEPT]:
            old.unlink(missing_ok=True)
    except OSError:  # A container may have no home to write to.
        folder = Path(tempfile.gettempdir())
    return folder / f"folkways-{datetime.now(UTC):%Y%m%d-%H%M%S}-{os.getpid()}.log"
