"""Tunes Python's garbage collector, in the command and in its workers."""

import gc


def collect_rarely() -> None:
    """By default, the search for reference cycles slows imports, and takes up to a tenth of the time spent on pages."""
    gc.set_threshold(100_000)
