"""Takes many pages through one step of the work before any starts the next.

A step's code and tables then stay in the processor's caches, which they do not if each page is finished in turn.
"""

from collections.abc import Generator, Iterable, Iterator
from itertools import islice
from typing import TypeVar

Result = TypeVar("Result")
Steps = Generator[None, None, Result]
"""The work on one page. It yields between its steps, and returns its result."""

AT_ONCE = 64
"""How many pages are under way together. More would take more memory and save little time."""


def in_lockstep(works: Iterable[Steps[Result]]) -> Iterator[Result]:
    """The result of each, in order."""
    waiting = iter(works)
    while started := list(islice(waiting, AT_ONCE)):
        results: dict[Steps[Result], Result] = {}
        while unfinished := [steps for steps in started if steps not in results]:
            for steps in unfinished:
                try:
                    next(steps)
                except StopIteration as finished:
                    results[steps] = finished.value
        yield from map(results.__getitem__, started)
