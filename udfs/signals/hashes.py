"""The `hashes` signal."""

import pyarrow as pa

from folkways.udfs.columns import BYTES, TEXT, Column
from folkways.udfs.signals.interface import Resources, Values, signal

COLUMNS = (
    Column("text_hash", TEXT, "A hash of the text, ignoring case and spacing; null if the text is empty."),
    Column(
        "spelling_hash",
        TEXT,
        "The `text_hash` of the text without look-alike spellings and invisible characters; null if it has none.",
    ),
    Column("signature", BYTES, "256 MinHashes of 16 bits; no bytes for a text too short to shingle."),
)


@signal(version=2, columns=COLUMNS)
def hashes(batch: pa.RecordBatch, resources: Resources) -> Values:
    """The hashes by which `dedupe` finds exact and near copies."""
    from folkways.udfs.dedupe.minhash import copy_hashes

    return copy_hashes(batch["text"])
