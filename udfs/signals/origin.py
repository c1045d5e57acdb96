"""The `origin` signal."""

import pyarrow as pa

from folkways.udfs.batches import as_columns, values_of
from folkways.udfs.columns import TEXT, TEXTS, Column
from folkways.udfs.extract.source_columns import MARKUP_EVIDENCE
from folkways.udfs.signals.declared import Declared
from folkways.udfs.signals.interface import Resources, Values, signal
from folkways.udfs.signals.word_lists import find_terms
from folkways.udfs.text.indexed import indexed_texts

COLUMNS = (
    Column("origin", TEXT, "`native`, `translated`, `synthetic`, `elicited` (from a reviewer) or `unknown`."),
    Column("origin_evidence", TEXTS, "What points to the origin."),
)
FIELDS = ("assistant_phrases", "translation_notices")
DECLARED = "declared:"


@signal(version=2, columns=COLUMNS, reads=("text", "language", "labels", "declared", "origin_evidence"), pack=FIELDS)
def origin(batch: pa.RecordBatch, resources: Resources) -> Values:
    """Whether the text is native, translated or written by a model.

    Signs on the page override what its input declares. With neither, the origin is `unknown`.
    """

    rows = []
    others = values_of(batch, "language", "labels", "declared", "origin_evidence")
    for text, (language, labels, settings, known) in zip(indexed_texts(batch["text"]), others, strict=True):
        declared = Declared.of(labels, settings, language).origin
        # What came from the input file is kept when `tag` computes this again.
        declared = declared or next((sign.removeprefix(DECLARED) for sign in known if sign.startswith(DECLARED)), None)
        phrases, notices = find_terms(text, language, FIELDS)
        synthetic = [f"assistant:{phrase}" for phrase in dict.fromkeys(phrases)]
        translated = [sign for sign in known if sign.startswith(MARKUP_EVIDENCE)]
        translated += [f"notice:{notice}" for notice in dict.fromkeys(notices)]
        evidence = [*([DECLARED + declared] if declared else []), *synthetic, *translated]
        rows.append(("synthetic" if synthetic else "translated" if translated else declared or "unknown", evidence))
    return as_columns(COLUMNS, rows)
