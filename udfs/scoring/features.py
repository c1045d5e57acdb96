"""The features of documents and dialogues, for the heads in `OF_PASSAGES`. Training builds them with the same code."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import torch
from numpy.typing import NDArray
from torch.nn.functional import embedding_bag, normalize

from folkways.udfs.batches import values_of
from folkways.udfs.scoring.lexical import count_terms
from folkways.udfs.scoring.packing import send
from folkways.udfs.scoring.windows import windows
from folkways.udfs.signals.customs import customs_signal


@dataclass(frozen=True)
class WindowedItems:
    """Items, and the windows of their text as one flat list in the items' order."""

    items: pa.Table
    windows: list[str]
    counts: NDArray[np.int64]
    """How many windows each item has: at least one."""

    @property
    def starts(self) -> NDArray[np.int64]:
        """The index of each item's first window."""
        return np.cumsum(self.counts) - self.counts


def split_into_windows(items: pa.Table, tokens: int, most: int) -> WindowedItems:
    """Splits each item's text into up to `most` windows of about `tokens` tokens."""
    parts = [windows(text or "", tokens, most) for text in items["text"].to_pylist()]
    counts = np.fromiter(map(len, parts), np.int64, len(parts))
    return WindowedItems(items, [window for part in parts for window in part], counts)


def item_vectors(windowed: WindowedItems, vectors: torch.Tensor) -> torch.Tensor:
    """The mean of each item's windows. Its pooled layers are each normalised to unit length, and concatenated."""
    every = torch.arange(len(vectors), device=vectors.device)
    means = embedding_bag(every, vectors.flatten(1), send(windowed.starts, vectors.device), mode="mean")
    return normalize(means.unflatten(1, vectors.shape[1:]), dim=2).flatten(1)


def lexical_features(windowed: WindowedItems, topics: tuple[str, ...]) -> NDArray[np.float32]:
    """The log term counts, then the item's customs signal."""
    languages = np.array(windowed.items["language"].to_pylist(), object)
    counts = count_terms(windowed.windows, np.repeat(languages, windowed.counts).tolist(), topics)
    signals = [customs_signal(text or "", code) or 0 for text, code in values_of(windowed.items, "text", "language")]
    return np.column_stack([np.log1p(np.add.reduceat(counts, windowed.starts)), np.array(signals, np.float32)])
