"""Cuts the byline and the buttons off posts whose text has no element of its own."""

import re
from collections import Counter
from collections.abc import Iterable
from copy import copy

from folkways.udfs.extract.html.elements import Element, Line
from folkways.udfs.extract.html.threads.bylines import is_date
from folkways.udfs.extract.html.threads.draft import DraftPost
from folkways.udfs.extract.html.threads.layout import DIGITS, Kind, kind_of

EDGE = 20
"""How many elements at each end of a body are examined."""
MAX_LABEL = 40
MAX_PREFIX = 12
"""The most characters, such as a post's number, that come before its author's name on the same line."""
WORD = re.compile(r"\w")


def trim(posts: list[DraftPost]) -> None:
    """Narrows each body to the author's own words, and lists the byline's lines that remain inside it."""
    labels = [_labels(post) for post in posts]
    uses = Counter(key for own in labels for key in set(own.values()))
    many = max(2, 0.6 * len(posts))
    marks = [
        {n for element, key in own.items() if uses[key] >= many for n in range(element.start, element.stop)}
        for own in labels
    ]
    signed = [(post, marked) for post, marked in zip(posts, marks, strict=True) if post.holds_byline]
    is_inline = 2 * sum(_shares_line(post, marked) for post, marked in signed) > len(signed)
    for post, marked in signed:
        lines = _byline_lines(post, is_inline)
        post.header = tuple(line.text for line in lines)
        marked.update(n for line in lines for n in range(line.start, line.stop))
        marked.update(_name_pieces(post))
    for post, marked in zip(posts, marks, strict=True):
        if marked:
            body, pieces = copy(post.body), post.outline.pieces
            body.start = _last_marked(range(body.start, body.stop), marked, pieces, body.start - 1) + 1
            body.stop = _last_marked(reversed(range(body.start, body.stop)), marked, pieces, body.stop)
            post.body = body


def _labels(post: DraftPost) -> dict[Element, tuple[Kind, str]]:
    """The short elements at the body's ends, each with a key that the same date or button has in other posts."""
    body, outline = post.body, post.outline
    first = outline.elements[body.index + 1 : min(body.index + EDGE, body.end)]
    labels = {}
    for element in first + outline.elements[max(body.index + EDGE, body.end - EDGE) : body.end]:
        if 0 < element.chars < min(MAX_LABEL, body.chars) and (
            element.tag != "p" or outline.dom.attributes(element.node)
        ):
            text = outline.text(element)
            if not text.startswith(("@", ">")):
                is_stamp = element.end == element.index + 1 and (element.tag == "time" or is_date(text))
                labels[element] = kind_of(element), "\0" if is_stamp else DIGITS.sub("", text).strip()
    return labels


def _name_pieces(post: DraftPost) -> range:
    name = post.byline or post.body
    line = post.outline.lines[min(name.first, len(post.outline.lines) - 1)]
    start = min(max(post.body.start, line.start), name.start)
    before = post.outline.pieces[start : min(name.start, start + MAX_PREFIX)]
    is_first = name.start - start <= MAX_PREFIX and len("".join(before).strip()) <= MAX_PREFIX
    return range(start if is_first else name.start, name.stop)


def _shares_line(post: DraftPost, marked: set[int]) -> bool:
    """Whether the post's words are on the line of its author's name, as in `Name: words`."""
    name, outline = post.byline or post.body, post.outline
    if name.is_block:
        return False
    own, beside, elsewhere = _name_pieces(post), 0, 0
    for number, line in enumerate(outline.lines[post.body.first : max(post.body.last, name.first + 1)][:50]):
        pieces = range(max(line.start, post.body.start), min(line.stop, post.body.stop))
        text = "".join(outline.pieces[n] for n in pieces if n not in marked and n not in own).strip()
        if post.body.first + number == name.first:
            beside = len(text)
        elif not _is_date_line(line):
            elsewhere += len(WORD.findall(text, 0, 200))
    return beside > 0 and not elsewhere


def _is_date_line(line: Line) -> bool:
    return line.size < 50 and is_date(line.text)


def _byline_lines(post: DraftPost, is_inline: bool) -> list[Line]:
    name, lines = post.byline or post.body, post.outline.lines
    inside = lines[post.body.first : post.body.last]
    named = lines[name.first : name.first + 1]
    dates = [line for line in inside[:3] + inside[-2:] if _is_date_line(line) and line not in named]
    return dates if is_inline else dates + [line for line in named if line.size < 120]


def _last_marked(order: Iterable[int], marked: set[int], pieces: list[str], default: int) -> int:
    """The last marked piece before the first word that is not marked."""
    for number in order:
        if number in marked:
            default = number
        elif pieces[number].strip(" \t\r\n\0\xa0|·•-–—/[]()"):
            break
    return default
