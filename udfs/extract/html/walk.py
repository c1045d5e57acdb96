"""The kernel that cuts a page's body into elements, pieces of text and lines."""

import numpy as np
from numba import njit

from folkways.udfs.extract.html.spans import SPACE, stripped_size
from folkways.udfs.text.codepoints import Array

# A node's traits, as bits.
TEXT, BLOCK, SKIPPED, EMBEDS, VERBATIM, ANCHOR, LINK, ROW = (1 << bit for bit in range(8))
HIDDEN, HEADING, MARGIN, FALLBACK = (1 << bit for bit in range(8, 12))
"""`traits.py` lists the tags and displays that give each."""
SKIPPED_IN_LINE, SKIPPED_FIRST = 1 << 12, 1 << 13
"""The element is skipped if text comes before it on its line; or if none does, and it is in no link."""

_FIELDS = ("node", "parent", "end", "start", "stop", "first", "last", "chars", "linked", "traits", "marks", "role")
ELEMENT = np.dtype([(name, "i8") for name in (*_FIELDS, "block")])
"""The fields of `Element`, with indexes in place of elements. `block` is the block that it is or lies in."""
LINE = np.dtype(
    [("link_share", "f8"), *((name, "i8") for name in ("size", "block", "start", "stop", "longest", "verbatim"))]
)
"""Likewise for `Line`."""


@njit(cache=True)
def walk(
    body: int, traits: Array, ends: Array, data: Array, starts: Array, stops: Array
) -> tuple[Array, Array, Array, Array, int]:
    """The elements, the pieces' nodes, the lines, the embedded nodes with their parent and line, and the most depth.

    It leaves the elements' `marks` and `role`, and the lines' `size`, to be filled in.
    """
    elements, lines = np.empty(len(ends), ELEMENT), np.empty(len(ends), LINE)
    pieces, embedded = np.empty(3 * len(ends), np.int64), np.empty((len(ends), 3), np.int64)
    count = piece = line = embeds = chars = linked = links = verbatim = depth = deepest = 0
    line_chars = line_linked = line_start = longest = longest_size = 0
    node, current = body, -1
    while node == body or current >= 0:
        outer = elements[max(current, 0)]
        is_leaving = current >= 0 and node == ends[outer.node]
        own, in_line = outer.traits if is_leaving else traits[node], chars > line_chars
        if own & TEXT:
            size = stripped_size(data, starts[node], stops[node])
            if size > longest_size:
                longest, longest_size = piece, size
            chars, linked = chars + size, linked + (size if links else 0)
            if size or in_line:
                # Links in a row, such as tags, stay apart in any script.
                parts_links = not size and not verbatim and node + 1 < ends[outer.node] and traits[node + 1] & ANCHOR
                pieces[piece] = SPACE if parts_links else node
                piece += 1
            node += 1
            continue
        if own & BLOCK and in_line:  # Both entering and leaving a block end the line.
            ended = lines[line]
            ended.block, ended.start, ended.stop, ended.longest = outer.block, line_start, piece, longest
            ended.link_share, ended.verbatim = (linked - line_linked) / (chars - line_chars), verbatim
            pieces[piece] = SPACE  # It becomes the `BREAK`.
            piece, line = piece + 1, line + 1
            line_chars, line_linked, line_start, longest_size = chars, linked, piece, 0
        if is_leaving:
            outer.end, outer.stop, outer.last = count, piece, line
            outer.chars, outer.linked = chars - outer.chars, linked - outer.linked
            current, step = outer.parent, -1
        elif own & (SKIPPED | (SKIPPED_IN_LINE if in_line else 0 if links else SKIPPED_FIRST)):
            if own & EMBEDS:
                embedded[embeds, 0], embedded[embeds, 1], embedded[embeds, 2] = node, current, line
                embeds += 1
            node, step = ends[node], 0
        else:
            if in_line and not own & BLOCK and outer.traits & ROW:
                pieces[piece] = SPACE
                piece += 1
            new = elements[count]
            new.node, new.traits, new.parent, new.block = node, own, current, count if own & BLOCK else outer.block
            new.start, new.first, new.chars, new.linked = piece, line, chars, linked
            current, count, node, step = count, count + 1, node + 1, 1
        links += step if own & LINK and not own & BLOCK else 0
        verbatim += step if own & VERBATIM else 0
        depth += step
        deepest = max(deepest, depth)
    return elements[:count], pieces[:piece], lines[:line], embedded[:embeds], deepest
