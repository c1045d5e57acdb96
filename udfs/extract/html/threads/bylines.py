"""Recognises a post's byline (its author and date) without relying on any particular site's markup."""

import re
from collections import defaultdict
from functools import lru_cache
from itertools import compress, pairwise

import numpy as np
from numba import njit

from folkways.udfs.extract.html.elements import Element
from folkways.udfs.extract.html.names import NAME_CACHE_SIZE, names_of
from folkways.udfs.extract.html.outline import Outline
from folkways.udfs.extract.html.template_terms import find_template_terms, is_template_term, template_lists
from folkways.udfs.extract.html.threads.layout import Kind, kind_of
from folkways.udfs.extract.html.vocabulary import Vocabulary
from folkways.udfs.extract.html.walk import LINK
from folkways.udfs.text.codepoints import Array

MAX_NAME = 40
MAX_BYLINE = 120
PROFILE = Vocabulary(
    "u user users member members memberlist profile profiles profil perfil people usuario usuarios mitglied membre "
    "membres showuser userid memberid uid author space mypage membro uye"
)
AUTHOR_NAMES = Vocabulary(
    "user usr fn nick name by creator member autor auteur pseudo uname",
    "author user-name user-id nickname poster commenter writer display-name full-name screen-name",
)
NOT_AUTHOR_NAMES = Vocabulary(
    "title rank count posts date time location avatar badge group status role reputation info level lv tag icon ip"
)
AUTHOR_ATTRIBUTES = ("usercard", "data-hovercard", "data-nick", "data-username", "data-user-id", "data-uid")
DIGIT = re.compile(r"\d")
AGE = re.compile(r"(?:^|[·•|] ?)\d\d? ?([^\d\s.·•|]{1,8})\.?(?:$| ?[·•|])")
DIGIT_DATE = re.compile(
    r"\d:\d\d|\d[./-]\d\d?[./-]\d|\d ?[年月년월]|\b\d\d?\D{3,16}(?:19|20|25)\d\d\b"
    r"|\b\d\d?(?:st|nd|rd|th)?,? '?\d\d(?:\d\d)?\b"
    r"|^\d\d? ?(?:[smhdwy]|mo|min|hr|yr)s?\.?$|^\w{3,9}\.? \d\d?$|^\d\d? \w{3,9}\.?$|(?:^| )[0-3]\d[/-][0-3]\d$"
)


@lru_cache(maxsize=NAME_CACHE_SIZE)
def _names_author(names: str) -> bool:
    return any(AUTHOR_NAMES.matches(name) and not NOT_AUTHOR_NAMES.matches(name) for name in names.split())


def is_profile_link(element: Element) -> bool:
    """Whether the element links to what looks like a user's page."""
    return element.tag == "a" and _is_profile(element.get("href"))


def _is_profile(href: str) -> bool:
    href = href[:200].lower()
    return "/@" in href or "/~" in href or PROFILE.matches(href)


def link_of(outline: Outline, name: Element) -> str:
    """The address that a name links to, or an empty string."""
    near = (name, *outline.elements[name.index + 1 : min(name.end, name.index + 4)], *name.ancestors(4))
    return next((element.get("href") for element in near if element.tag == "a"), "")


def find_authors(outline: Outline) -> dict[Element, int]:
    """The short elements that look like user names, each with a score.

    An author-like class or attribute, or a leading `@`, scores 1, a link to a profile 2, and both together 3.
    """
    dom, pieces = outline.dom, outline.pieces
    declared = set(dom.with_value("itemprop", {"author"})).union(*map(dom.having, AUTHOR_ATTRIBUTES))
    short, bit = _short_elements(outline.table), AUTHOR_NAMES.bit
    columns = (outline.table[name].take(short).tolist() for name in ("node", "marks", "start"))
    links = outline.table["node"].take(short[outline.table["traits"].take(short) & LINK > 0])
    profiles = set(compress(links.tolist(), map(_is_profile, dom.values(links, "href"))))
    authors = {}
    for index, node, marks, start in zip(short.tolist(), *columns, strict=True):
        is_named = (
            (marks & bit and _names_author(names_of(dom, node)))
            or node in declared
            or (pieces[start][:1] == "@" and dom.attributes(node))
        )
        if is_named or node in profiles:
            authors[outline.elements[index]] = bool(is_named) + 2 * (node in profiles)
    return authors


