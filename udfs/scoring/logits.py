"""Runs a head on the device, always in fp32."""

import torch
from torch.nn.functional import linear

from folkways.udfs.scoring.heads import Head


class Logits:
    """From features (items, width) to a head's logits (items, labels)."""

    def __init__(self, head: Head, device: torch.device) -> None:
        parts = (torch.tensor(part, dtype=torch.float32, device=device) for part in head)
        self._scale, self._centres, self._weight, self._bias = parts
        self._offsets = -self._centres.square().sum(dim=1)

    def __call__(self, features: torch.Tensor) -> torch.Tensor:
        """See `Head`."""
        inputs = features * self._scale
        if len(self._centres):
            own = inputs.square().sum(dim=1, keepdim=True)
            inputs = linear(2 * inputs, self._centres, self._offsets).sub_(own).exp_()
        return linear(inputs, self._weight, self._bias)
