"""Distils the cascade from the default encoder and the shipped heads. Run it whenever those heads change."""

import argparse
from pathlib import Path

import pyarrow as pa

from folkways.conf.scoring import ScoreSettings
from folkways.inference.downloads import fetch_models
from folkways.udfs.scoring.cascade_file import MODEL, save_students
from folkways.udfs.scoring.scorer import Scorer
from training.cascade import corpus
from training.cascade.recipe import distil
from training.data import MODELS

parser = argparse.ArgumentParser(prog="python -m training.cascade", description=__doc__)
parser.add_argument("--data", type=Path, required=True, help="the folder of the training data")
parser.add_argument("--out", type=Path, default=MODELS, help=f"the folder for {MODEL}")
arguments, settings = parser.parse_args(), ScoreSettings(cascade=False)
teacher, students = Scorer(settings, fetch_models(settings)), {}
for name, rows in (("norms", corpus.norms), ("passages", corpus.passages)):
    items = teacher.prepare(pa.Table.from_pylist(list(rows(arguments.data)), corpus.SCHEMA))
    students[name] = distil(name, items, teacher.encoder, settings)
arguments.out.mkdir(parents=True, exist_ok=True)
save_students(students, arguments.out / MODEL)
