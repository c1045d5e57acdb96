"""Decides which culture and community a passage or a page is about, from the names in it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from folkways.udfs.signals.culture.finder import Mention, is_aside, mentions
from folkways.udfs.text.indexed import ends

KIND_WEIGHTS = {"people": 1.3, "division": 1.3, "country": 1.2}
"""Any other kind weighs 1."""
REPETITION = 0.6
"""A name's count is raised to this power, so that several different names outweigh one repeated name."""
LEAD, MIN_SHARE = 1.4, 0.4
"""A winner must outweigh the runner-up by the factor `LEAD`, and have at least `MIN_SHARE` of the total weight."""
PROVINCE_IN_COUNTRY = 0.25
"""The minimum share of its country's weight that a province needs to be chosen instead of the country."""
TITLE, OPENING = 120, 600
"""The maximum length of a title and the minimum length of an opening, in characters."""
OPENING_SHARE = 0.15
HEAD, TAIL = 10_000, 2000
"""How many characters are read from the start and from the end of a long text."""
TITLE_WEIGHT, OPENING_WEIGHT = 3.0, 2.0
SHORT_PAGE = 1500
"""The minimum weight for a page's subject rises from 1 to `LONG_PAGE_WEIGHT` as the page reaches this length."""
LONG_PAGE_WEIGHT = 1.5
MAX_EVIDENCE = 5
Name = tuple[str | None, str | None, str, str]
"""A mention without its place: culture, community, name and kind."""
_Totals = defaultdict[str, float]


class About(NamedTuple):
    """Whom a text is about.

    `culture` is an ISO 3166-1 or 3166-2 code, `community` is a people or faith with no territory of its own, and
    `evidence` lists the names that support them.
    """

    culture: str | None
    community: str | None
    evidence: tuple[str, ...]


def _leader(totals: dict[str, float], least: float) -> tuple[str | None, float]:
    """The key that dominates the others, and its weight."""
    if not totals:
        return None, 0
    first, second, *_ = [*sorted(totals.values(), reverse=True), 0]
    if not first or first < max(least, LEAD * second, MIN_SHARE * sum(totals.values())):
        return None, 0
    return max(totals, key=totals.__getitem__), first


def _pick(weighted: Iterable[tuple[Mention, float]], least: float) -> About:
    counts: dict[Name, float] = defaultdict(float)
    for mention, weight in weighted:
        counts[mention[2:]] += weight
    if not counts:
        return About(None, None, ())
    names = {name: KIND_WEIGHTS.get(name[-1], 1) * count**REPETITION for name, count in counts.items()}
    countries, provinces, communities = _Totals(float), _Totals(float), _Totals(float)
    for (code, people, _, _), weight in names.items():
        if code:
            countries[code[:2]] += weight
        if code and "-" in code:
            provinces[code] += weight
        if people:
            communities[people] += weight
    culture, weight = _leader(countries, least)
    if culture:
        within = {code: total for code, total in provinces.items() if code.startswith(culture)}
        culture = _leader(within, PROVINCE_IN_COUNTRY * weight)[0] or culture
    community, _ = _leader(communities, max(least, PROVINCE_IN_COUNTRY * sum(names.values()) / 2))
    evidence = [
        f"{kind}:{name}"
        for code, people, name, kind in sorted(names, key=names.__getitem__, reverse=True)
        if culture and (code or "").startswith(culture) or community and people == community
    ]
    return About(culture, community, tuple(dict.fromkeys(evidence))[:MAX_EVIDENCE])


def weigh(mentions: Sequence[Mention]) -> About:
    """Whom a passage is about: the dominant province, else the dominant country, else null. One mention is enough."""
    if len({mention[2:] for mention in mentions}) == 1 and ((only := mentions[0]).culture or only.community):
        return About(only.culture or None, only.community or None, (f"{only.kind}:{only.name}",))
    return _pick(((mention, 1.0) for mention in mentions), least=0)


def subjects(text: str, language: str) -> list[Mention]:
    """The names in a text, without those that it gives in passing."""
    return [mention for mention in mentions(text, language) if not is_aside(text, mention, language)]


def about(text: str, language: str) -> About:
    """Whom a page is about. Its title and opening weigh more, and a passing mention in a long page is not enough."""
    title_end = text.find("\n", 0, TITLE)
    opening_end = max(OPENING, OPENING_SHARE * min(len(text), HEAD))

    def weight(mention: Mention) -> float:
        return TITLE_WEIGHT if mention.start < title_end else OPENING_WEIGHT if mention.start < opening_end else 1

    least = 1 + (LONG_PAGE_WEIGHT - 1) * min(1, len(text) / SHORT_PAGE)
    return _pick(((mention, weight(mention)) for mention in subjects(ends(text, HEAD, TAIL), language)), least)
