"""Measures, on held-out items, how far a student's estimate must be from a threshold to be trusted."""

import numpy as np
import pyarrow as pa
import torch

from folkways.udfs.scoring.context import Layers, sentence_vectors
from folkways.udfs.scoring.encoder import Encoder
from folkways.udfs.scoring.features import features_of_windows, passage_features
from folkways.udfs.scoring.norms import Sentences, features_of_sentences
from folkways.udfs.scoring.packing import send
from folkways.udfs.scoring.pieces import Pieces, Role
from folkways.udfs.scoring.student import Student

LOST = {"sentence": 0.0075, "context": 0.0025, "verdict": 0.01}
"""The share of the held-out items over the threshold that each margin may lose. Other sources lose somewhat more."""
LABEL = 0.25
"""The margin around 0.5, where relevance drops nothing."""
CULTURAL = 1.0
"""A document's margin under 0.5. Estimates lean towards the average, so one that is just cultural may fall there."""


def for_norms(norms: pa.Table, student: Student, encoder: Encoder, layers: Layers) -> dict[str, float]:
    """The margins with everything guessed, and with only the context guessed."""
    pieces = Pieces.of(norms)
    encoded, own = Sentences(pieces, encoder, layers), pieces.used_as(Role.OWN)
    kept = layers["norm"](encoded.features(norms, pieces)) >= 0
    guessed = sentence_vectors(layers, student.guess(encoder.words, pieces)[:, 0], send(pieces.terms, encoder.device))
    return {
        name: _margin(name, layers["norm"](features_of_sentences(layers, norms, pieces, vectors, guessed))[kept])
        for name, vectors in (("sentence", guessed[own]), ("context", encoded[own]))
    }


def for_passages(items: pa.Table, student: Student, encoder: Encoder, layers: Layers) -> dict[str, float]:
    """The margins where relevance is only a label, and where it decides whether an item is kept."""
    pieces = Pieces.of(items)
    kept = layers["relevance"](passage_features(items, encoder)) >= 0
    guessed = layers["relevance"](features_of_windows(items, pieces, student.guess(encoder.words, pieces)))
    return {"label": LABEL, "cultural": CULTURAL, "verdict": _margin("verdict", guessed[kept])}


def _margin(name: str, estimates: torch.Tensor) -> float:
    """`estimates` are the logits guessed for the items that the encoder keeps."""
    margin = round(max(-float(np.quantile(estimates.cpu().numpy(), LOST[name])), 0), 2)
    print(f"{name}: a margin of {margin} loses {LOST[name]:.2%} of {len(estimates)} held-out items", flush=True)
    return margin
