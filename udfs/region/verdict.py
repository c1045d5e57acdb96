"""Weighs all clues against where the language is written."""

import math
from collections import defaultdict
from typing import NamedTuple

from folkways.conf.places import load_regions
from folkways.udfs.culture.archive import standard_of
from folkways.udfs.page import Markup
from folkways.udfs.region.address import DOMAIN, address_clues
from folkways.udfs.region.clue import Clue
from folkways.udfs.region.commerce import currency_clues, phone_clues
from folkways.udfs.region.speakers import shares
from folkways.udfs.region.tags import country_named, tag_clues
from folkways.udfs.region.variety import place_clues, variety_clues

MIN_SCORE = 0.7
NAMED_SHARE = 0.08
"""The least share of a country that a clue names outright."""
UNLISTED_SHARE = 0.001
HOME_SHARE = 0.5
"""The share from which a language is itself evidence."""
HEAD, TAIL = 3000, 1000
"""Characters read from each end. Addresses and phone numbers come last."""
WORDING = 2000


class Region(NamedTuple):
    """An ISO 3166-1 code, the confidence in it, and the evidence for it, strongest first."""

    region: str | None
    score: float | None
    evidence: tuple[str, ...]


UNKNOWN = Region(None, None, ())


def _weigh(clues: list[Clue], language: str) -> Region:
    prior = shares(language)
    odds = dict(prior)
    points: dict[str, float] = defaultdict(float)
    for clue in clues:
        for country, value in clue.points.items():
            points[country] += value
            if clue.names_country:
                odds[country] = max(odds.get(country, 0), NAMED_SHARE)
    for country, value in points.items():
        odds[country] = odds.get(country, UNLISTED_SHARE) * math.exp(value)
    if not odds:
        return UNKNOWN
    best = max(odds, key=odds.__getitem__)
    score = odds[best] / (sum(odds.values()) + 1 - sum(prior.values()))
    in_favour = sorted((clue for clue in clues if best in clue.points), key=lambda clue: -clue.points[best])
    evidence = [clue.evidence for clue in in_favour]
    if prior.get(best, 0) >= HOME_SHARE and standard_of(language) not in load_regions().shares:
        evidence.append(f"language:{language}")
    if score < MIN_SCORE or all(item.startswith("places:") for item in evidence):
        return UNKNOWN
    return Region(best, round(score, 3), tuple(dict.fromkeys(evidence)))


def locate(
    text: str, language: str, script: str | None, url: str | None, markup: Markup, declared: str | None = None
) -> Region:
    """Where the text is from. `declared` is the source's own country or locale for it, and is believed."""
    if declared and (country := country_named(declared)):
        return Region(country, 1.0, (f"declared:{country}",))
    ends = text if len(text) <= HEAD + TAIL else f"{text[:HEAD]}\n{text[-TAIL:]}"
    # The matchers refuse lone surrogates.
    ends = ends if ends.isascii() else ends.encode("utf-8", "replace").decode()
    clues = [
        *address_clues(url, language),
        *tag_clues(markup, language),
        *currency_clues(ends, markup),
        *phone_clues(ends, markup),
    ]
    # Wording never overrules a country domain.
    if not any(DOMAIN in clue.points.values() for clue in clues):
        clues += variety_clues(ends[:WORDING], language, script)
        if standard_of(language) in load_regions().shares:
            clues += place_clues(ends[:WORDING], language)
    return _weigh(clues, language)
