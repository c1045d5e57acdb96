"""Tells a full stop that ends a sentence from one after an abbreviation, an ordinal or a list's number."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from folkways.conf.pack import load_pack

REACH = 48
"""The characters before a stop that are read."""

_LIST_NUMBER = re.compile(r"\(?(?:\d{1,3}|[A-Za-z]|[ivx]{2,4})\.")
_OPENING_MARKS = "([\"“„«'‘"
_LAST_PART = re.compile("[.'’(/]")
_NUMBER = re.compile(r"(?:\d{1,2}\.[-–/]?)*\d{1,4}|[IVX]{1,6}")
_FIRST_WORD = re.compile(r"\w*")
# The rest of `J.-C.` or `ق.م`. Korean and the unspaced scripts have whole words of this length.
_NEXT_INITIAL = re.compile(r"-\w|(?=[^\W\d])[a-\u0dff]{1,2}(?:[.\s]|$)")
_AND_OTHERS = ("al", "coll")
_CITATION = re.compile(r"\s+[\[(]|\s*[,;:.]")


class _Rules(NamedTuple):
    titles: frozenset[str]
    abbreviations: frozenset[str]
    last_words: frozenset[str]
    """The last word of each title and abbreviation."""
    before_ordinals: re.Pattern[str] | None
    after_ordinals: re.Pattern[str] | None
    stop_words: frozenset[str]


def goes_on(before: str, marks: str, after: str, language: str) -> bool:
    """Whether a sentence continues in `after`. `before` ends in a full stop, and `marks` is what lies between them.

    That is space, footnote marks, or nothing.
    """
    rules, last = _rules(language), before[before.rfind(" ") + 1 : -1]
    if marks and " " in before and last.isalpha() and last not in rules.last_words and not last.isupper():
        return False  # Nearly every stop ends here.
    if _LIST_NUMBER.fullmatch(before):
        return True
    words = before[-REACH:].rsplit(None, 2)
    if not (written := words[-1][:-1]):
        return False
    first = after[0]
    previous, word = words[-2] if len(words) > 1 else "", written.lstrip(_OPENING_MARKS) or written[-1]
    if _NUMBER.fullmatch(word):
        return _is_ordinal(previous, word, marks, after, rules)
    # The last part of `l'av`, `a.n` or `Prof.Dr` counts too.
    forms = {word, _LAST_PART.split(word)[-1], f"{previous} {word}"}
    if not rules.titles.isdisjoint(forms):
        return True
    if word in _AND_OTHERS and previous.endswith("et"):
        return not first.isupper() or bool(_CITATION.match(marks + first))
    if not rules.abbreviations.isdisjoint(forms):
        return first.islower() or first.isdecimal() or first in "([,;:"
    is_short = 1 <= len(word.rpartition(".")[2]) <= 2
    return is_short and not marks and not first.isupper() and bool(_NEXT_INITIAL.match(after))


def _is_ordinal(previous: str, number: str, marks: str, after: str, rules: _Rules) -> bool:
    if not marks and (after[0] in "ºª°-–/" or re.match(r"(?:er|[oa]s?)\b", after)):
        return True
    if rules.before_ordinals is None or marks.strip():
        return False
    following = _FIRST_WORD.findall(after[:REACH])[0]
    if following.islower():
        return True
    if following.istitle() and following.lower() in rules.stop_words:
        return False
    is_year = len(number) == 4 and number.isdecimal() and not following.isdecimal()
    is_named = rules.after_ordinals is not None and rules.after_ordinals.fullmatch(following)
    return not is_year and bool(is_named or rules.before_ordinals.fullmatch(previous.lstrip('(„“"')))


@cache
def shared_words() -> dict[str, tuple[str, ...]]:
    """The lists of `sentences.yaml`, which apply to every language."""
    source = Path(__file__).with_name("sentences.yaml").read_text("utf-8")
    lists = yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return {name: tuple(words) for name, words in lists.items()}


@cache
def _rules(language: str) -> _Rules:
    pack = load_pack(language)
    own = pack.sentences
    titles = _spellings(own.titles + shared_words()["titles"])
    abbreviations = _spellings(own.abbreviations + shared_words()["abbreviations"])
    return _Rules(
        titles,
        abbreviations,
        frozenset(form.rpartition(" ")[2] for form in (*titles, *abbreviations, *_AND_OTHERS)),
        _pattern(own.before_ordinals),
        _pattern(own.after_ordinals),
        frozenset(pack.stop_words),
    )


def _spellings(words: Iterable[str]) -> frozenset[str]:
    """Each word as listed and, unless it is a single letter, with a capital and in capitals."""
    return frozenset(
        form for word in words for form in ((word, word.capitalize(), word.upper()) if len(word) > 1 else (word,))
    )


def _pattern(terms: tuple[str, ...]) -> re.Pattern[str] | None:
    return re.compile("|".join(re.escape(term).replace(r"\*", ".*") for term in terms), re.I) if terms else None
