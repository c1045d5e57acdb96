"""Picks the pictures that belong to a page's article or posts, and leaves out its furniture."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from folkways.udfs.extract.html.elements import Element
from folkways.udfs.extract.html.head import Head
from folkways.udfs.extract.html.names import INCIDENTAL, NAME_CACHE_SIZE
from folkways.udfs.extract.html.outline import Outline
from folkways.udfs.extract.html.pictures.captions import caption_of
from folkways.udfs.extract.html.pictures.declared import declared_pictures
from folkways.udfs.extract.html.pictures.sources import (
    SCHEMES,
    Attributes,
    absolute,
    image_source,
    video_source,
    watch_page,
)
from folkways.udfs.extract.html.rights import picture_opt_outs
from folkways.udfs.extract.html.traits import HEADINGS
from folkways.udfs.extract.html.vocabulary import Vocabulary, marks_of
from folkways.udfs.extract.page import IMAGE, VIDEO, Picture
from folkways.udfs.extract.picture_addresses import public_address

MAX_PICTURES, MAX_EXAMINED = 100, 400
MIN_SIDE, MAX_RATIO = 100, 4
"""A smaller image is an icon or a tracker, and a more oblong one a banner."""
LINES_ABOVE_TITLE, LINES_TO_HEADING = 4, 60
FURNITURE_TAGS = ("nav", "aside", "footer", "form", "dialog")
FURNITURE = Vocabulary(
    "ad ads adv advert nav menu icon icons badge author authors bio vcard profile promo share more-stories read-more "
    "read-next read-also prev next popular trending latest comment comments rating signature quote smilie smiley "
    "anzeige",
    "logo avatar emoji emoticon banner advertis sponsor related recommend teaser newsletter subscri social sidebar "
    "byline outbrain taboola yarpp werbung publicidad baca-juga terkait",
)
FURNITURE_FILES = Vocabulary(
    "adserver spacer preload x-gif clear-gif themes plugins authors svg",
    "logo avatar favicon sprite placeholder emoticon emoji advertis doubleclick adsystem vgwort scorecardresearch "
    "lazyload socialicon",
)
DOUBTFUL_FILES = Vocabulary(
    "ads adv icon icons ico badge badges button buttons btn pixel blank loader loading spinner flags smilies smiley "
    "smileys share social",
    "banner qrcode newsletter sosmed",
)
"""A picture that has a caption may be of an icon or of flags. `ad` is in neither list, since many hashes spell it."""
TO_A_PICTURE = re.compile(r"\.(?:jpe?g|png|gif|webp|avif)\b|attachment|googleusercontent|flickr\.com/photos", re.I)
FURNITURE_ALT = re.compile(r"(?:\S+ ){0,4}(?:logo|icon|avatar|banner|advertisement)(?: \S+){0,3}", re.I)
PHOTO = re.compile(r"jpe?g|webp|avif", re.I)
SIZE = re.compile(r"(\d{1,5})(?:px)?")
Embedded = tuple[int, Element, int]
"""A node that may show a picture, its parent, and how many lines come before it."""


def find_pictures(
    head: Head, outline: Outline, title: str | None, heading: Element | None, areas: Sequence[Element]
) -> tuple[Picture, ...]:
    """The pictures in `areas`, which are the article or the posts, and beside the `heading` that shows the title.

    One picture may be listed twice, in two sizes or with two descriptions.
    """
    shown = _shown(head, outline, list(islice(_in_content(outline, heading, areas), MAX_EXAMINED)))
    if not (found := [*shown, *declared_pictures(head, title)]):
        return ()
    base = "" if all(picture.url.startswith(SCHEMES) for picture in found) else _base(head, outline)
    opt_outs = " ".join(picture_opt_outs(head)) or None
    pictures: dict[tuple[str, str | None, str | None], Picture] = {}
    for picture in found:
        address = public_address(absolute(picture.url, base))
        if address and not _is_furniture_file(address[0], bool(picture.caption)):
            placed = picture._replace(url=address[0], opt_outs=opt_outs)
            pictures.setdefault((placed.url, placed.caption, placed.alt), placed)
    return tuple(pictures.values())[:MAX_PICTURES]


def _is_furniture_file(url: str, has_caption: bool) -> bool:
    marks = marks_of(url.partition("?")[0].lower())
    return bool(marks & FURNITURE_FILES.bit or not has_caption and marks & DOUBTFUL_FILES.bit)


def _base(head: Head, outline: Outline) -> str:
    dom = outline.dom
    for node in dom.within(dom.tagged("head")[0], dom.tagged("base")):
        if (href := dom.attributes(node).get("href")) is not None:
            return absolute(href.strip(), head.url)
    return head.url


def _in_content(outline: Outline, heading: Element | None, areas: Sequence[Element]) -> Iterator[Embedded]:
    """A lead picture is often outside the article's container: between it and the title, or just above the title."""
    first = last = 0
    if len(areas) == 1:
        first, last = (heading or areas[0]).first - LINES_ABOVE_TITLE, areas[0].first + 1
    remaining = iter(areas)
    area = next(remaining, None)
    for node, index, line in outline.embedded:
        while area and area.end <= index and area.last < line:
            area = next(remaining, None)
        around = area if area and area.index <= index < area.end else areas[0] if first <= line < last else None
        if around and not _is_in_furniture(holder := outline.elements[index], around, heading):
            yield node, holder, line


