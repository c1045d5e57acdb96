"""The cascade: the heads first read a student's guess of the encoder's vectors. The encoder reads what is in doubt."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import torch
from numpy.typing import NDArray

from folkways.conf.policy import Policy
from folkways.udfs.scoring.cascade_file import Distilled
from folkways.udfs.scoring.context import Layers, sentence_vectors
from folkways.udfs.scoring.encoder import Encoder
from folkways.udfs.scoring.features import features_of_windows, passage_features
from folkways.udfs.scoring.norms import Sentences, features_of_sentences, is_mined, norm_features
from folkways.udfs.scoring.packing import send
from folkways.udfs.scoring.pieces import Mask, Pieces, Role
from folkways.udfs.scoring.prior import ENOUGH
from folkways.udfs.scoring.student import Student


class Read(NamedTuple):
    """The heads' input for each item, and whether a student's guess is part of it."""

    features: torch.Tensor
    estimated: Mask


class Cascade:
    """Reads prepared items. Without a student for them, it leaves all to the encoder."""

    def __init__(self, students: dict[str, Distilled], encoder: Encoder, layers: Layers, policy: Policy) -> None:
        self._encoder, self._layers, self._policy = encoder, layers, policy
        self._trusts = {name: one.trust for name, one in students.items()}
        self._students = {name: Student.of(one.weights).to(encoder.device) for name, one in students.items()}

    def norms(self, norms: pa.Table) -> Read:
        """A norm that is clearly under the threshold is spared the encoder, or else its context is."""
        if not (spared := is_mined(norms) & self._knows("norms", norms)).any():
            return Read(norm_features(norms, self._encoder, self._layers), spared)
        pieces, device = Pieces.of(norms), self._encoder.device
        pooled = self._students["norms"].guess(self._encoder.words, pieces)[:, 0]
        guessed = sentence_vectors(self._layers, pooled, send(pieces.terms, device))
        encoded = Sentences(pieces, self._encoder, self._layers)
        cut, margins = _logit(min(self._policy.min_norm_score, 0.5)), self._trusts["norms"].margins

        own = guessed[send(pieces.used_as(Role.OWN), device)]
        features = features_of_sentences(self._layers, norms, pieces, own, guessed)
        # Most norms are on the few pages that are plainly about customs, so there each sentence is encoded.
        first = spared & (norms["signal"].to_numpy() < ENOUGH)
        first &= self._logits("norm", features) < cut - margins["sentence"]
        if len(rest := norms.filter(~first)):
            # Even a neighbour that is encoded anyway is guessed here, or the verdict would depend on the batch.
            uses = pieces.of_items(~first)
            own = encoded[uses.used_as(Role.OWN)]
            features[send(~first, device)] = features_of_sentences(self._layers, rest, uses, own, guessed)
        spared &= first | (self._logits("norm", features) < cut - margins["context"])
        if len(rest := norms.filter(~spared)):
            features[send(~spared, device)] = encoded.features(rest, pieces.of_items(~spared))
        return Read(features, spared)

    def passages(self, items: pa.Table) -> Read:
        """A document is spared if it is clearly on one side of its threshold, a dialogue only if clearly dropped."""
        is_document = pc.equal(items["kind"], "document").to_numpy()
        cuts = np.where(is_document, _logit(self._policy.min_document_relevance), self._dialogue_cuts(items))
        # An estimate that decides nothing may come from a student that has not seen the language.
        spared = is_mined(items) & (self._knows("passages", items) | np.isinf(cuts))
        if "passages" not in self._students or not spared.any():
            return Read(passage_features(items, self._encoder), np.zeros(len(items), bool))
        pieces, margins = Pieces.of(items), self._trusts["passages"].margins
        features = features_of_windows(items, pieces, self._students["passages"].guess(self._encoder.words, pieces))
        logits = self._logits("relevance", features)
        distances = np.where(is_document, np.abs(cuts - logits), cuts - logits)
        spared &= (distances > margins["verdict"]) & (np.abs(logits) > margins["label"])
        spared &= ~is_document | (logits > 0) | (logits < -margins["cultural"])
        if len(rest := items.filter(~spared)):
            features[send(~spared, features.device)] = passage_features(rest, self._encoder)
        return Read(features, spared)

    def _dialogue_cuts(self, items: pa.Table) -> NDArray[np.float64]:
        """The logit of relevance that each needs. Any will do if it has marks, and none if it is unusable."""
        cuts = np.full(len(items), _logit(self._policy.min_dialogue_relevance))
        if {"marks", "usable"} <= set(items.column_names):
            cuts[pc.list_value_length(items["marks"]).fill_null(0).to_numpy() > 0] = -np.inf
            cuts[items["usable"].to_numpy() < self._policy.min_dialogue_usable] = np.inf
        return cuts

    def _knows(self, name: str, items: pa.Table) -> Mask:
        known = pa.array(self._trusts[name].languages if name in self._trusts else (), pa.string())
        return np.asarray(pc.is_in(items["language"].cast(pa.string()), known).to_numpy())

    def _logits(self, head: str, features: torch.Tensor) -> NDArray[np.float32]:
        return self._layers[head](features)[:, 0].cpu().numpy()


def _logit(share: float) -> float:
    return float(torch.tensor(float(share)).logit())
