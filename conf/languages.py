"""Parses the language codes, locales and cultures that a user asks for, in any common spelling."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from folkways.conf.codes import LANGUAGES, language_code, locale_tag

# `Hani`, as in FineWeb-2's `cmn_Hani`, covers both the `Hans` and `Hant` that documents get. Korean gets `Hang`.
_STORED_AS = {"Hani": None, "Kore": "Hang"}


class Wanted(NamedTuple):
    """A requested language, optionally narrowed to a script or a region."""

    language: str
    script: str | None = None
    region: str | None = None

    def __str__(self) -> str:
        return "-".join(part for part in self if part)

    @property
    def columns(self) -> dict[str, str]:
        """The column values that a row must have to match."""
        return {name: value for name, value in self._asdict().items() if value}


def known_language(code: str) -> str:
    """Our form of a language code. Raises a ValueError that suggests the nearest valid code if it is not valid."""
    if found := language_code(code):
        return found
    raise ValueError(f"{code!r} is not a language code; did you mean {nearest_language(code)!r}?")


def nearest_language(text: str) -> str:
    """The embedded model's language whose code or English name is most like `text`."""
    from babel import Locale

    names = Locale("en").languages
    spellings = {code: code for code in sorted(LANGUAGES)}
    for code in sorted(LANGUAGES):
        short = (locale_tag(code, None, "AQ") or code).split("-")[0]
        spellings |= {short: code, names.get(short, code).lower(): code}
    return spellings[get_close_matches(text.lower(), spellings, n=1, cutoff=0)[0]]


def nearest_region(text: str) -> str:
    """The ISO 3166-1 alpha-2 code of the country whose code or English name is most like `text`."""
    import pycountry

    codes = {"uk": "GB"}
    for country in pycountry.countries:
        spellings = (country.alpha_2, country.alpha_3, country.name, getattr(country, "common_name", country.name))
        codes |= {spelling.lower(): country.alpha_2 for spelling in spellings}
    return codes[get_close_matches(text.lower(), codes, n=1, cutoff=0)[0]]


def parse_wanted(tag: str) -> Wanted:
    """Reads `id`, `jav`, `pt-BR` or `zh_Hant_TW`."""
    first, *rest = tag.strip().replace("_", "-").split("-")
    language, script, region = known_language(first), None, None
    for part in rest:
        import pycountry

        if len(part) == 4 and pycountry.scripts.get(alpha_4=part):
            script = _STORED_AS.get(part.title(), part.title())
        elif len(part) == 2 and pycountry.countries.get(alpha_2=part):
            region = part.upper()
        else:
            nearest = nearest_region(part)
            raise ValueError(f"{part!r} in {tag!r} is not a region or a script; did you mean '{first}-{nearest}'?")
    return Wanted(language, script, region)


def known_culture(code: str) -> str:
    """The standard spelling of a country's or province's code. Raises a ValueError if it is not valid."""
    import pycountry

    code = code.strip().upper().replace("_", "-")
    if pycountry.subdivisions.get(code=code) if "-" in code else pycountry.countries.get(alpha_2=code):
        return code
    raise ValueError(f"{code!r} is not an ISO 3166 code, such as ID or ID-SB")


def split_commas(lists: Iterable[str]) -> list[str]:
    """The names in some comma-separated lists, in lower case."""
    return [name.strip().lower() for listed in lists for name in listed.split(",") if name.strip()]


def parse_list(tags: Iterable[str]) -> tuple[Wanted, ...]:
    """Parses tags, each of which may be a comma-separated list. An empty result means all languages."""
    named = split_commas(tags)
    return () if "all" in named else tuple(dict.fromkeys(map(parse_wanted, named)))


def languages_of(tags: Iterable[str]) -> frozenset[str] | None:
    """The languages that the tags name, or None (meaning all languages) if there are no tags."""
    return frozenset(parse_wanted(tag).language for tag in tags) or None
