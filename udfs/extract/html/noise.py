"""Kernels over an outline's tables, which measure its prose and flag its boilerplate."""

import numpy as np
from numba import njit

from folkways.udfs.extract.html.names import Role
from folkways.udfs.extract.html.walk import BLOCK, FALLBACK, HEADING, HIDDEN, MARGIN
from folkways.udfs.text.codepoints import Array

LABEL_SIZE = 30
"""The length of a typical button or field label. Only the characters beyond it count fully as prose."""
BOILERPLATE_COST = 0.2
LINK_COST = 0.5
NO_ELEMENT = -1


@njit(cache=True)
def prose(lines: Array) -> Array:
    """The amount of prose in each line, in characters. Links do not count, and short lines count for little."""
    values = np.zeros(len(lines))
    for number, line in enumerate(lines):
        if line.link_share <= 0.6:
            values[number] = max(line.size * (1 - line.link_share) - LABEL_SIZE, line.size * 0.1)
    return values


@njit(cache=True)
def role_bearers(elements: Array) -> Array:
    """The indexes of the elements with text and a role, but not within small ones of boilerplate or of links alone."""
    found, count, index = np.empty(len(elements), np.int64), 0, 1
    while index < len(elements):
        element = elements[index]
        if element.chars and element.role:
            found[count] = index
            count += 1
        unlinked = element.chars - element.linked
        is_minor = (unlinked < 100 and element.role == Role.BOILERPLATE) or (not unlinked and element.chars < 1000)
        index = element.end if is_minor else index + 1
    return found[:count]


@njit(cache=True)
def flag_noise(
    noise: Array, values: Array, elements: Array, lines: Array, bearers: Array, heading: int, inline_marks: int
) -> None:
    """Flags the pieces that are boilerplate or comments, and takes the comments out of the lines' `values`.

    An element that wraps the article is not flagged, even if its class name suggests boilerplate.
    """
    totals = _totals(values)
    # Comments can be longer than their article, so they are excluded before any element's prose is measured.
    for index in bearers:
        element = elements[index]
        is_comments = element.role == Role.COMMENTS and not noise[element.start] and not index <= heading < element.end
        if is_comments and (totals[element.first] > 150 or _sum(totals, element) < 0.5 * totals[-1]):
            noise[element.start : element.stop] = True
            values[element.first : element.last] = 0.0
    totals = _totals(values)
    content, most = NO_ELEMENT, -1.0
    for index in bearers:
        if elements[index].role == Role.CONTENT and _sum(totals, elements[index]) > most:
            content, most = index, _sum(totals, elements[index])
    for index in bearers:
        element = elements[index]
        if element.role != Role.BOILERPLATE or noise[element.start] or _is_inline_phrase(element, lines, inline_marks):
            continue
        titled = index <= heading < element.end and element.chars > 4 * elements[heading].chars
        wraps = titled or index <= content < element.end
        outranked = most > 300 and not content <= index < elements[content].end and not wraps
        limit = 0.15 if wraps else 0.85 if outranked else 0.5
        if element.traits & MARGIN and not wraps and _sum(totals, element) < 1500:
            limit = 1.0
        if _sum(totals, element) / (totals[-1] if totals[-1] else 1.0) < limit:
            noise[element.start : element.stop] = True
    for index in _teasers(elements, lines):
        if _sum(totals, elements[index]) < 0.4 * totals[-1]:
            noise[elements[index].start : elements[index].stop] = True


@njit(cache=True)
def _totals(values: Array) -> Array:
    totals = np.zeros(len(values) + 1)
    for number, value in enumerate(values):
        totals[number + 1] = totals[number] + value
    return totals


@njit(cache=True)
def _sum(totals: Array, element: np.record) -> float:
    return float(totals[element.last] - totals[element.first])


@njit(cache=True)
def _is_inline_phrase(element: np.record, lines: Array, inline_marks: int) -> bool:
    """Whether the element is only a few inline words within a longer sentence, and has none of the marks."""
    if element.traits & (BLOCK | FALLBACK | HIDDEN) or element.last > element.first or element.first == len(lines):
        return False
    return bool(lines[element.first].size > element.chars + 2 * LABEL_SIZE and not element.marks & inline_marks)


@njit(cache=True)
def _teasers(elements: Array, lines: Array) -> list[int]:
    """Teasers for other articles: two or more sibling cards, each with a linked headline and a few lines of text."""
    is_card, held = np.zeros(len(elements), np.bool_), np.zeros(len(elements), np.int64)
    for line in lines:
        if line.link_share > 0.9 and line.size > 20 and elements[line.block].traits & HEADING:
            index = line.block
            for _ in range(5):
                card, outer = elements[index], elements[elements[index].parent]
                if not index or outer.chars > 600 or (outer.chars > 2 * card.chars and card.last - card.first > 1):
                    break
                index = card.parent
            if index and elements[index].last - elements[index].first > 1:
                is_card[index] = True
                held[elements[index].parent] += 1
    return [int(at) for at in np.flatnonzero(is_card) if held[elements[at].parent] > 1]


@njit(cache=True)
def best_element(noise: Array, values: Array, elements: Array, lines: Array) -> tuple[int, Array, Array]:
    """The element with prose that gains most, after penalties for links and boilerplate, or else the body.

    It also returns the running totals of the lines' gains and of their prose.
    """
    gains, clean = np.zeros(len(lines) + 1), np.zeros(len(lines) + 1)
    for number, line in enumerate(lines):
        value, cost = (0.0, BOILERPLATE_COST) if noise[line.longest] else (values[number], LINK_COST * line.link_share)
        gains[number + 1] = gains[number] + value - cost * min(line.size, 150)
        clean[number + 1] = clean[number] + value
    best, most = 0, -np.inf
    for index, element in enumerate(elements):
        if clean[element.last] > clean[element.first] and _sum(gains, element) > most:
            best, most = index, _sum(gains, element)
    return best, gains, clean
