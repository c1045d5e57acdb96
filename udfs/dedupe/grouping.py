"""Groups statements that say the same thing, by their embeddings, in bounded memory."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from folkways.conf.settings import GroupSettings
from folkways.udfs.dedupe.norm_index import Match, NormIndex, nearest_first, rounded
from folkways.udfs.dedupe.sameness import Statement, belong_together
from folkways.udfs.text.codepoints import Array

NEIGHBOURS = 16
BLOCK = 512


class Placement(NamedTuple):
    """A norm's leader, which may be itself, their cosine, and whether they have one stance."""

    group_id: str
    similarity: float = 1
    agrees: bool = True


class Norm(NamedTuple):
    """A norm to be placed."""

    item_id: str
    statement: Statement
    earlier: Placement | None = None
    """Where the last run placed it. If any norm has this, all of that run's leaders must be among the norms."""
    is_kept: bool = True
    """False for a leader of the last run that has been dropped since. It is given only to show what has changed."""


def vectors_of(embeddings: Sequence[bytes]) -> Array:
    """Stored embeddings as a matrix with a row each."""
    return np.frombuffer(b"".join(embeddings), np.float16).reshape(len(embeddings), -1).astype(np.float32)


class Leaders:
    """Leader clustering: a statement joins the nearest leader that says the same, or else leads a new group.

    Statements are compared only with leaders, so a chain of small differences cannot merge two norms. Once there are
    `max_groups` leaders, each new leader stays a group of one. A norm keeps its earlier placement without a search
    unless a leader near it has come or gone, since the search would find what it found then.
    """

    def __init__(self, settings: GroupSettings) -> None:
        self._settings = settings
        self._leaders: list[Norm] = []
        self._earlier_leaders = 0
        self._index = NormIndex(settings)
        self._changed = NormIndex(settings)
        """The norms that lead in only one of this run and the last."""

    def place(self, norms: Sequence[Norm], vectors: Array) -> Iterator[Placement]:
        """Places the next norms, in order. How they are divided between calls does not matter."""
        for start in range(0, len(norms), BLOCK):
            yield from self._place_block(norms[start : start + BLOCK], rounded(vectors[start : start + BLOCK]))

    def _place_block(self, norms: Sequence[Norm], vectors: Array) -> list[Placement]:
        def search(index: NormIndex, rows: list[int], most: int) -> dict[int, list[Match]]:
            return dict(zip(rows, index.near([norms[row].statement for row in rows], vectors[rows], most), strict=True))

        def add(index: NormIndex, rows: list[int]) -> NormIndex:
            index.add([norms[row].statement for row in rows], vectors[rows])
            return index

        rows = list(range(len(norms)))
        in_block = search(add(NormIndex(self._settings), rows), rows, len(rows))
        changes = search(self._changed, [row for row in rows if norms[row].earlier], 1)
        found = search(self._index, [row for row in rows if row not in changes or changes[row]], NEIGHBOURS)
        placements: list[Placement] = []
        numbers: dict[int, int] = {}  # The block's leaders so far: their rows, and their numbers in the index.
        changed: set[int] = set()
        for row, norm in enumerate(norms):
            if row not in found and any(other in changed for _, other in in_block[row]):
                found |= search(self._index, [row], NEIGHBOURS)
            recent = [(cosine, numbers[other]) for cosine, other in in_block[row] if other in numbers]
            placement = norm.earlier if norm.earlier and row not in found else self._choose(norm, found[row] + recent)
            placements.append(placement)
            if norm.is_kept and self._leads(norm, placement, len(self._leaders)):
                numbers[row] = len(self._leaders)
                self._leaders.append(norm)
            led = self._leads(norm, norm.earlier, self._earlier_leaders)
            self._earlier_leaders += led
            if led != (row in numbers):
                changed.add(row)
        add(self._index, list(numbers))
        add(self._changed, list(changed))
        return placements

    def _choose(self, norm: Norm, matches: list[Match]) -> Placement:
        for cosine, number in nearest_first(matches, NEIGHBOURS):
            leader = self._leaders[number]
            if belong_together(norm.statement, leader.statement, cosine, self._settings):
                return Placement(leader.item_id, min(cosine, 1), norm.statement.stance == leader.statement.stance)
        return Placement(norm.item_id)

    def _leads(self, norm: Norm, placement: Placement | None, leaders: int) -> bool:
        """Whether the placement makes it a leader that takes members, after so many others."""
        return placement is not None and placement.group_id == norm.item_id and leaders < self._settings.max_groups
