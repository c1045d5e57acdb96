"""Finds a page's main text: picks the element with the most prose and the fewest links, and removes its boilerplate."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from folkways.udfs.extract.html.elements import Element, Line
from folkways.udfs.extract.html.names import INLINE_BOILERPLATE, Role
from folkways.udfs.extract.html.noise import LABEL_SIZE, NO_ELEMENT, best_element, flag_noise, prose, role_bearers
from folkways.udfs.extract.html.outline import Outline, tidy
from folkways.udfs.extract.html.template_terms import find_template_terms
from folkways.udfs.extract.html.traits import HEADINGS
from folkways.udfs.text.codepoints import Array

CORE_SHARE = 0.8
"""An inner element that is marked as content replaces the best element if it has this share of that element's prose."""


def main_text(outline: Outline, heading: Element | None, posts: Sequence[Element] = ()) -> tuple[str, list[Element]]:
    """The page's main text, and its container if it has one. `heading` shows the title; `posts` are left out."""
    if not outline.lines:
        return "", []
    bearers, values = role_bearers(outline.table), prose(outline.line_table)
    roles = dict(zip(bearers.tolist(), outline.table["role"][bearers].tolist(), strict=True))
    noise = bytearray(len(outline.pieces))
    flags = np.frombuffer(noise, np.bool_)
    for post in posts:
        flags[post.start : post.stop], values[post.first : post.last] = True, 0.0
    title = heading.index if heading else NO_ELEMENT
    flag_noise(flags, values, outline.table, outline.line_table, bearers, title, INLINE_BOILERPLATE.bit)
    container = _container(outline, roles, values, flags)
    lines = _opening(outline, roles, noise, heading, container) + _body(outline, noise, container)
    texts = [_without_noise(outline, line, noise) for line in lines]
    # Templates repeat the title and the lead, for small screens and for print.
    return "\n".join(filter(None, (*dict.fromkeys(texts[:4]), *texts[4:]))), [container]


def _container(outline: Outline, roles: dict[int, int], values: Array, noise: Array) -> Element:
    """The element that contains the article: the one with the most prose after penalties for links and boilerplate."""
    index, gains, clean = best_element(noise, values, outline.table, outline.line_table)

    def gain(element: Element) -> float:
        return float(gains.item(element.last) - gains.item(element.first))

    def prose_in(element: Element) -> float:
        return float(clean.item(element.last) - clean.item(element.first))

    best = outline.elements[index]
    if gain(best) <= 0:
        return outline.elements[0]
    # Links and boilerplate between paragraphs can make one part of an article outscore the whole, so try its ancestors.
    for outer in best.ancestors(6):
        if roles.get(outer.index) == Role.CONTENT and outer.tag != "main" and prose_in(outer) > 1.3 * prose_in(best):
            best = outer
            break
    if best.last - best.first == 1 and best.parent is not None and gain(best.parent) > 0.5 * gain(best):
        best = best.parent
    floor = CORE_SHARE * prose_in(best)
    inside = (index for index, role in roles.items() if best.index <= index < best.end and role == Role.CONTENT)
    marked = [element for element in map(outline.elements.__getitem__, inside) if prose_in(element) > LABEL_SIZE]
    # A block that shares its classes with another is only one section of the article, however large it is.
    alike = Counter(element.classes for element in marked if element.tag != "article")
    for element in marked:
        if (
            best.contains(element)
            and prose_in(element) > floor
            and (alike[element.classes] < 2 or element.tag == "article")
        ):
            best = element
    return best


def _opening(
    outline: Outline, roles: dict[int, int], noise: bytearray, heading: Element | None, container: Element
) -> list[Line]:
    """The title and the lead paragraphs, which templates often place outside the article's container."""
    if heading is None or heading.last > container.first:
        return []
    between = outline.lines[heading.last : container.first]
    leads = [
        line
        for line in between[:30]
        if not noise[line.longest] and line.link_share < 0.5
        if line.size > 100
        or line.size > 40
        and Role.LEAD in (roles.get(line.block), roles.get(outline.table["parent"].item(line.block)))
    ]
    return outline.lines[heading.first : heading.last] + leads[:3]


def _body(outline: Outline, noise: bytearray, container: Element) -> list[Line]:
    """The container's lines, without boilerplate, menus and headings that have no text under them."""
    lines = outline.lines[container.first : container.last]
    dropped = [bool(noise[line.longest]) for line in lines]
    for number in _boilerplate_lines(lines, dropped):
        dropped[number] = True
    linked = [line.link_share > 0.75 for line in lines]
    kept: list[Line] = []
    has_text = False
    for number in reversed(range(len(lines))):
        line = lines[number]
        if dropped[number]:
            continue
        if linked[number]:
            # A lone link between paragraphs is part of the text; several in a row are a menu.
            alone = 0 < number < len(lines) - 1 and not linked[number - 1] and not linked[number + 1]
            if not (alone and has_text and line.tag in ("p", "li", *HEADINGS)) and line.tag != "h1":
                continue
        if line.tag in HEADINGS and line.tag != "h1":
            heads_menu = all(linked[n] or dropped[n] for n in range(number + 1, min(number + 4, len(lines))))
            if line.size < 80 and (not has_text or heads_menu and any(linked[number + 1 : number + 3])):
                continue
        has_text = True
        kept.append(line)
    return kept[::-1] or [line for line in lines if not noise[line.longest]]


def _boilerplate_lines(lines: list[Line], dropped: list[bool]) -> list[int]:
    """The indexes of short lines that are boilerplate by their wording: "read also", copyright or "subscribe".

    The lines are joined and searched in one pass.
    """
    short = [number for number, line in enumerate(lines) if line.size <= 220 and not dropped[number]]
    texts = [lines[number].text for number in short]
    found = [number for number, text in zip(short, texts, strict=True) if "©" in text and lines[number].size < 140]
    starts = [0, *accumulate(len(text) + 1 for text in texts)]
    for hit in find_template_terms("\n".join(texts)):
        place = bisect_right(starts, hit.start) - 1
        line, is_boilerplate = lines[short[place]], hit.label == "appeals"
        if hit.label == "pointers" and hit.start - starts[place] < 4:
            rest = line.text[hit.end - starts[place] :].lstrip()
            is_boilerplate = len(rest) < 3 or rest[0] in ":：" and line.size < 160 or line.link_share > 0.25
        if is_boilerplate:
            found.append(short[place])
    return found


def _without_noise(outline: Outline, line: Line, noise: bytearray) -> str:
    """The line's text without any boilerplate inside it, such as a label or a hidden word."""
    if noise[line.longest] or noise.find(1, line.start, line.stop) < 0:
        return line.text
    pieces = (outline.pieces[n] for n in range(line.start, line.stop) if not noise[n])
    return tidy("".join(pieces))
