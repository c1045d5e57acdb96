"""Tunes Python's garbage collector in a worker."""

import gc


def collect_rarely() -> None:
    """By default, the search for reference cycles takes up to a tenth of the time spent on pages, and finds none."""
    gc.set_threshold(100_000)
