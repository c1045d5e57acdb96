"""What each word says about each language, and what a group of words says together."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress
from operator import mul

import numpy as np
from numpy.typing import NDArray

from folkways.conf.codes import UNKNOWN
from folkways.udfs.language.counted import Counted, Floats
from folkways.udfs.language.script import HAN, density, script_of
from folkways.udfs.language.words import NAME_WEIGHT

SHARPNESS = 2.5
"""Log odds per unit of evidence and per square root of a letter: neighbouring words are far from independent."""
DOUBT = 2.0
"""Short text fits its language badly by chance, so it is given this benefit before it is called unknown."""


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
    best: int
    """The label that fits best, the background aside."""

    @classmethod
    def of(cls, script: str, words: list[str], weights: Floats, evidence: Floats) -> "Passage":
        """A passage with its totals."""
        size = float(weights.sum())
        mean = weights @ evidence / size
        return cls(script, words, weights, evidence, size, mean, int(mean[:-1].argmax()))

    def select(self, chosen: NDArray[np.bool_]) -> "Passage":
        """The passage that the chosen words make."""
        words = list(compress(self.words, chosen.tolist()))
        return Passage.of(self.script, words, self.weights[chosen], self.evidence[chosen])

    @property
    def fit(self) -> float:
        """How much better than the background that label fits."""
        return float(self.mean[self.best] - self.mean[-1])


@lru_cache(maxsize=16384)
def _kind(initial: str) -> tuple[str | None, float]:
    """The script of a word that begins so, and what each of its characters counts for."""
    script = script_of(initial)
    return script, density(script or "") * (NAME_WEIGHT if initial.isupper() else 1.0)


class Reader:
    """Reads words with a counted model."""

    def __init__(self, model: Counted) -> None:
        self._model = model
        names = [label.removeprefix("__label__") for label in model.labels]
        self._codes = [name[:3] for name in names]
        self._scripts = Counter(HAN if name[4:8] in ("Hans", "Hant", "Jpan") else name[4:8] for name in names)

    def passages(self, words: list[str], discounted: int, discount: float) -> list[Passage]:
        """The words by script, largest first. The first `discounted` of them count for less."""
        if not words:
            return []
        scripts, factors = zip(*[_kind(word[0]) for word in words], strict=True)
        weights = np.array([*map(mul, factors, map(len, words))], np.float32)
        weights[:discounted] *= discount
        found = []
        for script in filter(None, dict.fromkeys(scripts)):
            chosen = [other == script for other in scripts]
            own = list(compress(words, chosen))
            # Where a script has one language, a word's first letters say all there is to say.
            read = [word[:2] for word in own] if self._scripts[script] < 2 else own
            own_weights = weights if len(own) == len(words) else weights[chosen]
            found.append(Passage.of(script, own, own_weights, self._model.evidence(read)))
        return sorted(found, key=lambda passage: -passage.size)

    def probabilities(self, passage: Passage) -> dict[str, float]:
        """The probabilities of the likeliest languages, `und` among them."""
        if passage.script not in self._scripts or not passage.mean[passage.best]:
            return {UNKNOWN: 1.0}
        root = math.sqrt(min(passage.size, 2000))
        odds = passage.mean.astype(np.float64) * (SHARPNESS * root)
        odds[-1] -= SHARPNESS * DOUBT
        odds = np.exp(odds - odds.max())
        total = float(odds.sum())
        found: dict[str, float] = defaultdict(float)
        for label in odds.argsort()[-6:].tolist():
            found[self._codes[label]] += float(odds[label]) / total
        return found
