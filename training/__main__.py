"""Rebuilds every shipped model: `python -m training --data DIR`."""

import argparse
import subprocess
import sys
from pathlib import Path

MODELS = ("language", "gazetteer", "variety", "junk", "usable", "heads", "captions", "cascade")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", type=Path, required=True, help="the folder of training data")
data = parser.parse_args().data
for model in MODELS:
    subprocess.run([sys.executable, "-m", f"training.{model}", "--data", data], check=True)
