"""Recovers an opening post that is laid out as an article, differently from the replies below it."""

from bisect import bisect_left
from os.path import commonprefix

from folkways.udfs.extract.html.elements import Element, Line
from folkways.udfs.extract.html.names import Role
from folkways.udfs.extract.html.outline import Outline
from folkways.udfs.extract.html.threads.bylines import MAX_NAME, is_date, is_profile_link, link_of, marks_date
from folkways.udfs.extract.html.threads.discussion import DISCUSSION_NAMES
from folkways.udfs.extract.html.threads.draft import DraftPost
from folkways.udfs.extract.html.threads.layout import BODY_NAMES, base_name, kind_of, stretch
from folkways.udfs.extract.html.traits import HEADINGS
from folkways.udfs.extract.html.vocabulary import Vocabulary

BYLINE_REACH = 6
"""The most lines by which the opening post's byline may be above the title, or below the text."""
UNTITLED_REACH = 40
"""How many lines above the replies are searched on a page that shows no title."""
LABEL_SIZE = 12
ANSWER_NAMES = Vocabulary("", "answer")


def find_opening(outline: Outline, posts: list[DraftPost], title: str, marked: dict[Element, int]) -> DraftPost | None:
    """The text between the title and the first reply, if it has a byline. Requiring one keeps out site notices."""
    end = posts[0].box.first
    heading = _title_line(outline, end, title)
    start = max(end - UNTITLED_REACH if heading is None else heading - BYLINE_REACH, 0)
    near = outline.elements[bisect_left(outline.table["first"], start) : posts[0].box.index]
    names = {post.author for post in posts}
    claims = {
        element: claim
        for element in near
        if 0 < element.chars <= MAX_NAME and element.first < end and element.first != heading or element in marked
        if (claim := marked.get(element, 0) + 2 * is_member(element, posts) + 2 * (outline.text(element) in names))
        and not is_date(outline.text(element))
    }
    if not claims or not (any(is_date(line.text) for line in outline.lines[start:end]) or any(map(marks_date, near))):
        return None
    # A microblog's title is made from the post's own words.
    is_untitled = heading is None or outline.lines[heading].tag not in HEADINGS
    byline = max(claims, key=lambda element: (claims[element], heading is None or element.first >= heading - 2))
    if heading is None and not is_member(byline, posts):
        return None
    top = byline.first if heading is None else heading
    body = _body(outline, top + 1, end, byline)
    if heading is not None and is_untitled and byline.first < heading and is_member(byline, posts):
        body = _body(outline, heading, end, byline) if body is None or body.first > heading + 1 else body
    if body is None:
        return None
    if byline.first > body.last + BYLINE_REACH:
        byline = max((e for e in claims if e.first < body.first), key=claims.__getitem__, default=byline)
    author = outline.text(byline).partition("\n")[0]
    # Some forums name the thread's starter under the title, although the first post is laid out like the others.
    if author == posts[0].author and not _is_named(posts[0], DISCUSSION_NAMES):
        return None
    box = next((outer for outer in body.ancestors(8) if outer.contains(byline)), body)
    return DraftPost(outline, body, body if box.contains(posts[0].box) else box, author, byline=byline)


def title_as_question(outline: Outline, posts: list[DraftPost], title: str) -> DraftPost | None:
    """The title, for a question that has no other text."""
    heading = _title_line(outline, posts[0].box.first, title)
    if heading is None or not _is_named(posts[0], ANSWER_NAMES):
        return None
    body = stretch(outline, heading, heading + 1)
    return DraftPost(outline, body, body, None)


def is_member(name: Element, posts: list[DraftPost]) -> bool:
    """Whether the name is marked up as those of the replies' authors are, or links to the same kind of profile."""
    others = [post.byline for post in posts[:4] if post.byline]
    if base_name(name) and any(kind_of(other) == kind_of(name) for other in others):
        return True
    if not is_profile_link(name):
        return False
    shared = (commonprefix([name.get("href"), link_of(posts[0].outline, other)]) for other in others)
    return any(len(prefix.split("//")[-1].partition("/")[2] or prefix.partition("?")[2]) > 1 for prefix in shared)


def _is_named(post: DraftPost, names: Vocabulary) -> bool:
    between = (outer for outer in post.body.ancestors(16) if post.box.contains(outer))
    return any(map(names.matches_element, (post.body, *between, *post.box.ancestors(2))))


def _title_line(outline: Outline, end: int, title: str) -> int | None:
    """The last line before `end` that shows the title, by preference in a heading."""
    lines = outline.lines
    found = [
        number
        for number, line in enumerate(lines[:end])
        if (line.size > len(title) / 2 and line.text in title)
        or (len(title) > 4 and title in line.text and len(line.text) < len(title) + 30)
    ]
    return max(found, key=lambda n: (lines[n].tag in HEADINGS, lines[n].link_share < 0.5, n), default=None)


def _body(outline: Outline, start: int, end: int, byline: Element) -> Element | None:
    """The element around the best line of prose in `lines[start:end]` that adds the most prose to it."""

    def within(line: Line) -> list[Element]:
        element = outline.elements[line.block]
        return [outer for outer in (element, *element.ancestors(12)) if start <= outer.first and outer.last <= end]

    def is_prose(number: int, line: Line) -> bool:
        is_byline = number == byline.first and line.size < 120 or len(line.text) < 60 and is_date(line.text)
        is_aside = any(outer.role >= Role.BOILERPLATE and not outer.contains(byline) for outer in within(line))
        return line.link_share < 0.5 and not is_byline and not is_aside

    def claim(number: int) -> float:
        line = outline.lines[number]
        is_named = any(map(BODY_NAMES.matches_element, within(line)[:3]))
        return line.size * (3 if is_named else 1) / (1 + (number - start) / 20)

    prose = {n for n, line in enumerate(outline.lines[start:end], start) if is_prose(n, line)}
    best = max(sorted(prose), key=claim, default=None)
    if best is None or claim(best) < 20:
        return None

    def gain(element: Element) -> float:
        sizes = (outline.lines[n].size if n in prose else 0 for n in range(element.first, element.last))
        return sum(size - LABEL_SIZE for size in sizes)

    chain = [outer for outer in within(outline.lines[best]) if not outer.contains(byline)]
    if chain and chain[0].tag in ("p", "li", "pre") and len(chain) > 1:
        del chain[0]
    if chain and chain[-1].tag != "p":
        named = next((outer for outer in chain[:3] if BODY_NAMES.matches_element(outer)), chain[0])
        return max(chain[chain.index(named) :], key=gain)
    # The text has no element of its own, so it is the run of prose around that line.
    first, last = best, best + 1
    while first - 1 in prose:
        first -= 1
    while last in prose:
        last += 1
    return stretch(outline, first, last)
