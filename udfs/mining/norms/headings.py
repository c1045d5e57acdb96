"""Finds a page's title and headings, which plain text shows only by their shape."""

import re
from itertools import groupby

from folkways.udfs.mining.norms.paragraphs import Paragraphs
from folkways.udfs.text.characters import letters
from folkways.udfs.text.norm_cues import cue_terms

LONGEST_TITLE, LONGEST_HEADING, LONGEST_LABEL = 150, 70, 30
"""In letters. A label is a heading that ends in a colon."""
LIST = 3
"""This many short lines in a row are a list, and not headings."""

_ENDS_SENTENCE = re.compile(r"""[.!?,;。！？，、；।॥።۔؟։។။…](?:["”’»」』)）]|\[[^\]]{1,20}\])*$""")
_BULLET = re.compile(r"[-–—*•・●▪]")
_NO_FULL_STOP = re.compile("[\u0e01-\u0eff]")


class Headings:
    """A page's title, and the lines that are headings, by their paragraph numbers."""

    def __init__(self, paragraphs: Paragraphs, title: str | None = None) -> None:
        self._paragraphs = paragraphs
        self._lines = paragraphs.lines
        title = " ".join((title or "").split())
        opens = len(self._lines) > 1 and (self._lines[0] == title or self._is_short(0, LONGEST_TITLE))
        self.title = (title or (self._lines[0] if opens else ""))[:LONGEST_TITLE] or None
        self.numbers = self._find(first=int(opens))
        """The paragraphs that are the title or a heading."""
        self.above: list[int | None] = [None]
        """The nearest heading above each paragraph, unless that is the title."""
        for number in range(len(self._lines)):
            is_heading = number in self.numbers
            self.above.append((None if self.line(number) == self.title else number) if is_heading else self.above[-1])

    def line(self, number: int) -> str:
        """A heading's text."""
        return self._lines[number][:LONGEST_TITLE]

    def _find(self, first: int) -> set[int]:
        """The title's line, if `first` is after it, and each short line or pair of them that has prose below it."""
        found, lines = set(range(first)), self._lines
        for is_short, group in groupby(range(first, len(lines)), self._is_short):
            run = list(group)
            if is_short and len(run) < LIST and run[-1] + 1 < len(lines):
                is_announced = run[0] > first and lines[run[0] - 1].endswith((":", "："))
                found.update(() if is_announced else run)
        return found

    def _is_short(self, number: int, limit: int = LONGEST_HEADING) -> bool:
        """Whether the line has the shape of a heading."""
        line = self._lines[number]
        if len(line) > limit or _BULLET.match(line) or _ENDS_SENTENCE.search(line) and not _is_capitals(line):
            return False
        if letters(line) > (LONGEST_LABEL if line.endswith((":", "：")) else limit):
            return False
        if _NO_FULL_STOP.search(line):
            # Every Thai or Lao line lacks a full stop, so a heading must be far shorter than the line below it.
            below = self._lines[number + 1] if number + 1 < len(self._lines) else ""
            return len(line) <= min(limit, len(below)) / 2 and not cue_terms(self._paragraphs.language).find(line)
        # A first line that reads as a rule is more likely the first item of a list.
        if letters(line) > LONGEST_HEADING and cue_terms(self._paragraphs.language).find(line):
            return False
        firsts = self._paragraphs.firsts
        return letters(line) <= LONGEST_LABEL or firsts[number + 1] - firsts[number] == 1


def _is_capitals(line: str) -> bool:
    return line.isupper() and len(line) <= LONGEST_HEADING and all(char.isupper() for char in line if char.isalpha())
