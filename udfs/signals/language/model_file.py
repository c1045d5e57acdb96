"""Reads fastText's file format, which `training.language.packing` writes."""

import mmap
import re
import struct
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

EMBEDDED = Path(str(files("folkways") / "models" / "language.ftz"))
REMEDY = "Give a fastText file, a folder that contains one or hf://OWNER/REPO[/FILE], or leave the setting unset."

NAIVE_BAYES_MARK = "<counted>"
"""The first word in the vocabulary of every model that `training.language` builds."""
BACKGROUND = "und_Zyyy"
"""The last label of such a model: the average of all its languages."""
ENTRY_TAIL = 10
"""In the dictionary, this many bytes follow each word: a zero, its count and its type."""
_CENTROIDS = 256


class Weights(NamedTuple):
    """The parts of a naive Bayes model. It has a dimension for each label, and a last one that carries the priors."""

    dictionary: NDArray[np.uint8]
    """The words, which have the first rows."""
    buckets: NDArray[np.int32]
    """Pairs of an n-gram's hash and its row, counted from the end of the words."""
    codes: NDArray[np.uint8]
    """By row and subvector: its centroid."""
    centroids: NDArray[np.float32]
    """By subvector, centroid and dimension."""
    priors: NDArray[np.float32]
    appendix: bytes
    """What follows the part that fastText reads."""


def read_model(path: Path) -> tuple[list[str], Weights | None]:
    """The labels and, of a naive Bayes model, the weights. Raises a ValueError or a struct.error if it is truncated.

    fastText does not check its reads. On a truncated file it exhausts the memory, or predicts from zeros.
    """
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        dim = struct.unpack_from("<i", data, 8)[0]
        _, words, labels, _, buckets = struct.unpack_from("<3i2q", data, 64)
        labels_at = _after_entries(data, 92, words)
        buckets_at = _after_entries(data, labels_at, labels)
        input_at = buckets_at + 8 * max(buckets, 0)
        is_quantised = struct.unpack_from("<?", data, input_at)[0]
        output_at = _after_matrix(data, input_at, dim, is_quantised)
        end = _after_matrix(data, output_at, dim, is_quantised and struct.unpack_from("<?", data, output_at)[0])
        if end > len(data):
            raise ValueError("a matrix is truncated")
        names = re.findall(rb"(?s)([^\0]*)\0.{9}", data[labels_at:buckets_at])
        weights = None
        if data[92 : 92 + len(NAIVE_BAYES_MARK)] == NAIVE_BAYES_MARK.encode():
            output = np.frombuffer(data[output_at + 17 : end], "<f4").reshape(labels, dim)
            weights = Weights(
                np.frombuffer(data[92:labels_at], np.uint8),
                np.frombuffer(data[buckets_at:input_at], "<i4").reshape(-1, 2),
                *_quantised(data[input_at:output_at], words + buckets, dim),
                output[:, -1] / output[0, 0],  # The file scales its logits to suit one sentence.
                data[end:],
            )
        return [name.decode(errors="replace") for name in names], weights


def _after_entries(data: mmap.mmap, at: int, count: int) -> int:
    if not (entries := re.compile(rb"(?s)(?:[^\0]*+\0.{9}){%d}+" % count).match(data, at)):
        raise ValueError("the dictionary is truncated")
    return entries.end()


def _after_matrix(data: mmap.mmap, at: int, dim: int, is_quantised: bool) -> int:
    if not is_quantised:
        return at + 17 + 4 * dim * int(struct.unpack_from("<q", data, at + 1)[0])
    has_norms, rows, _, size = struct.unpack_from("<?2qi", data, at + 1)
    return int(at + 22 + size + 16 + 4 * _CENTROIDS * dim + has_norms * (rows + 16 + 4 * _CENTROIDS))


def _quantised(matrix: bytes, rows: int, dim: int) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """The codes and the centroids. The last subvector may be narrower than the others, and is padded."""
    size = struct.unpack_from("<i", matrix, 18)[0]
    _, count, width, last = struct.unpack_from("<4i", matrix, 22 + size)
    codes = np.frombuffer(matrix, np.uint8, size, 22).reshape(rows, count)
    values = np.frombuffer(matrix, "<f4", _CENTROIDS * dim, 38 + size)
    centroids = np.zeros((count, _CENTROIDS, width), np.float32)
    centroids[:-1] = values[: -_CENTROIDS * last].reshape(-1, _CENTROIDS, width)
    centroids[-1, :, :last] = values[-_CENTROIDS * last :].reshape(-1, last)
    return codes, centroids
