"""Finds the threads of anonymous boards, where a line such as `12: Name 2021/05/12 10:00 ID:a1B2` heads each post."""

import re
from itertools import pairwise

from folkways.udfs.extract.html.elements import Element
from folkways.udfs.extract.html.outline import Outline
from folkways.udfs.extract.html.threads.draft import MAX_POSTS, DraftPost
from folkways.udfs.extract.html.threads.layout import stretch

HEADER = re.compile(
    r"(\d{1,4})(?!\d) ?[:：.]? ?(?:\w{2,4}[:：] ?)?(\D.{0,60}?)[ :：]*(?:\w{3}[:：] ?)?"
    r"(?:20)?\d\d[/年-]\d\d?[/月-]\d\d?\D{1,8}\d\d?:\d\d"
)
POSTER_ID = re.compile(r"(?<![A-Za-z])ID[:：] ?(?!\d+\b)([\w+/.]{4,20})", re.ASCII)
NUMBER = re.compile(r"#?(\d{1,4})(?!\d|[/.:-]\d)")
MAX_HEADER = 160
MIN_POSTS = 3


def numbered_posts(outline: Outline) -> list[DraftPost]:
    """The posts under numbered headers. Sites that republish a thread keep the headers but not the markup."""
    lines = outline.lines
    headers = [
        (number, match)
        for number, line in enumerate(lines)
        if "0" <= line.text < ":"
        and ":" in line.text
        and len(line.text) < MAX_HEADER
        and (match := HEADER.match(line.text))
    ]
    # A ranking of articles is numbered and dated too, but its titles never repeat and have no ID.
    is_signed = len({match[2] for _, match in headers}) < len(headers) or any(
        POSTER_ID.search(match.string) for _, match in headers
    )
    if len(headers) < MIN_POSTS or not is_signed:
        return []
    posts = []
    for (number, match), (following, _) in pairwise([*headers, (len(lines), headers[0][1])]):
        if number + 1 < following:
            body = _body(outline, number + 1, following)
            posts.append(DraftPost(outline, body, stretch(outline, number, body.last), match[2].strip(" :：")))
    # A table of topics or of files has numbered and dated rows too, with nothing or only links between them.
    if sum(post.body.linked < post.body.chars for post in posts) < max(MIN_POSTS, 0.6 * len(headers)):
        return []
    if len(posts) > MAX_POSTS:
        posts[MAX_POSTS - 1].truncated += ("posts",)
    return posts[:MAX_POSTS]


def _body(outline: Outline, first: int, limit: int) -> Element:
    """The element that follows a header, or else the lines that follow it in the same element."""
    block = outline.elements[outline.lines[first].block]
    body = None
    for outer in (block, *block.ancestors(8)):
        if outer.first < first or outer.last > limit:
            break
        body = outer
    if body is not None and body.tag != "p":
        return body
    holder = (body.parent if body else None) or block
    return stretch(outline, first, min(limit, holder.last))


def identify_posters(posts: list[DraftPost]) -> None:
    """Reads each post's number, and takes the ID in its header as its author: on such boards many share one name."""
    headers = []
    for post in posts:
        lines = post.outline.lines[max(post.box.first - (post.box is post.body), 0) : post.body.first]
        headers.append(" ".join(line.text[:MAX_HEADER] for line in lines[-4:]))
        if number := NUMBER.match(headers[-1]):
            post.number = int(number[1])
    ids = [POSTER_ID.search(header) for header in headers]
    if 2 * sum(map(bool, ids)) > len(posts):
        for post, match in zip(posts, ids, strict=True):
            if match:
                post.aliases += (post.author,) if post.author else ()
                post.author = match[1].removesuffix(".net")
