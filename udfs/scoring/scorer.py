"""From a table of items to a table of scores, on one device. It knows nothing of Ray or Spark."""

import os
from itertools import tee
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import torch
from numpy.typing import NDArray
from torch.nn.functional import linear

from folkways.conf.scoring import ScoreSettings
from folkways.udfs.scoring.encoder import BUDGETS, Encoder, choose_device
from folkways.udfs.scoring.features import Reading, item_vectors, lexical_features, read
from folkways.udfs.scoring.heads import load_heads
from folkways.udfs.scoring.hub import revision_of
from folkways.udfs.scoring.packing import send
from folkways.udfs.scoring.padded import SequenceClassifier
from folkways.udfs.scoring.version import encoder_folder

SCORES = pa.schema(
    {"item_id": pa.string(), "head": pa.string(), "label": pa.string(), "score": pa.float32(), "model": pa.string()}
)
EMBEDDINGS = pa.schema({"item_id": pa.string(), "model": pa.string(), "embedding": pa.binary()})
# Items tokenised at once: a few batches for a GPU, and little enough to keep the first one from waiting long.
CHUNK = 4096


class Scored(NamedTuple):
    """A row of `scores` for each item and head, and a row of `embeddings` for each norm."""

    scores: pa.Table
    embeddings: pa.Table


class Verdicts(NamedTuple):
    """The heads' outputs for some items, still on the device."""

    norm: torch.Tensor
    relevance: torch.Tensor
    topic_score: torch.Tensor
    topic: torch.Tensor
    embedding: torch.Tensor


class Scorer:
    """The encoder, its heads and the settings' classifiers. `dtype` overrides the device's own precision."""

    def __init__(self, settings: ScoreSettings, threads: int | None = None, dtype: torch.dtype | None = None) -> None:
        if threads:
            torch.set_num_threads(threads)
            os.environ.setdefault("RAYON_NUM_THREADS", str(threads))  # The tokenizer's pool.
        self._settings = settings
        self.device, native = choose_device(settings.device)
        self.dtype = dtype or native
        budget = settings.token_budget or BUDGETS[self.device.type]
        heads = load_heads(settings.heads)
        folder = encoder_folder(settings, heads.card)
        self.encoder = Encoder(folder, self.device, self.dtype, budget, settings.window_tokens)
        self._model = f"{settings.encoder}@{revision_of(settings.encoder, folder)[:12]}"
        self._models = {head: f"{self._model}+{head}.{heads.version(head)}" for head in heads.networks}
        self._topics = heads.card.topics
        self._networks = {
            head: [[torch.tensor(part, device=self.device) for part in layer] for layer in layers]
            for head, layers in heads.networks.items()
        }
        self._classifiers = {
            name: SequenceClassifier(name, spec, self.device, self.dtype, budget)
            for name, spec in settings.classifiers.items()
            if set(spec.kinds) & set(settings.kinds)
        }

    @torch.inference_mode()
    def score(self, items: pa.Table) -> Scored:
        """Score the items whose kind the settings name."""
        items = _of_kinds(items, self._settings.kinds)
        if not items.num_rows:
            return Scored(SCORES.empty_table(), EMBEDDINGS.empty_table())
        readings, ahead = tee(self._read(items.slice(start, CHUNK)) for start in range(0, items.num_rows, CHUNK))
        vectors = self.encoder.embed(reading.windows for reading in ahead)
        chunks = [self._judge(reading, chunk) for reading, chunk in zip(readings, vectors, strict=True)]
        # The first copy back is the only wait for the device.
        norm, relevance, topic_score, topic, embedding = (
            torch.cat(part).cpu().numpy() for part in zip(*chunks, strict=True)
        )
        ids = items["item_id"].cast(pa.string())
        is_norm = pc.equal(items["kind"], "norm").to_numpy()
        tables = [
            _rows(ids.filter(is_norm), "norm", "norm", norm[is_norm], self._models["norm"]),
            _rows(ids.filter(~is_norm), "relevance", "cultural", relevance[~is_norm], self._models["relevance"]),
            _rows(ids, "topic", pa.array(self._topics).take(topic), topic_score, self._models["topic"]),
            *(self._classify(name, items) for name in self._classifiers),
        ]
        return Scored(pa.concat_tables(tables), _embeddings(ids.filter(is_norm), self._model, embedding[is_norm]))

    def _read(self, items: pa.Table) -> Reading:
        return read(items, self._settings.window_tokens, self._settings.max_windows)

    def _judge(self, reading: Reading, vectors: torch.Tensor) -> Verdicts:
        pooled = item_vectors(reading, vectors)
        inputs = torch.cat([pooled.flatten(1), send(lexical_features(reading, self._topics), self.device)], dim=1)
        norm, relevance = (self._logits(head, inputs)[:, 0].sigmoid() for head in ("norm", "relevance"))
        topic_score, topic = self._logits("topic", inputs).softmax(dim=1).max(dim=1)
        return Verdicts(norm, relevance, topic_score, topic, pooled[:, -1].half())

    def _logits(self, head: str, inputs: torch.Tensor) -> torch.Tensor:
        *hidden, last = self._networks[head]
        for layer in hidden:
            inputs = linear(inputs, *layer).relu_()
        return linear(inputs, *last)

    def _classify(self, name: str, items: pa.Table) -> pa.Table:
        """An item's score is that of its highest window."""
        classifier = self._classifiers[name]
        reading = self._read(_of_kinds(items, classifier.spec.kinds))
        if not reading.windows:
            return SCORES.empty_table()
        # Another tokenizer may need many more tokens for the same window.
        scores = classifier.probabilities(reading.windows, 4 * self._settings.window_tokens).cpu().numpy()
        highest = np.maximum.reduceat(scores, reading.starts)
        return _rows(reading.items["item_id"], name, classifier.spec.label, highest, classifier.model_name)


def _of_kinds(items: pa.Table, kinds: tuple[str, ...]) -> pa.Table:
    return items.filter(pc.is_in(items["kind"].cast(pa.string()), pa.array(kinds, pa.string())))


def _rows(ids: pa.ChunkedArray, head: str, label: str | pa.Array, scores: NDArray[np.float32], model: str) -> pa.Table:
    labels = pa.repeat(label, len(ids)) if isinstance(label, str) else label
    return pa.table([ids, pa.repeat(head, len(ids)), labels, scores, pa.repeat(model, len(ids))], schema=SCORES)


def _embeddings(ids: pa.ChunkedArray, model: str, vectors: NDArray[np.float16]) -> pa.Table:
    blobs = pa.Array.from_buffers(
        pa.binary(2 * vectors.shape[1]), len(vectors), [None, pa.py_buffer(vectors.tobytes())]
    )
    return pa.table([ids, pa.repeat(model, len(ids)), blobs.cast(pa.binary())], schema=EMBEDDINGS)
