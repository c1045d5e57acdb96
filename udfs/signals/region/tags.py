"""Clues in a page's markup: its locale tags and its publisher's country."""

import re
from collections.abc import Iterator

from folkways.conf.places import load_regions
from folkways.udfs.extract.page import Markup
from folkways.udfs.signals.places.archive import cldr_code, country_names, standard_of
from folkways.udfs.signals.region.clue import Clue, country_code, pointing_at

CHOSEN_LOCALE = 4.0
FOREIGN_LOCALE = 2.5
"""Points for a locale whose language is not the text's, such as an English page on a site set to `id-ID`."""
TEMPLATE_LOCALE = 1.5
AMERICAN_TEMPLATE = 1.0
REPEATED_LOCALE = 0.15
"""One setting usually fills all of a page's tags, so each further tag adds little."""
PUBLISHER = 5.0
MAX_VALUES = 8

TAG = re.compile(r"([A-Za-z]{2,3})(?:[-_][A-Za-z]{4})?[-_]([A-Za-z]{2})(?:[-_.].*)?")
SUBDIVISION = re.compile(r"([A-Za-z]{2})(?:-\w{1,3})?")


def country_named(value: str) -> str | None:
    """The country in a code, a locale, a subdivision's code, or a name in English or the country's own language."""
    value = value[:80].strip()
    tag = TAG.fullmatch(value)
    if tag and not value[:2].isupper():
        return country_code(tag[2])
    code = SUBDIVISION.fullmatch(value)
    return country_code(code[1]) if code else country_names().get(value.casefold())


def _locale_points(locale: str, language: str) -> float:
    in_language = cldr_code(locale.split("-")[0]) == cldr_code(standard_of(language))
    if locale == "ar-AR":
        # Facebook's name for Arabic anywhere.
        return 0
    if locale not in load_regions().template_locales:
        return CHOSEN_LOCALE if in_language else FOREIGN_LOCALE
    if not in_language:
        return 0 if locale.startswith("en-") else TEMPLATE_LOCALE
    return AMERICAN_TEMPLATE if locale == "en-US" else TEMPLATE_LOCALE


def tag_clues(markup: Markup, language: str) -> Iterator[Clue]:
    """The clues in the page's locale tags and in its publisher's address."""
    tags = {
        "hreflang": markup.hreflang,
        "lang": markup.lang,
        "og:locale": markup.og_locale,
        "content-language": markup.content_language,
        "inLanguage": markup.ld_language,
    }
    seen = set()
    for name, value in tags.items():
        if not value or not (tag := TAG.fullmatch(value[:40].strip())):
            continue
        # `es_LA` is Facebook's Latin America, not Laos.
        if not (country := country_code(tag[2])) or (tag[1].lower(), country) == ("es", "LA"):
            continue
        if points := _locale_points(f"{tag[1].lower()}-{country}", language):
            written = tag.string[: tag.end(2)]
            yield pointing_at([country], f"{name}:{written}", REPEATED_LOCALE if country in seen else points)
            seen.add(country)
    stated = sorted({country for value in markup.countries[:MAX_VALUES] if (country := country_named(value))})
    for country in stated:
        yield pointing_at([country], f"publisher:{country}", PUBLISHER / len(stated))
