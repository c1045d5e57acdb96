"""Finds a page's Creative Commons licence, and its opt-outs from AI training and data mining."""

import re
from collections.abc import Iterator

from folkways.udfs.extract.html.elements import Element
from folkways.udfs.extract.html.head import Head
from folkways.udfs.extract.html.jsonld import kinds, strings
from folkways.udfs.extract.html.outline import Outline
from folkways.udfs.extract.html.parsing import word_set
from folkways.udfs.extract.html.template_terms import template_lists
from folkways.udfs.extract.html.traits import BLOCKS
from folkways.udfs.extract.html.vocabulary import Vocabulary

LICENCE_URL = re.compile(
    r"creativecommons\.org/(?:licenses/(by(?:-(?:nc|nd|sa)){0,2})|publicdomain/(zero|mark))/(\d\.\d)(?:/([a-z]+)\b)?",
    re.IGNORECASE,
)
SHORT_NAME = re.compile(r"\bCC[ -](?:(BY(?:[ -](?:NC|ND|SA)){0,2})[ -](\d\.\d))|\bCC0\b", re.IGNORECASE)
# The national ports that SPDX lists. Any other port is recorded as the generic licence of the same version.
PORTS = word_set(
    "BY-2.5-AU BY-3.0-AT BY-3.0-AU BY-3.0-DE BY-3.0-IGO BY-3.0-NL BY-3.0-US BY-NC-3.0-DE BY-NC-ND-3.0-DE "
    "BY-NC-ND-3.0-IGO BY-NC-SA-2.0-DE BY-NC-SA-2.0-FR BY-NC-SA-2.0-UK BY-NC-SA-3.0-DE BY-NC-SA-3.0-IGO "
    "BY-ND-3.0-DE BY-SA-2.0-UK BY-SA-2.1-JP BY-SA-3.0-AT BY-SA-3.0-DE BY-SA-3.0-IGO"
)
LICENCE_METAS = ("license", "dc.rights", "dc.rights.license", "dcterms.license", "dcterms.rights", "copyright")
MEDIA_KINDS = {"ImageObject", "VideoObject", "AudioObject", "MediaObject", "Photograph", "Dataset"}
MEDIA_NAMES = Vocabulary("img map figure thumb", "caption credit photo image picture gallery attribution")
NOTICE_NAMES = Vocabulary("cc rights legal", "footer licen copyright colophon")
NO_AI = re.compile(r"(?<![\w-])noai\b", re.IGNORECASE)
NO_IMAGES = re.compile(r"(?<![\w-])noimage(?:ai|index)\b")


def spdx(statement: str) -> str | None:
    """The SPDX identifier for a licence's URL or short name, such as `CC BY 4.0`."""
    if match := LICENCE_URL.search(statement):
        terms, dedication, version, port = (group and group.upper() for group in match.groups())
        if dedication:
            return "CC0-1.0" if dedication == "ZERO" else "CC-PDM-1.0"
        name = f"{terms.replace('ND-NC', 'NC-ND')}-{version}"
        return f"CC-{name}-{port}" if f"{name}-{port}" in PORTS else f"CC-{name}"
    if match := SHORT_NAME.search(statement):
        return f"CC-{match[1].upper().replace(' ', '-')}-{match[2]}" if match[1] else "CC0-1.0"
    return None


def licence(head: Head, outline: Outline) -> str | None:
    """The licence of the page itself. A declaration in the metadata wins; visible notices count only if they agree."""
    if declared := next(filter(None, map(spdx, _declarations(head))), None):
        return declared
    links = outline.of_nodes(outline.dom.licence_links)
    found = {spdx(link.get("href")) for link in links[-50:] if _covers_page(link, outline)} - {None}
    return found.pop() if len(found) == 1 else None


def _declarations(head: Head) -> Iterator[str]:
    yield from (href for href, _ in head.links["license"])
    yield from (link for link in head.headers.get("link", "").split(",") if "license" in link.partition(";")[2])
    yield from (content for name in LICENCE_METAS for content in head.metas.get(name, ()))
    for item in head.items:
        if not kinds(item) & MEDIA_KINDS:
            yield from strings(item, "license", within=("url", "@id", "name"))


def _covers_page(link: Element, outline: Outline) -> bool:
    """Whether a link to a licence applies to the page, rather than being a photo credit or a passing mention."""
    around = [link, *(element for element in link.ancestors(8) if element.tag != "body")]
    near = [element for element in around[:4] if element.chars < 600]
    if any(element.tag in ("figure", "figcaption") for element in around):
        return False
    block = next((element for element in around if element.tag in BLOCKS), link)
    words = template_lists(
        "".join(outline.pieces[max(block.start, link.start - 12) : min(block.stop, link.stop + 6)])[:2000]
    )
    if "works" in words and "grants" in words:
        return True
    if "media" in words or any(MEDIA_NAMES.matches_element(element) for element in near):
        return False
    in_notice = any(element.tag == "footer" or NOTICE_NAMES.matches_element(element) for element in around)
    is_badge = not link.chars
    return in_notice or is_badge or "license" in link.get("rel").lower().split()


def opt_outs(head: Head) -> tuple[str, ...]:
    """The page's opt-outs: `noai`, `tdm-reservation` or both. They hold for its pictures too."""
    # The TDM Reservation Protocol lets the page's tag override the header.
    reservation = head.meta("tdm-reservation") or head.headers.get("tdm-reservation", "")
    found = {"noai": bool(NO_AI.search(head.robots)), "tdm-reservation": reservation.strip().startswith("1")}
    return tuple(name for name, present in found.items() if present)


def picture_opt_outs(head: Head) -> tuple[str, ...]:
    """The page's opt-outs that concern only its pictures: `noimageai`, `noimageindex` or both."""
    return tuple(sorted(set(NO_IMAGES.findall(head.robots.lower()))))