@njit(cache=True)
def _short_elements(elements: Array) -> Array:
    """The indexes of the elements that are short enough for a name, apart from those in a list of links."""
    found, count, index = np.empty(len(elements), np.int64), 0, 0
    while index < len(elements):
        element = elements[index]
        is_links = element.chars == element.linked and (element.last - element.first > 6 or element.chars > MAX_BYLINE)
        if 0 < element.chars <= MAX_NAME and not is_links:
            found[count] = index
            count += 1
        index = element.end if is_links else index + 1
    return found[:count]


@lru_cache(maxsize=NAME_CACHE_SIZE)
def is_date(text: str) -> bool:
    """Whether a short text gives a date or a time."""
    if len(text) < 60 and (age := AGE.search(text)) and is_template_term(age[1], "ages"):
        return True
    if len(text) >= 160 or _has_digit_date(text):
        return len(text) < 160
    # Without a number or a space, a word such as `today` is a date only if it is nearly all of the text.
    slack = 60 if " " in text or DIGIT.search(text) else 3
    hits = find_template_terms(text) if len(text) < 60 else []
    return any(hit.label == "dates" and len(text) - len(hit.term) <= slack for hit in hits)


def _has_digit_date(text: str) -> bool:
    return DIGIT.search(text) is not None and DIGIT_DATE.search(text) is not None


def marks_date(element: Element) -> bool:
    """Whether the markup shows a date: a `<time>` tag, or a full date in the tooltip of text such as `just now`."""
    return element.tag == "time" or bool(title := element.get("title")) and _has_digit_date(title[:60])


def has_date(outline: Outline, body: Element, frame: list[Element]) -> bool:
    """Whether any element of `frame`, the elements around a post's body, is a date or shares a line with one."""
    for element in frame:
        if marks_date(element):
            return True
        if 0 < element.chars < 160 and not element.contains(body):
            line = outline.lines[min(element.first, len(outline.lines) - 1)]
            if is_date(outline.text(element)) or is_date(line.text):
                return True
    return False


def start_of_bylines(outline: Outline, authors: dict[Element, int]) -> int | None:
    """The line where a series of bylines starts: different names of one kind, with a date and unlinked text between."""
    groups: dict[Kind, list[Element]] = defaultdict(list)
    for author in authors:
        groups[kind_of(author)].append(author)
    for group in groups.values():
        for author, following in pairwise(group[:12]):
            # A one-line comment is on the line of its author's name.
            start = author.first + (following.first > author.first + 1)
            between = outline.lines[start : min(following.first, author.first + 30)]
            if any(line.size > 10 and line.link_share < 0.5 for line in between):
                near = outline.lines[max(author.first - 2, 0) : author.first + 1] + between
                beside = outline.elements[author.index : min(following.index, author.index + 12)]
                if outline.text(author) != outline.text(following) and (
                    any(map(marks_date, beside)) or any(is_date(line.text) for line in near)
                ):
                    return max(group[0].first - 2, 0)
    return None


def is_anonymous(name: str) -> bool:
    """Whether any visitor may post under the name."""
    return is_template_term(name, "anonymous") or "nameless" in template_lists(name)


def bare_name(byline: str) -> str:
    """An author's name without the `says:` that may follow it."""
    name = " ".join(byline.split())[: 2 * MAX_NAME].strip(" :：,@")
    start, _, last = name.rpartition(" ")
    return start if start and "attributions" in template_lists(last) else name
