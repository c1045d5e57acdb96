"""Turns token sequences into vectors."""

import json
from functools import partial
from pathlib import Path

import torch

from folkways.udfs.scoring.bert import PackedBert, is_supported
from folkways.udfs.scoring.heads import Adapter
from folkways.udfs.scoring.packing import Packer
from folkways.udfs.scoring.padded import PaddedEncoder
from folkways.udfs.scoring.pieces import Sequences

BUDGETS = {"cpu": 1024, "cuda": 65536}


class Encoder:
    """A sentence encoder with mean pooling."""

    def __init__(
        self, folder: Path, device: torch.device, dtype: torch.dtype, budget: int | None, adapter: Adapter
    ) -> None:
        config = json.loads((folder / "config.json").read_text("utf-8"))
        self._model: PackedBert | PaddedEncoder = (
            PackedBert(config, folder, device, dtype, adapter)
            if is_supported(config, folder)
            else PaddedEncoder(folder, device, dtype, adapter.depth)
        )
        self.device, self.budget = device, budget or BUDGETS[device.type]
        self.words = self._model.words
        """The table of token embeddings."""
        self._packer = Packer(self.budget, device)

    @torch.inference_mode()
    def __call__(self, sequences: Sequences, adapted: bool = False) -> torch.Tensor:
        """The vectors of one or more sequences: (sequences, pooled layers, width).

        The plain encoder pools its middle and last layers, and the adapted one only its own last layer.
        """
        return self._packer.run(partial(self._model, adapted=adapted), sequences, self._model.pads)
