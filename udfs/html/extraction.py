"""One parse of a page, shared by its text, its markup and its thread."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from folkways.udfs.html.article import main_lines
from folkways.udfs.html.head import Head
from folkways.udfs.html.markup import read_markup
from folkways.udfs.html.outline import Element, Outline
from folkways.udfs.html.parsing import parse
from folkways.udfs.html.thorough import trafilatura_text
from folkways.udfs.html.threads.draft import Draft
from folkways.udfs.html.threads.finder import find_draft, finish_posts
from folkways.udfs.html.threads.replies import Message, read_messages
from folkways.udfs.html.title import find_title
from folkways.udfs.page import Page, Post, Thread

Extractor = Literal["fast", "trafilatura"]


def extract(html: str, url: str | None, headers: Mapping[str, str], extractor: Extractor = "fast") -> Page:
    """Reads a decoded page, given its headers by lower-case name. Raises `TooComplex` if it nests too deeply."""
    tree = parse(html)
    head, outline = Head(tree, url, headers), Outline(tree)
    title, heading = find_title(head, outline)
    draft = find_draft(head, outline)
    posts = read_posts(draft, outline, title, heading) if draft else ()
    thread = Thread(draft.form, posts) if draft and len(posts) > 1 else None
    if draft and posts and draft.form != "comments":
        text = "\n".join([*filter(None, [title]), *(post.text for post in posts)])
    else:
        text = trafilatura_text(html) if extractor == "trafilatura" else ""
        if not text or any(len(post.text) > 40 and post.text[:60] in text for post in posts[:20]):
            text = "\n".join(main_lines(outline, heading, _boxes(draft, outline)))
    return Page(text, title, read_markup(head, outline), thread)


def _boxes(draft: Draft | None, outline: Outline) -> list[Element]:
    return [post.box for post in draft.posts if post.outline is outline] if draft else []


def read_posts(draft: Draft, outline: Outline, title: str | None, heading: Element | None) -> tuple[Post, ...]:
    """The draft's finished posts, led by an opening post that is laid out as an article."""
    messages = read_messages(draft)
    if draft.lacks_opening and heading is not None:
        between = {line.text for line in outline.lines[heading.last : draft.posts[0].box.first] if line.size > 60}
        found = main_lines(outline, heading, _boxes(draft, outline)) if between else []
        if numbers := [number for number, line in enumerate(found) if line in between]:
            first = 0 if draft.form == "qa" else None
            messages = [replace(m, reply_to=first if m.reply_to is None else m.reply_to + 1) for m in messages]
            messages.insert(0, Message(None, found[numbers[0] : numbers[-1] + 1]))
    return finish_posts(messages, title or "")
