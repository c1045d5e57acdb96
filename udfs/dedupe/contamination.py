"""Finds benchmark questions inside texts, in any script."""

from collections.abc import Sequence
from typing import NamedTuple

import regex
from ahocorasick_rs import AhoCorasick

from folkways.udfs.text.normal_forms import normalize

MIN_LETTERS = 24
"""A shorter question, such as "Who is he?", occurs in many texts by chance, so it matches only a whole text."""
_BETWEEN_WORDS = regex.compile(r"[^\p{L}\p{M}\p{N}]+")
_WIDE = regex.compile(r"[\p{Han}\p{Hangul}]")


class Question(NamedTuple):
    """One question of one benchmark."""

    benchmark: str
    question_id: str
    text: str


def bare(text: str) -> str:
    """The text's letters, combining marks and digits only, case-folded and in NFKC."""
    return _BETWEEN_WORDS.sub("", normalize("NFKC", text).casefold())


class Questions:
    """A matcher that searches a text for many questions in one pass."""

    def __init__(self, questions: Sequence[Question]) -> None:
        self._by_letters = {bare(question.text): question for question in sorted(questions, reverse=True)}
        self._by_letters.pop("", None)
        long = [key for key in self._by_letters if len(key) + 2 * len(_WIDE.findall(key)) >= MIN_LETTERS]
        self._matcher = AhoCorasick(long) if long else None

    def first_in(self, text: str) -> Question | None:
        """The first question that the text contains."""
        letters = bare(text)
        found = self._matcher.find_matches_as_strings(letters) if self._matcher else []
        return self._by_letters.get(found[0] if found else letters)
