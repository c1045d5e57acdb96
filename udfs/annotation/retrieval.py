"""Finds the norms of a dialogue's culture that are nearest to it in meaning."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from folkways.udfs.batches import Row

Vectors = NDArray[np.float16]
# An encoder reads about a sentence or two, so a dialogue is looked up turn by turn.
QUERIES, QUERY_CHARS = 8, 400


class _Country(NamedTuple):
    norms: list[Row]
    cultures: NDArray[np.str_]
    verified: NDArray[np.bool_]
    vectors: NDArray[np.float32]


def country_of(culture: str) -> str:
    """`ID` for `ID` and for `ID-SB`."""
    return culture.partition("-")[0]


def queries(turns: Sequence[Row]) -> list[str]:
    """The starts of a dialogue's longest turns."""
    return sorted((turn["text"][:QUERY_CHARS] for turn in turns), key=len, reverse=True)[:QUERIES]


class NormIndex:
    """Norms with their `item_id`, `culture`, `text`, whether they are `verified`, and any `embedding`."""

    def __init__(self, norms: Iterable[Row], places: int) -> None:
        by_country = defaultdict(list)
        for norm in sorted(norms, key=lambda norm: norm["item_id"]):
            by_country[country_of(norm["culture"])].append(norm)
        self.places, self._countries = places, {name: _indexed(found) for name, found in by_country.items()}

    def needs_vectors(self, culture: str | None) -> bool:
        """Whether there are more norms than places, and embeddings to choose them by."""
        country = self._countries.get(country_of(culture or ""))
        return bool(country and country.vectors.size and len(_fitting(country, culture or "")) > self.places)

    def nearest(self, culture: str | None, vectors: Vectors | None = None) -> list[Row]:
        """The norms nearest to any of the vectors, verified ones first.

        Half of the places go to verified norms however far they are. The rest go to the nearest of any kind, or a few
        reviews about food would be all that a dialogue about a funeral is shown.
        """
        if not culture or (country := self._countries.get(country_of(culture))) is None:
            return []
        ranked = _fitting(country, culture)
        if vectors is not None and len(vectors):
            nearness = (country.vectors @ vectors.astype(np.float32).T).max(axis=1)
            ranked = ranked[np.argsort(-nearness[ranked], kind="stable")]
        else:
            ranked = ranked[np.argsort(~country.verified[ranked], kind="stable")]
        reserved = ranked[country.verified[ranked]][: (self.places + 1) // 2]
        chosen = list(dict.fromkeys([*reserved, *ranked[: self.places]]))[: self.places]
        return [country.norms[index] for index in sorted(chosen, key=lambda index: not country.verified[index])]


def _fitting(country: _Country, culture: str) -> NDArray[np.intp]:
    if "-" not in culture:
        return np.arange(len(country.norms))
    return np.flatnonzero(np.isin(country.cultures, [culture, country_of(culture)]))


def _indexed(norms: list[Row]) -> _Country:
    """A norm that was kept without scoring has no embedding, and is near to nothing."""
    vectors = np.zeros((len(norms), max(len(norm.get("embedding") or b"") for norm in norms) // 2), np.float32)
    for vector, norm in zip(vectors, norms, strict=True):
        if norm.get("embedding"):
            vector[:] = np.frombuffer(norm["embedding"], np.float16)
    return _Country(
        [{"item_id": norm["item_id"], "text": norm["text"]} for norm in norms],
        np.array([norm["culture"] for norm in norms]),
        np.array([bool(norm["verified"]) for norm in norms]),
        vectors,
    )
