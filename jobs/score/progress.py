"""How far `score` has come."""

import time
from collections.abc import Callable


class Progress:
    """Counts the items that are done. The rate is measured from the first of them, since loading the models is slow."""

    def __init__(self, total: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._total, self._clock, self._done = total, clock, 0
        self._first: tuple[float, int] | None = None
        self._left = ""

    def add(self, items: int) -> None:
        """Notes some more items."""
        now, self._done = self._clock(), self._done + items
        since, before = self._first = self._first or (now, self._done)
        if self._done > before:
            self._left = f", about {_duration((now - since) / (self._done - before) * (self._total - self._done))} left"

    def __str__(self) -> str:
        return f"{self._done:,} of {self._total:,} items{self._left}"


def _duration(seconds: float) -> str:
    if seconds < 100:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 6000 else f"{seconds / 3600:.1f} h"
