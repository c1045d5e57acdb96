"""What each word says about each language, and what a group of words says together."""

import math
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from folkways.conf.codes import UNKNOWN
from folkways.udfs.language.model import FastText, Floats
from folkways.udfs.language.script import HAN, density, script_of
from folkways.udfs.language.words import NAME_WEIGHT

SHARPNESS = 1.5
"""Log odds per unit of evidence and per square root of a letter: neighbouring words are far from independent."""
DOUBT = 2.0
"""Short text fits its language badly by chance, so it is given this benefit before it is called unknown."""
CACHED_WORDS = 32_768
CACHED_LENGTH = 24


@dataclass(frozen=True, slots=True)
class Passage:
    """Words of one script, in the order of the text."""

    script: str
    words: list[str]
    weights: Floats
    """What each word counts for, in letters."""
    evidence: Floats
    """By word and label: the log likelihood of the word's average n-gram. The last label is the background."""
    size: float
    mean: Floats
    """The evidence of the passage as a whole."""

    @classmethod
    def of(cls, script: str, words: list[str], weights: Floats, evidence: Floats) -> "Passage":
        """A passage with its totals."""
        size = float(weights.sum())
        return cls(script, words, weights, evidence, size, weights @ evidence / size)

    def select(self, chosen: NDArray[np.bool_]) -> "Passage":
        """The passage that the chosen words make."""
        words = [word for word, keep in zip(self.words, chosen.tolist(), strict=True) if keep]
        return Passage.of(self.script, words, self.weights[chosen], self.evidence[chosen])

    @property
    def best(self) -> int:
        """The label that fits best, the background aside."""
        return int(self.mean[:-1].argmax())

    @property
    def fit(self) -> float:
        """How much better than the background that label fits."""
        return float(self.mean[self.best] - self.mean[-1])


class Reader:
    """Reads words with a counted model, whose dimensions are its labels and a constant for the priors."""

    def __init__(self, model: FastText) -> None:
        self._model = model
        self._codes = [model.codes[label] for label in model.labels]
        self._scripts = {label.removeprefix("__label__")[4:8] for label in model.labels} | {HAN}
        output = model.output_matrix()
        self._priors = output[:, -1] / output[0, 0]
        self._cached = lru_cache(CACHED_WORDS)(self._read)

    def _read(self, word: str) -> tuple[str | None, float, bytes]:
        script = script_of(word)
        if script is None:
            return None, 0.0, b""
        weight = len(word) * density(script) * (NAME_WEIGHT if word[0].isupper() else 1.0)
        vector = np.frombuffer(self._model.word_vector(word.lower()), np.float32)
        return script, weight, (vector[:-1] + vector[-1] * self._priors).tobytes()

    def passages(self, words: list[str], discounted: int, discount: float) -> list[Passage]:
        """The words by script, largest first. The first `discounted` of them count for less."""
        read = [self._cached(word) if len(word) <= CACHED_LENGTH else self._read(word) for word in words]
        rows: dict[str | None, list[int]] = defaultdict(list)
        for row, entry in enumerate(read):
            rows[entry[0]].append(row)
        found = []
        for script, members in rows.items():
            if script is not None:
                weights = np.array([read[row][1] * (discount if row < discounted else 1) for row in members], "f")
                evidence = np.frombuffer(b"".join([read[row][2] for row in members]), "f").reshape(len(members), -1)
                found.append(Passage.of(script, [words[row] for row in members], weights, evidence))
        return sorted(found, key=lambda passage: -passage.size)

    def probabilities(self, passage: Passage) -> dict[str, float]:
        """The probabilities of the likeliest languages, `und` among them."""
        if passage.script not in self._scripts or not passage.mean.any():
            return {UNKNOWN: 1.0}
        root = math.sqrt(min(passage.size, 2000))
        odds = passage.mean * (SHARPNESS * root)
        odds[-1] -= SHARPNESS * DOUBT
        odds = np.exp(odds - odds.max())
        total = float(odds.sum())
        found: dict[str, float] = defaultdict(float)
        for label in np.argsort(-passage.mean)[:6].tolist():
            found[self._codes[label]] += float(odds[label]) / total
        return found
