"""The network that reads a sentence in context: "shoes stay at the door" is a norm in a guide, but not in a story.

Each sentence is encoded once, on its own, so a page's candidates can serve as each other's context at no extra cost.
Training runs the same two functions, with layers that can learn.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
import torch
from torch.nn.functional import embedding_bag, gelu

from folkways.udfs.scoring.packing import send
from folkways.udfs.scoring.pieces import Indices

Layers = Mapping[str, Callable[[torch.Tensor], torch.Tensor]]

GATE = -5.0
"""A sentence whose own logit is below this is scored without its context, which then need not be encoded."""
# The context's weight rises from 0 to 1 over this many logits above `GATE`, so that rounding cannot flip a score.
RAMP = 1.0


class Context(NamedTuple):
    """What is read with a sentence, as row numbers of sentence vectors. Each group may be empty, and is averaged."""

    before: Sequence[int] = ()
    nearby: Sequence[int] = ()
    headings: Sequence[int] = ()


def sentence_vectors(layers: Layers, pooled: torch.Tensor, term_counts: torch.Tensor) -> torch.Tensor:
    """A vector for each sentence, from the adapted encoder's output and the counts of its pack's terms."""
    return gelu(layers["sentence"](torch.cat([pooled, term_counts.log1p()], dim=1)))


def context_weights(layers: Layers, own: torch.Tensor) -> torch.Tensor:
    """How much its context counts for each sentence, from 0 to 1."""
    return ((layers["gate"](own)[:, 0] - GATE) / RAMP).clamp(0, 1)


def bag_means(vectors: torch.Tensor, rows: Indices, sizes: Indices) -> torch.Tensor:
    """Cuts `rows` into runs of those sizes, and gives the mean vector of each, or zeros if it is empty."""
    starts = send(np.cumsum(sizes) - sizes, vectors.device)
    return embedding_bag(send(rows, vectors.device), vectors, starts, mode="mean")


def group_means(vectors: torch.Tensor, contexts: Sequence[Context]) -> torch.Tensor:
    """The mean vector of each group, or zeros if it is empty: (sentences, groups, width)."""
    groups = list(chain.from_iterable(contexts))
    sizes = np.fromiter(map(len, groups), np.intp, len(groups))
    means = bag_means(vectors, np.fromiter(chain.from_iterable(groups), np.intp), sizes)
    return means.reshape(len(contexts), len(Context._fields), vectors.shape[1])


def features_in_context(layers: Layers, own: torch.Tensor, means: torch.Tensor, signals: torch.Tensor) -> torch.Tensor:
    """The input of the heads in `OF_NORMS`. `signals` holds the customs signal of each sentence's page."""
    mixed = gelu(layers["context"](torch.cat([own, means.flatten(1), 4 * signals[:, None] - 2], dim=1)))
    return torch.cat([own, mixed, means[:, 1:].sum(dim=1)], dim=1)
