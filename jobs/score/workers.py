"""Where the work of `score` is done."""

from collections.abc import Callable, Generator
from typing import Any, Protocol, TypeVar

from folkways.conf.scoring import ScoreSettings
from folkways.inference.downloads import fetch_models
from folkways.jobs.score.scoring import Backlog, Scoring
from folkways.udfs.batches import Row

T = TypeVar("T")


class Workers(Protocol):
    """Ray, or this process."""

    def submit(self, function: Callable[..., T], *arguments: Any) -> Callable[[], T]:
        """Starts a call. The result stays where it was made until it is fetched, which other calls can do too."""

    def share(self, function: Callable[..., T], *arguments: Any) -> Callable[[], T]:
        """Like `submit`, but returns only when the call has ended. It is for a result that many calls will fetch."""

    def score(self, backlog: Backlog, settings: ScoreSettings) -> Generator[Row]:
        """Scores the items, roughly in order, and yields the rows of `WRITTEN` as they come."""


class ThisProcess:
    """For so few items that starting Ray would take a large part of the time."""

    def submit(self, function: Callable[..., T], *arguments: Any) -> Callable[[], T]:
        """Makes the call now."""
        result = function(*arguments)
        return lambda: result

    def share(self, function: Callable[..., T], *arguments: Any) -> Callable[[], T]:
        """Makes the call now."""
        return self.submit(function, *arguments)

    def score(self, backlog: Backlog, settings: ScoreSettings) -> Generator[Row]:
        """One scorer, with every core or one GPU."""
        scoring = Scoring(settings, fetch_models(settings), None, backlog)
        for waiting in backlog.files:
            for items in backlog.items(waiting):
                yield from scoring(items).to_pylist()
