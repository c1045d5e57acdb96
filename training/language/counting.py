"""Counts each language's words and n-grams, and turns the most informative ones into rows of weights."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from folkways.udfs.signals.language.word_scores import BUCKETS, MAX_N, SUBVECTOR, WORD_WEIGHT, Floats
from folkways.udfs.signals.language.words import NAME_WEIGHT, split_words
from training.language.corpus import (
    CONTRAST_WORDS,
    SECONDARY_WEIGHT,
    Example,
    primary_examples,
    secondary_texts,
    vocabulary_texts,
)

ROWS = 163_000
SMOOTHING = 2e-7
ENGLISH_LEAD = 0.5
"""A secondary word is dropped if it fits English this much better, per feature, than its line's language."""
MIN_SEEN = 0.25
"""A secondary line in Latin script needs this share of distinct words from the primary text. Keyword spam has less."""
BACKGROUND_LEAD = 1.0
"""How much better than the average of all languages a language must fit a text."""
# These are hard to tell apart or often mixed, so they get more of the rows.
FAVOURED = {
    "ind", "zsm", "jav", "min", "sun", "ban", "ace", "bug", "bjn", "mad", "bbc", "nij", "bew", "mui", "eng", "tgl",
    "zho", "yue",
}  # fmt: skip
CONTRAST_COUNT = 5.0
CONTRAST_PENALTY = -7.0


class Table(NamedTuple):
    """Frequencies by feature and label. A feature is a character n-gram, or a whole word after a space."""

    features: list[str]
    rates: Any
    """Sparse: the share of each label's features that each feature makes up."""


def _features(word: str) -> list[str]:
    padded = f"<{word}>"
    longer = (padded[start : start + n] for n in range(2, MAX_N + 1) for start in range(len(padded) - n + 1))
    return [f" {word}", *word, *longer]


def _matrix(rows: Iterator[dict[str, float]], columns: dict[str, int]) -> Any:
    """Sparse rows. New keys are added to `columns`."""
    values, indices, ends = array("f"), array("i"), [0]
    for row in rows:
        indices.extend([columns.setdefault(key, len(columns)) for key in row])
        values.extend(row.values())
        ends.append(len(indices))
    return sparse.csr_matrix((values, indices, ends), shape=(len(ends) - 1, len(columns)))


def _word_counts(text: str) -> dict[str, float]:
    counts: dict[str, float] = defaultdict(float)
    for position, word in enumerate(split_words(text)):
        counts[word.lower()] += NAME_WEIGHT if position and word[0].isupper() else 1.0
    return counts


def _lines(texts: Iterator[tuple[str | None, str]]) -> list[tuple[str | None, str]]:
    return [(code, line) for code, text in texts for line in text.splitlines() if len(line) > 20]


