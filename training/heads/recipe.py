"""Trains every head for an encoder, and writes them to one file."""

import zlib
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

import torch
import yaml

from folkways.conf.scoring import DEFAULT_ENCODER
from folkways.inference.downloads import model_folder
from folkways.udfs.scoring.heads import Adapter, Card, Head, Heads
from folkways.udfs.scoring.model_files import revision_of, weights_digest
from training.heads import pages, passages
from training.heads.calibration import calibrated
from training.heads.figures import report
from training.heads.page_heads import page_heads
from training.heads.passages import Passage
from training.heads.tuning import NormModel, tune

EPOCHS = 4
HELD_OUT = 10
"""One group of passages in this many is never trained on."""


def train(data: Path, out: Path, encoder: str = DEFAULT_ENCODER, revision: str | None = None) -> None:
    """Write `heads.safetensors` into the folder `out`."""
    topics = tuple(yaml.safe_load((files("folkways.conf") / "topics.yaml").read_text("utf-8")))
    corpus = [*passages.labelled(data), *passages.written(), *passages.statements(data)]
    folder = model_folder(encoder, revision, plain=True)
    heads, adapter = norm_heads(corpus, folder, topics)
    examples = [*pages.real_pages(data), *pages.written_pages(), *pages.term_lists(), *pages.topical(corpus)]
    card = Card(
        encoder=encoder, revision=revision_of(encoder, folder), weights_digest=weights_digest(folder), topics=topics
    )
    out.mkdir(parents=True, exist_ok=True)
    Heads(card, heads | page_heads(examples, folder, topics), adapter).save(out / "heads.safetensors")


def is_held_out(passage: Passage) -> bool:
    """Whether the passage is kept for measuring."""
    return zlib.crc32(passage.group.encode()) % HELD_OUT == 0


def norm_heads(corpus: Sequence[Passage], folder: Path, topics: tuple[str, ...]) -> tuple[dict[str, Head], Adapter]:
    """The heads that read norms, and their adapter. It prints their held-out figures after each epoch."""
    torch.manual_seed(0)
    model, unseen = NormModel(folder, topics, corpus), list(filter(is_held_out, corpus))
    for epoch in tune(model, [passage for passage in corpus if not is_held_out(passage)], EPOCHS):
        print(f"epoch {epoch} of {EPOCHS}")
        report(unseen, logits := model.predict(unseen), topics)
    return calibrated(model.heads(), unseen, logits, topics), model.encoder.adapter()
