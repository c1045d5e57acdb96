"""Signs that part of a page is a discussion, whatever its address: reply buttons, a heading and class names."""

import re
from bisect import bisect_left, bisect_right
from functools import cached_property
from itertools import accumulate

from folkways.udfs.extract.html.elements import Element
from folkways.udfs.extract.html.outline import Outline
from folkways.udfs.extract.html.template_terms import find_template_terms, is_template_term
from folkways.udfs.extract.html.threads.bylines import is_date
from folkways.udfs.extract.html.vocabulary import Vocabulary

DISCUSSION_NAMES = Vocabulary("cmt cmts reply replies answer answers floor", "comment komment koment coment")
LETTER = re.compile(r"[^\W\d]")
MAX_LABEL = 48
HEADING_REACH = 12
"""The most lines between a heading such as `12 comments` and the first comment."""
DATE_REACH = 30
SAMPLE = 6


class Signs:
    """The lines of a page that have a `Reply` link, and those that announce comments."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.replies: list[int] = []
        self.headings: list[int] = []
        # A long line that is all one link is a headline.
        short = [
            line.text if len(line.text) <= (MAX_LABEL if line.link_share < 1 else MAX_LABEL // 2) else ""
            for line in outline.lines
        ]
        hits = [hit for hit in find_template_terms("\n".join(short)) if hit.label in ("replies", "comments")]
        starts = [0, *accumulate(len(text) + 1 for text in short)] if hits else []
        for hit in hits:
            number = bisect_right(starts, hit.start) - 1
            if hit.label == "replies":
                self.replies.append(number)
            elif len(LETTER.findall(short[number])) <= len(hit.term) + 12 and outline.lines[number].link_share < 1:
                self.headings.append(number)

    def start_of_discussion(self) -> int | None:
        """A cheap guess from a heading with dates and unlinked text after it, or else from several reply links."""
        for number in self.headings[:4]:
            near = self.outline.lines[number + 1 : number + DATE_REACH]
            plain = [line.text for line in near if line.link_share < 0.5 and line.size > 5]
            if len(plain) > 2 and sum(is_date(line.text) for line in near) > 1:
                return min(number, max(self.replies[0] - DATE_REACH, 0)) if self.replies else number
        return max(self.replies[0] - DATE_REACH, 0) if len(self.replies) > 1 else None

    def mark(self, bodies: list[Element], boxes: list[Element]) -> bool:
        """Whether the elements are named as comments, have reply buttons, or follow the heading of comments."""
        around = (bodies[-1], boxes[-1], *boxes[-1].ancestors(2))
        if any(DISCUSSION_NAMES.matches_element(outer) for outer in around if outer.tag not in ("body", "main")):
            return True
        sample = boxes[-SAMPLE:]
        with_reply = sum(_count(self.replies, box.first, box.last) > 0 or box.node in self._holders for box in sample)
        if with_reply >= max(2, len(sample) / 2):
            return True
        # In a list of teasers, each has its own count of comments.
        start, end = boxes[0].first, boxes[-1].last
        return _count(self.headings, start - HEADING_REACH, start) > 0 and _count(self.headings, start, end) < 2

    @cached_property
    def _holders(self) -> set[int]:
        """The nodes around `Reply` buttons, which the outline leaves out."""
        holders, dom = set(), self.outline.dom
        for button in dom.tagged("button")[:500]:
            if 0 < dom.size(button) < MAX_LABEL and is_template_term(
                "".join(map(str.strip, dom.texts(button))), "replies"
            ):
                node = dom.parents[button]
                while node >= 0 and node not in holders:
                    holders.add(node)
                    node = dom.parents[node]
        return holders


def _count(numbers: list[int], start: int, end: int) -> int:
    return bisect_left(numbers, end) - bisect_left(numbers, start)