def count(data: Path) -> tuple[list[str], Table, list[dict[str, float]]]:
    """Count the primary text, and then each secondary line whose label agrees with those counts.

    Returns the labels, the frequencies of the features, and each label's count of each word.
    """
    examples = list(primary_examples(data))
    examples += [Example(own, words, CONTRAST_COUNT) for (own, _), words in CONTRAST_WORDS.items()]
    labels = _interleave(sorted({example.label for example in examples}))
    lines = _lines(secondary_texts(data))
    weighted = len(examples) + len(lines)
    lines += _lines(vocabulary_texts(data))
    vocabulary: dict[str, int] = {}
    features: dict[str, int] = {}
    texts = _matrix(map(_word_counts, [*(e.text for e in examples), *(line for _, line in lines)]), vocabulary)
    spelling = _matrix((dict(Counter(_features(word))) for word in vocabulary), features)

    def by_word(members: list[tuple[int, int, float]]) -> Any:
        label, text, weight = np.array(members).reshape(-1, 3).T
        cells = (label.astype(int), text.astype(int))
        return sparse.csr_matrix((weight, cells), shape=(len(labels), texts.shape[0])) @ texts

    def rates(words: Any) -> Any:
        counts = words @ spelling
        return (sparse.diags(1 / np.asarray(counts.sum(axis=1)).ravel()) @ counts).T.tocsr().astype(np.float32)

    primary = by_word([(labels.index(example.label), row, example.weight) for row, example in enumerate(examples)])
    evidence = rates(primary)
    evidence.data = np.log1p(evidence.data / SMOOTHING)
    readings = (texts[len(examples) :] @ spelling @ evidence).toarray().argmax(axis=1)
    distinct = texts.sign()
    seen = (distinct[len(examples) :] @ primary.sign().T).toarray() / np.maximum(distinct[len(examples) :].sum(1).A, 1)
    accepted = []
    for row, ((code, _), reading) in enumerate(zip(lines, readings, strict=True), len(examples)):
        # Between the closest neighbours the first counts are too weak to overrule the source.
        agrees = labels[reading][:3] == code or {labels[reading][:3], code} in ({"ind", "zsm"}, {"zho", "yue"})
        if agrees and (label := f"{code}_{labels[reading][4:]}") in labels:
            column = labels.index(label)
            if label[4:] != "Latn" or seen[row - len(examples), column] >= MIN_SEEN:
                accepted.append((column, row, SECONDARY_WEIGHT))
    secondary = by_word([member for member in accepted if member[1] < weighted]).tocoo()
    if "eng_Latn" in labels:
        # Web text is full of English. Counting it as the page's language would hide code-mixing.
        spelt = spelling[secondary.col]
        scores = spelt @ evidence
        own = np.asarray(scores[np.arange(secondary.nnz), secondary.row]).ravel()
        lead = scores[:, labels.index("eng_Latn")].toarray().ravel() - own
        secondary.data[lead > ENGLISH_LEAD * np.asarray(spelt.sum(axis=1)).ravel()] = 0
    total, words = (primary + by_word(accepted)).tocsr(), np.array(list(vocabulary), object)
    by_label = [dict(zip(words[row.indices], row.data.tolist(), strict=True)) for row in total]
    return labels, Table(list(features), rates(primary + secondary)), by_label


def _interleave(labels: list[str]) -> list[str]:
    """Put similar languages in different subvectors, so that they don't compete for the same centroids."""
    ranked = sorted(labels, key=lambda label: (label[4:8], label[:3] not in FAVOURED))
    subvectors = -(-len(ranked) // SUBVECTOR)
    return [label for first in range(subvectors) for label in ranked[first::subvectors]]


def prune(labels: list[str], table: Table) -> Table:
    """Keep the features that best distinguish the languages. Words come before n-grams, as fastText requires."""
    gain = table.rates.tocoo()
    background = np.asarray(table.rates.mean(axis=1)).ravel()
    gain.data = gain.data * np.log(gain.data / background[gain.row]).clip(0)
    is_word = np.array([feature[0] == " " for feature in table.features])
    importance = gain @ np.array([3.0 if label[:3] in FAVOURED else 1.0 for label in labels])
    best = np.argsort(-importance * np.where(is_word, WORD_WEIGHT, 1), kind="stable")[:ROWS]
    best = best[importance[best] > 0]
    buckets = {bucket_of(table.features[row]): row for row in best[::-1] if not is_word[row]}
    kept = [*best[is_word[best]], *buckets.values()]
    return Table([table.features[row] for row in kept], table.rates[kept])


def bucket_of(ngram: str) -> int:
    """fastText's FNV-1a, which reads bytes as signed."""
    state = 2166136261
    for byte in ngram.encode():
        state = (state ^ (byte | 0xFFFFFF00 if byte > 127 else byte)) * 16777619 & 0xFFFFFFFF
    return state % BUCKETS


def weights(labels: list[str], table: Table) -> tuple[Floats, Floats]:
    """Each feature's row, and how much an error in that row matters."""
    rates = table.rates.toarray()
    background = rates.mean(axis=1, keepdims=True)
    evidence = np.log1p(rates / SMOOTHING)
    rows = np.hstack([evidence, np.log1p(background / SMOOTHING) + BACKGROUND_LEAD, np.ones_like(background)])
    importance = np.sqrt(rates.max(axis=1))
    index = {feature: row for row, feature in enumerate(table.features)}
    for (_, other), words in CONTRAST_WORDS.items():
        marked = [index[key] for word in words.split() if (key := word if len(word) == 1 else f" {word}") in index]
        for column in (column for column, label in enumerate(labels) if label[:3] == other):
            rows[marked, column] = CONTRAST_PENALTY
    return rows, importance
