"""Scores each word against each language: fastText's arithmetic for a naive Bayes model, in a kernel.

fastText gives one answer for a whole line, and computes each word again whenever it recurs. Here the words' scores
serve both `mixing` and `calibration`, and a table keeps those of recent words.
"""

from collections import Counter

import numpy as np
from numba import njit
from numpy.typing import NDArray

from folkways.udfs.signals.language.hashing import word_key
from folkways.udfs.signals.language.model_file import ENTRY_TAIL, Weights
from folkways.udfs.signals.language.script import HAN, script_named
from folkways.udfs.text.codepoints import Array, leaf

Floats = NDArray[np.float32]

MAX_N = 4
BUCKETS = 2**31 - 1
WORD_WEIGHT = 4
"""A whole word counts as this many character n-grams."""
SUBVECTOR = 8
"""The number of dimensions that product quantisation stores in one byte."""
RECENT_WORDS = 2**16
"""The slots in the table of recent words. A new word takes the place of the one in its slot."""

_STEP, _MOST = 2**-9, np.float32(2**15 - 1)
"""The table stores a score in 16 bits, in multiples of `_STEP`."""
_SEED = 2166136261
_WORD = 2**32
"""Added to the hash of a whole word, so that its key differs from every n-gram's."""
_ROW_BITS = 24


class WordScorer:
    """A naive Bayes model's weights, and the scores of recent words. No result depends on which words those are."""

    def __init__(self, labels: list[str], weights: Weights) -> None:
        if weights.centroids.shape[2] != SUBVECTOR or len(weights.centroids) * SUBVECTOR <= len(labels):
            raise ValueError("the matrix has another shape")
        scripts = map(script_named, labels)
        self.labels_per_script = Counter(HAN if script in ("Hans", "Hant", "Jpan") else script for script in scripts)
        self.weights = weights
        index = np.full(1 << (2 * len(weights.codes)).bit_length(), -1, np.int64)
        _fill(index, weights.dictionary, weights.buckets)
        self._model = index, weights.codes, weights.centroids, weights.priors
        self._keys, self._features = np.zeros(RECENT_WORDS, np.uint64), np.zeros(RECENT_WORDS, np.int32)
        self._scores = np.zeros((RECENT_WORDS, len(labels)), np.int16)

    def evidence(self, lower: Array, words: Array, script: str) -> Floats:
        """By word and label: the log likelihood of the word's average feature, plus the label's prior.

        It also sets each word's `features` to the number of them that the model knows.
        """
        # If only one label uses the script, more than two letters of a word would add only cost.
        longest = 2 if self.labels_per_script[script] < 2 else len(lower)
        found: Floats = np.empty((len(words), self._scores.shape[1]), np.float32)
        _look_up(lower, words, longest, self._keys, self._features, self._scores, self._model, found)
        return found


@njit(cache=True)
def _look_up(
    lower: Array,
    words: Array,
    longest: int,
    keys: Array,
    features: Array,
    scores: Array,
    model: tuple[Array, Array, Floats, Floats],
    found: Floats,
) -> None:
    for index in range(len(words)):
        start = words[index]["start"]
        end = min(words[index]["end"], start + longest)
        key = word_key(lower, start, end, 0)
        slot = key >> np.uint64(32) & np.uint64(len(keys) - 1)
        if keys[slot] != key:
            keys[slot], features[slot] = key, _score(lower[start:end], model, scores[slot])
        words[index]["features"] = features[slot]
        for label in range(found.shape[1]):
            found[index, label] = np.float32(scores[slot, label]) * np.float32(_STEP)


