"""Judges a sentence by its company: "shoes are left at the door" is a norm in a guide, and not in a tale.

A margin judges a sentence alone: about 1 for a plain norm and -1 for a plain other.
"""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Sentence = tuple[str | None, str | None, float | None]
"""All that a margin depends on: the values of `KEY`."""

KEY = pa.schema({"text": pa.string(), "language": pa.string(), "page_customs": pa.float64()})
GATE = -0.8
"""No company could save a sentence under this margin, so its neighbours are not worth encoding."""
# Their say grows over this much margin above the gate, so that rounding cannot flip a score.
RAMP = 0.4
# A missing neighbour gives as little support as a plain other.
MISSING = -1.0


def sentence_keys(norms: pa.Table) -> list[Sentence]:
    """One for each row."""
    return list(zip(*(norms[name].to_pylist() for name in KEY.names), strict=True))


def neighbours(norms: pa.Table, margins: Floats) -> tuple[NDArray[np.intp], list[Sentence]]:
    """The sentences beside the norms that pass the gate, and the row that each is beside."""
    owners, sentences = [], []
    for side in ("before", "after"):
        rows = np.flatnonzero((margins > GATE) & norms[side].is_valid().to_numpy())
        owners.append(rows)
        sentences += sentence_keys(norms.select([side, *KEY.names[1:]]).rename_columns(KEY.names).take(rows))
    return np.concatenate(owners), sentences


def as_items(sentences: list[Sentence]) -> pa.Table:
    """The sentences as items of the kind `norm`."""
    items = pa.table([list(column) for column in zip(*sentences, strict=True)], schema=KEY)
    return items.append_column("kind", pa.repeat("norm", len(sentences)))


def norm_evidence(margins: Floats, owners: NDArray[np.intp], beside: Floats, page_customs: Floats) -> Floats:
    """The `norm` head's features: own margin, support from the margins `beside` their `owners`, and page."""
    counts = np.maximum(np.bincount(owners, minlength=len(margins)), 1)
    support = np.bincount(owners, beside - MISSING, len(margins)) / counts
    return np.column_stack([margins, support * np.clip((margins - GATE) / RAMP, 0, 1), page_customs]).astype(np.float32)
