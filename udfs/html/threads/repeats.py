"""Finds posts on any site: like elements that hold running text, each with its own author and date beside it."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import accumulate, pairwise

from folkways.udfs.html.names import Vocabulary, spell
from folkways.udfs.html.outline import HEADINGS, Element, Outline
from folkways.udfs.html.threads.bylines import MAX_NAME, find_authors, has_date, is_date
from folkways.udfs.html.threads.draft import MAX_POSTS, DraftPost

MAX_GROUPS = 24
MAX_FRAME = 300
"""How many elements on each side of a body are searched for its author and date."""
BODY_TAGS = {"div", "td", "p", "article", "section", "li", "dd", "blockquote", "span", "font", "table"}
BODY_NAMES = Vocabulary("text txt body content message msg cooked markdown")
NOT_BODY_NAMES = Vocabulary(
    "sig meta info stats title subject footer header head excerpt summary description snippet bio caption quote",
    "signature profile postbit-user user-info user-details teaser",
)
LISTING_NAMES = Vocabulary(
    "review reviews rating ratings star stars price product products tweet teaser", "testimonial"
)
POST_NAMES = Vocabulary("post posts reply replies message answer", "comment komment koment coment")
DIGITS = re.compile(r"\d+")
Kind = tuple[str, ...]


@dataclass(slots=True)
class Candidate:
    """A reading of one group of like elements as the bodies of posts."""

    posts: list[DraftPost]
    weight: float
    size: int


def kind_of(element: Element) -> Kind:
    """What like elements share: the tag, and the first class or else the id without its number, or the parent's."""
    parent = element.parent
    if name := _name(element):
        return element.tag, name
    return (element.tag, parent.tag, _name(parent)) if parent else (element.tag,)


def _name(element: Element) -> str:
    if not element.attributes:
        return ""
    names = element.classes.split(None, 1)
    return names[0].rstrip("0123456789") if names else DIGITS.sub("", element.get("id"))


def repeated_posts(outline: Outline, is_forum: bool) -> list[DraftPost]:
    """The posts of the page's thread, if it has one. A known forum may do without dates and marked-up authors."""
    authors = find_authors(outline)
    if not is_forum and not _has_bylines(outline, authors):
        return []
    groups: dict[Kind, list[Element]] = defaultdict(list)
    for element in outline.elements:
        if element.chars > element.linked and element.tag in BODY_TAGS:
            groups[kind_of(element)].append(element)
    totals = [0, *accumulate(max(int(line.size * (1 - line.link_share)) - 15, 0) for line in outline.lines)]
    sized = [
        (sum(totals[element.last] - totals[element.first] for element in group), group)
        for group in groups.values()
        if len(group) > 1 and not NOT_BODY_NAMES.finds(spell(_name(group[0])))
    ]
    sized.sort(key=lambda pair: -pair[0])
    reader = _Reader(outline, authors, is_forum)
    candidates = [found for size, group in sized[:MAX_GROUPS] if size > 10 and (found := reader.read(group))]
    if not candidates:
        return []
    best = max(candidates, key=lambda candidate: candidate.weight * candidate.size)
    for inner in sorted(candidates, key=lambda candidate: -candidate.size):
        if _is_core(inner, best):
            best = inner
    return [] if reader.is_listing(best.posts) else best.posts


def _has_bylines(outline: Outline, authors: dict[Element, int]) -> bool:
    """Whether like elements give two different names, each with a date near it and unlinked text after it."""
    groups: dict[Kind, list[Element]] = defaultdict(list)
    for author in authors:
        groups[kind_of(author)].append(author)
    for group in groups.values():
        names = set()
        for author, following in pairwise(group[:12]):
            between = outline.lines[author.first + 1 : min(following.first, author.first + 30)]
            if any(line.size > 20 and line.link_share < 0.5 for line in between):
                near = outline.lines[max(author.first - 2, 0) : author.first + 1] + between
                if any(is_date(line.text) for line in near if line.size < 120):
                    names |= {outline.text(author), outline.text(following)}
            if len(names) > 1:
                return True
    return False


