"""Recognises the author and the date that head a post, on any site."""

import re
from functools import lru_cache

from folkways.udfs.html.names import any_word, spell
from folkways.udfs.html.outline import Element, Outline
from folkways.udfs.html.wording import wording

MAX_NAME = 40
PROFILE = re.compile(
    r"(?:^|[/?&=_.-])(?:u|users?|members?|memberlist|profiles?|profil|perfil|people|usuarios?|mitglied|membres?|space|"
    r"showuser|user_?id|member_?id|uid|author)(?:[/=_.?-])|/[@~]\w",
    re.IGNORECASE,
)
AUTHOR_NAMES = any_word(
    "user usr fn nick name by creator member autor auteur pseudo uname", "author user-?name nickname poster commenter"
)
NOT_AUTHOR_NAMES = any_word("title rank count posts date time location avatar badge group status role reputation info")
DIGIT_DATE = re.compile(
    r"\d:\d\d|\d[./-]\d\d?[./-]\d|\d ?[年月년월]|\b\d\d?\D{3,16}(?:19|20|25)\d\d\b|\b\d\d?(?:st|nd|rd|th)?,? '?\d\d(?:\d\d)?\b"
    r"|^\d\d? ?(?:[smhdwy]|mo|min|hr|yr)s?\.?$|^\w{3,9}\.? \d\d?$|^\d\d? \w{3,9}\.?$"
)


@lru_cache(maxsize=1 << 14)
def _names_author(words: str) -> bool:
    return any(AUTHOR_NAMES.search(word) and not NOT_AUTHOR_NAMES.search(word) for word in words.split())


def author_evidence(element: Element) -> int:
    """How strongly a short element claims to be a user's name: 0 to 3."""
    if not element.attributes or not 0 < element.chars <= MAX_NAME:
        return 0
    is_profile = element.tag == "a" and PROFILE.search(element.get("href")[:300]) is not None
    return 2 * is_profile + (element.get("itemprop") == "author" or _names_author(spell(element)))


def is_date(text: str) -> bool:
    """Whether a short text gives a date or a time."""
    return len(text) < 160 and (DIGIT_DATE.search(text) is not None or len(text) < 60 and "dates" in wording(text))


def has_date(outline: Outline, elements: list[Element]) -> bool:
    """Whether any of the elements is or holds a date."""
    return any(
        element.tag == "time" or 0 < element.chars < 160 and is_date(outline.text(element)) for element in elements
    )


def bare_name(byline: str) -> str:
    """An author's name without the `says:` that may follow it."""
    name = " ".join(byline.split())[: 2 * MAX_NAME].strip(" :：,@")
    start, _, last = name.rpartition(" ")
    return start if start and "attributions" in wording(last) else name
