"""Finds where a text has several digits close together, so that the slower patterns can skip the rest."""

import numpy as np
from numba import njit

from folkways.udfs.text.codepoints import DIGIT, LAST, Array, code_points, tables

MIN_DIGITS = 4
MAX_GAP = 3


def digit_clusters(text: str) -> list[tuple[int, int]]:
    """Each stretch of `MIN_DIGITS` or more numerals of any script, with at most `MAX_GAP` characters between two."""
    spans: list[tuple[int, int]] = _spans(code_points(text), tables()[0])
    return spans


@njit(cache=True)
def _spans(points: Array, classes: Array) -> list[tuple[int, int]]:
    spans = []
    start = end = digits = 0
    for at in range(len(points)):
        if classes[np.uint32(min(points[at], LAST))] == DIGIT:
            if not digits or at - end > MAX_GAP:
                if digits >= MIN_DIGITS:
                    spans.append((start, end))
                start, digits = at, 0
            end, digits = at + 1, digits + 1
    if digits >= MIN_DIGITS:
        spans.append((start, end))
    return spans
