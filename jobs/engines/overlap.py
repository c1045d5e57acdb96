"""Runs the driver's independent steps at the same time. Spark plans a query on one core, and leaves the rest idle."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import TypeVar

K = TypeVar("K")
T = TypeVar("T")
AT_ONCE = 3


@contextmanager
def meanwhile(steps: Iterable[Callable[[], object]]) -> Iterator[None]:
    """Runs steps that only save time later, during a block. Their errors will come again when they matter."""
    with ThreadPoolExecutor(1, thread_name_prefix="folkways") as thread:
        for step in steps:
            thread.submit(step)
        yield


def at_once(steps: Mapping[K, Callable[[], T]]) -> dict[K, T]:
    """Each step's result. If some fail, all still end before the first one's error is raised."""
    threads = ThreadPoolExecutor(AT_ONCE, thread_name_prefix="folkways")
    try:
        futures = {name: threads.submit(step) for name, step in steps.items()}
        wait(futures.values())
    finally:
        threads.shutdown(wait=False, cancel_futures=True)  # An interrupted command goes on to stop Spark.
    return {name: future.result() for name, future in futures.items()}
