"""Calibrates the norm heads on held-out passages, since fine-tuning leaves them overconfident."""

from collections.abc import Sequence

import torch
from scipy.optimize import minimize_scalar

from folkways.udfs.scoring.heads import OF_NORMS, Head
from training.heads.passages import Passage
from training.heads.tuning import Logits, loss_of, targets


def calibrated(
    heads: dict[str, Head], unseen: Sequence[Passage], logits: Logits, topics: tuple[str, ...]
) -> dict[str, Head]:
    """The heads, each scaled by the temperature that fits the real passages best. No label changes."""
    is_real = torch.tensor([passage.family in ("customs", "web") for passage in unseen for _ in passage.sentences])
    real, wanted = ({name: rows[is_real] for name, rows in part.items()} for part in (logits, targets(unseen, topics)))

    def scaled(name: str) -> Head:
        best = minimize_scalar(lambda slope: float(loss_of(real | {name: slope * real[name]}, wanted)), bounds=(0.2, 2))
        return Head(*(float(best.x) * part for part in heads[name]))

    return heads | {name: scaled(name) for name in OF_NORMS}
