"""Decides whom a local value is offered to: a country's to its provinces, and a province's or a people's only to it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from langcodes import Language

from folkways.compose.frame.parts import Audience
from folkways.conf.pack import load_pack, pack_languages
from folkways.conf.places import load_names
from folkways.udfs.batches import Row
from folkways.udfs.mining.norms.peoples import people_speaking, provinces_of, with_people
from folkways.udfs.signals.culture.finder import mentions
from folkways.udfs.text.characters import fold
from folkways.udfs.text.lexicon import Lexicon

PORTABLE = ("name", "dish", "place", "festival")
"""The slots whose values can be said unchanged in another language of the same script."""


class Home(NamedTuple):
    """Where a value or an item belongs."""

    places: frozenset[str]
    community: str | None

    @classmethod
    def of(cls, place: str, community: str | None, language: str) -> "Home":
        """What is said in a people's own language, and names no other, is that people's."""
        if not community and (homes := provinces_of(people := people_speaking(language), place)):
            community = people if "-" not in place or place in homes else None
        return cls(frozenset([place] if "-" in place else provinces_of(community, place) or [place]), community)

    @classmethod
    def of_item(cls, item: Row) -> "Home":
        """The home of a dialogue or a norm. A people's item holds wherever that people is at home."""
        home = cls.of(item["culture"], item["community"], item["language"])
        return home._replace(places=home.places.union(item["provinces"] or ()))

    @property
    def is_national(self) -> bool:
        """Whether it is a whole country's."""
        return not self.community and not any("-" in place for place in self.places)

    def reaches(self, audience: Audience) -> bool:
        """Whether what belongs here is offered to the audience."""
        country, community = audience.culture[:2], audience.community
        if not any(place[:2] == country for place in self.places):
            return False
        is_here = not self.places.isdisjoint({audience.culture, country})
        if not self.community:
            return is_here
        if audience.culture == country:
            return self.community in (community, people_speaking(audience.language))
        is_open = community is None or community in _faiths()
        return is_here if self.community == community else is_open and audience.culture in self.places


class PackValue(NamedTuple):
    """A slot value in a pack."""

    language: str
    home: Home
    slot: str
    subtype: str | None
    value: str


def pack_values(country: str) -> Iterator[PackValue]:
    """The values that any pack places in a country, once for each of their places."""
    for language in pack_languages():
        for entry in load_pack(language).slot_values:
            for home in (Home.of(place, entry.community, language) for place in entry.places if place[:2] == country):
                for key, values in entry.values.items():
                    slot, _, subtype = key.partition(".")
                    yield from (PackValue(language, home, slot, subtype or None, value) for value in values)


def can_say(audience: Audience, slot: str, language: str) -> bool:
    """Whether a value in this language can stand in the audience's dialogues."""
    return language == audience.language or (slot in PORTABLE and _script(language) == _script(audience.language))


class Elsewhere:
    """Tells what belongs to another place than an audience's, by the packs and by the names of places and peoples."""

    def __init__(self, audience: Audience) -> None:
        self.audience = audience
        is_offered: dict[str, bool] = defaultdict(bool)
        for known in pack_values(audience.culture[:2]):
            if known.slot in ("dish", "place", "festival", "address"):
                is_offered[fold(known.value)] |= known.home.reaches(audience)
        local = [value for value in is_offered if is_offered[value]]
        self._terms = Lexicon({"local": local, "elsewhere": [value for value in is_offered if not is_offered[value]]})

    def has(self, words: str, item: Row) -> bool:
        """Whether words of a dialogue or a norm belong elsewhere. A local item outweighs a pack, but not a name."""
        if Home.of_item(item).is_national and any(hit.label == "elsewhere" for hit in self._terms.find(words)):
            return True
        named = (with_people(mention) for mention in mentions(words, item["language"]))
        homes = (Home.of(found.culture, found.community, "und") for found in named if found.culture)
        return any(not home.reaches(self.audience) for home in homes)


@cache
def _script(language: str) -> str | None:
    return Language.get(language).prefer_macrolanguage().maximize().script


@cache
def _faiths() -> frozenset[str]:
    return frozenset(key.partition("/")[2] for key, names in load_names() if names.faith)
