"""Finds the caption, the credit and the licence that a page shows beside a picture."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from folkways.udfs.extract.html.elements import Element
from folkways.udfs.extract.html.names import NAME_CACHE_SIZE
from folkways.udfs.extract.html.outline import Outline
from folkways.udfs.extract.html.rights import spdx
from folkways.udfs.extract.html.traits import HEADINGS
from folkways.udfs.extract.html.vocabulary import Vocabulary, marks_of

MAX_CHARS, MAX_ELEMENTS = 1200, 60
"""A box with more is not a picture with its caption."""
MAX_UNMARKED = 300
"""The longest text in a picture's box that is its caption although no markup says so."""
MAX_CREDIT = 90
"""A longer text that is marked as a credit, and stands alone, is a caption."""
CAPTION = Vocabulary("cap desc description legende legenda leyenda cutline subtitle", "caption unterschrift keterangan")
CREDIT = Vocabulary("source author byline attribution quelle sumber rights", "credit copyright photographer")
BOX = Vocabulary("img pic media", "figure image photo foto picture bild thumb caption")


class Caption(NamedTuple):
    """What is shown beside a picture."""

    text: str | None = None
    credit: str | None = None
    licence: str | None = None


NO_CAPTION = Caption()


@lru_cache(maxsize=NAME_CACHE_SIZE)
def _part(classes: str) -> str | None:
    marks = marks_of(classes[:300])
    return "credit" if marks & CREDIT.bit else "caption" if marks & CAPTION.bit else None


def caption_of(outline: Outline, holder: Element, holders: Sequence[Element]) -> Caption:
    """`holder` is the picture's parent, and `holders` are those of all the page's pictures."""
    box, credit = holder, None
    for _ in range(8):
        if box.chars > MAX_CHARS or box.end - box.index > MAX_ELEMENTS:
            break
        if box.chars:
            caption, credit = _marked(outline, box)
            caption = caption or (credit if credit and credit.chars > MAX_CREDIT else None)
            if caption is not None:
                return NO_CAPTION if _is_anothers(caption, holder, holders) else _read(outline, box, caption, credit)
            if box.chars > (credit.chars if credit else 0) + 20 or box.tag == "figure":
                return _read(outline, box, box, credit) if _is_picture_box(outline, box) else NO_CAPTION
        if box.parent is None or box.tag == "figure":
            break
        box = box.parent
    if credit is None or _is_anothers(credit, holder, holders):
        return NO_CAPTION
    return _read(outline, credit, credit, credit)


def _marked(outline: Outline, box: Element) -> tuple[Element | None, Element | None]:
    """The first elements in the box that are marked as a caption and as a credit."""
    caption = credit = None
    for element in outline.inside(box):
        if element.chars:
            part = "caption" if element.tag == "figcaption" else element.classes and _part(element.classes)
            if part == "caption":
                caption = caption or element
            elif part == "credit" or element.tag == "cite":
                credit = credit or element
    return caption, credit


def _is_anothers(caption: Element, holder: Element, holders: Sequence[Element]) -> bool:
    """Whether the caption is nearer to another picture than to this one."""
    outer = caption
    while outer.parent is not None and not outer.parent.contains(holder):
        outer = outer.parent
    return not outer.contains(holder) and any(map(outer.contains, holders))


def _is_picture_box(outline: Outline, box: Element) -> bool:
    is_named = box.tag == "figure" or BOX.matches_element(box)
    return is_named and box.chars <= MAX_UNMARKED and not any(e.tag in HEADINGS for e in outline.inside(box))


def _read(outline: Outline, box: Element, caption: Element, credit: Element | None) -> Caption:
    if caption.linked > 0.8 * caption.chars and caption is not credit:
        return NO_CAPTION
    if caption is credit and caption.chars > MAX_CREDIT:
        credit = None
    inside = outline.inside(box)
    unread = [e for e in inside if (e is credit or e.hidden) and e is not caption and caption.contains(e)]
    lines = () if credit and credit.contains(caption) else outline.text(caption, unread).split("\n")
    text, credited = " ".join(dict.fromkeys(lines)), outline.text(credit).replace("\n", " ") if credit else None
    stated = " ".join([*(e.get("href") for e in inside if e.tag == "a"), text, credited or ""])
    return Caption(text or None, credited, spdx(stated) if "CC" in stated or "creativecommons" in stated else None)
