"""The features of documents and dialogues, for the heads in `OF_PASSAGES`. Training builds them with the same code."""

import numpy as np
import pyarrow as pa
import torch
from torch.nn.functional import normalize

from folkways.udfs.scoring.context import bag_means
from folkways.udfs.scoring.encoder import Encoder
from folkways.udfs.scoring.packing import send
from folkways.udfs.scoring.pieces import Pieces, Role


def passage_features(items: pa.Table, encoder: Encoder) -> torch.Tensor:
    """A row for each of one or more prepared items."""
    pieces = Pieces.of(items)
    return features_of_windows(items, pieces, encoder(pieces.sequences))


def features_of_windows(items: pa.Table, pieces: Pieces, vectors: torch.Tensor) -> torch.Tensor:
    """The mean of each item's windows at each pooled layer, at unit length, then its log term counts and its signal."""
    counts = pieces.counts[:, Role.OWN]
    means = bag_means(vectors.flatten(1), pieces.uses, counts).unflatten(1, vectors.shape[1:])
    terms = np.add.reduceat(pieces.terms[pieces.uses], np.cumsum(counts) - counts)
    lexical = np.column_stack([np.log1p(terms), items["signal"].to_numpy()])
    return torch.hstack([normalize(means, dim=2).flatten(1), send(lexical, vectors.device)])
