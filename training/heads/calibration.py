"""Calibrates the norm heads on held-out passages, and adapts `norm` to the open web."""

from collections.abc import Sequence

import numpy as np
import torch
from scipy.optimize import minimize_scalar

from folkways.udfs.scoring.heads import OF_NORMS, Head
from training.heads.passages import Passage
from training.heads.tuning import Logits, loss_of, targets

PRIOR_WEIGHTS, PRIOR_BIAS = (-8.4, -1.7), 0.6
"""What the two `shortfalls` take from the logit of `norm`, and what it gains with none. On held-out text, these gave
the best F1 in passages on customs among the values that kept at most two false norms in 1,000 web pages."""


def calibrated(
    heads: dict[str, Head], unseen: Sequence[Passage], logits: Logits, topics: tuple[str, ...]
) -> dict[str, Head]:
    """The heads, with the temperature that fits the real passages best, and weights for the prior's features."""
    is_real = torch.tensor([passage.family in ("customs", "web") for passage in unseen for _ in passage.sentences])
    real, wanted = ({name: rows[is_real] for name, rows in part.items()} for part in (logits, targets(unseen, topics)))

    def scaled(name: str) -> Head:
        best = minimize_scalar(lambda slope: float(loss_of(real | {name: slope * real[name]}, wanted)), bounds=(0.2, 2))
        return Head(*(float(best.x) * part for part in heads[name]))

    return heads | {name: _with_prior(name, scaled(name)) for name in OF_NORMS}


def _with_prior(name: str, head: Head) -> Head:
    weights, bias = (PRIOR_WEIGHTS, PRIOR_BIAS) if name == "norm" else ((0, 0), 0)
    return Head(np.hstack([head.weight, np.full((len(head.bias), 2), weights, np.float32)]), head.bias + bias)
