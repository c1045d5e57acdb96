"""Parses a page once, and extracts its main text, declared metadata, thread and pictures from that one tree."""

from collections.abc import Mapping
from typing import Literal

from folkways.udfs.extract.html.article import main_text
from folkways.udfs.extract.html.boilerplate import with_boilerplate
from folkways.udfs.extract.html.head import Head
from folkways.udfs.extract.html.jsonld import Item, strings
from folkways.udfs.extract.html.markup import read_markup
from folkways.udfs.extract.html.outline import Outline, outline_of_text
from folkways.udfs.extract.html.parsing import parse_start
from folkways.udfs.extract.html.pictures.finder import find_pictures
from folkways.udfs.extract.html.threads.finder import find_draft
from folkways.udfs.extract.html.threads.posts import read_posts
from folkways.udfs.extract.html.title import find_title
from folkways.udfs.extract.html.trafilatura_text import trafilatura_text
from folkways.udfs.extract.page import Page, Thread

Extractor = Literal["fast", "trafilatura"]
EMPTY_SHELL = 300
"""A page with fewer characters of text may be filled in by JavaScript, so its JSON-LD is tried too."""


def extract(html: str | bytes, url: str | None, headers: Mapping[str, str], extractor: Extractor = "fast") -> Page:
    """Extracts a page from its HTML, which is text or UTF-8.

    The keys of `headers` must be lower case. Raises `TooComplex` if the page would take too long to parse.
    """
    tree, is_cut = parse_start(html)
    outline = Outline(tree)
    head = Head(outline.dom, url, headers)
    title, heading = find_title(head, outline)
    markup = with_boilerplate(read_markup(head, outline), head, outline, url)
    draft = find_draft(head, outline, title or "")
    posts = read_posts(draft, title or "") if draft else ()
    thread = Thread(draft.form, posts) if draft and len(posts) > 1 else None
    caps = {"tags"} if is_cut else set()
    truncated = tuple(sorted(caps.union(*(post.truncated for post in draft.posts)) if draft else caps))
    if draft and posts and draft.form != "comments":
        texts = [title if title != posts[0].text else None, *(post.text for post in posts)]
        bodies = [post.body for post in draft.posts if post.outline is outline and not post.holds_byline]
        pictures = find_pictures(head, outline, title, None, bodies)
        return Page("\n".join(filter(None, texts)), title, markup, thread, truncated, pictures)
    boxes = [post.box for post in draft.posts if post.outline is outline] if draft else []
    text, article = main_text(outline, heading, boxes)
    if extractor == "trafilatura" and (theirs := trafilatura_text(html.decode() if isinstance(html, bytes) else html)):
        # trafilatura sometimes takes the comments, and their authors' names, for the article.
        text = text if any(len(post.text) > 40 and post.text[:60] in theirs for post in posts[:20]) else theirs
    if len(text) < EMPTY_SHELL and len(declared := _declared_text(head.items)) > 2 * len(text):
        text = "\n".join(filter(None, [title, declared]))
    return Page(text, title, markup, thread, truncated, find_pictures(head, outline, title, heading, article))


def _declared_text(items: list[Item]) -> str:
    """The `articleBody` in the page's JSON-LD, unless it is marked as paywalled."""
    for item in items:
        if str(item.get("isAccessibleForFree")).lower() != "false":
            for body in strings(item, "articleBody"):
                return "\n".join(line.text for line in outline_of_text(body).lines)
    return ""
