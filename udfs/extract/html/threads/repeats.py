"""Finds posts on any site by repeated structure: similar elements of prose, each with an author and a date nearby."""

from bisect import bisect_left
from collections import defaultdict

import numpy as np

from folkways.udfs.extract.html.elements import Element
from folkways.udfs.extract.html.outline import Outline
from folkways.udfs.extract.html.threads.bylines import start_of_bylines
from folkways.udfs.extract.html.threads.candidates import LABEL_SIZE, Candidate, GroupReader
from folkways.udfs.extract.html.threads.discussion import Signs
from folkways.udfs.extract.html.threads.draft import MAX_POSTS, DraftPost
from folkways.udfs.extract.html.threads.layout import (
    BODY_NAMES,
    NOT_BODY_NAMES,
    Kind,
    base_name,
    kind_of,
    nest,
    places,
)
from folkways.udfs.extract.html.threads.listings import is_listing

MAX_GROUPS = 32
MAX_LINES_ABOVE = 30
"""How far above the first sign of a discussion its first post may start."""
BODY_TAGS = {"div", "td", "p", "article", "section", "li", "dd", "blockquote", "span", "font", "table", "pre"}


def repeated_posts(outline: Outline, marked: dict[Element, int], is_forum: bool) -> list[DraftPost]:
    """The posts of the page's thread, if it has one. If `is_forum`, dates or author markup may be missing."""
    signs = Signs(outline)
    starts = [0] if is_forum else [start_of_bylines(outline, marked), signs.start_of_discussion()]
    if (start := min((start for start in starts if start is not None), default=None)) is None:
        return []
    reader = GroupReader(signs, marked, is_forum)
    candidates: list[Candidate] = []
    settled: set[Element] = set()
    for group in _groups(outline, start)[: MAX_GROUPS if is_forum else MAX_GROUPS // 2]:
        if not settled.issuperset(group) and (found := reader.read(group)):
            candidates.append(found)
            if len(found.posts) == len(group) and all(post.byline for post in found.posts):
                settled.update(group)  # No part of this group can do better.
    while candidates:
        best = _best(candidates)
        if not is_listing(best.posts, is_forum):
            posts = _completed(best, candidates)
            nest(posts)
            return posts
        # Boards list their other topics below a thread.
        candidates = [other for other in candidates if other.is_discussion and _is_apart(other.posts, best.posts)]
    return []


def _groups(outline: Outline, start: int) -> list[list[Element]]:
    """The groups of elements of one kind or place from line `start` on, those with the most text first."""
    table = outline.table
    with_text = (table["first"] >= start - MAX_LINES_ABOVE) & (table["chars"] > table["linked"])
    is_body = np.array([tag in BODY_TAGS for tag in outline.dom.tags])[outline.dom.nodes.codes[table["node"]]]
    elements = map(outline.elements.__getitem__, (with_text & is_body).nonzero()[0].tolist())
    kinds: dict[Kind, list[Element]] = defaultdict(list)
    for element in elements:
        kinds[kind_of(element)].append(element)
    named = [g for g in kinds.values() if len(g) > 1 and not NOT_BODY_NAMES.matches(base_name(g[0]))]
    # A wrapper has the same text as the element in it, so one of them is enough.
    distinct: dict[tuple[int, int, int], list[Element]] = {}
    for group in (*named, *(part for whole in named if len(whole) > 2 for part in places(outline, whole))):
        key = len(group), group[0].first, sum(element.chars for element in group)
        if key not in distinct or BODY_NAMES.matches_element(group[0]):
            distinct[key] = group
    return sorted(distinct.values(), key=_rough_size, reverse=True)


def _rough_size(group: list[Element]) -> float:
    sizes = ((element.chars - element.linked, element.last - element.first) for element in group)
    return sum(max(chars - LABEL_SIZE * lines, chars / 4) for chars, lines in sizes)


def _best(candidates: list[Candidate]) -> Candidate:
    best = max(candidates, key=lambda candidate: candidate.weight * candidate.size)
    for inner in sorted(candidates, key=lambda candidate: -candidate.size):
        if _is_tighter_match(inner, best):
            best = inner
    return best


def _holding(outer: list[DraftPost], inner: list[DraftPost], skip: int = 0) -> int:
    """How many of the outer bodies contain one of the inner bodies. With `skip` at 1, being the same is not enough."""
    starts = [post.body.index for post in inner]
    return sum(bisect_left(starts, post.body.end) > bisect_left(starts, post.body.index + skip) for post in outer)


def _is_apart(posts: list[DraftPost], others: list[DraftPost]) -> bool:
    return posts[-1].box.end <= others[0].box.index or others[-1].box.end <= posts[0].box.index


def _is_tighter_match(inner: Candidate, outer: Candidate) -> bool:
    """Whether `inner` has the same posts as `outer`, without their headers, footers and buttons."""
    held = _holding(outer.posts, inner.posts, skip=1)
    body = inner.posts[-1].body
    if body.tag == "p" and not body.classes:
        return held == len(outer.posts) and inner.size >= 0.9 * outer.size
    enough = 0.35 if BODY_NAMES.matches_element(body) or inner.weight > 1.5 * outer.weight else 0.75
    return held >= 0.85 * len(outer.posts) and inner.size >= enough * outer.size


def _completed(best: Candidate, candidates: list[Candidate]) -> list[DraftPost]:
    """Adds the posts that are marked up differently, such as the first, or the short replies under each answer."""
    posts = best.posts
    others = [other for other in candidates if other is not best and other.is_signed]
    for other in sorted(others, key=lambda other: -other.weight * other.size):
        bylines = {post.byline.first for post in posts if post.byline}
        starts = [post.body.index for post in posts]
        new = [post for post in other.posts if _is_new(post, posts, starts, bylines)]
        if len(new) == len(other.posts):
            is_among = not _is_apart(new, posts) and sum(p.box.contains(p.byline or p.box) for p in new) > len(new) / 2
            is_wanted = is_among and len({post.author for post in new}) > 1 and not is_listing(new, False)
        else:
            shared = sum(post.byline is not None and post.byline.first in bylines for post in other.posts)
            same = max(_holding(other.posts, posts), _holding(posts, other.posts))
            is_wanted = other.weight >= 0.9 * best.weight and min(shared, same) >= max(2, len(new))
        if is_wanted:
            posts = sorted(posts + new, key=lambda post: post.body.index)
    return posts[:MAX_POSTS]


def _is_new(post: DraftPost, posts: list[DraftPost], starts: list[int], bylines: set[int]) -> bool:
    """Whether the post has a byline and a text of its own, which are no part of the other posts."""
    if post.byline is None or post.byline.first in bylines:
        return False
    place = bisect_left(starts, post.body.index)
    for other in posts[max(place - 1, 0) : place + 1]:
        if other.body.contains(post.body) or other.body.contains(post.byline):
            return False
        if post.body.contains(other.body) or other.byline and post.body.contains(other.byline):
            return False
    return True
