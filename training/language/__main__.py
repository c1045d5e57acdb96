"""Builds the embedded language model."""

import argparse
from pathlib import Path

from training.data import MODELS
from training.language.recipe import train

parser = argparse.ArgumentParser(prog="python -m training.language", description=__doc__)
parser.add_argument("--data", type=Path, required=True, help="the folder that holds langid/")
parser.add_argument("--out", type=Path, default=MODELS)
train(**vars(parser.parse_args()))
