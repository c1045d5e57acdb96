"""Quantises the rows of weights, and writes them as a fastText file."""

import struct
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.cluster import KMeans

from folkways.udfs.signals.language.model_file import BACKGROUND, NAIVE_BAYES_MARK
from folkways.udfs.signals.language.word_scores import BUCKETS, MAX_N, SUBVECTOR, WORD_WEIGHT, Floats
from training.language.counting import Table, bucket_of, weights

# A bonus for each language that is far more common on the web than the languages that resemble it, and a
# penalty for the rare ones that were learned from everyday writing, and so would attract their neighbours' chat.
PRIORS = {
    "arb_Arab": 0.3, "zho_Hans": 0.1, "zho_Hant": 0.1, "pes_Arab": 0.12, "hin_Deva": 0.1, "ind_Latn": 0.08,
    "zsm_Latn": 0.04, "eng_Latn": 0.05, "spa_Latn": 0.05, "por_Latn": 0.05, "fra_Latn": 0.05, "ita_Latn": 0.05,
    "deu_Latn": 0.05, "nld_Latn": 0.05, "rus_Cyrl": 0.05, "tgl_Latn": 0.05, "urd_Arab": 0.05,
    "mui_Latn": -0.08, "yue_Hant": -0.2,
}  # fmt: skip


def _usage(table: Table) -> Any:
    """By feature and label: how much of the label's own text the feature decides."""
    return sparse.diags([WORD_WEIGHT if feature[0] == " " else 1.0 for feature in table.features]) @ table.rates


def _precision(table: Table, rows: Floats) -> Floats:
    """How finely to store each dimension. A label with a close rival can afford the least rounding."""
    usage = _usage(table)
    scores = usage.T @ rows[:, :-2] / usage.sum(axis=0).A.T
    leads = scores.diagonal() - (scores - np.diag(np.full(len(scores), np.inf))).max(axis=1)
    return np.append(leads.clip(0.25, 4) ** -0.5, [1, 1]).astype(np.float32)


def _quantise(rows: Floats, importance: Floats, precision: Floats) -> tuple[NDArray[np.uint8], list[Floats]]:
    """Product quantisation in which zero, by far the commonest subvector, stays exact."""
    codes, codebooks = [], []
    for start in range(0, rows.shape[1], SUBVECTOR):
        part, scale = rows[:, start : start + SUBVECTOR], precision[start : start + SUBVECTOR]
        used = part.any(axis=1)
        points, inverse = np.unique(part[used].round(1), axis=0, return_inverse=True)
        codebook, code = np.zeros((256, part.shape[1]), np.float32), np.zeros(len(rows), np.uint8)
        if len(points):
            means = KMeans(min(255, len(points)), n_init=1, max_iter=20, random_state=0)
            means.fit(points * scale, sample_weight=np.bincount(inverse.ravel(), importance[used]))
            codebook[1 : means.n_clusters + 1] = means.cluster_centers_ / scale
            code[used] = means.labels_[inverse.ravel()] + 1
        codes.append(code)
        codebooks.append(codebook)
    return np.stack(codes, axis=1), codebooks


def _quantisation_error(table: Table, rows: Floats, codes: NDArray[np.uint8], codebooks: list[Floats]) -> Floats:
    """The mean score that each label loses on its own text. Uncorrected, it would decide between close relatives."""
    decoded = np.hstack([codebook[code] for codebook, code in zip(codebooks, codes.T, strict=True)])
    usage = _usage(table)
    lost: Floats = np.asarray(usage.multiply((rows - decoded)[:, :-2]).sum(axis=0) / usage.sum(axis=0)).ravel()
    return lost


def serialise(labels: list[str], table: Table) -> Iterator[bytes]:
    """fastText's file format, version 12: arguments, dictionary, quantised input matrix, dense output matrix."""
    rows, importance = weights(labels, table)
    codes, codebooks = _quantise(rows, importance, _precision(table, rows))
    priors = [PRIORS.get(label, 0.0) for label in labels] + _quantisation_error(table, rows, codes, codebooks)
    labels = [*labels, BACKGROUND]
    words = [NAIVE_BAYES_MARK, "</s>", *(feature[1:] for feature in table.features if feature[0] == " ")]
    buckets = [bucket_of(feature) for feature in table.features if feature[0] != " "]
    codes = np.vstack([np.zeros((2, len(codebooks)), np.uint8), codes])
    dim, softmax, supervised = len(labels) + 1, 3, 3
    yield struct.pack("<2i", 793712314, 12)
    yield struct.pack("<12id", dim, 5, 1, 1, 5, 1, softmax, supervised, BUCKETS, 1, MAX_N, 100, 1e-4)
    yield struct.pack("<3i2q", len(words) + len(labels), len(words), len(labels), len(codes), len(buckets))
    yield from (word.encode() + struct.pack("<xqb", 1, 0) for word in words)
    yield from (f"__label__{label}".encode() + struct.pack("<xqb", 1, 1) for label in labels)
    yield from (struct.pack("<2i", bucket, row) for row, bucket in enumerate(buckets))
    yield struct.pack("<2?2qi", True, True, len(codes), dim, codes.size) + codes.tobytes()
    yield struct.pack("<4i", dim, len(codebooks), SUBVECTOR, codebooks[-1].shape[1])
    yield from (codebook.astype("<f4").tobytes() for codebook in codebooks)
    # fastText multiplies each row by a quantised norm, which here sets words apart from n-grams.
    yield b"\1" * len(words) + b"\0" * len(buckets)
    yield struct.pack("<4i256f", 1, 1, 1, 1, 1.0, *[WORD_WEIGHT] * 255)
    output = np.eye(len(labels), dim)
    output[:-1, -1] = priors
    # The factor gives plain fastText sensible probabilities for a sentence.
    yield struct.pack("<?2q", False, *output.shape) + (15 * output).astype("<f4").tobytes()
