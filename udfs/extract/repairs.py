"""Repairs all the text of a record: its body, title and posts, or a dataset's turns and labels."""

import html
import re
from collections.abc import Callable
from dataclasses import replace

from folkways.udfs.extract.page import Page, Post, Supplied
from folkways.udfs.text.repair import MOJIBAKE, repair
from folkways.udfs.text.repair.mojibake import without_mojibake

_ENTITY = re.compile(r"&#?\w{2,8};")


def repaired_html(page: Page, source: str, extract: Callable[[bytes], Page]) -> tuple[Page, list[str]]:
    """The page and the names of its repairs.

    Mojibake is repaired in the HTML, which is extracted again: extraction takes some of its characters for spaces.
    """
    fixed, _, made = repaired(page, None)
    if MOJIBAKE not in made:
        return fixed, made
    decoded = without_mojibake(_ENTITY.sub(_unescaped, source))
    fixed, _, more = repaired(extract(decoded.encode("utf-8", "replace")), None)
    return fixed, sorted({MOJIBAKE, *more})


def repaired(page: Page, supplied: Supplied | None) -> tuple[Page, Supplied | None, list[str]]:
    """The page, what a dataset supplied with it, and the names of their repairs."""
    posts = page.thread.posts if page.thread else ()
    turns, labels = (supplied.turns, supplied.labels) if supplied else ((), ())
    texts = [page.text, page.title, *(text for post in (*posts, *turns) for text in (post.speaker, post.text))]
    given = list(dict.fromkeys(filter(None, [*texts, *(label.value for label in labels)])))
    results, made = repair(given)
    if not made:
        return page, supplied, made
    fixed = {"": ""} | dict(zip(given, results, strict=True))

    def fixed_posts(posts: tuple[Post, ...]) -> tuple[Post, ...]:
        return tuple(replace(one, speaker=one.speaker and fixed[one.speaker], text=fixed[one.text]) for one in posts)

    thread = replace(page.thread, posts=fixed_posts(posts)) if page.thread else None
    page = replace(page, text=fixed[page.text], title=page.title and fixed[page.title], thread=thread)
    labels = tuple(label._replace(value=fixed[label.value]) for label in labels)
    return page, replace(supplied, turns=fixed_posts(turns), labels=labels) if supplied else None, made


def _unescaped(entity: re.Match[str]) -> str:
    """Only an ASCII character can be markup, so any other is safe to write out."""
    character = html.unescape(entity[0])
    return character if len(character) == 1 and not character.isascii() else entity[0]