def _is_core(inner: Candidate, outer: Candidate) -> bool:
    """Whether the inner bodies are the outer ones less their trimmings."""
    starts = [post.body.index for post in inner.posts]
    held = sum(bisect_left(starts, post.body.end) > bisect_left(starts, post.body.index + 1) for post in outer.posts)
    body = inner.posts[-1].body
    if body.tag == "p" and not body.classes:
        return held == len(outer.posts) and inner.size >= 0.9 * outer.size
    enough = 0.35 if BODY_NAMES.names(body) or inner.weight > 1.5 * outer.weight else 0.75
    return held >= 0.85 * len(outer.posts) and inner.size >= enough * outer.size


class _Reader:
    def __init__(self, outline: Outline, authors: dict[Element, int], is_forum: bool) -> None:
        self.outline, self.authors, self.is_forum = outline, authors, is_forum
        self.author_starts = [author.index for author in authors]

    def read(self, group: list[Element]) -> Candidate | None:
        """The group as posts, if most of its members have an author and a date of their own."""
        bodies: list[Element] = []
        for element in group[:MAX_POSTS]:
            if not bodies or not bodies[-1].holds(element):
                bodies.append(element)
        if len(bodies) < 2:
            return None
        boxes = _boxes(bodies)
        spans = self._spans(bodies, boxes)
        if not self.is_forum and sum(self._authors_in(*span) > 0 for span in spans) < max(2, 0.6 * len(spans)):
            return None
        elements = self.outline.elements
        frames = [
            elements[max(start, body.index - MAX_FRAME) : body.index]
            + elements[body.end : min(end, body.end + MAX_FRAME)]
            for body, (start, end) in zip(bodies, spans, strict=True)
        ]
        authors, weight = self._own_authors(frames), 1.0
        if not authors:
            # The words may lie bare beside the byline, with no element of their own.
            frames = [elements[body.index + 1 : min(body.end, body.index + MAX_FRAME)] for body in bodies]
            frames = [
                [element for element in frame if element.first < body.first + 3 or element.first >= body.last - 2]
                for body, frame in zip(bodies, frames, strict=True)
            ]
            authors, weight = self._own_authors(frames), 0.4
        if not authors:
            return None
        dated = [
            has_date(self.outline, [e for e in frame if not e.holds(body)])
            for frame, body in zip(frames, bodies, strict=True)
        ]
        if sum(dated) < 0.6 * len(bodies):
            if not (self.is_forum and any(POST_NAMES.names(box) for box in (boxes[-1], bodies[-1]))):
                return None
            weight *= 0.6
        posts = [
            self._post(body, box, author)
            for body, box, author, date in zip(bodies, boxes, authors, dated, strict=True)
            if author or date
        ]
        _nest(posts)
        lines = {line.text: line for post in posts for line in self.outline.lines[post.body.first : post.body.last]}
        size = sum(
            max(int(line.size * (1 - line.link_share)) - 15, 1)
            for line in lines.values()
            if not is_date(line.text[:160]) or line.size > 60
        )
        return Candidate(posts, weight * (sum(map(bool, authors)) / len(bodies)) ** 2, size)

    def _authors_in(self, start: int, end: int) -> int:
        return bisect_left(self.author_starts, end) - bisect_left(self.author_starts, start)

    def _spans(self, bodies: list[Element], boxes: list[Element]) -> list[tuple[int, int]]:
        """Each box's range of elements, widened to the rows before it where bylines have rows of their own."""
        bare = sum(
            self._authors_in(box.index, box.end) == self._authors_in(body.index, body.end)
            for body, box in zip(bodies, boxes, strict=True)
        )
        if bare <= len(boxes) / 2:
            return [(box.index, box.end) for box in boxes]
        reach = max(after.index - before.end for before, after in pairwise(boxes))
        return [
            (max(previous, box.index - reach, box.parent.index + 1 if box.parent else 0), box.end)
            for previous, box in zip([0, *(box.end for box in boxes)], boxes, strict=False)
        ]

    def _own_authors(self, frames: list[list[Element]]) -> list[Element | None]:
        """Each frame's author, from the kind of element that most frames have; nothing if too few do."""
        found = self._most_regular(frames, self.authors)
        if not found and self.is_forum:
            short = (e for frame in frames for e in frame if 1 < e.chars <= MAX_NAME // 2 and e.end == e.index + 1)
            plain = {
                e: 1
                for e in short
                if (text := self.outline.text(e))[0].isalpha() and not is_date(text) and ":" not in text
            }
            found = self._most_regular(frames, plain)
        return found

    def _most_regular(self, frames: list[list[Element]], evidence: dict[Element, int]) -> list[Element | None]:
        firsts: list[dict[Kind, Element]] = [{} for _ in frames]
        names: dict[Kind, list[str]] = defaultdict(list)
        votes: Counter[Kind] = Counter()
        for frame, first in zip(frames, firsts, strict=True):
            for element in frame:
                if element in evidence and first.setdefault(kind := kind_of(element), element) is element:
                    names[kind].append(self.outline.text(element))
                    votes[kind] += 4 + evidence[element]
        # The same word in every post is a label, such as `Profile`, unless one member wrote them all.
        ranked = [kind for kind, _ in votes.most_common() if len(set(names[kind])) > 1]
        if not ranked and self.is_forum and evidence is self.authors:
            ranked = [kind for kind, _ in votes.most_common(1)]
        if not ranked or len(names[ranked[0]]) < max(2, 0.4 * len(frames)):
            return []
        found = [next((first[kind] for kind in ranked if kind in first), None) for first in firsts]
        return found if sum(map(bool, found)) >= 0.6 * len(frames) else []

    def _post(self, body: Element, box: Element, author: Element | None) -> DraftPost:
        outline = self.outline
        post = DraftPost(outline, body, box, author and outline.text(author).partition("\n")[0])
        if author and body.holds(author):
            lines = outline.lines[body.first : body.last]
            edges = [line.text for line in lines[:3] + lines[-2:] if line.size < 50 and is_date(line.text)]
            post.header = (
                *edges,
                *(line.text for line in outline.lines[author.first : author.first + 1] if line.size < 120),
            )
        return post

    def is_listing(self, posts: list[DraftPost]) -> bool:
        """Teasers, products and reviews have authors and dates too, but also titles, ratings or cut-off text."""
        outline = self.outline
        titles: set[str] = set()
        rated = cut = 0
        for post in posts:
            inside = outline.elements[post.box.index : min(post.box.end, post.box.index + MAX_FRAME)]
            frame = [e for e in inside if post.header or not post.body.holds(e) or e is post.body]
            titled = (e for e in frame if e.index < post.body.index or post.header)
            texts = (
                outline.text(e) for e in titled if e.tag in HEADINGS and e.chars > 8 or e.tag == "a" and e.linked > 20
            )
            titles.update([t for t in texts if not is_date(t) and not (post.author and post.author in t)][:1])
            rated += any(LISTING_NAMES.names(e) for e in frame)
            cut += outline.text(post.body).rstrip("])» ").endswith(("…", "..."))
        many = max(2, 0.6 * len(posts))
        # On a forum, the first post's title differs from its replies' `Re:`.
        return len(titles) - self.is_forum >= many or rated >= many and not self.is_forum or cut >= many


def _boxes(bodies: list[Element]) -> list[Element]:
    """For each body, the largest element that holds no other, and is no further out than is usual."""
    chains = []
    for number, body in enumerate(bodies):
        neighbours = [other for other in bodies[max(number - 1, 0) : number + 2] if other is not body]
        chain = [body]
        for outer in body.ancestors(16):
            if any(map(outer.holds, neighbours)):
                break
            chain.append(outer)
        chains.append(chain)
    usual = sorted(map(len, chains))[(len(chains) - 1) // 2]
    return [chain[: usual + 1][-1] for chain in chains]


def _nest(posts: list[DraftPost]) -> None:
    """A reply lies in the element that its parent opens, and deeper than the parent."""
    depths = [sum(1 for _ in post.body.ancestors(256)) for post in posts]
    stack: list[int] = []
    for number, post in enumerate(posts):
        while stack and not (
            depths[stack[-1]] < depths[number] and (posts[stack[-1]].box.parent or post.box).holds(post.box)
        ):
            stack.pop()
        post.parent = stack[-1] if stack else None
        stack.append(number)
