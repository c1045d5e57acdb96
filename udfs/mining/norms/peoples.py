"""Peoples that are at home in part of a country: which names and languages point to one, and where it lives."""

from functools import cache

import pycountry

from folkways.conf.places import load_peoples
from folkways.udfs.signals.culture.finder import Mention
from folkways.udfs.text.characters import fold


@cache
def _by_name() -> dict[str, str]:
    return {fold(name): people for people, home in load_peoples().items() for name in (people, *home.names)}


@cache
def people_speaking(language: str) -> str | None:
    """The people whose regional language this is."""
    return next((people for people, home in load_peoples().items() if language in home.languages), None)


@cache
def provinces_of(community: str | None, culture: str | None) -> tuple[str, ...] | None:
    """The provinces of the culture's country where the community is at home. None if that is none or all of them."""
    home = load_peoples().get(community or "")
    own = tuple(code for code in home.provinces if code[:2] == (culture or code)[:2]) if home else ()
    divisions = pycountry.subdivisions.get(country_code=culture[:2]) if culture and own else None
    is_nationwide = divisions and all(part.parent_code or part.code in own for part in divisions)
    return None if is_nationwide else own or None


def culture_of(people: str) -> str | None:
    """The one code that stands for a people. None if it is at home in several countries."""
    if (home := load_peoples().get(people)) is None:
        return None
    countries = {code[:2] for code in home.provinces}
    return home.culture or (countries.pop() if len(countries) == 1 else None)


def with_people(mention: Mention) -> Mention:
    """The mention with both its community and its culture, if it names one of these peoples."""
    people = mention.community or _by_name().get(fold(mention.name).strip("*"))
    if people not in load_peoples() or mention.kind == "landmark":
        return mention
    return mention._replace(community=people, culture=mention.culture or culture_of(people))
