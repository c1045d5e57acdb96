"""What is known about places, whatever the language of the text. All of it is model-written."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import BeforeValidator

from folkways.conf.section import Section

PLACES = Path(__file__).parent


def _listed(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


Listed = Annotated[tuple[str, ...], BeforeValidator(_listed)]
"""Written as one string, with commas between the items."""


class Regions(Section):
    """What tells where a text is from."""

    brand_domains: Listed
    """Country domains that are mostly sold as words."""
    word_domains: Listed
    """Country domains that are sometimes sold as words."""
    domains: dict[str, Listed]
    """Endings of hosts that belong to a country but are not its code."""
    not_countries: Listed
    """Parts of URLs that look like a country code and seldom are."""
    template_locales: Listed
    """Locales that software sets when nobody chose one."""
    currencies: dict[str, Listed]
    """Signs and words next to a number, by country; `IN+PK` stands for either."""
    shares: dict[str, dict[str, float]]
    """For languages of many countries, a rough share of pages for each. These languages alone are no evidence."""
    dialects: dict[str, dict[str, Listed]]
    """Language codes that are read as another language, and the countries that each hints at."""
    norms: dict[str, dict[str, Listed]]
    """Countries that write much like one that a variety is named after."""
    unseen: dict[str, dict[str, Listed]]
    """Further countries that the variety model has not seen, and would take for one of its classes."""
    offline: Listed
    """Countries whose speakers publish next to nothing on the open web."""


class Context(Section):
    """How one language writes around a name."""

    cues: Listed = ()
    """Words just before a place or a people: in, province, ethnic."""
    cues_after: Listed = ()
    """Words just after one."""
    titles: Listed = ()
    """Words just before a person's name."""
    prefixes: Listed = ()
    """Clitics written onto the start of a name."""
    drops: Listed = ()
    """Last letters of a name that an ending replaces."""
    endings: Listed = ()
    """Endings written onto a name; `*` stands for any."""
    ordinary: Listed = ()
    """Names that are also ordinary words or personal names in this language."""


class Names(Section):
    """The names of one country, division or community. A `?` marks one that is also a word or a personal name."""

    country: Listed = ()
    division: Listed = ()
    people: Listed = ()
    faith: Listed = ()
    district: Listed = ()
    city: Listed = ()
    island: Listed = ()
    kingdom: Listed = ()
    landmark: Listed = ()
    tradition: Listed = ()


def _read(path: Path) -> Any:
    # Every scalar stays a string, so that `NO` is Norway.
    return yaml.load(path.read_text("utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))


@cache
def load_regions() -> Regions:
    """The contents of `regions.yaml`."""
    return Regions.model_validate(_read(PLACES / "regions.yaml"))


@cache
def load_contexts() -> dict[str, Context]:
    """The contents of `context.yaml`, by language. A key may list several languages."""
    entries = _read(PLACES / "context.yaml").items()
    return {language: Context.model_validate(entry) for key, entry in entries for language in _listed(key)}


def load_names() -> list[tuple[str, Names]]:
    """Everything in `names/`. A key is an ISO 3166 code, `/Community`, or both: `ID/Dayak`."""
    paths = sorted((PLACES / "names").glob("*.yaml"))
    return [(key, Names.model_validate(entry)) for path in paths for key, entry in _read(path).items()]
