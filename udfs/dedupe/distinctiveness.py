"""Measures how far a norm is from the nearest norm of another culture."""

from collections.abc import Sequence

import numpy as np

from folkways.udfs.dedupe.norm_index import SCALE, rounded
from folkways.udfs.text.codepoints import Array

BLOCK = 256
Nearest = tuple[str | None, float | None]
"""A culture, and the cosine distance to its nearest norm."""


class Reference:
    """The norms that others are measured against."""

    def __init__(self, vectors: Array, cultures: Sequence[str]) -> None:
        order = np.argsort(cultures)
        codes, self._starts = np.unique(np.array(cultures)[order], return_index=True)
        self._vectors, self._cultures = rounded(vectors[order]), codes.tolist()

    def nearest_elsewhere(self, vectors: Array, cultures: Sequence[str]) -> list[Nearest]:
        """Each vector's nearest norm from a different culture. A tie goes to the first culture in the alphabet."""
        if not self._cultures:
            return [(None, None)] * len(vectors)
        foreign = {own: np.array([not _overlap(own, code) for code in self._cultures]) for own in set(cultures)}
        found: list[Nearest] = []
        for start in range(0, len(vectors), BLOCK):
            products = rounded(vectors[start : start + BLOCK]) @ self._vectors.T
            allowed = np.stack([foreign[own] for own in cultures[start : start + BLOCK]])
            by_culture = np.where(allowed, np.maximum.reduceat(products, self._starts, axis=1), -np.inf)
            distances = np.clip(1 - by_culture.max(axis=1) / SCALE**2, 0, 1).tolist()
            for best, distance, others in zip(by_culture.argmax(axis=1), distances, allowed, strict=True):
                found.append((self._cultures[best], distance) if others[best] else (None, None))
        return found

    def updated(
        self, vectors: Array, cultures: Sequence[str], earlier: Sequence[Nearest], changed: "Reference"
    ) -> list[Nearest]:
        """Like `nearest_elsewhere`, but keeps each earlier result that is nearer than all norms that came or went."""
        known = {row: distance for row, (_, distance) in enumerate(earlier) if distance is not None}
        rivals = changed.nearest_elsewhere(vectors[list(known)], [cultures[row] for row in known])
        held = {row for row, (_, rival) in zip(known, rivals, strict=True) if rival is None or rival > known[row]}
        rows = [row for row in range(len(vectors)) if row not in held]
        found = dict(zip(rows, self.nearest_elsewhere(vectors[rows], [cultures[row] for row in rows]), strict=True))
        return [found.get(row, nearest) for row, nearest in enumerate(earlier)]


def _overlap(one: str, other: str) -> bool:
    """Whether two culture codes are the same, or one is a province of the other."""
    return one == other or one.startswith(f"{other}-") or other.startswith(f"{one}-")
