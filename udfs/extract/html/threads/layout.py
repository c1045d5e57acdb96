"""Works out the layout of repeated elements: which are of one kind, what encloses each, and how replies nest."""

import re
from bisect import bisect_left
from collections import defaultdict
from copy import copy
from functools import lru_cache

from folkways.udfs.extract.html.elements import Element
from folkways.udfs.extract.html.names import NAME_CACHE_SIZE, Role
from folkways.udfs.extract.html.outline import Outline
from folkways.udfs.extract.html.threads.draft import DraftPost
from folkways.udfs.extract.html.vocabulary import Vocabulary
from folkways.udfs.extract.html.walk import BLOCK

DIGITS = re.compile(r"\d+")
SERIAL = re.compile(r"\d{4,}")
BODY_NAMES = Vocabulary("text txt body content contents message msg cooked markdown")
NOT_BODY_NAMES = Vocabulary(
    "sig meta info stats title subject footer header head excerpt summary description snippet bio caption quote",
    "signature profile postbit-user user-info user-details teaser",
)
ROW_STYLES = frozenset(("odd", "even", "alt", "first", "last", "clear", "clearfix"))
INDENT = re.compile(r"(?:margin|padding)-left: ?(\d{1,4})")
Kind = tuple[str, ...]


def base_name(element: Element) -> str:
    """The element's first class, or else its id, without the number that makes it unique."""
    return _first_class(element.classes) if element.classes else DIGITS.sub("", element.get("id"))


@lru_cache(maxsize=NAME_CACHE_SIZE)
def _first_class(classes: str) -> str:
    name = next((name for name in classes.split(None, 2)[:2] if name not in ROW_STYLES), "")
    return SERIAL.sub("", name.rstrip("0123456789"))


def kind_of(element: Element) -> Kind:
    """A key that similar elements share: the tag and `base_name`, or the parent's if the element has no name."""
    if not element.kind:
        tag, parent, name = element.tag, element.parent, base_name(element)
        element.kind = (tag, name) if name else (tag, parent.tag, base_name(parent)) if parent else (tag,)
    return element.kind


def places(outline: Outline, group: list[Element]) -> list[list[Element]]:
    """Splits elements of one kind by their place in the page, for sites whose classes only set styles.

    A place is an element's classes and those of its nearest ancestors, with or without its rank among its siblings.
    """
    by_path: dict[tuple[str, ...], list[Element]] = defaultdict(list)
    for element in group:
        parent = element.parent or element
        outer = parent.parent.classes or parent.parent.tag if parent.parent else ""
        by_path[element.classes or element.tag, parent.classes or parent.tag, outer].append(element)
    parts = list(by_path.values())
    for part in by_path.values():
        by_rank: dict[tuple[int, int], list[Element]] = defaultdict(list)
        for element in part if len(part) > 3 and part[0].tag != "p" else ():
            rank = rank_of(outline, element)
            by_rank[0, rank].append(element)
            by_rank[rank_of(outline, element.parent or element) + 1, rank].append(element)
        parts += by_rank.values()
    return [part for part in parts if 1 < len(part) < len(group)]


def rank_of(outline: Outline, element: Element) -> int:
    """How many siblings come before the element, counting up to 6."""
    index, rank = element.parent.index + 1 if element.parent else element.index, 0
    while index < element.index and rank < 6:
        index, rank = outline.elements[index].end, rank + 1
    return rank


def stretch(outline: Outline, first: int, last: int) -> Element:
    """An element for `lines[first:last]`, which have none of their own."""
    lines, starts = outline.lines[first:last], outline.table["start"]
    block = outline.elements[lines[0].block]
    element = copy(block)
    element.tag, element.dom, element.classes, element.kind = "div", None, "", ()
    element.traits, element.marks, element.role = BLOCK, 0, Role.UNKNOWN
    element.parent, element.first, element.last = block, first, last
    element.start, element.stop = lines[0].start, lines[-1].stop
    element.index = max(bisect_left(starts, element.start) - 1, 0)
    element.end = max(bisect_left(starts, element.stop), element.index + 1)
    element.chars = sum(len(line.text) for line in lines)
    element.linked = sum(round(len(line.text) * line.link_share) for line in lines)
    return element


def find_boxes(bodies: list[Element]) -> list[Element]:
    """For each post body, the largest enclosing element that contains no other body.

    A box is at most one level further from its body than is typical for the thread.
    """
    chains = []
    for number, body in enumerate(bodies):
        before = bodies[number - 1].index if number else -1
        after = bodies[number + 1].index if number + 1 < len(bodies) else -1
        chain = [body]
        for outer in body.ancestors(16):
            if outer.index <= before < outer.end or outer.index <= after < outer.end:
                break
            chain.append(outer)
        chains.append(chain)
    usual = sorted(map(len, chains))[len(chains) // 2 if len(chains) > 2 else 0]
    return [chain[: usual + 1][-1] for chain in chains]


def is_signed_below(outline: Outline, boxes: list[Element]) -> bool:
    """Whether the boxes are in a flat list with their bylines, and each byline follows its box."""
    elements, first, second, last = outline.elements, boxes[0], boxes[1], boxes[-1]
    if first.end == second.index or last.end == len(elements) or first.parent is not last.parent:
        return False

    def kind_before(box: Element) -> Kind | None:
        before = elements[box.index - 1]
        return next((kind_of(e) for e in (before, *before.ancestors(12)) if e.parent is box.parent), None)

    is_followed = elements[last.end].parent is last.parent and kind_of(elements[last.end]) == kind_of(
        elements[first.end]
    )
    return is_followed and kind_before(first) != kind_before(second)


def nest(posts: list[DraftPost]) -> None:
    """Sets each post's parent. A reply is nested deeper than its parent, inside the element around the parent's box."""
    depths = [sum(1 for _ in post.body.ancestors(256)) for post in posts]
    stack: list[int] = []
    for number, post in enumerate(posts):
        while stack:
            opened = posts[stack[-1]].box.parent
            if opened is not None and opened.contains(post.box) and depths[stack[-1]] < depths[number]:
                break
            stack.pop()
        post.parent = stack[-1] if stack else None
        stack.append(number)
    if len(posts) > 2 and all(post.parent == 0 for post in posts[1:]):
        # The replies merely have a wrapper that the opening post lacks.
        for post in posts:
            post.parent = None


def nest_by_indent(posts: list[DraftPost]) -> None:
    """Sets the parents in a flat list, where a reply is only indented further than the post that it answers."""
    if any(post.parent is not None for post in posts):
        return
    stack: list[tuple[int, int]] = []
    for number, post in enumerate(posts):
        indent = _indent(post)
        while stack and stack[-1][0] >= indent:
            stack.pop()
        post.parent = stack[-1][1] if stack else None
        stack.append((indent, number))


def _indent(post: DraftPost) -> int:
    if margin := INDENT.search(post.box.get("style")):
        return int(margin[1])
    for element in post.outline.elements[post.box.index : min(post.box.index + 8, post.body.index)]:
        if (depth := element.get("indent") or element.get("data-depth"))[:3].isdecimal():
            return int(depth[:3])
    return 0
