"""Trains a student to give the encoder's vectors, and above all to get the same logit from the main head."""

from collections.abc import Callable

import numpy as np
import pyarrow as pa
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, mse_loss, normalize, pad

from folkways.udfs.scoring.context import Layers, sentence_vectors
from folkways.udfs.scoring.encoder import Encoder
from folkways.udfs.scoring.heads import OF_PASSAGES
from folkways.udfs.scoring.packing import send
from folkways.udfs.scoring.pieces import Pieces, Role
from folkways.udfs.scoring.student import Student

Loss = Callable[[torch.Tensor, torch.Tensor, torch.Tensor], torch.Tensor]
"""From the student's vectors of some pieces, the encoder's, and their term counts."""

RATE, DECAY = 2e-3, 0.05


def for_norms(norms: pa.Table, encoder: Encoder, layers: Layers, epochs: int = 5) -> Student:
    """It learns each sentence on its own. The heads add the context."""

    def loss(guessed: torch.Tensor, pooled: torch.Tensor, terms: torch.Tensor) -> torch.Tensor:
        got, wanted = (sentence_vectors(layers, vectors[:, 0], terms) for vectors in (guessed, pooled))
        logits, targets = layers["gate"](got), layers["gate"](wanted)
        verdicts = binary_cross_entropy_with_logits(logits, targets.sigmoid())
        return 3 * _unexplained(got, wanted) + 0.1 * mse_loss(logits, targets) + 2 * verdicts

    return _fit(Pieces.of(norms), encoder, loss, epochs, size=128, adapted=True)


def for_passages(items: pa.Table, encoder: Encoder, layers: Layers, epochs: int = 9) -> Student:
    """It learns each window on its own."""

    def loss(guessed: torch.Tensor, pooled: torch.Tensor, terms: torch.Tensor) -> torch.Tensor:
        # The term counts and the signal are known exactly, so they add no error to a linear head.
        got, wanted = (pad(normalize(each, dim=2).flatten(1), (0, terms.shape[1] + 1)) for each in (guessed, pooled))
        relevance, topics = (layers[name](got) - layers[name](wanted) for name in OF_PASSAGES)
        return 3 * _unexplained(guessed, pooled) + 0.15 * relevance.square().mean() + topics.var(dim=1).mean()

    return _fit(Pieces.of(items), encoder, loss, epochs, size=32, adapted=False)


def _unexplained(got: torch.Tensor, wanted: torch.Tensor) -> torch.Tensor:
    """The share of the variance that is left, as a mean over the pooled layers if there are several."""
    return ((got - wanted).square().mean(dim=(0, -1)) / wanted.var(dim=0).mean(dim=-1)).mean()


def _fit(pieces: Pieces, encoder: Encoder, loss: Loss, epochs: int, *, size: int, adapted: bool) -> Student:
    own = np.unique(pieces.used_as(Role.OWN))
    sequences, terms, count = pieces.sequences.take(own), pieces.terms[own], len(own)
    pooled = encoder(sequences, adapted).clone()  # A tensor from inference mode cannot take part in training.
    torch.manual_seed(0)
    draw, words = np.random.default_rng(0), encoder.words.detach()
    student = Student(words.shape[1], pieces.terms.shape[1], pooled[0].numel()).to(words.device)
    torch.nn.init.zeros_(student.output.weight)
    # It learns standardised vectors. Their mean and scale are folded into its last layer at the end.
    mean, scale = pooled.flatten(1).mean(dim=0), pooled.std(dim=0).mean(dim=1).repeat_interleave(words.shape[1])

    batches = [rows for _ in range(epochs) for rows in np.array_split(draw.permutation(count), count // size + 1)]
    optimiser = torch.optim.AdamW(student.parameters(), RATE, weight_decay=DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, RATE, len(batches), pct_start=0.1, anneal_strategy="linear"
    )
    for rows in batches:
        optimiser.zero_grad()
        guessed = mean + scale * student(words, sequences.take(rows), terms[rows])
        loss(guessed.unflatten(1, pooled.shape[1:]), pooled[rows], send(terms[rows], words.device)).backward()
        optimiser.step()
        schedule.step()
    student.eval().requires_grad_(False)
    student.output.weight.mul_(scale[:, None])
    student.output.bias.mul_(scale).add_(mean)
    return student