@njit(cache=True)
def _score(word: Array, model: tuple[Array, Array, Floats, Floats], scores: Array) -> int:
    """Fills in a word's scores, and returns the number of its features that the model knows."""
    index, codes, centroids, priors = model
    keys = _feature_keys(word)
    # The model is larger than the processor's cache. Short loops without branches let the waits for memory overlap.
    rows = np.empty(len(keys), np.int64)
    for at in range(len(keys)):
        rows[at] = index[_home(index, keys[at])]
    known = 0
    for at in range(len(keys)):
        rows[known] = _row_of(index, keys[at]) if rows[at] >= 0 else -1
        known += rows[known] >= 0
    total = np.zeros(len(centroids) * SUBVECTOR, np.float32)
    if _row_of(index, keys[0]) >= 0:
        _add_rows(total, rows[:1], WORD_WEIGHT - 1, codes, centroids)
    _add_rows(total, rows[:known], 1, codes, centroids)
    scale, constant = np.float32(1 / (_STEP * max(known, 1))), total[len(priors)]
    for label in range(len(priors)):
        score = np.rint((total[label] + constant * priors[label]) * scale)
        scores[label] = np.int32(min(max(score, -_MOST), _MOST))
    return known


@njit(cache=True)
def _add_rows(total: Floats, rows: Array, weight: int, codes: Array, centroids: Floats) -> None:
    """Decodes rows of the quantised matrix and adds them up. Most codes are 0, whose centroid is all zeros."""
    used, count = np.empty(len(rows) * len(centroids), np.uint32), np.uint32(0)
    for row in rows:
        for part in range(len(centroids)):
            code = codes[np.uint64(row), part]
            used[np.uint64(count)] = part << 8 | code
            count += np.uint32(code != 0)
    for entry in used[:count]:
        part, code = entry >> 8, entry & 0xFF
        for lane in range(SUBVECTOR):
            total[np.uint64(part * SUBVECTOR + lane)] += np.float32(weight) * centroids[part, code, lane]


@njit(cache=True)
def _feature_keys(word: Array) -> Array:
    """The key of the word, and then those of the n-grams of `<word>`."""
    keys, state = np.empty(MAX_N * (len(word) + 2), np.int64), _SEED
    for point in word:
        state = _add_point(state, point)
    keys[0], count = state + _WORD, 1
    for first in range(-1, len(word)):
        state = _SEED
        for at in range(first, min(first + MAX_N, len(word) + 1)):
            state = _add_point(state, 60 if at < 0 else 62 if at == len(word) else word[at])
            keys[count] = state % BUCKETS
            count += at >= 0
    return keys[:count]


@leaf
def _add_point(state: int, point: int) -> int:
    """Adds a character's UTF-8 bytes to a hash."""
    if point < 0x80:
        return _add_byte(state, point)
    more = 1 if point < 0x800 else 2 if point < 0x10000 else 3
    state = _add_byte(state, 0xFF80 >> more & 0xFF | point >> 6 * more)
    for left in range(more - 1, -1, -1):
        state = _add_byte(state, 0x80 | point >> 6 * left & 0x3F)
    return state


@leaf
def _add_byte(state: int, byte: int) -> int:
    """FNV-1a, over bytes read as signed, as fastText does."""
    return (state ^ (byte | 0xFFFFFF00 if byte > 127 else byte)) * 16777619 & 0xFFFFFFFF


@leaf
def _home(index: Array, key: int) -> int:
    return (key ^ key >> 13) & len(index) - 1


@leaf
def _slot(index: Array, key: int) -> int:
    """Linear probing. An entry is its key followed by the bits of its row; a free entry is negative."""
    slot = _home(index, key)
    while index[slot] >= 0 and index[slot] >> _ROW_BITS != key:
        slot = slot + 1 & len(index) - 1
    return slot


@leaf
def _row_of(index: Array, key: int) -> int:
    entry = index[_slot(index, key)]
    return int(entry & (1 << _ROW_BITS) - 1) if entry >= 0 else -1


@leaf
def _fill(index: Array, dictionary: Array, buckets: Array) -> None:
    row, state, at = 0, _SEED, 0
    while at < len(dictionary):
        if dictionary[at]:
            state, at = _add_byte(state, dictionary[at]), at + 1
        else:
            index[_slot(index, state + _WORD)] = state + _WORD << _ROW_BITS | row
            row, state, at = row + 1, _SEED, at + ENTRY_TAIL
    for at in range(len(buckets)):
        key = np.int64(buckets[at, 0])
        index[_slot(index, key)] = key << _ROW_BITS | row + buckets[at, 1] % len(buckets)
