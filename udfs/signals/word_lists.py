"""Searches a page for the terms in some of its pack's word lists."""

from functools import cache

from folkways.conf.pack import load_pack
from folkways.udfs.text.indexed import ends
from folkways.udfs.text.lexicon import Lexicon

REACH = 10_000
"""How many characters are searched at each end of a long text."""


def searched_part(text: str) -> str:
    """The whole of a short text, or both ends of a long one."""
    return ends(text, REACH, REACH)


def find_terms(text: str, language: str, fields: tuple[str, ...]) -> list[list[str]]:
    """For each pack field, the term of every occurrence.

    English terms are searched for in every language, because spam and chatbots use them everywhere.
    """
    hits = _lexicon(language, fields).find(searched_part(text))
    return [[hit.term for hit in hits if hit.label == field] for field in fields]


@cache
def _lexicon(language: str, fields: tuple[str, ...]) -> Lexicon:
    own, english = load_pack(language), load_pack("eng")
    return Lexicon({field: getattr(own, field) + getattr(english, field) for field in fields})
