"""Groups statements that say the same thing, by their embeddings, in bounded memory."""

from collections.abc import Sequence

import faiss
import numpy as np

from folkways.conf.settings import GroupSettings
from folkways.udfs.dedupe.sameness import Statement, belong_together
from folkways.udfs.text.codepoints import Array

NEIGHBOURS = 16
BLOCK = 512


def vectors_of(embeddings: Sequence[bytes]) -> Array:
    """Stored embeddings as a matrix with a row each."""
    return np.frombuffer(b"".join(embeddings), np.float16).reshape(len(embeddings), -1).astype(np.float32)


class Leaders:
    """Leader clustering: a statement joins the nearest leader that says the same, or else leads a new group.

    Statements are compared only with leaders, so a chain of small differences cannot merge two norms. Once there are
    `max_groups` leaders, each new leader stays a group of one.
    """

    def __init__(self, dimensions: int, settings: GroupSettings) -> None:
        faiss.omp_set_num_threads(1)  # With more threads, the index depends on their timing.
        self._index = faiss.IndexHNSWFlat(dimensions, 32, faiss.METRIC_INNER_PRODUCT)
        self._index.hnsw.efSearch = 48
        self._leaders: list[tuple[str, Statement]] = []
        self._settings = settings

    def place(self, item_id: str, statement: Statement, vector: Array) -> tuple[str, float]:
        """The id of the statement's leader, which may be itself, and their cosine similarity."""
        similarities, places = self._index.search(vector[None], NEIGHBOURS)
        for similarity, place in zip(similarities[0].tolist(), places[0].tolist(), strict=True):
            if place >= 0 and belong_together(statement, self._leaders[place][1], similarity, self._settings):
                return self._leaders[place][0], min(similarity, 1)
        if len(self._leaders) < self._settings.max_groups:
            self._index.add(vector[None])
            self._leaders.append((item_id, statement))
        return item_id, 1


def nearest_elsewhere(
    vectors: Array, cultures: Sequence[str], others: Array, other_cultures: Sequence[str]
) -> list[tuple[str | None, float | None]]:
    """For each vector, finds the most similar of `others` from a different culture: its culture and cosine distance."""
    codes, places = np.unique(other_cultures, return_inverse=True)
    foreign = {own: np.array([not _overlap(own, code) for code in codes], bool)[places] for own in set(cultures)}
    found: list[tuple[str | None, float | None]] = []
    for start in range(0, len(vectors), BLOCK):
        for own, row in zip(cultures[start : start + BLOCK], vectors[start : start + BLOCK] @ others.T, strict=True):
            best = int(np.where(foreign[own], row, -2).argmax())
            found.append(
                (other_cultures[best], float(np.clip(1 - row[best], 0, 1))) if foreign[own][best] else (None, None)
            )
    return found


def _overlap(one: str, other: str) -> bool:
    """Whether two culture codes are the same, or one is a province of the other."""
    return one == other or one.startswith(f"{other}-") or other.startswith(f"{one}-")