def _is_in_furniture(element: Element | None, area: Element, heading: Element | None) -> bool:
    """An element around the whole area, or around the title, does not count, whatever its name."""
    inner, title = area.index, (heading or area).index
    while element is not None and not (element.index <= inner < element.end or element.index <= title < element.end):
        if element.tag in FURNITURE_TAGS or element.marks & FURNITURE.bit and _names_furniture(element.classes):
            return True
        element = element.parent
    return False


@lru_cache(maxsize=NAME_CACHE_SIZE)
def _names_furniture(classes: str) -> bool:
    names = classes[:300]
    return FURNITURE.matches(names) and any(
        FURNITURE.matches(name) and not INCIDENTAL.match(name) for name in names.split()
    )


def _shown(head: Head, outline: Outline, embedded: list[Embedded]) -> Iterator[Picture]:
    holders = [holder for _, holder, _ in embedded]
    dom = outline.dom
    for node, holder, line in embedded:
        if dom.tag(node) == "button":
            if not (images := dom.within(node, dom.tagged("img"))):
                continue
            node = images[0]
        attributes, is_image = dom.attributes(node), dom.tag(node) in ("img", "amp-img")
        width, height = _size(attributes, "width"), _size(attributes, "height")
        if not is_image:
            address, width, height = video_source(dom, node, attributes), None, None
        elif _is_content(attributes, width, height) and (source := image_source(dom, node, attributes)):
            address, largest = source
            if largest:
                width, height = largest, round(height * largest / width) if width and height else None
        else:
            continue
        if not address:
            continue
        caption, credit, licence = caption_of(outline, holder, holders)
        alt = attributes.get("alt") or attributes.get("title") or attributes.get("aria-label")
        if is_image and (_is_teaser(head, holder, bool(caption)) or not caption and _is_ornament(address, alt, width)):
            continue
        heading = _heading_above(outline, line)
        yield Picture(IMAGE if is_image else VIDEO, address, caption, alt, heading, width, height, licence, credit)


def _size(attributes: Attributes, name: str) -> int | None:
    return int(found[1]) or None if (found := SIZE.fullmatch(attributes.get(name) or "")) else None


def _is_content(attributes: Attributes, width: int | None, height: int | None) -> bool:
    if width and height and max(width, height) > MAX_RATIO * min(width, height):
        return False
    is_small = min(width or MIN_SIDE, height or MIN_SIDE) < MIN_SIDE
    return not is_small and not _names_furniture(attributes.get("class") or "")


def _is_ornament(address: str, alt: str | None, width: int | None) -> bool:
    """Smileys and trackers state no size, have a word of alt text at most, and are not in a format for photographs."""
    if alt and (" " in alt or not alt.isascii()):
        return bool(FURNITURE_ALT.fullmatch(alt) or watch_page(address))
    return not width and not PHOTO.search(address)


def _is_teaser(head: Head, holder: Element, has_caption: bool) -> bool:
    """Whether the image links to another page, as teasers and advertisements do, or stands beside such a link.

    A link from an image that has a caption outside the link leads to its gallery.
    """
    for element in (holder, *holder.ancestors(6)):
        if element.tag == "a" and (target := element.get("href")):
            path = head.address.path.rstrip("/")
            is_own = target.startswith(("#", "javascript:")) or (len(path) > 8 and path in target)
            is_own = is_own or (has_caption and element.chars < 20)
            return not is_own and not TO_A_PICTURE.search(target) and "attachment" not in element.get("rel")
        if element.chars and element.tag != "figure":
            return element.chars < 400 and element.linked > max(20, 0.6 * element.chars)
    return False


def _heading_above(outline: Outline, line: int) -> str | None:
    for above in reversed(outline.lines[max(line - LINES_TO_HEADING, 0) : line]):
        if above.tag in HEADINGS and above.link_share < 0.5:
            return above.text
    return None
