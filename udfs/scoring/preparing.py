"""The scorer's work on strings, which needs only a CPU: choosing what is read, tokenising it and counting its terms."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain

import numpy as np
import pyarrow as pa
import xxhash
from tokenizers import Tokenizer

from folkways.conf.scoring import ScoreSettings
from folkways.udfs.batches import Row
from folkways.udfs.scoring.heads import load_heads
from folkways.udfs.scoring.lexical import count_terms
from folkways.udfs.scoring.model_files import ModelFolders
from folkways.udfs.scoring.pieces import PIECE, Sequences, load_tokenizer
from folkways.udfs.scoring.windows import windows
from folkways.udfs.signals.customs import customs_signal

READ = ("kind", "text", "language", "before", "nearby", "headings", "customs_signal")
PREPARED = pa.schema({"pieces": pa.large_list(PIECE), "roles": pa.list_(pa.int32()), "signal": pa.float32()})
"""The added columns: an item's pieces, how many it has in each `Role`, and the customs signal that its heads read."""
# Far more than the encoder reads. Only a supplied norm can be longer.
MAX_CHARS = 6000
CHUNK = 4096
"""Items prepared at once, which bounds the memory that the tokenizer takes."""


class Preparer:
    """Adds the columns in `PREPARED` to queued items. It imports no torch, and loads none of the encoder's weights."""

    def __init__(self, settings: ScoreSettings, folders: ModelFolders, topics: tuple[str, ...] = ()) -> None:
        self._settings, self._folder = settings, folders.encoder
        self._topics = topics or load_heads(settings.heads).card.topics

    @cached_property
    def tokenizer(self) -> Tokenizer:
        """Loaded on first use, which takes most of a second."""
        return load_tokenizer(self._folder, self._settings.window_tokens)

    def __call__(self, items: pa.Table) -> pa.Table:
        """The same rows and columns, and the added ones. A prepared table is returned as it is."""
        if "pieces" in items.column_names:
            return items
        read = items.select([name for name in READ if name in items.column_names])
        parts = (self._prepare(read.slice(start, CHUNK).to_pylist()) for start in range(0, len(items), CHUNK))
        added = pa.Table.from_batches(parts, PREPARED)
        return pa.table(items.columns + added.columns, schema=pa.schema([*items.schema, *PREPARED]))

    def tokenise(self, texts: Sequence[str]) -> Sequences:
        """Each text's tokens. There is always at least one."""
        return Sequences.of(encoding.ids or [0] for encoding in self.tokenizer.encode_batch_fast(list(texts)))

    def _prepare(self, items: list[Row]) -> pa.RecordBatch:
        places: dict[tuple[str, str], int] = {}
        uses, edges, roles = [], [0], []
        for item in items:
            by_role = self._texts(item)
            uses += [places.setdefault((text, item["language"]), len(places)) for text in chain(*by_role)]
            edges.append(len(uses))
            roles.append([len(texts) for texts in by_role])
        pieces = pa.LargeListArray.from_arrays(edges, self._pieces(list(places)).take(uses))
        return pa.record_batch([pieces, roles, list(map(_signal, items))], schema=PREPARED)

    def _texts(self, item: Row) -> list[list[str]]:
        """The item's texts in each role."""
        text = item["text"] or ""
        if item["kind"] != "norm":
            return [windows(text, self._settings.window_tokens, self._settings.max_windows), [], [], []]
        headings = item.get("headings") or ()
        before = [] if item.get("before") in headings else [item.get("before")]
        by_role = ([text], before, item.get("nearby") or (), headings)
        return [[text[:MAX_CHARS] for text in texts if text is not None] for texts in by_role]

    def _pieces(self, distinct: list[tuple[str, str]]) -> pa.StructArray:
        texts, languages = zip(*distinct, strict=True)
        sequences, terms = self.tokenise(texts), count_terms(texts, languages, self._topics)
        keys = [xxhash.xxh3_64_intdigest(f"{language} {text}".encode()) for text, language in distinct]
        columns = (
            pa.array(np.array(keys, np.uint64).view(np.int64)),
            pa.LargeListArray.from_arrays(np.append(sequences.starts, len(sequences.tokens)), sequences.tokens),
            pa.LargeListArray.from_arrays(np.arange(len(terms) + 1) * terms.shape[1], terms.astype(np.uint16).ravel()),
        )
        return pa.StructArray.from_arrays(columns, fields=list(PIECE))


def _signal(item: Row) -> float:
    """A norm has its page's signal. Any other item has that of its own text, which `ingest` stores for a document."""
    stored = item.get("customs_signal")
    if item["kind"] == "norm" or (item["kind"] == "document" and stored is not None):
        return stored or 0
    return customs_signal(item["text"] or "", item["language"]) or 0
