"""Turns the scores of a passage's words into probabilities of labels."""

import math

import numpy as np
from numba import njit

from folkways.udfs.signals.language.passages import GROUPS
from folkways.udfs.signals.language.word_scores import Floats
from folkways.udfs.text.codepoints import Array

SHARPNESS, MOST_LETTERS = 2.5, 2000
"""Scales logits by the square root of the number of letters, because neighbouring words are far from independent."""
UNKNOWN_PENALTY = 5.0
"""Taken from the log odds of `und`, because a short text can fit its language badly by chance."""
KEPT = 6
_NEGLIGIBLE = -30.0


@njit(cache=True)
def likeliest(words: Array, evidence: Floats) -> list[tuple[int, float]]:
    """The `KEPT` likeliest labels in order, with their probabilities; none if the model knows nothing of the words."""
    logits, found = _logits(words, evidence), []
    highest = total = 0.0
    for rank in range(min(KEPT, len(logits))):
        best = 0
        for label in range(len(logits)):
            best = label if logits[label] > logits[best] else best
        if rank == 0:
            highest = logits[best]
            for logit in logits:
                total += math.exp(logit - highest) if logit - highest > _NEGLIGIBLE else 0.0
        found.append((best, math.exp(logits[best] - highest) / total))
        logits[best] = -math.inf
    return found


@njit(cache=True)
def _logits(words: Array, evidence: Floats) -> Array:
    """For each group of words, what fastText computes for a line of them. The groups are then weighted by letters."""
    sums, letters, features = np.zeros((GROUPS, evidence.shape[1]), np.float32), np.zeros(GROUPS), np.zeros(GROUPS)
    for index in range(len(words)):
        group, count = words[index]["group"], np.float32(words[index]["features"])
        letters[group] += words[index]["weight"]
        features[group] += count
        for label in range(evidence.shape[1]):
            sums[group, label] += count * evidence[index, label]
    logits, size = np.zeros(evidence.shape[1]), letters.sum()
    if features.sum() == 0:
        return logits[:0]
    for group in range(GROUPS):
        # To fastText, the end of the line is one more feature.
        scale = SHARPNESS * math.sqrt(min(size, MOST_LETTERS)) * letters[group] / size / (features[group] + 1)
        for label in range(len(logits)):
            logits[label] += scale * sums[group, label]
    logits[-1] -= UNKNOWN_PENALTY
    return logits
