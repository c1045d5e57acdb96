"""Splits a passage that switches between languages, as Taglish does, into one passage for each."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from folkways.udfs.signals.language.passages import Passage, largest_first
from folkways.udfs.signals.language.word_scores import Floats
from folkways.udfs.text.codepoints import Array

MIN_SHARE = 0.08
MIN_WORDS = 3
SWITCH = 5.0
"""The penalty for a change of language, in evidence summed over letters."""
LOAN = 0.6
"""A word that favours another language by less than this per letter is a loanword of the main language."""
MAIN_LEAD = 0.9
"""The main part must fit its language this much better than the other. Close relatives never do."""
MINOR_LEAD = 1.5
MINOR_FIT = 0.45


def split_mixed(passage: Passage, depth: int = 2) -> list[Passage]:
    """One passage for each language with a significant share, or the passage itself if it has only one."""
    if depth == 0 or len(passage.words) < 2 * MIN_WORDS:
        return [passage]
    main = passage.best
    other, gain = _rival(passage.words, passage.evidence, main)
    if gain < max(2 * SWITCH, MIN_SHARE * passage.size * (MINOR_LEAD - LOAN)):
        return [passage]
    parts = _divide(passage, main, other)
    if parts and (parts[0].best, parts[1].best) != (main, other):
        # A mixture can look most like a third language; its parts show the real two.
        parts = _divide(passage, parts[0].best, parts[1].best)
    if not parts or not _distinct(*largest_first(parts)):
        return [passage]
    return [piece for part in parts for piece in split_mixed(part, depth - 1)]


@njit(cache=True)
def _rival(words: Array, evidence: Floats, main: int) -> tuple[int, float]:
    """The language with the largest total lead over the main one on the words that favour it, and that lead."""
    gains = np.zeros(evidence.shape[1], np.float32)
    for index in range(len(words)):
        floor, weight = evidence[index, main] + np.float32(LOAN), words[index]["weight"]
        for label in range(len(gains)):
            gains[label] += weight * max(evidence[index, label] - floor, np.float32(0))
    other = 0
    for label in range(len(gains) - 1):
        other = label if gains[label] > gains[other] else other
    return other, gains[other]


def _divide(passage: Passage, main: int, other: int) -> list[Passage]:
    switched = np.empty(len(passage.words), np.bool_)
    if not MIN_WORDS <= _best_path(passage.words, passage.evidence, main, other, switched) <= len(switched) - MIN_WORDS:
        return []
    return [passage.select(~switched), passage.select(switched)]


@njit(cache=True)
def _best_path(words: Array, evidence: Floats, main: int, other: int, switched: NDArray[np.bool_]) -> int:
    """Marks and counts the words in the other language. Viterbi needs only one state's lead over the other."""
    ahead, running = np.empty(len(words)), 0.0
    for index in range(len(words)):
        lead = words[index]["weight"] * (evidence[index, other] - evidence[index, main] - LOAN / 2)
        ahead[index] = running = lead + min(max(running, -SWITCH), SWITCH)
    state, count = running > 0, 0
    for index in range(len(words) - 1, -1, -1):
        switched[index] = state = ahead[index] > (-SWITCH if state else SWITCH)
        count += state
    return count


def _distinct(main: Passage, minor: Passage) -> bool:
    return bool(
        minor.size >= MIN_SHARE * (main.size + minor.size)
        and main.mean[main.best] - main.mean[minor.best] >= MAIN_LEAD
        and minor.mean[minor.best] - minor.mean[main.best] >= MINOR_LEAD
        and main.fit > 0
        and minor.fit >= MINOR_FIT
    )
