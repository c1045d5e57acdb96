"""Counts of a pack's terms, which the heads read beside the embedding. They matter most where the encoder is weak."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np
from ahocorasick_rs import AhoCorasick
from numpy.typing import NDArray

from folkways.conf.pack import load_pack, pack_languages
from folkways.udfs.lexicon import continues_word, fold

GROUPS = ("customs", "festivals", "dishes", "address", "expected", "forbidden", "customary", "pronouns", "speech")
"""The columns before those of the topics."""


def term_groups(language: str, topics: Sequence[str]) -> list[tuple[str, ...]]:
    """The terms that each column counts."""
    pack = load_pack(language)
    marks, cues = pack.marks, pack.norm_cues
    address = marks.honorifics + marks.kin_terms + tuple(term for level in marks.registers.values() for term in level)
    groups = [pack.customs, marks.festivals, marks.dishes, address, cues.expected, cues.forbidden, cues.customary]
    return [*groups, pack.speech.pronouns, pack.speech.verbs, *(pack.topics.get(topic, ()) for topic in topics)]


def count_terms(texts: Sequence[str], languages: Sequence[str], topics: tuple[str, ...]) -> NDArray[np.float32]:
    """A row for each text, and a column for each of `GROUPS` and each topic."""
    counts = np.zeros((len(texts), len(GROUPS) + len(topics)), np.float32)
    rows_of = defaultdict(list)
    for row, language in enumerate(languages):
        rows_of[language].append(row)
    for language in rows_of.keys() & set(pack_languages()):
        rows = rows_of[language]
        counts[rows] = _counter(language, topics).count([texts[row] for row in rows])
    return counts


class TermCounter:
    """Matches as `Lexicon` does, but counts overlapping terms too, and does a whole batch in one pass.

    A call of `Lexicon.find` for each sentence would take longer than the encoder does on a GPU.
    """

    def __init__(self, groups: Sequence[Sequence[str]]) -> None:
        columns_of: dict[tuple[str, bool, bool], set[int]] = defaultdict(set)
        for column, terms in enumerate(groups):
            for term in terms:
                if bare := fold(unicodedata.normalize("NFC", term)).strip("*"):
                    left = not term.startswith("*") and continues_word(bare[0])
                    right = not term.endswith("*") and continues_word(bare[-1])
                    columns_of[bare, left, right].add(column)
        self._matcher = AhoCorasick([bare for bare, _, _ in columns_of]) if columns_of else None
        self._bounded = np.array([(left, right) for _, left, right in columns_of], bool)
        self._columns = np.zeros((len(columns_of), len(groups)), np.float32)
        for index, columns in enumerate(columns_of.values()):
            self._columns[index, list(columns)] = 1

    def count(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A row for each text, and a column for each group."""
        counts = np.zeros((len(texts), self._columns.shape[1]), np.float32)
        joined = fold("\n".join(["", *texts, ""]))
        matches = self._matcher.find_matches_as_indexes(joined, overlapping=True) if self._matcher else []
        if not matches:
            return counts
        term, start, end = np.array(matches).T
        points = np.frombuffer(joined.encode("utf-32-le"), np.uint32)
        outside, place = np.unique(points[np.stack([start - 1, end], axis=1)], return_inverse=True)
        joined_on = np.array([continues_word(chr(point)) for point in outside])[place.reshape(-1, 2)]
        whole = ~(joined_on & self._bounded[term]).any(axis=1)
        row = np.searchsorted(np.cumsum([len(text) + 1 for text in texts]), start[whole])
        rows, first = np.unique(row, return_index=True)  # Matches come in the text's order.
        if len(rows):
            counts[rows] = np.add.reduceat(self._columns[term[whole]], first)
        return counts


@cache
def _counter(language: str, topics: tuple[str, ...]) -> TermCounter:
    return TermCounter(term_groups(language, topics))
