"""Finds the reply of a thread that has only one, where no structure repeats."""

from folkways.udfs.extract.html.elements import Element
from folkways.udfs.extract.html.outline import Outline
from folkways.udfs.extract.html.threads.bylines import has_date, is_date
from folkways.udfs.extract.html.threads.discussion import DISCUSSION_NAMES
from folkways.udfs.extract.html.threads.draft import DraftPost
from folkways.udfs.extract.html.threads.layout import BODY_NAMES, NOT_BODY_NAMES

MAX_AUTHORS = 30
MAX_ELEMENTS = 600


def lone_reply(outline: Outline, marked: dict[Element, int]) -> DraftPost | None:
    """The first element that is named as a reply and has an author, a date and a text, each in an element."""
    for byline in list(marked)[:MAX_AUTHORS]:
        name = outline.text(byline).partition("\n")[0]
        for box in byline.ancestors(8) if not is_date(name) else ():
            if box.end - box.index < MAX_ELEMENTS and DISCUSSION_NAMES.matches_element(box):
                inside = outline.inside(box)
                body = _body(inside, byline)
                if body is not None and has_date(outline, body, [e for e in inside if not body.contains(e)]):
                    return DraftPost(outline, body, box, name, byline=byline)
    return None


def _body(inside: list[Element], byline: Element) -> Element | None:
    """The innermost element that is named as text and has most of the text of the largest such element."""
    texts = [
        element
        for element in inside
        if element.chars > 2 * element.linked and not element.contains(byline) and not byline.contains(element)
        if BODY_NAMES.matches_element(element) and not NOT_BODY_NAMES.matches_element(element)
    ]
    most = max((element.chars for element in texts), default=0)
    return next((element for element in reversed(texts) if element.chars > 0.75 * most), None)
