"""Encodes reviewed norms in their context, with the scorer's own code."""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from folkways.conf.scoring import ScoreSettings
from folkways.inference.downloads import encoder_folder
from folkways.jobs.score.queue import QUEUED
from folkways.udfs.batches import Row
from folkways.udfs.scoring.devices import choose_device, native_dtype
from folkways.udfs.scoring.encoder import Encoder
from folkways.udfs.scoring.heads import Heads
from folkways.udfs.scoring.model_files import ModelFolders
from folkways.udfs.scoring.norms import layers_on, norm_features
from folkways.udfs.scoring.preparing import Preparer


def encode(items: list[Row], settings: ScoreSettings, heads: Heads) -> NDArray[np.float32]:
    """A row of features for each norm. They are the encoder's own, even if the cascade spared the norm."""
    device, folder = choose_device(settings.device), encoder_folder(settings, heads.card)
    encoder = Encoder(folder, device, native_dtype(device), settings.token_budget, heads.adapter)
    norms = pa.Table.from_pylist([item | {"kind": "norm"} for item in items], QUEUED)
    prepared = Preparer(settings, ModelFolders(folder, {}), heads.card.topics)(norms)
    return norm_features(prepared, encoder, layers_on(device, heads)).cpu().numpy()
