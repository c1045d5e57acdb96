"""Encodes norm candidates and their context, for the heads in `OF_NORMS`."""

from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import torch
from torch.nn.functional import linear

from folkways.udfs.extract.page import NOT_MINED
from folkways.udfs.scoring.context import Layers, bag_means, context_weights, features_in_context, sentence_vectors
from folkways.udfs.scoring.encoder import Encoder
from folkways.udfs.scoring.heads import Heads
from folkways.udfs.scoring.packing import send
from folkways.udfs.scoring.pieces import Indices, Mask, Pieces, Role
from folkways.udfs.scoring.prior import shortfalls

CONTEXT = (Role.BEFORE, Role.NEARBY, Role.HEADING)


def layers_on(device: torch.device, heads: Heads) -> Layers:
    """The heads' linear layers, which always run in fp32."""
    tensors = {name: [torch.tensor(part, device=device) for part in head] for name, head in heads.by_name.items()}
    return {name: partial(linear, weight=weight, bias=bias) for name, (weight, bias) in tensors.items()}


def is_mined(items: pa.Table) -> Mask:
    """False for an item that a dataset supplied, or that was contributed or composed."""
    if "method" not in items.column_names:
        return np.ones(len(items), bool)
    return np.asarray(~pc.is_in(items["method"].cast(pa.string()), pa.array(NOT_MINED)).to_numpy())


class Sentences:
    """The vectors of some norms' pieces. Each is encoded when it is first wanted, and is zero until then."""

    def __init__(self, pieces: Pieces, encoder: Encoder, layers: Layers) -> None:
        self._pieces, self._encoder, self._layers = pieces, encoder, layers
        self._missing = np.ones(len(pieces), bool)
        self._vectors = torch.empty(0)

    def __getitem__(self, wanted: Indices) -> torch.Tensor:
        self._encode(wanted)
        return self._vectors[send(wanted, self._encoder.device)]

    def features(self, norms: pa.Table, pieces: Pieces) -> torch.Tensor:
        """A row for each of one or more of the norms. It encodes only the context that counts."""
        own = self[pieces.used_as(Role.OWN)]
        self._encode(pieces.of_items(context_weights(self._layers, own).cpu().numpy() > 0).used_as(*CONTEXT))
        return features_of_sentences(self._layers, norms, pieces, own, self._vectors)

    def _encode(self, wanted: Indices) -> None:
        device = self._encoder.device
        if len(new := np.unique(wanted[self._missing[wanted]])):
            pooled = self._encoder(self._pieces.sequences.take(new), adapted=True)[:, 0]
            encoded = sentence_vectors(self._layers, pooled, send(self._pieces.terms[new], device))
            if not len(self._vectors):
                self._vectors = encoded.new_zeros(len(self._pieces), encoded.shape[1])
            self._vectors[send(new, device)], self._missing[new] = encoded, False


def norm_features(norms: pa.Table, encoder: Encoder, layers: Layers) -> torch.Tensor:
    """A row for each of one or more prepared norms. No sentence is encoded twice."""
    pieces = Pieces.of(norms)
    return Sentences(pieces, encoder, layers).features(norms, pieces)


def features_of_sentences(
    layers: Layers, norms: pa.Table, pieces: Pieces, own: torch.Tensor, vectors: torch.Tensor
) -> torch.Tensor:
    """A row for each norm, from its own vector and from the `vectors` of all pieces, which give its context."""
    weights, signals = context_weights(layers, own), send(norms["signal"].to_numpy(), own.device)
    means = bag_means(vectors, pieces.used_as(*CONTEXT), pieces.counts[:, 1:].ravel()).unflatten(0, (-1, len(CONTEXT)))
    likely = layers["gate"](vectors).sigmoid()
    support = weights * bag_means(likely, pieces.used_as(Role.NEARBY), pieces.counts[:, Role.NEARBY])[:, 0]
    features = features_in_context(layers, own, weights[:, None, None] * means, signals)
    # A dataset's record or a contribution is not a page from the open web, so the prior does not apply to it.
    return torch.hstack([features, send(is_mined(norms), own.device)[:, None] * shortfalls(signals, support)])
