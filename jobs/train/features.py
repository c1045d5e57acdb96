"""Encodes reviewed norms in their context, with the scorer's own code."""

import numpy as np
from numpy.typing import NDArray

from folkways.conf.scoring import ScoreSettings
from folkways.inference.downloads import encoder_folder
from folkways.udfs.batches import Row
from folkways.udfs.scoring.encoder import BUDGETS, Encoder, choose_device
from folkways.udfs.scoring.heads import Heads
from folkways.udfs.scoring.norms import NormFeatures


def encode(items: list[Row], settings: ScoreSettings, heads: Heads) -> NDArray[np.float32]:
    """A row of features for each norm."""
    device, dtype = choose_device(settings.device)
    folder, budget = encoder_folder(settings, heads.card), settings.token_budget or BUDGETS[device.type]
    encoder = Encoder(folder, device, dtype, budget, settings.window_tokens, heads.adapter)
    return NormFeatures(encoder, heads)(items).cpu().numpy()
