"""A tiny network that guesses the encoder's vector for a text from its token embeddings, with no transformer layer."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn
from torch.nn.functional import dropout, embedding_bag, gelu, layer_norm

from folkways.udfs.scoring.packing import send
from folkways.udfs.scoring.pieces import Pieces, Sequences

FILTERS, HIDDEN, REACH = 96, 256, (1, 0, -1)
DROPOUT = 0.1
AT_ONCE = {"cpu": 1024, "cuda": 16384}


class Student(nn.Module):
    """A convolution over each three tokens, pooled, and then one hidden layer."""

    def __init__(self, width: int, terms: int, outputs: int) -> None:
        super().__init__()
        pooled = width + 2 * FILTERS + terms + 1
        self.filters = nn.Linear(width, len(REACH) * FILTERS)
        self.hidden = nn.Linear(pooled, HIDDEN)
        self.output = nn.Linear(pooled + HIDDEN, outputs)

    @classmethod
    def of(cls, weights: dict[str, NDArray[np.float16]]) -> "Student":
        """A trained student."""
        width = weights["filters.weight"].shape[1]
        terms = weights["hidden.weight"].shape[1] - width - 2 * FILTERS - 1
        student = cls(width, terms, len(weights["output.bias"]))
        student.load_state_dict({name: torch.tensor(values) for name, values in weights.items()})
        return student.eval().requires_grad_(False)

    def forward(self, words: torch.Tensor, sequences: Sequences, terms: NDArray[np.float32]) -> torch.Tensor:
        """`words` is the encoder's table of token embeddings. Only the distinct tokens are multiplied."""
        device = words.device
        distinct, tokens = send(sequences.tokens, device).unique(return_inverse=True)
        starts, lengths = send(sequences.starts, device), send(sequences.lengths, device)[:, None]
        embedded = layer_norm(words[distinct].float(), words.shape[1:])
        # All sequences start and end with the same special tokens, so reaching into the next one reveals nothing.
        taps = torch.stack([tokens.roll(shift) * len(REACH) + tap for tap, shift in enumerate(REACH)], dim=1)
        found = embedding_bag(taps, self.filters(embedded).view(-1, FILTERS), mode="sum").relu()
        every = torch.arange(len(found), device=device)
        # The factors bring the parts to a like scale.
        parts = [
            2 * embedding_bag(tokens, embedded, starts, mode="mean"),
            2 * embedding_bag(every, found, starts, mode="mean"),
            embedding_bag(every, found, starts, mode="max") / 2,
            send(terms, device).log1p(),
            (lengths / 32).log(),
        ]
        pooled = dropout(torch.hstack(parts), DROPOUT, self.training)
        hidden = dropout(gelu(self.hidden(pooled)), DROPOUT, self.training)
        guessed: torch.Tensor = self.output(torch.hstack([pooled, hidden]))
        return guessed

    def guess(self, words: torch.Tensor, pieces: Pieces) -> torch.Tensor:
        """Stands in for the encoder's output: (pieces, pooled layers, width)."""
        size = AT_ONCE[words.device.type]
        parts = np.split(np.arange(len(pieces)), range(size, len(pieces), size))
        vectors = torch.cat([self(words, pieces.sequences.take(part), pieces.terms[part]) for part in parts])
        return torch.unflatten(vectors, 1, (-1, words.shape[1]))
