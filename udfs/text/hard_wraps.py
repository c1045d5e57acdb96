"""Rejoins paragraphs that were wrapped at a fixed width, as in e-mail and e-books, in scripts that have spaces.

A wrapped line is full: the next word would not have fitted on it. Verse, lists, chats and headings are seldom full.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from itertools import groupby, pairwise
from typing import NamedTuple

from folkways.conf.pack import load_pack
from folkways.udfs.text.characters import continues_word, is_unspaced

NARROWEST, WIDEST = 50, 132
"""The widths at which text is wrapped, in characters."""
LONGEST_VERSE = 65
"""Up to this width, lines that end only at commas are taken for verse."""
FULL = 0.9
"""A line is full if, with the next word, it passes this share of its paragraph's width."""
PAGE_SIGNS = 3
"""This many cuts in mid-sentence at about one width show that a page is wrapped at it."""

_QUOTED = re.compile(r"[> ]*")
_OWN_LINE = re.compile(
    r"[-–—*+•●▪#]+\s|[#|•<]|\(?(?:\d{1,3}|[A-Za-z])[.)]\s"  # An item, a heading, a table's row or an IRC message.
    r"|[\[(]?\d{1,4}(?:[:/]\d|[.-]\d\d?[.-]\d)|\[[^\[\]]{1,40}\][\s:]"  # A time, a date or a name in brackets.
    r"|\S{1,30}:(?!\S)|[^\sa-z]\S{0,20}(?: [^\sa-z]\S{0,20}){0,2} ?:\s"  # A speaker or a field.
)
_STOP = re.compile(r"""[.!?…।॥؟۔።։](?:["”’»)*_]|\[\d+\])*(?=\s|$)|:$""")
_HYPHEN = re.compile(r"\w(?:-|--|—|\u00ad)$")


class _Line(NamedTuple):
    text: str
    """Without its indentation and the marks of a quoted e-mail."""
    width: int
    quote_depth: int

    @classmethod
    def of(cls, line: str) -> "_Line":
        margin = _QUOTED.match(line := line.rstrip())
        assert margin is not None
        return cls(line[margin.end() :].strip(), len(line), margin[0].count(">"))

    @property
    def is_open(self) -> bool:
        return not any(stop.end() == len(self.text) for stop in _STOP.finditer(self.text))


class _Paragraph(NamedTuple):
    breaks: list[int]
    """The lines that may be joined to the next."""
    width: int
    signs: int
    """The breaks that are clearly in mid-sentence."""
    is_evident: bool
    """Whether it needs no other paragraph to show that it is wrapped."""


def without_hard_wraps(text: str, language: str) -> str:
    """The text with each wrapped paragraph on one line. A hyphen at the end of a line stays."""
    written = text.split("\n")
    long = [number for number, line in enumerate(written[:-1]) if NARROWEST * 0.7 <= len(line) <= WIDEST]
    if not any(_may_be_cut(written[number], written[number + 1]) for number in long):
        return text
    lines = {at: _Line.of(written[at]) for at in {*long, *(number + 1 for number in long)}}
    breaks = [number for number in long if _may_go_on(lines[number], lines[number + 1])]
    stop_words = frozenset(load_pack(language).stop_words if breaks else ())
    runs = groupby(enumerate(breaks), lambda pair: pair[1] - pair[0])
    paragraphs = list(filter(None, (_paragraph([number for _, number in run], lines, stop_words) for _, run in runs)))
    signs = Counter(paragraph.width for paragraph in paragraphs for _ in range(paragraph.signs))
    joined = {
        number
        for breaks, width, own_signs, is_evident in paragraphs
        if is_evident or (own_signs or len(breaks) == 1) and _near(signs, width) >= PAGE_SIGNS
        for number in breaks
    }
    if not joined:
        return text
    parts = []
    for number, line in enumerate(written):
        rest = lines[number].text if number - 1 in joined else line
        gap = "" if number in joined and _HYPHEN.search(lines[number].text) else " "
        parts.append(rest.rstrip() + gap if number in joined else f"{rest}\n")
    return "".join(parts)[:-1]


def _may_be_cut(line: str, following: str) -> bool:
    """A quick test that some line of a wrapped text must pass: it has no stop, and the next line may go on with it."""
    return line[-1] not in ".!?。" and 0 < len(following.rstrip()) <= WIDEST


def _near(signs: Counter[int], width: int) -> int:
    return sum(signs[other] for other in range(width - 5, width + 6))


def _may_go_on(line: _Line, following: _Line) -> bool:
    if not (line.text and following.text) or line.quote_depth != following.quote_depth or following.width > WIDEST:
        return False
    is_apart = line.text.startswith(("#", "|")) or "\t" in line.text + following.text or _OWN_LINE.match(following.text)
    return not (is_apart or is_unspaced(line.text[-1]) or is_unspaced(following.text[0]))


def _paragraph(run: list[int], lines: dict[int, _Line], stop_words: Collection[str]) -> _Paragraph | None:
    """None unless nearly every line that leaves a sentence open is full."""
    pairs = dict(zip(run, pairwise(lines[at] for at in range(run[0], run[-1] + 2)), strict=True))
    width = max(line.width for pair in pairs.values() for line in pair)
    full = {at for at, (line, after) in pairs.items() if line.width + 1 + len(after.text.split()[0]) > FULL * width}
    opened = {at for at, (line, _) in pairs.items() if line.is_open}
    if width < NARROWEST or not opened or len(opened & full) < 0.75 * len(opened):
        return None
    breaks: list[int] = []
    for at in reversed(run):  # A list or a chat does not lead to a full stop.
        if at in full and (breaks[-1:] == [at + 1] or _STOP.search(pairs[at][1].text)):
            breaks.append(at)
    cuts = [pairs[at] for at in opened.intersection(breaks)]
    sure = sum(_is_mid_sentence(line.text, after.text, stop_words) for line, after in cuts)
    if sure or width > LONGEST_VERSE:
        sure += sum(line.text.endswith(",") and after.text[0].islower() for line, after in cuts)
    # A script without capitals shows less, so it needs more lines.
    likely = sum(continues_word(line.text[-1]) and unicodedata.category(after.text[0]) == "Lo" for line, after in cuts)
    return _Paragraph(breaks, width, sure + likely, 2 * sure > len(opened)) if cuts else None


def _is_mid_sentence(line: str, following: str, stop_words: Collection[str]) -> bool:
    if following[0].islower():
        return line[-1].isalnum() or bool(_HYPHEN.search(line))
    return following[0].isupper() and line.rpartition(" ")[2].lower() in stop_words
