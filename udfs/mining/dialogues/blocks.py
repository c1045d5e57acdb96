"""Splits text into lines and paragraphs, undoing hard wrapping."""

import re
from typing import NamedTuple

from folkways.udfs.mining.dialogues.speech_cues import END_MARKS

LINE = re.compile(r"\S(?:.*\S)?")
WRAP_WIDTHS = range(45, 121)
ENDINGS = END_MARKS + "\"'”’“»«」』):："
OPENINGS = '"“„«»「—–'


class Block(NamedTuple):
    """A line or paragraph at `text[start:end]`."""

    start: int
    end: int


_new = tuple.__new__  # Takes a third of the time of `Block(...)`.


def lines_of(text: str) -> list[Block]:
    """The non-blank lines, without their surrounding whitespace."""
    return [_new(Block, line.span()) for line in LINE.finditer(text)]


def paragraphs_of(text: str, lines: list[Block]) -> list[Block]:
    """The paragraphs of hard-wrapped text. For any other text, the lines unchanged."""
    if len(lines) < 3:
        return lines
    width = sorted(end - start for start, end in lines)[len(lines) * 9 // 10]
    if width not in WRAP_WIDTHS:
        return lines
    full = [line for line in lines if line.end - line.start >= 0.8 * width]
    if 2 * sum(text[line.end - 1] not in ENDINGS for line in full) <= len(full):
        return lines
    spaced = 20 * (text.count("\n\n") + text.count("\n\r\n")) > len(lines)
    paragraphs = [lines[0]]
    for above, line in zip(lines, lines[1:], strict=False):
        length = above.end - above.start
        if text[above.end - 1] in ENDINGS:
            runs_on = text[line.start] not in OPENINGS and (spaced or length >= 0.8 * width)
        else:
            runs_on = spaced or length >= 0.5 * width
        if runs_on and text.count("\n", above.end, line.start) == 1:
            paragraphs[-1] = Block(paragraphs[-1].start, line.end)
        else:
            paragraphs.append(line)
    return paragraphs
