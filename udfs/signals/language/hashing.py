"""Hashes of words, and sets of them, for the kernels of this package."""

import numpy as np
from numba import njit

from folkways.udfs.text.codepoints import Array, leaf

FREE = -1


@leaf
def word_key(points: Array, start: int, end: int, seed: int) -> np.uint64:
    """The FNV-1a hash of `points[start:end]`, with its bits mixed. Model files hold these, so it must not change."""
    state = np.uint64(seed + 1) * np.uint64(0x9E3779B97F4A7C15)
    for at in range(start, end):
        state = (state ^ np.uint64(points[np.uint64(at)])) * np.uint64(0x100000001B3)
    return (state ^ state >> np.uint64(29)) * np.uint64(0xBF58476D1CE4E5B9)


@njit(cache=True)
def new_set(size: int) -> Array:
    """Slots for up to `size` keys. Their number is a power of two, and most stay free."""
    slots = 16
    while slots < 4 * size:
        slots *= 2
    return np.full(slots, FREE, np.int64)


@leaf
def slot_of(keys: Array, key: np.uint64) -> np.uint64:
    """The slot of a set that holds the key, or else the free one where it belongs."""
    last = np.uint64(len(keys) - 1)
    slot = key >> np.uint64(32) & last
    while keys[slot] != FREE and keys[slot] != np.int64(key):
        slot = slot + np.uint64(1) & last
    return slot
