"""Packs token sequences into batches of a bounded size, and shrinks them when memory runs out."""

import logging
from collections.abc import Callable

import numpy as np
import torch
from numpy.typing import NDArray

from folkways.errors import FolkwaysError
from folkways.udfs.scoring.pieces import Sequences

log = logging.getLogger(__name__)


class Batch(Sequences):
    """Sequences that a model reads at once, longest first."""

    def positions(self) -> NDArray[np.int32]:
        """Each token's position in its own sequence."""
        return (np.arange(len(self.tokens)) - np.repeat(self.starts, self.lengths)).astype(np.int32)

    def padded(self, filler: int) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
        """A row for each sequence, and the mask of its real tokens."""
        mask = np.arange(self.lengths[0]) < self.lengths[:, None]
        tokens = np.full(mask.shape, filler, np.int64)
        tokens[mask] = self.tokens
        return tokens, mask


def send(values: NDArray[np.generic], device: torch.device) -> torch.Tensor:
    """Copy to the device without waiting for the work that is queued there."""
    tensor = torch.from_numpy(np.require(values, requirements=("C", "W")))  # Arrow's buffers are read-only.
    return tensor.pin_memory().to(device, non_blocking=True) if device.type == "cuda" else tensor


class Packer:
    """Runs a model on batches of at most `budget` tokens. Running out of memory halves the budget permanently."""

    def __init__(self, budget: int, device: torch.device) -> None:
        self.budget = budget
        self._device = device

    def run(self, model: Callable[[Batch], torch.Tensor], sequences: Sequences, pads: bool) -> torch.Tensor:
        """The model's output for each sequence, in the order given. With `pads`, padding counts towards the budget."""
        order = np.argsort(-sequences.lengths, kind="stable")
        tokens, lengths = sequences.take(order).tokens, sequences.lengths[order]
        edges = np.concatenate([[0], np.cumsum(lengths)])
        outputs, start = [], 0
        while start < len(order):
            packed_end = np.searchsorted(edges, edges[start] + self.budget, "right") - 1
            end = int(np.clip(start + self.budget // lengths[start] if pads else packed_end, start + 1, len(order)))
            try:
                outputs.append(model(Batch(tokens[edges[start] : edges[end]], lengths[start:end])))
                start = end
            except torch.OutOfMemoryError:
                if end - start == 1:
                    raise FolkwaysError(
                        "The device lacks the memory for even one text. Free some, or set score.device=cpu."
                    ) from None
                self.budget = min(self.budget, int(edges[end] - edges[start])) // 2
                log.warning("Out of memory: continuing with batches of %d tokens.", self.budget)
        return torch.cat(outputs)[send(np.argsort(order), self._device)]
