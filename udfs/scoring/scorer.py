"""Scores a table of items on one device, without Ray or Spark."""

import os
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import torch
from numpy.typing import NDArray
from torch.nn.functional import normalize

from folkways.conf.policy import Policy
from folkways.conf.scoring import ScoreSettings, with_pictures
from folkways.udfs.dedupe.pairs import outlines
from folkways.udfs.dedupe.vectors import PARTS
from folkways.udfs.mining.norms.stance import without_denial
from folkways.udfs.scoring.captions import OF_CAPTIONS, with_caption_heads
from folkways.udfs.scoring.cascade import Cascade, Read
from folkways.udfs.scoring.cascade_file import load_students, shipped_digest
from folkways.udfs.scoring.devices import choose_device, native_dtype
from folkways.udfs.scoring.encoder import Encoder
from folkways.udfs.scoring.features import passage_features
from folkways.udfs.scoring.heads import OF_NORMS, OF_PASSAGES, load_heads
from folkways.udfs.scoring.matmul import int8_works
from folkways.udfs.scoring.model_files import ModelFolders, revision_of
from folkways.udfs.scoring.norms import is_mined, layers_on
from folkways.udfs.scoring.padded import SequenceClassifier
from folkways.udfs.scoring.preparing import CHUNK, Preparer
from folkways.udfs.scoring.windows import openings, windows

SCORES = pa.schema(
    {"item_id": pa.string(), "head": pa.string(), "label": pa.string(), "score": pa.float32(), "model": pa.string()}
    | {"estimated": pa.bool_()}
)
EMBEDDINGS = pa.schema({"item_id": pa.string(), "model": pa.string(), "embedding": pa.binary()})
# An embedding takes a second pass through the encoder. Few mined candidates reach this score, so that costs little.
LIKELY_NORM = 0.1
CULTURAL = 0.5
LABELS = {"norm": "norm", "alone": "alone", "stereotype": "stereotype", "relevance": "cultural"}
"""The label whose probability each yes-or-no head gives."""


class Scored(NamedTuple):
    """A row of `scores` for each item and head, and a row of `embeddings` for each norm that is likely or not mined."""

    scores: pa.Table
    embeddings: pa.Table


