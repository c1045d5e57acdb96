"""Decides whose norm a sentence is: first its country, by weighing the clues, then its province and community."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from folkways.udfs.mining.norms.clues import Clue, Clues, Scopes
from folkways.udfs.mining.norms.paragraphs import Position
from folkways.udfs.mining.norms.peoples import culture_of, people_speaking, provinces_of
from folkways.udfs.signals.culture.finder import Mention
from folkways.udfs.signals.culture.subject import MAX_EVIDENCE, About, weigh

WEIGHTS = {
    "scene": 2.0,
    "sentence": 1.7,
    "heading": 2.0,
    "previous": 1.5,
    "title": 3.5,
    "page": 1.5,
    "hallmarks": 1.5,
    "names": 0.2,
    "regional language": 2.5,
    "language": 2.0,
    "region": 1.0,
}
"""What each kind of clue adds to a country's log odds. They are rounded from a fit to model-labelled norms."""
UNNAMED = 0.5
"""The log odds of a country that nothing points to."""
MIN_SHARE = 0.6
"""The share of all the odds that a country needs."""
SURVEY = 2
"""A passage that names this many other countries, and not its language's, is about the world."""
_NARROW = ("scene", "sentence", "heading", "previous")
_OF_THE_WRITER = ("regional language", "language", "region")


class Attribution:
    """Whom each sentence of a page is about. Sentences that have the same names around them share one verdict."""

    def __init__(self, clues: Clues) -> None:
        self._clues = clues
        self._verdicts: dict[Scopes, About] = {}

    def of(self, position: Position) -> About:
        """The culture and community of a sentence. Each piece of evidence starts with where it was found."""
        scopes = self._clues.scopes(position)
        if (about := self._verdicts.get(scopes)) is None:
            about = self._verdicts[scopes] = _verdict(self._clues, scopes)
        return about


def _verdict(clues: Clues, scopes: Scopes) -> About:
    found = _relevant(clues.of(scopes), scopes)
    country = _leader(found)
    culture, community, evidence = _within(country, scopes, clues)
    reasons = [clue.evidence for clue in found if clue.country == country]
    return About(culture, community, tuple(dict.fromkeys([*evidence, *reasons]))[:MAX_EVIDENCE])


def _relevant(clues: list[Clue], scopes: Scopes) -> list[Clue]:
    """Drops the clues that a nearer one overrules."""
    # A faith spans countries, so who wrote the page does not show whose custom it is.
    if "faith" in [name.kind for name in scopes.heading + scopes.title]:
        clues = [clue for clue in clues if clue.kind not in _OF_THE_WRITER]
    # Nor does it on a page that surveys several countries. The region, being weakest, yields to any such doubt.
    if scopes.near:
        countries = {name.culture[:2] for name in scopes.near if name.culture}
        doubted = {"language"} if len(countries) >= SURVEY else set()
        has_faith = any(name.kind == "faith" for name in scopes.near)
        if countries or has_faith or any(not name.culture for name in scopes.sentence):
            doubted.add("region")
        clues = [clue for clue in clues if clue.kind not in doubted or clue.country in countries]
    # "In Korea, ..." and a section on Thailand are not about Japan, whatever the rest of the page is about.
    kinds = {clue.kind for clue in clues}
    for kind, narrow in (("scene", _NARROW[:2]), ("heading", _NARROW)):
        if kind in kinds:
            named = {clue.country for clue in clues if clue.kind in narrow}
            return [clue for clue in clues if clue.country in named]
    return clues


def _leader(clues: Iterable[Clue]) -> str | None:
    scores: dict[str, float] = defaultdict(float)
    for clue in clues:
        scores[clue.country] += WEIGHTS[clue.kind] * clue.strength
    total = math.exp(UNNAMED) + sum(map(math.exp, scores.values()))
    return next((country for country, score in scores.items() if math.exp(score) >= MIN_SHARE * total), None)


def _within(country: str | None, scopes: Scopes, clues: Clues) -> About:
    """The first culture and the first community that fit the country, from the narrowest scope outwards."""
    culture, community, evidence = None, None, list[str]()
    for label, about in _outwards(country, scopes, clues):
        is_new = about.community and not community and _is_at_home(about.community, culture or about.culture)
        # "In Indonesia" on a page about Bali is a claim about Indonesia: a culture is never narrowed.
        if is_new and about.culture in (None, culture or about.culture):
            community = about.community
        elif culture or not about.culture:
            continue
        culture = culture or about.culture
        evidence += [f"{label}:{entry}" for entry in about.evidence]
        if label == "sentence" and culture == country and not community:
            return About(culture, None, tuple(evidence))
        if culture and community:
            break
    # A faith that only the context names says less than the language, since its customs differ from people to people.
    if country and (speakers := people_speaking(clues.language)):
        is_open = not community or any(one.kind == "faith" and one.community == community for one in scopes.near)
        is_open = is_open and not any(name.community for name in scopes.sentence)
        if is_open and provinces_of(speakers, country) and _is_at_home(speakers, culture):
            community = speakers
            evidence.append(f"language:{clues.language}")
    if community and culture in (None, country) and (home := culture_of(community)) and home[:2] == country:
        culture = home
    return About(culture or country, community, tuple(evidence))


def _outwards(country: str | None, scopes: Scopes, clues: Clues) -> Iterator[tuple[str, About]]:
    """What each scope is about, as far as its names fit the country, with the scope's name in the evidence."""

    def fitting(names: Sequence[Mention]) -> list[Mention]:
        return [name for name in names if not name.culture or name.culture[:2] == country]

    for label, names in zip(("sentence", "section", "section", "page"), scopes[:4], strict=True):
        if names and (own := fitting(names)):
            yield label, weigh(own)
    near = [name for name in fitting(scopes.near) if name.kind != "faith"]
    if any(name.community for name in near):
        peoples = weigh(near)
        if not clues.is_aside([name for name in scopes.near if name.community == peoples.community]):
            yield "page", About(None, peoples.community, peoples.evidence)
    if (clues.page.culture or country or "")[:2] == (country or ""):
        yield "page", clues.page


def _is_at_home(community: str, culture: str | None) -> bool:
    """False only for a province that is known to be outside the community's home."""
    provinces = provinces_of(community, culture)
    return not (provinces and culture and "-" in culture) or culture in provinces
