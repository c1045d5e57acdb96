"""Finds many terms in a text at once, and checks their word boundaries. Invisible characters are skipped."""

from collections.abc import Hashable, Iterable
from typing import Generic, NamedTuple, TypeVar

from folkways.udfs.text import trie
from folkways.udfs.text.characters import IGNORABLE
from folkways.udfs.text.codepoints import code_points, utf32
from folkways.udfs.text.indexed import Indexed

Value = TypeVar("Value", bound=Hashable)

LONGEST_TERM = 200
"""A longer term is matched by its beginning. That bounds the work when the terms are a crawled page's own names."""


class Term(NamedTuple, Generic[Value]):
    """A text to find, and the value to return for it."""

    text: str
    value: Value
    open_left: bool = False
    """Whether the term may begin inside a word."""
    open_right: bool = False
    """Whether the term may end inside a word."""


class Matcher(Generic[Value]):
    """Finds terms. Where they overlap, the leftmost and longest wins, unless `overlapping` asks for all of them."""

    def __init__(self, terms: Iterable[Term[Value]], *, caseless: bool = False, overlapping: bool = False) -> None:
        cut = (term if len(term.text) <= LONGEST_TERM else _beginning(term) for term in terms)
        terms = [term for term in cut if term.text.strip(IGNORABLE)]
        numbers: dict[Value, int] = {}
        values = [numbers.setdefault(term.value, len(numbers)) for term in terms]
        sides = [term.open_left * trie.OPEN_LEFT | term.open_right * trie.OPEN_RIGHT for term in terms]
        arrays, self._starts_anywhere = trie.build([term.text for term in terms], values, sides, caseless)
        self._values, self._arguments = list(numbers), (trie.table(caseless), caseless, overlapping, *arrays)

    def find(self, text: str) -> list[tuple[int, int, Value]]:
        """The start, end and value of each match, in order. Terms that match the same span all count."""
        if isinstance(text, Indexed) and not self._starts_anywhere:
            if text.places is None:
                points = code_points(text)
                starts, keys = trie.index(points, self._arguments[0], False)
                text.places = points, starts, keys
            found = trie.search(*text.places, *self._arguments)
        else:
            found = trie.text_search()(utf32(text), self._starts_anywhere, *self._arguments)
        values = self._values
        return [(start, end, values[value]) for start, end, value in found] if found else []


def _beginning(term: Term[Value]) -> Term[Value]:
    return term._replace(text=term.text[:LONGEST_TERM], open_right=True)