class Scorer:
    """The encoder, its heads and the settings' classifiers.

    `dtype` overrides `score.precision`. The cascade spares no item that may be near a threshold of the `policy`.
    """

    def __init__(
        self,
        settings: ScoreSettings,
        folders: ModelFolders,
        threads: int | None = None,
        dtype: torch.dtype | None = None,
        policy: Policy | None = None,
    ) -> None:
        if threads:
            torch.set_num_threads(threads)
            os.environ.setdefault("RAYON_NUM_THREADS", str(threads))  # The tokenizer's pool.
        self._settings = settings
        self.device = choose_device(settings.device)
        fastest = torch.int8 if self.device.type == "cpu" and int8_works() else native_dtype(self.device)
        self.dtype = dtype or (fastest if settings.precision == "auto" else torch.float32)
        heads = with_caption_heads(load_heads(settings.heads))
        self.encoder = Encoder(folders.encoder, self.device, self.dtype, settings.token_budget, heads.adapter)
        self.model = f"{settings.encoder}@{revision_of(settings.encoder, folders.encoder)[:12]}"
        names = OF_NORMS + OF_PASSAGES + OF_CAPTIONS
        self._models = {name: f"{self.model}+{name}.{heads.version(name)}" for name in names}
        self._topics = heads.card.topics
        self._layers = layers_on(self.device, heads)
        self._cascade = Cascade(load_students(settings, heads), self.encoder, self._layers, policy or Policy())
        self._estimator = f"+cascade.{shipped_digest()[:8]}" if settings.cascade else ""
        self.prepare, budget = Preparer(settings, folders, self._topics), self.encoder.budget
        self._classifiers = {
            name: SequenceClassifier(name, settings.classifiers[name], folder, self.device, self.dtype, budget)
            for name, folder in folders.classifiers.items()
        }

    @torch.inference_mode()
    def score(self, items: pa.Table) -> Scored:
        """Score the items whose kind the settings name. They are prepared here, unless a `Preparer` has done it."""
        items = self.prepare(_of_kinds(items, with_pictures(self._settings.kinds)))
        tables, embeddings = [SCORES.empty_table()], EMBEDDINGS.empty_table()
        if len(norms := _of_kinds(items, ("norm",))):
            read = self._cascade.norms(norms)
            by_head = {name: self._apply(name, norms, read) for name in OF_NORMS}
            tables += by_head.values()
            is_likely = (by_head["norm"]["score"].to_numpy() >= LIKELY_NORM) & ~read.estimated
            embeddings = self._embed_norms(norms.filter(is_likely | ~is_mined(norms)))
        if len(passages := _of_kinds(items, ("document", "dialogue"))):
            tables += self._score_passages(passages, OF_PASSAGES, self._cascade.passages(passages))
        if len(pictures := _of_kinds(items, ("picture",))):
            read = Read(passage_features(pictures, self.encoder), np.zeros(len(pictures), bool))
            tables += self._score_passages(pictures, OF_CAPTIONS, read)
        return Scored(
            pa.concat_tables([*tables, *(self._classify(name, items) for name in self._classifiers)]), embeddings
        )

    @torch.inference_mode()
    def embed(self, sentences: Sequence[str]) -> NDArray[np.float16]:
        """A unit vector for each of one or more sentences, like those stored for norms."""
        chunks = (self.prepare.tokenise(sentences[start : start + CHUNK]) for start in range(0, len(sentences), CHUNK))
        return normalize(torch.cat([self.encoder(chunk)[:, -1] for chunk in chunks])).half().cpu().numpy()

    def embed_documents(self, items: pa.Table) -> pa.Table:
        """The rows of `document_vectors` for one or more documents."""
        texts, tokens = items["text"].fill_null("").to_pylist(), self._settings.window_tokens
        vectors = self.embed([part for text in texts for part in openings(text, tokens, PARTS)])
        rows = _embeddings(items["item_id"], self.model, vectors.reshape(len(texts), -1))
        return pa.table({name: rows[name] for name in rows.column_names} | outlines(texts))

    def _embed_norms(self, norms: pa.Table) -> pa.Table:
        """A norm with the stance `against` is embedded without its negation, so that it is near its opposite."""
        texts = [
            without_denial(row["text"], row["language"]) if row["stance"] == "against" else row["text"] or ""
            for row in norms.select(["text", "language", "stance"]).to_pylist()
        ]
        return _embeddings(norms["item_id"], self.model, self.embed(texts)) if texts else EMBEDDINGS.empty_table()

    def _score_passages(self, items: pa.Table, heads: tuple[str, ...], read: Read) -> list[pa.Table]:
        """Every topic is cultural, so a document that is not about culture gets none."""
        relevance, topics = (self._apply(name, items, read) for name in heads)
        has_topic = pc.or_(pc.not_equal(items["kind"], "document"), pc.greater_equal(relevance["score"], CULTURAL))
        return [relevance, topics.filter(has_topic)]

    def _apply(self, name: str, items: pa.Table, read: Read) -> pa.Table:
        """One head's rows of `scores`. There, every head for relevance or topic is called `relevance` or `topic`."""
        logits, head = self._layers[name](read.features), name.removeprefix("caption_")
        models = pa.array([self._models[name], self._models[name] + self._estimator]).take(read.estimated.astype(int))
        if head in LABELS:
            labels, scores = LABELS[head], logits[:, 0].sigmoid().cpu().numpy()
        else:
            scores, topics = (values.cpu().numpy() for values in logits.softmax(dim=1).max(dim=1))
            head, labels = "topic", pa.array(self._topics).take(topics)
        return _rows(items["item_id"], head, labels, scores, models, read.estimated)

    def _classify(self, name: str, items: pa.Table) -> pa.Table:
        """An item's score is the highest score of its windows."""
        classifier = self._classifiers[name]
        items, tokens = _of_kinds(items, with_pictures(classifier.spec.kinds)), self._settings.window_tokens
        parts = [windows(text or "", tokens, self._settings.max_windows) for text in items["text"].to_pylist()]
        if not parts:
            return SCORES.empty_table()
        # Another tokenizer may need many more tokens for the same window.
        scores = classifier.probabilities([window for part in parts for window in part], 4 * tokens).cpu().numpy()
        highest = np.maximum.reduceat(scores, np.cumsum([0, *map(len, parts[:-1])]))
        return _rows(items["item_id"], name, classifier.spec.label, highest, classifier.model_name, False)


def _of_kinds(items: pa.Table, kinds: tuple[str, ...]) -> pa.Table:
    return items.filter(pc.is_in(items["kind"].cast(pa.string()), pa.array(kinds, pa.string())))


def _rows(ids: pa.ChunkedArray, *columns: object) -> pa.Table:
    """The other columns of `SCORES` follow in order. A single value is repeated."""
    filled = (pa.repeat(column, len(ids)) if isinstance(column, str | bool) else column for column in columns)
    return pa.table([ids, *filled], schema=SCORES)


def _embeddings(ids: pa.ChunkedArray, model: str, vectors: NDArray[np.float16]) -> pa.Table:
    blobs = pa.Array.from_buffers(pa.binary(2 * vectors.shape[1]), len(vectors), [None, pa.py_buffer(vectors.ravel())])
    return pa.table([ids, pa.repeat(model, len(ids)), blobs.cast(pa.binary())], schema=EMBEDDINGS)
