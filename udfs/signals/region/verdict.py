"""Decides a text's region by combining all clues with the prior for its language."""

import math
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from folkways.conf.places import load_regions
from folkways.udfs.extract.page import Markup
from folkways.udfs.extract.sites import host_of
from folkways.udfs.signals.places.archive import standard_of
from folkways.udfs.signals.places.speakers import shares
from folkways.udfs.signals.region.address import DOMAIN, address_clues
from folkways.udfs.signals.region.clock import clock_clues
from folkways.udfs.signals.region.clue import Clue
from folkways.udfs.signals.region.commerce import currency_clues, phone_clues
from folkways.udfs.signals.region.footer import footer_clues, imprint_clues
from folkways.udfs.signals.region.links import LINKS, link_clues
from folkways.udfs.signals.region.places import PLACES, place_clues, site_name_clues
from folkways.udfs.signals.region.tags import country_named, tag_clues
from folkways.udfs.signals.region.variety import variety_clues
from folkways.udfs.text.indexed import Indexed

MIN_SCORE = 0.7
MIN_SECOND_SCORE = 0.85
"""The score needed after reading more wording, since a long text has a stray regional word or two by chance."""
NAMED_SHARE = 0.08
"""The minimum prior for a country that a clue names outright."""
UNLISTED_SHARE = 0.001
HOME_SHARE = 0.5
"""If a country has at least this share of a language's pages, the language itself counts as evidence for it."""
HEAD, TAIL = 3000, 1000
"""How many characters are read from the start and the end. Addresses and phone numbers tend to come last."""
WORDING_CHARS, MORE_WORDING_CHARS = 2000, 8000
"""How much wording is read at first, and how much if that leaves the region unknown."""
MIN_BYTES = 40
"""For a shorter text, the identified language is too unreliable to be the only evidence."""


class Region(NamedTuple):
    """An ISO 3166-1 code, the confidence in it, and the evidence for it, strongest first."""

    region: str | None
    score: float | None
    evidence: tuple[str, ...]


UNKNOWN = Region(None, None, ())


def _points(clues: list[Clue]) -> dict[str, float]:
    points: dict[str, float] = defaultdict(float)
    for clue in clues:
        for country, value in clue.points.items():
            points[country] += value
    return points


def _weigh(clues: list[Clue], language: str) -> Region:
    return _posterior(clues, language) if clues else _by_language_alone(language)


@cache
def _by_language_alone(language: str) -> Region:
    return _posterior([], language)


def _posterior(clues: list[Clue], language: str) -> Region:
    prior = shares(language)
    odds = dict(prior)
    for country in (country for clue in clues if clue.names_country for country in clue.points):
        odds[country] = max(odds.get(country, 0), NAMED_SHARE)
    for country, value in _points(clues).items():
        odds[country] = odds.get(country, UNLISTED_SHARE) * math.exp(value)
    if not odds:
        return UNKNOWN
    best = max(odds, key=odds.__getitem__)
    score = odds[best] / (sum(odds.values()) + 1 - sum(prior.values()))
    in_favour = sorted((clue for clue in clues if best in clue.points), key=lambda clue: -clue.points[best])
    evidence = [clue.evidence for clue in in_favour if clue.evidence]
    if prior.get(best, 0) >= HOME_SHARE and standard_of(language) not in load_regions().shares:
        evidence.append(f"language:{language}")
    # A page about another country names its places and links to its sites.
    of_subject = (PLACES,) if prior.get(best, 0) >= HOME_SHARE else (PLACES, LINKS)
    if score < MIN_SCORE or all(item.startswith(of_subject) for item in evidence):
        return UNKNOWN
    return Region(best, round(score, 3), tuple(dict.fromkeys(evidence)))


def _text_clues(text: str, language: str, script: str | None, host: str | None, known: list[Clue]) -> list[Clue]:
    """The clues in the wording and, for a language of many countries, in the places that the text and site name."""
    named = {country for clue in known if clue.names_country for country in clue.points}
    clues: list[Clue] = []
    if standard_of(language) in load_regions().shares:
        text = Indexed(text)
        clues += site_name_clues(host, language) if host else ()
        named.update(*(clue.points for clue in clues))
        clues += place_clues(text, language, {*shares(language), *named})
    outsiders = named - shares(language).keys()
    wording = list(variety_clues(text, language, script, named.union(_points(clues)) - outsiders))
    if outsiders:
        # Where a language is foreign, people may write any of its varieties, so wording must not count against that
        # country.
        wording.append(Clue("", dict.fromkeys(sorted(outsiders), max(_points(wording).values(), default=0))))
    return clues + wording


def _weigh_all(
    text: str, language: str, script: str | None, host: str | None, markup: Markup, known: list[Clue]
) -> Region:
    """The region by the known clues together with the site's boilerplate and the text's wording."""
    known = known + [*footer_clues(markup, language), *imprint_clues(markup, language)]
    known += link_clues(markup, host, language)

    def reading(length: int) -> Region:
        clues = known + _text_clues(text[:length], language, script, host, known)
        return _weigh([*clues, *clock_clues(markup, language, _points(clues).keys())], language)

    if (found := reading(WORDING_CHARS)).region or len(text) <= WORDING_CHARS:
        return found
    found = reading(MORE_WORDING_CHARS)
    return found if (found.score or 0) >= MIN_SECOND_SCORE else UNKNOWN


def locate(
    text: str, language: str, script: str | None, url: str | None, markup: Markup, declared: str | None = None
) -> Region:
    """Where the text is from. `declared` is the source's own country or locale for it, and overrides all clues."""
    if declared and (country := country_named(declared)):
        return Region(country, 1.0, (f"declared:{country}",))
    ends = text if len(text) <= HEAD + TAIL else f"{text[:HEAD]}\n{text[-TAIL:]}"
    host = host_of(url)
    clues = [
        *(address_clues(url, host, language) if url and host else ()),
        *tag_clues(markup, language),
        *currency_clues(ends, markup),
        *phone_clues(f"{markup.footer}\n{ends}" if markup.footer else ends, markup),
    ]
    # Boilerplate and wording never overrule a country domain.
    has_domain = any(DOMAIN in clue.points.values() for clue in clues)
    found = _weigh(clues, language) if has_domain else _weigh_all(text, language, script, host, markup, clues)
    is_short = len(ends[:MIN_BYTES].encode("utf-8", "replace")) < MIN_BYTES
    is_guess = is_short and found.evidence == (f"language:{language}",)
    return UNKNOWN if is_guess else found
