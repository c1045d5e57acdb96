"""How unlikely a norm is on a page like this one, whatever the sentence says.

The heads learn mostly from text on customs, but nearly all of the open web is about something else. Two things show
that a page is like the training text: its customs signal, and other likely norms near the sentence.
"""

import torch

ENOUGH = 0.5
"""At this customs signal, or this mean probability of the nearby sentences, more of it adds nothing."""


def shortfalls(signals: torch.Tensor, support: torch.Tensor) -> torch.Tensor:
    """How far each sentence's customs signal and nearby support are below `ENOUGH`: two more features for `norm`."""
    return (ENOUGH - torch.stack([signals, support], dim=1)).clamp(min=0)
