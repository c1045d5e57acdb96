"""Finds a pack's terms in text, in one pass, in scripts with and without spaces."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from folkways.udfs.text.characters import fold
from folkways.udfs.text.normal_forms import normalize


class Hit(NamedTuple):
    """A term found at `text[start:end]`."""

    start: int
    end: int
    label: str
    term: str


_new = tuple.__new__  # Takes a third of the time of `Hit(...)`.


class Lexicon:
    """Labelled terms that match whole words in any case. A `*` at either end lets the word continue on that side."""

    def __init__(self, terms: Mapping[str, Iterable[str]]) -> None:
        # Imported here, so that commands which match nothing need not load numba.
        from folkways.udfs.text.matching import Matcher, Term

        entries = []
        for label in sorted(terms):
            for term in terms[label]:
                bare = fold(normalize("NFC", term)).strip("*")
                entries.append(Term(bare, (label, bare), term.startswith("*"), term.endswith("*")))
        self._matcher = Matcher(entries, caseless=True)

    def find(self, text: str) -> list[Hit]:
        """Hits in order. Where terms overlap, the leftmost and longest wins, and gives one hit for each label."""
        found = self._matcher.find(text)
        return [_new(Hit, (start, end, label, term)) for start, end, (label, term) in found] if found else []
