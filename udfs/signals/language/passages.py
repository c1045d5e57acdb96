"""Groups a sample's words by script, and weights and scores each word."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from folkways.udfs.signals.language.sample import Sample
from folkways.udfs.signals.language.script import density, script_table
from folkways.udfs.signals.language.word_scores import Floats, WordScorer
from folkways.udfs.signals.language.words import NAME_WEIGHT, spelled
from folkways.udfs.text.codepoints import LAST, Array, leaf

HEADING_WEIGHT = 0.35
"""The weight of a word in the heading, which is often a title, a banner or a notice."""
IS_NAME, IN_HEADING, GROUPS = 1, 2, 4
"""A word's `group` is the sum of these flags. The letters of a group's words all weigh the same."""


class Passage(NamedTuple):
    """Words of one script, in the order of the text."""

    sample: Sample
    script: str
    words: Array
    evidence: Floats
    """By word and label: the log likelihood of the word's average n-gram. The last label is the background."""
    mean: Floats
    """The weighted mean of the words' evidence."""
    size: float
    """The sum of the words' weights, in letters."""
    best: int
    """The label with the highest mean, not counting the background."""

    @classmethod
    def of(cls, sample: Sample, script: str, words: Array, evidence: Floats) -> "Passage":
        """Builds a passage and computes its totals."""
        mean = np.zeros(evidence.shape[1], np.float32)
        return cls(sample, script, words, evidence, mean, *_average(words, evidence, mean))

    def select(self, chosen: NDArray[np.bool_]) -> "Passage":
        """A passage of only the chosen words."""
        return Passage.of(self.sample, self.script, self.words.compress(chosen), self.evidence.compress(chosen, 0))

    def spelled(self) -> list[str]:
        """The words as they are written."""
        return spelled(self.sample.text, self.words)

    @property
    def fit(self) -> float:
        """How much better the best label fits than the background."""
        return float(self.mean[self.best] - self.mean[-1])

    @property
    def has_only_names(self) -> bool:
        """Whether every word is capitalised."""
        return bool((self.words["group"] & IS_NAME).all())


def by_script(scorer: WordScorer, sample: Sample) -> list[Passage]:
    """One passage per script, largest first."""
    (scripts, table), words = script_table(), sample.words
    present = _weigh(words, sample.cased, sample.lower, sample.heading, table, _densities())
    found = []
    for index in present:
        if script := scripts[index]:
            own = words if len(present) == 1 else words.compress(words["script"] == index)
            found.append(Passage.of(sample, script, own, scorer.evidence(sample.lower, own, script)))
    return largest_first(found)


def largest_first(passages: list[Passage]) -> list[Passage]:
    """The passages in order of size."""
    return sorted(passages, key=lambda passage: -passage.size) if len(passages) > 1 else passages


@cache
def _densities() -> NDArray[np.float64]:
    return np.array([density(script or "") for script in script_table()[0]])


@njit(cache=True)
def _weigh(words: Array, cased: Array, lower: Array, heading: int, scripts: Array, densities: Array) -> list[int]:
    """Gives each word the script of its first letter, a group and a weight. Returns the scripts in order of use."""
    present = []
    for word in words:
        start = word["start"]
        script, is_name, in_heading = scripts[min(cased[start], LAST)], cased[start] != lower[start], start < heading
        each = densities[script] * (NAME_WEIGHT if is_name else 1.0) * (HEADING_WEIGHT if in_heading else 1.0)
        word["script"], word["weight"] = script, each * (word["end"] - start)
        word["group"] = IS_NAME * is_name + IN_HEADING * in_heading
        if script not in present:
            present.append(script)
    return present


@leaf
def _average(words: Array, evidence: Floats, mean: Floats) -> tuple[float, int]:
    """Fills `mean`, and returns the total weight and the best label."""
    size = 0.0
    for index in range(len(words)):
        weight = words[index]["weight"]
        size += weight
        for label in range(len(mean)):
            mean[label] += weight * evidence[index, label]
    best = 0
    for label in range(len(mean)):
        mean[label] /= np.float32(size)
        best = label if label < len(mean) - 1 and mean[label] > mean[best] else best
    return float(np.float32(size)), best
