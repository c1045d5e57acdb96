"""Refits a head on reviewers' verdicts, with a Gaussian prior centred on its current weights.

The original training examples are not available here, so the prior takes their place. Only weights change: no reviewed
sentence's vector is stored in the model file, where a takedown could not erase it.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import softmax

from folkways.udfs.scoring.heads import Head

Floats = NDArray[np.floating[Any]]
# The prior's scale in logits: how far the verdicts are expected to move one sentence, and all sentences together.
PRIOR_SCALE, BIAS_PRIOR_SCALE = 1.5, 0.5
EPSILON = 1e-6


class Refit:
    """One head and its examples. Each has features, the index of the label that was shown, and its share of yes votes.

    For `topic`, an answer of no rules out the label that was shown, without saying which one is right.
    """

    def __init__(self, head: Head, features: Floats, shown: NDArray[np.intp], shares: Floats) -> None:
        self.present, self._features, self._shares = head, features.astype(float), shares
        self._shown = np.eye(max(len(head.bias), 2))[shown]
        self._centre = self._features.mean(axis=0)
        centred = self._features - self._centre
        self._step = PRIOR_SCALE / max(np.sqrt(np.square(centred).sum(axis=1).mean()), 1)
        self._design = np.column_stack([self._step * centred, np.full(len(shares), BIAS_PRIOR_SCALE)])

    def fit(self, chosen: NDArray[np.bool_]) -> Head:
        """The head, refitted on the examples that `chosen` selects."""
        design, shown, shares = self._design[chosen], self._shown[chosen], self._shares[chosen]
        offsets, outputs = self._logits(self.present)[chosen], len(self.present.bias)

        def loss(change: Floats) -> tuple[float, Floats]:
            spread = _spread(offsets + design @ change.reshape(outputs, -1).T)
            probabilities = np.clip((spread * shown).sum(axis=1), EPSILON, 1 - EPSILON)
            # The gradient of a yes pulls towards the label shown, and that of a no towards the others in proportion.
            others = spread * (1 - shown) / np.maximum((spread * (1 - shown)).sum(axis=1, keepdims=True), 1e-300)
            slopes = spread - shares[:, None] * shown - (1 - shares[:, None]) * others
            return float(log_loss(probabilities, shares).sum()), (slopes[:, :outputs].T @ design).ravel()

        change = _map_estimate(loss, outputs * design.shape[1]).reshape(outputs, -1)
        weight = self._step * change[:, :-1]
        bias = BIAS_PRIOR_SCALE * change[:, -1] - weight @ self._centre
        return Head((self.present.weight + weight).astype(np.float32), (self.present.bias + bias).astype(np.float32))

    def probabilities(self, head: Head) -> Floats:
        """For each example, the probability that this head gives to the label that was shown."""
        return np.asarray((_spread(self._logits(head)) * self._shown).sum(axis=1))

    def _logits(self, head: Head) -> Floats:
        return np.asarray(self._features @ head.weight.T + head.bias)


def log_loss(probabilities: Floats, shares: Floats) -> Floats:
    """Each item's log loss, averaged over its reviewers."""
    probabilities = np.clip(probabilities, EPSILON, 1 - EPSILON)
    return np.asarray(-shares * np.log(probabilities) - (1 - shares) * np.log1p(-probabilities))


def _spread(logits: Floats) -> Floats:
    """Each label's probability. A head with one output has the labels yes and no."""
    return np.asarray(softmax(np.pad(logits, ((0, 0), (0, 1))) if logits.shape[1] == 1 else logits, axis=1))


def _map_estimate(loss: Callable[[Floats], tuple[float, Floats]], size: int) -> Floats:
    def with_prior(change: Floats) -> tuple[float, Floats]:
        value, gradient = loss(change)
        return value + float(change @ change) / 2, gradient + change

    return np.asarray(minimize(with_prior, np.zeros(size), jac=True, method="L-BFGS-B").x)
