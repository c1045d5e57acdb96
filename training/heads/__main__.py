"""Trains the adapter and the heads for an encoder, and prints their accuracy on held-out text."""

import argparse
from pathlib import Path

from folkways.conf.scoring import DEFAULT_ENCODER
from folkways.errors import FolkwaysError
from training.data import MODELS
from training.heads.recipe import train

parser = argparse.ArgumentParser(prog="python -m training.heads", description=__doc__)
parser.add_argument("--data", type=Path, required=True, help="the folder of the training data")
parser.add_argument("--out", type=Path, default=MODELS, help="the folder for heads.safetensors")
parser.add_argument("--encoder", default=DEFAULT_ENCODER, help="a name on the Hugging Face hub, or a folder")
parser.add_argument("--revision", help="the encoder's commit, tag or branch")
try:
    train(**vars(parser.parse_args()))
except (FolkwaysError, FileNotFoundError) as error:
    parser.error(str(error))
