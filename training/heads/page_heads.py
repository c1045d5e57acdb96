"""Fits the linear heads for documents and dialogues, and calibrates them on sources that they have not seen."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score, roc_auc_score

from folkways.conf.scoring import ScoreSettings
from folkways.udfs.scoring import features as scoring
from folkways.udfs.scoring.devices import choose_device, native_dtype
from folkways.udfs.scoring.encoder import Encoder
from folkways.udfs.scoring.heads import Adapter, Head
from folkways.udfs.scoring.lexical import GROUPS
from folkways.udfs.scoring.model_files import ModelFolders
from folkways.udfs.scoring.preparing import Preparer
from training.heads.pages import Page

Floats = NDArray[np.float32]
FOLDS, STRENGTH = 5, 3
SETTINGS = ScoreSettings()
# Example weights by family.
WEIGHTS = {"guides": 2.0}
NEVER = -30.0
"""The logit of a topic that has no example."""


class Emphasis(NamedTuple):
    """The weight of each group of features, relative to a weight of 1 for the encoder's last layer."""

    middle_layer: float
    term_groups: float
    topic_terms: float
    signal: float

    def scale(self, features: Floats, topics: int) -> Floats:
        """A factor for each feature. Each layer is first scaled to a total variance of 1, whatever the encoder."""
        lexical = [self.term_groups] * len(GROUPS) + [self.topic_terms] * topics + [self.signal]
        variances = features[:, : -len(lexical)].var(axis=0).reshape(2, -1)
        layers = np.array([self.middle_layer, 1]) / np.sqrt(variances.sum(axis=1))
        return np.concatenate([np.repeat(layers, variances.shape[1]), lexical]).astype(np.float32)


# These were tuned on the held-out results.
EMPHASIS = {"relevance": Emphasis(0.7, 0.25, 0.1, 2), "passage_topic": Emphasis(1, 0.25, 1.5, 0)}


def page_heads(pages: Sequence[Page], folder: Path, topics: tuple[str, ...]) -> dict[str, Head]:
    """Both heads. It prints their held-out figures."""
    features = passage_features([page.text for page in pages], [page.language for page in pages], folder, topics)
    labels = {
        "relevance": np.array([-1 if page.is_cultural is None else page.is_cultural for page in pages]),
        "passage_topic": np.array([topics.index(page.topic) if page.topic else -1 for page in pages]),
    }
    sources, heads = np.array([page.source for page in pages]), {}
    for name, wanted in labels.items():
        known, scale = wanted >= 0, EMPHASIS[name].scale(features, len(topics))
        outputs = 1 if name == "relevance" else len(topics)
        weight, bias = _calibrated(name, features[known] * scale, wanted[known], sources[known], outputs)
        heads[name] = Head((weight * scale).astype(np.float32), bias.astype(np.float32))
    return heads


def passage_features(texts: list[str], languages: list[str], folder: Path, topics: tuple[str, ...]) -> Floats:
    """What the scorer gives the heads for each text."""
    device = choose_device("auto")
    encoder = Encoder(folder, device, native_dtype(device), None, Adapter(1, {}))
    items = pa.table({"kind": ["document"] * len(texts), "text": texts, "language": languages})
    return scoring.passage_features(Preparer(SETTINGS, ModelFolders(folder, {}), topics)(items), encoder).cpu().numpy()


def _calibrated(name: str, inputs: Floats, labels: NDArray[np.int64], sources: NDArray[np.str_], outputs: int) -> Head:
    """Logistic regression, with Platt scaling for two classes and a temperature for more."""
    families = np.char.partition(sources, "/")[:, 0]
    weights = np.array([WEIGHTS.get(family, 1) for family in families])

    def fit(chosen: NDArray[np.bool_]) -> Head:
        model = LogisticRegression(C=STRENGTH, max_iter=1000).fit(inputs[chosen], labels[chosen], weights[chosen])
        head = Head(np.zeros((outputs, inputs.shape[1]), np.float32), np.full(outputs, NEVER, np.float32))
        seen = model.classes_ if outputs > 1 else [0]
        head.weight[seen], head.bias[seen] = model.coef_, model.intercept_
        return head

    folds, unseen = np.unique(sources, return_inverse=True)[1] % FOLDS, np.zeros((len(labels), outputs))
    for fold in range(FOLDS):
        weight, bias = fit(folds != fold)
        unseen[folds == fold] = inputs[folds == fold] @ weight.T + bias
    if outputs == 1:
        platt = LogisticRegression(C=100).fit(unseen, labels, weights)
        slope, shift = platt.coef_[0, 0], platt.intercept_[0]
    else:
        wanted = np.arange(len(labels)), labels
        slope, shift = minimize_scalar(lambda s: -log_softmax(s * unseen, 1)[wanted] @ weights, bounds=(0.1, 10)).x, 0
    for family in np.unique(families):
        _report(f"{name}, {family}", labels[families == family], slope * unseen[families == family] + shift)
    weight, bias = fit(folds >= 0)
    return Head(weight * slope, bias * slope + shift)


def _report(name: str, labels: NDArray[np.int64], logits: NDArray[np.float64]) -> None:
    if logits.shape[1] > 1:
        figures = f"accuracy {np.mean(logits.argmax(axis=1) == labels):.3f}"
    elif labels.all() or not labels.any():
        figures = f"kept {np.mean(logits >= 0):.3f}"
    else:
        figures = f"AUC {roc_auc_score(labels, logits[:, 0]):.3f}, F1 {f1_score(labels, logits[:, 0] >= 0):.3f}"
    print(f"{name}: {len(labels)} examples, {figures}", flush=True)
