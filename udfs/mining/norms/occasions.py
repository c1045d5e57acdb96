"""Finds the occasion that a norm belongs to, in the page's own words."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from folkways.conf.pack import load_pack
from folkways.udfs.mining.norms.wording import listed_words
from folkways.udfs.signals.places.archive import standard_of
from folkways.udfs.text.characters import continues_word, fold, letters
from folkways.udfs.text.lexicon import Hit, Lexicon

LONGEST = 40
"""A heading of up to this many letters that names an occasion is taken whole."""
_NEXT_WORD = re.compile(r" ((?:(?:of|de|del|da|do|des|du|ng|la|las|los|the) ){0,2})([^\W\d_][\w'’-]*)")
_MOST_WORDS, _ARTICLE = 3, 4


class Occasion(NamedTuple):
    """An occasion, and where the page names it: `sentence`, `heading` or `title`."""

    text: str | None = None
    source: str | None = None


def occasion_in(sentence: str, language: str) -> Occasion | None:
    """The occasion that the sentence itself names."""
    found = _named(sentence, occasion_terms(language).find(sentence))
    return Occasion(found, "sentence") if found else None


def occasion_above(heading: str | None, title: str | None, opening: str, language: str) -> Occasion:
    """From a heading, else the title. `opening` is the page's first sentence after its title."""
    for source, line in (("heading", heading), ("title", title)):
        if line and (hits := occasion_terms(language).find(line)):
            is_general = all(hit.label == "general" and hit.end - hit.start >= len(line) - 2 for hit in hits)
            if found := line.strip(" .:：") if letters(line) <= LONGEST and not is_general else _named(line, hits):
                return Occasion(found, source)
    # "Beltane is a festival ..." shows that a title names an occasion.
    is_defined = title and letters(title) <= LONGEST and fold(title) in fold(opening[: len(title) + _ARTICLE])
    if is_defined and any(hit.label == "general" for hit in occasion_terms(language).find(opening)):
        return Occasion(title, "title")
    return Occasion()


def _named(text: str, hits: Sequence[Hit]) -> str | None:
    """The first feast or named rite in the text, else its first kind of occasion."""
    kinds = []
    for hit in hits:
        end = _word_end(text, hit.end)
        if hit.label == "festival":
            return text[hit.start : end]
        if hit.label == "specific":
            kinds.append(text[hit.start : end])
        elif (named := _name_end(text, end)) > end and not text.istitle() and not text.isupper():
            return text[hit.start : named]
    return kinds[0] if kinds else None


def _word_end(text: str, end: int) -> int:
    """Where the word that a stem starts ends. Korean particles are left off."""
    if not "가" <= text[end - 1] <= "힣":
        while end < len(text) and continues_word(text[end]) and continues_word(text[end - 1]):
            end += 1
    return end


def _name_end(text: str, end: int) -> int:
    """Where the capitalised words after `end` stop, as in "fiesta de San Juan"."""
    for _ in range(_MOST_WORDS):
        if not (word := _NEXT_WORD.match(text, end)) or not word[2][0].isupper():
            break
        end = word.end()
    return end


@cache
def occasion_terms(language: str) -> Lexicon:
    """The words for occasions: `festival`, `specific` or `general`."""
    pack = load_pack(standard_of(language))
    listed = listed_words()[language].occasions if language in listed_words() else []
    specific = {*pack.occasions.specific, *listed}
    return Lexicon({"festival": pack.marks.festivals, "specific": specific, "general": pack.occasions.general})
