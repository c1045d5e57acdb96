"""The clue in the offset from UTC with which a page writes its dates."""

from collections import defaultdict
from collections.abc import Iterator, Set
from datetime import datetime, timedelta, tzinfo
from functools import cache

from babel.core import get_global
from dateutil.tz import gettz

from folkways.udfs.extract.page import Markup
from folkways.udfs.signals.places.speakers import shares
from folkways.udfs.signals.region.clue import Clue, country_code

CLOCK = 2.0
RARE_CLOCK, FEW = 4.0, 2
"""Points for an offset that only so few countries use, such as India's +05:30."""
HOSTED_CLOCK = 0.7
PACIFIC = (timedelta(hours=-7), timedelta(hours=-8))
"""Blog hosts use California's time unless the author changes it."""
ONE_COUNTRY = 0.7
FIRST_YEAR, LAST_YEAR = 1995, 2060


@cache
def _zones() -> list[tuple[tzinfo, str]]:
    named = get_global("zone_territories").items()
    return [(zone, country) for name, country in named if country_code(country) and (zone := gettz(name))]


@cache
def _users(year: int, month: int) -> dict[timedelta | None, set[str]]:
    """The countries that use each offset at the start or the end of a month."""
    users = defaultdict(set)
    start = datetime(year, month, 1, 12)
    for zone, country in _zones():
        for day in (start, start + timedelta(days=31)):
            users[zone.utcoffset(day)].add(country)
    return dict(users)


def clock_clues(markup: Markup, language: str, favoured: Set[str]) -> Iterator[Clue]:
    """A clue for the countries whose clocks had the page's offset in the month of its date.

    It supports only the countries of the page's language, and those that other clues have `favoured`.
    """
    if not markup.local_time:
        return
    try:
        time = datetime.fromisoformat(markup.local_time)
    except ValueError:
        return
    if not (offset := time.utcoffset()) or not FIRST_YEAR <= time.year <= LAST_YEAR:
        return
    prior = shares(language)
    # In a language of one country, a foreign offset is more often a server's than an emigrant's.
    if max(prior.values(), default=1) >= ONE_COUNTRY:
        return
    users = _users(time.year, time.month).get(offset, set())
    # An offset that the language's two main countries share cannot tell them apart.
    if users and not users.issuperset(sorted(prior, key=prior.__getitem__)[-2:]):
        points = HOSTED_CLOCK if offset in PACIFIC else RARE_CLOCK if len(users) <= FEW else CLOCK
        yield Clue(f"time-zone:{time:%z}", dict.fromkeys(sorted(users & {*prior, *favoured}), points))
