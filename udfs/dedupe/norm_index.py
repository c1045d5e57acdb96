"""Finds the norms that a norm could be grouped with, by exact search in blocks.

Vectors are rounded to integers whose dot products float32 holds exactly. So no result depends on how the rows were
batched, or on the machine's BLAS.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from folkways.conf.settings import GroupSettings
from folkways.udfs.dedupe.sameness import Statement, least_cosine
from folkways.udfs.text.codepoints import Array

SCALE = 4000
"""The length of a rounded unit vector. Its square is under 2^24, and a cosine changes by about 0.0001."""
SHELF = 4096
Match = tuple[float, int]
"""A cosine, and the number of a norm in the index."""


def rounded(vectors: Array) -> Array:
    """Unit vectors at the length `SCALE`."""
    return np.asarray(np.rint(vectors * SCALE), np.float32)


def nearest_first(matches: Iterable[Match], most: int) -> list[Match]:
    """The nearest few. Of two that are equally near, the earlier comes first."""
    return sorted(matches, key=lambda match: (-match[0], match[1]))[:most]


class NormIndex:
    """Norms, numbered in the order of their adding. Vectors are compared only between languages that may merge."""

    def __init__(self, settings: GroupSettings) -> None:
        self._settings, self._count = settings, 0
        self._shelves: dict[str, list[tuple[Array, list[int]]]] = defaultdict(list)
        self._worded: dict[tuple[object, ...], list[tuple[Array, int]]] = defaultdict(list)

    def add(self, statements: Sequence[Statement], vectors: Array) -> None:
        """Adds statements with their `rounded` vectors."""
        for statement, vector in zip(statements, vectors, strict=True):
            shelves = self._shelves[statement.language]
            if not shelves or len(shelves[-1][1]) == SHELF:
                shelves.append((np.empty((SHELF, len(vector)), np.int16), []))
            stored, numbers = shelves[-1]
            stored[len(numbers)] = vector
            self._worded[statement.words].append((stored[len(numbers)], self._count))
            numbers.append(self._count)
            self._count += 1

    def near(self, statements: Sequence[Statement], vectors: Array, most: int) -> list[list[Match]]:
        """For each statement, the nearest of those with its wording or with a cosine that could be enough."""
        found = [
            {(float(vector @ other) / SCALE**2, number) for other, number in self._worded.get(statement.words, ())}
            for statement, vector in zip(statements, vectors, strict=True)
        ]
        for row, matches in self._by_cosine([statement.language for statement in statements], vectors, most):
            found[row].update(matches)
        return [nearest_first(matches, most) if matches else [] for matches in found]

    def _by_cosine(self, languages: list[str], vectors: Array, most: int) -> Iterator[tuple[int, list[Match]]]:
        codes, places = np.unique(languages, return_inverse=True)
        for language, shelves in self._shelves.items():
            floors = np.array([least_cosine(code, language, self._settings) for code in codes.tolist()])[places]
            if not len(rows := np.flatnonzero(np.isfinite(floors))):
                continue
            own, floors = vectors[rows], np.floor(floors[rows] * SCALE**2)
            for stored, numbers in shelves:
                products = own @ stored[: len(numbers)].astype(np.float32).T
                for row in np.flatnonzero(products.max(axis=1) >= floors):
                    hits = np.flatnonzero(products[row] >= floors[row])
                    hits = hits[np.argsort(-products[row, hits], kind="stable")[:most]]
                    yield rows[row], [(float(products[row, hit]) / SCALE**2, numbers[hit]) for hit in hits.tolist()]
