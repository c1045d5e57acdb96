"""Finds the main text: the element with the most prose and the least else, cleared of furniture."""

from collections.abc import Sequence
from itertools import accumulate

from folkways.udfs.html.names import Part, part
from folkways.udfs.html.outline import HEADINGS, Element, Line, Outline


def prose(line: Line) -> float:
    """How much running text the line holds. Labels and links hold none."""
    if line.link_share > 0.6:
        return 0.0
    return max(line.size * (1 - line.link_share) - 30, line.size * 0.1)


def main_text(outline: Outline, comments: Sequence[Element] = ()) -> str:
    """The page's main text, one block a line."""
    lines = outline.lines
    if not lines:
        return ""
    totals = [0.0, *accumulate(map(prose, lines))]
    noise = bytearray(len(outline.pieces))
    for element in outline.elements[1:]:
        if element.chars and not noise[element.start] and part(element) >= Part.FURNITURE:
            if totals[element.last] - totals[element.first] < 0.5 * totals[-1]:
                noise[element.start : element.stop] = b"\1" * (element.stop - element.start)
    gains = [
        0.0,
        *accumulate(
            -0.2 * line.size if noise[line.longest] else prose(line) - line.size * line.link_share * 0.5
            for line in lines
        ),
    ]
    best = max(outline.elements, key=lambda element: gains[element.last] - gains[element.first])
    kept = [
        line
        for line in lines[best.first : best.last]
        if not noise[line.longest] and (line.link_share < 0.8 or line.block.tag in HEADINGS)
    ]
    return "\n".join(line.text for line in kept or lines)
