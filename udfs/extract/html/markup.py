"""Collects what a page's markup declares about its language, country, licence and opt-outs."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from folkways.udfs.extract.html.head import Head
from folkways.udfs.extract.html.jsonld import Item, children, kinds, strings
from folkways.udfs.extract.html.outline import Outline
from folkways.udfs.extract.html.rights import licence, opt_outs
from folkways.udfs.extract.html.translation import translation_marks
from folkways.udfs.extract.page import Markup

MAX_VALUES = 8
MAX_LENGTH = 64
TELEPHONE_LINK = re.compile(r"\0[Tt][Ee][Ll]:([^\0]{0,76})")
PHONE = re.compile(r"(?:\+|00)([1-9]\d{6,14})")
PUBLISHER = re.compile(r"Organization|Corporation|Business|Store|NGO|Service")


def read_markup(head: Head, outline: Outline) -> Markup:
    """The metadata that the page declares about itself. Language and country values are not normalised."""
    lang = _first([head.root.get("lang"), head.root.get("xml:lang")])
    hreflang = _own_hreflang(head, lang)
    languages = (code for item in head.items for code in strings(item, "inLanguage", within=("alternateName", "name")))
    places = [head.meta("geo.region"), head.meta("geo.country")]
    return Markup(
        lang=lang,
        content_language=_first([head.headers.get("content-language"), head.meta("content-language")]),
        hreflang=hreflang,
        og_locale=_first([head.meta("og:locale")]),
        ld_language=_first(languages),
        countries=_distinct([*_publisher_countries(head.items), *places]),
        currencies=_distinct(_currencies(head.items)),
        phones=_distinct(_phones(outline)),
        translation_marks=translation_marks(head, outline.dom, lang or hreflang),
        licence=licence(head, outline),
        opt_outs=opt_outs(head),
    )


def _distinct(values: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(value.strip()[:MAX_LENGTH] for value in values if value and value.strip()))[:MAX_VALUES]


def _first(values: Iterable[str | None]) -> str | None:
    for value in values:
        if value and value.strip():
            return value.strip()[:MAX_LENGTH]
    return None


def _own_hreflang(head: Head, lang: str | None) -> str | None:
    """The `hreflang` of the alternate link to this page. If several such links differ, only one that equals `lang`."""
    codes = _distinct(
        code
        for href, code in head.links["alternate"][:500]
        if code and code.lower() != "x-default"
        if href == head.canonical or head.is_this_page(href)
    )
    regional = [code for code in codes if "-" in code] or codes
    if len(regional) == 1:
        return regional[0]
    return next((code for code in codes if lang and code.lower() == lang.lower()), None)


def _publisher_countries(items: list[Item]) -> Iterator[str]:
    """The countries in the publisher's addresses. Other addresses, such as an event's or a hotel's, are ignored."""
    for item in items:
        publishers = children(item, "publisher", "sourceOrganization", "copyrightHolder")
        if any(PUBLISHER.search(kind) for kind in kinds(item)):
            publishers.append(item)
        for publisher in publishers:
            for address in children(publisher, "address"):
                yield from strings(address, "addressCountry")


def _currencies(items: list[Item]) -> Iterator[str]:
    pending = list(items)
    while pending:
        item = pending.pop()
        yield from strings(item, "priceCurrency")
        pending += children(item, "offers", "priceSpecification", "hasVariant", "itemListElement", "item")


def _phones(outline: Outline) -> Iterator[str]:
    for target in TELEPHONE_LINK.findall(outline.dom.hrefs):
        number = re.split("[;,]", unquote(target))[0].replace("(0)", "")
        if match := PHONE.fullmatch(re.sub(r"[^0-9+]", "", number)):
            yield f"+{match[1]}"
