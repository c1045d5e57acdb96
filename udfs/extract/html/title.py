"""A page's title, without the name of its site."""

import re
from typing import NamedTuple

from folkways.udfs.extract.html.dom import Dom
from folkways.udfs.extract.html.elements import Element
from folkways.udfs.extract.html.head import Head
from folkways.udfs.extract.html.outline import Outline

MAX_TITLE, MAX_HEADINGS = 500, 60
SEPARATOR = re.compile(r" (?:[|•·»›–—-]|::) |[|｜]")


class _Heading(NamedTuple):
    place: int
    """The index of its element."""
    text: str
    chars: int
    is_h1: bool


def find_title(head: Head, outline: Outline) -> tuple[str | None, Element | None]:
    """The title, and the heading that shows it: normally the longest heading that occurs in the declared title."""
    declared = [head.meta("og:title", "twitter:title") or "", _title_text(outline.dom)]
    declared = [" ".join(title[:MAX_TITLE].split()) for title in declared if title.strip()]
    folded = "\n".join(declared).casefold()
    site = (head.meta("og:site_name") or "").casefold()
    headings = _headings(outline)
    shown = [each for each in headings if each.text.casefold() in folded and each.text.casefold() != site]
    longest = max(SEPARATOR.split(declared[0]), key=len).strip() if declared else ""
    heading = max(shown, key=lambda each: (len(each.text), each.is_h1), default=None)
    if heading is None or len(heading.text) < len(longest) / 2:
        ones = [each for each in headings if each.is_h1 and each.text.casefold() != site]
        heading = max(ones, key=lambda each: each.chars, default=heading)
    if heading is not None and len(heading.text) >= len(longest) / 2:
        return heading.text, outline.elements[heading.place]
    return longest or None, None


def _headings(outline: Outline) -> list[_Heading]:
    indexes = outline.indexes_of(outline.dom.tagged("h1", "h2", "h3"))
    columns = (outline.table[name].take(indexes).tolist() for name in ("node", "chars", "first", "last"))
    headings: list[_Heading] = []
    for index, node, chars, first, last in zip(indexes, *columns, strict=True):
        if 0 < chars < MAX_TITLE and len(headings) < MAX_HEADINGS:
            text = " ".join([line.text for line in outline.lines[first:last]]).replace("\n", " ")
            headings.append(_Heading(index, text, chars, outline.dom.tag(node) == "h1"))
    return headings


def _title_text(dom: Dom) -> str:
    """The text of the first `title` that is not that of a drawing."""
    end = 0
    for node in dom.tagged("svg", "title"):
        if node >= end and dom.tag(node) == "title":
            return "".join(dom.texts(node))
        end = max(end, dom.ends[node])
    return ""
