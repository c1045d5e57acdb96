"""Reads a group of similar elements as the bodies of posts, and weighs how well that fits."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import pairwise

from folkways.udfs.extract.html.elements import Element
from folkways.udfs.extract.html.outline import size_of
from folkways.udfs.extract.html.threads.authors import (
    Name,
    are_names,
    dated_authors,
    marked_authors,
    plain_authors,
    written_authors,
)
from folkways.udfs.extract.html.threads.bylines import has_date, is_date
from folkways.udfs.extract.html.threads.discussion import Signs
from folkways.udfs.extract.html.threads.draft import MAX_POSTS, DraftPost
from folkways.udfs.extract.html.threads.layout import find_boxes, is_signed_below, kind_of
from folkways.udfs.extract.html.threads.trimming import trim
from folkways.udfs.extract.html.vocabulary import Vocabulary

MAX_FRAME = 300
"""How many elements on each side of a body are searched for its author and date."""
MIN_REACH = 12
LABEL_SIZE = 15
"""A line counts for little up to this size, which is that of a typical button."""
POST_NAMES = Vocabulary("post posts reply replies answer cmt", "message msg comment komment koment coment")


@dataclass(slots=True)
class Candidate:
    """One group of similar elements, interpreted as the bodies of posts."""

    posts: list[DraftPost]
    weight: float
    size: float
    is_discussion: bool
    is_signed: bool
    """Whether the posts have dates, and names that are marked up as names."""


class GroupReader:
    """Reads the groups of one page."""

    def __init__(self, signs: Signs, marked: dict[Element, int], is_forum: bool) -> None:
        self.outline, self.signs, self.marked, self.is_forum = signs.outline, signs, marked, is_forum
        self.author_starts = [author.index for author in marked]

    def read(self, group: list[Element]) -> Candidate | None:
        """The group as posts, if most of its members have an author and a date of their own."""
        bodies: list[Element] = []
        for element in group[:MAX_POSTS]:
            if not bodies or not bodies[-1].contains(element):
                bodies.append(element)
        if len(bodies) < 2 or 2 * sum(body in self.marked for body in bodies) > len(bodies):
            return None
        boxes = find_boxes(bodies)
        spans = self._spans(bodies, boxes)
        is_marked = sum(self._authors_in(*span) > 0 for span in spans) >= max(2, 0.6 * len(spans))
        if not (self.is_forum or is_marked or self._is_dated(*spans[1]) and self._is_dated(*spans[-1])):
            return None
        in_discussion = self.signs.mark(bodies, boxes)
        is_expected = self.is_forum or in_discussion
        if not (is_expected or is_marked):
            return None
        around = [self._around(body, *span) for body, span in zip(bodies, spans, strict=True)]
        within = [self._within(body) for body in bodies]
        names, weight = self._names(around, within, is_expected)
        if not names:
            return None
        authors = [name[0] if name else None for name in names]
        dated = [
            has_date(self.outline, body, outer) or has_date(self.outline, body, inner if weight < 0.5 else inner[-3:])
            for body, outer, inner in zip(bodies, around, within, strict=True)
        ]
        is_dated = sum(dated) >= 0.6 * len(bodies)
        evidence = max(self.marked.get(author, 0) for author in authors if author)
        if not is_dated:
            is_named = POST_NAMES.matches_element(boxes[-1]) or POST_NAMES.matches_element(bodies[-1])
            is_long = weight == 1 and evidence > 1 and sum(body.chars for body in bodies) > 60 * len(bodies)
            if not (self.is_forum and (is_named or is_long) or in_discussion and evidence and len(bodies) > 2):
                return None
            weight *= 0.6
        posts = [
            self._post(body, box, name)
            for body, box, name, date in zip(bodies, boxes, names, dated, strict=True)
            if name or date
        ]
        trim(posts)
        if len(group) > MAX_POSTS:
            posts[-1].truncated += ("posts",)
        weight *= (len(set(filter(None, authors))) / len(bodies)) ** 2
        if posts[0].holds_byline and posts[0].byline:
            weight *= min(1, 1.5 * len(posts) / self._names_within(bodies, posts[0].byline))
        # Where nothing is marked, the names may have been taken for the posts and the posts for the names.
        if not evidence and are_names(self.outline, bodies, [post.author for post in posts]):
            weight *= 0.3
        size = self._size(posts)
        return Candidate(posts, weight, size, in_discussion, is_dated and evidence > 0) if size > 2 else None

    def _around(self, body: Element, start: int, end: int) -> list[Element]:
        elements = self.outline.elements
        before = elements[max(start, body.index - MAX_FRAME) : body.index]
        return before + elements[body.end : min(end, body.end + MAX_FRAME)]

    def _within(self, body: Element) -> list[Element]:
        """The elements on a body's first and last lines, where the byline is if the text has no element of its own."""
        inside = self.outline.elements[body.index + 1 : min(body.end, body.index + MAX_FRAME)]
        return [element for element in inside if element.first < body.first + 3 or element.first >= body.last - 2]

    def _names(
        self, around: list[list[Element]], within: list[list[Element]], is_expected: bool
    ) -> tuple[list[Name | None], float]:
        """Each post's author, and how much to trust a group whose authors are found in that way."""
        for frames, weight in ((around, 1.0), (within, 0.4)):
            if found := marked_authors(self.outline, frames, self.marked, is_expected):
                return found, weight
        for find in (written_authors, plain_authors, dated_authors) if is_expected else ():
            for frames, weight in ((around, 0.8), (within, 0.3)):
                if found := find(self.outline, frames):
                    return found, weight
        return [], 0.0

    def _is_dated(self, start: int, end: int) -> bool:
        """A quick test of whether a range of elements has a date near either end."""
        elements = self.outline.elements
        lines = self.outline.lines[elements[start].first : elements[end - 1].last + 1]
        return any(is_date(line.text) for line in lines[:6] + lines[-4:])

    def _size(self, posts: list[DraftPost]) -> float:
        """The amount of the posts' own text. Links, dates and lines that repeat count for little or nothing."""
        shares = {
            line: 1 - post.body.linked / post.body.chars
            for post in posts
            for line in self.outline.text(post.body).split("\n")
            if line not in post.header and post.body is not post.byline
        }
        sizes = ((size_of(line), line, share) for line, share in shares.items())
        return sum(
            max(size - LABEL_SIZE, size / 5) * share for size, line, share in sizes if size > 60 or not is_date(line)
        )

    def _names_within(self, bodies: list[Element], like: Element) -> int:
        """How many names of one kind the bodies hold. Several in each make them lists of posts, not posts."""
        kind = kind_of(like)
        inside = (e for body in bodies for e in self.outline.inside(body) if e.tag == like.tag and e.chars)
        return max(sum(kind_of(e) == kind and (e in self.marked) == (like in self.marked) for e in inside), 1)

    def _authors_in(self, start: int, end: int) -> int:
        return bisect_left(self.author_starts, end) - bisect_left(self.author_starts, start)

    def _spans(self, bodies: list[Element], boxes: list[Element]) -> list[tuple[int, int]]:
        """Each box's range of element indexes. A box with no author extends back over the elements before it."""
        reach = max(MIN_REACH, *(after.index - before.end for before, after in pairwise(boxes)))
        if is_signed_below(self.outline, boxes):
            ends = [*(box.index for box in boxes[1:]), len(self.outline.elements)]
            return [(box.index, min(end, box.end + reach)) for box, end in zip(boxes, ends, strict=True)]
        spans, previous = [], 0
        for body, box, following in zip(bodies, boxes, [*boxes[1:], None], strict=True):
            start, end, parent = box.index, box.end, box.parent
            if self._authors_in(box.index, box.end) == self._authors_in(body.index, body.end):
                start = max(previous, start - reach, parent.index + 1 if parent else 0)
            # A post that encloses its replies has its footer between its text and the first of them.
            if parent and following and previous <= parent.index:
                holder = next((e for e in (following, *following.ancestors(8)) if e.parent is parent), None)
                end = max(end, holder.index) if holder and kind_of(holder) != kind_of(box) else end
            spans.append((start, end))
            previous = end
        return spans

    def _post(self, body: Element, box: Element, found: Name | None) -> DraftPost:
        author, name = found or (None, None)
        if author and box is body and body.parent and body.parent.first == author.first < body.first:
            box = body.parent  # The parent contains the byline, the body and the replies.
        return DraftPost(self.outline, body, box, name, byline=author)
