"""Gives each node the traits by which the page's body is walked: whether it is a block, a link, skipped, and so on."""

from itertools import chain

import numpy as np
from numba import njit

from folkways.udfs.extract.html import walk
from folkways.udfs.extract.html.display import (
    BY_TAG,
    UTILITY_CLASSES,
    Display,
    display_of_classes,
    display_of_style,
    stays_faint,
)
from folkways.udfs.extract.html.dom import Dom
from folkways.udfs.extract.html.parsing import word_set
from folkways.udfs.extract.html.skipping import is_unread, menus_and_chrome
from folkways.udfs.extract.html.spans import NOTHING
from folkways.udfs.extract.html.vocabulary import CUT, element_marks
from folkways.udfs.text.codepoints import Array

HEADINGS = word_set("h1 h2 h3 h4 h5 h6")
BLOCKS = HEADINGS | word_set(
    "address article aside blockquote body br caption center dd details dialog div dl dt fieldset figcaption "
    "figure footer form header hgroup hr legend li main menu nav ol p pre section summary table tbody td tfoot th "
    "thead tr ul"
)
NON_TEXT_TAGS = word_set(
    "-comment audio button canvas datalist embed iframe img input link map meta noembed noframes object option rp rt "
    "head script select source style svg template textarea title video annotation"
)
EMBEDDING_TAGS = word_set("img amp-img video iframe lite-youtube button")
"""These may show a picture or a video. A button may hold an image that it enlarges."""

_TAGS_WITH = {
    walk.TEXT: ("-text",),
    walk.BLOCK: BLOCKS,
    walk.SKIPPED: NON_TEXT_TAGS,
    walk.EMBEDS: EMBEDDING_TAGS,
    walk.VERBATIM: ("pre",),
    walk.ANCHOR: ("a",),
    walk.HEADING: HEADINGS,
    walk.MARGIN: ("footer", "nav", "aside"),
    walk.FALLBACK: ("noscript",),
}
_OF_TAG = {tag: sum(t for t, tags in _TAGS_WITH.items() if tag in tags) for tag in chain(*_TAGS_WITH.values())}
_OF_DISPLAY: dict[Display | None, int] = {
    Display.HIDDEN: walk.HIDDEN,
    Display.BLOCK: walk.BLOCK,
    Display.ROW: walk.BLOCK | walk.ROW,
}
_KEYS = ("class", "id", "href", "style")
_ID, _HREF, _STYLE = map(_KEYS.index, ("id", "href", "style"))


def read_traits(dom: Dom) -> tuple[Array, Array, dict[int, Display | None]]:
    """Each node's traits and both kinds of marks, and the display of the elements that have one."""
    traits = np.array([_OF_TAG.get(tag, 0) for tag in dom.tags]).take(dom.nodes.codes)
    for node in menus_and_chrome(dom):
        traits[node] |= walk.SKIPPED
    read = _skip_empty(traits, dom.nodes.ends)
    rows = dom.rows(read, *_KEYS).reshape(-1, len(_KEYS))
    styled = _read_attributes(traits, read, rows)
    marks = element_marks(dom, read, rows)
    displays = _displays(dom, traits, styled, _marked_inline(traits, marks, UTILITY_CLASSES.bit | CUT))
    for node, display in displays.items():
        traits[node] |= _OF_DISPLAY.get(display, 0)
        if display is Display.HIDDEN and not traits[node] & walk.BLOCK and is_unread(dom, node, in_line=True):
            traits[node] |= walk.SKIPPED_IN_LINE | walk.SKIPPED_FIRST * is_unread(dom, node, in_line=False)
    return traits, marks, displays


def _displays(dom: Dom, traits: Array, styled: list[int], with_utilities: list[int]) -> dict[int, Display | None]:
    displays: dict[int, Display | None] = {node: BY_TAG[dom.tag(node)] for node in dom.tagged(*BY_TAG)}
    displays |= {node: Display.HIDDEN for node in dom.having("hidden") if not traits[node] & walk.SKIPPED}
    for node, style in zip(styled, dom.values(styled, "style"), strict=True):
        if (display := display_of_style(style)) and displays.get(node) is not Display.HIDDEN:
            if display is Display.FAINT:
                display = Display.HIDDEN if stays_faint(dom, node, bool(traits[node] & walk.BLOCK)) else None
            displays[node] = display
    for node in with_utilities:
        displays[node] = displays.get(node) or display_of_classes(dom.get(node, "class"))
    return displays


@njit(cache=True)
def _skip_empty(traits: Array, ends: Array) -> Array:
    """Skips the nodes that have no children. Returns the elements that are neither skipped nor in a skipped one."""
    read, count, node = np.empty(len(traits), np.int64), 0, 0
    while node < len(traits):
        traits[node] |= walk.SKIPPED if ends[node] == node + 1 else 0
        if traits[node] & walk.SKIPPED:
            node = ends[node]
        else:
            read[count] = node
            count, node = count + 1, node + 1
    return read[:count]


@njit(cache=True)
def _read_attributes(traits: Array, nodes: Array, rows: Array) -> list[int]:
    """Flags the links, drops the ids of headings, which are made from their words, and returns the styled nodes."""
    styled = []
    for place, node in enumerate(nodes):
        if traits[node] & walk.ANCHOR and rows[place, _HREF] != NOTHING:
            traits[node] |= walk.LINK
        if traits[node] & walk.HEADING:
            rows[place, _ID] = NOTHING
        if rows[place, _STYLE] != NOTHING:
            styled.append(node)
    return styled


@njit(cache=True)
def _marked_inline(traits: Array, marks: Array, bits: int) -> list[int]:
    return [node for node in range(len(traits)) if marks[0, node] & bits and not traits[node] & walk.BLOCK]
