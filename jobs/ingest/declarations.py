"""Gives stored rows other declarations than those that they were read under, without their file."""

import json
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
from pyspark.sql import DataFrame

from folkways.conf.inputs import InputSpec
from folkways.inference.language_model import locate
from folkways.jobs.engines.frames import Batches, map_arrow
from folkways.jobs.engines.spark_models import send_language_model
from folkways.jobs.run import Run
from folkways.lake.tables import DOCUMENTS
from folkways.sources.stored_fields import stated_by_stored
from folkways.udfs.batches import Row, assemble, conform, values_of
from folkways.udfs.extract.page import Markup, Stated
from folkways.udfs.extract.source_columns import DECLARED, MARKUP_FIELDS, ONLY_AT_INGEST
from folkways.udfs.signals import origin
from folkways.udfs.signals.builtin import BUILT_IN
from folkways.udfs.signals.declared import Declared

SCHEMA = pa.schema([*DOCUMENTS.schema, DECLARED, *ONLY_AT_INGEST])
NO_MARKUP = {name: getattr(Markup(), name) for name in MARKUP_FIELDS}
ANY_INPUT = InputSpec(path="-")


def redeclared(run: Run, documents: DataFrame) -> DataFrame:
    """Rows of `documents` under the declarations in their column `after`, instead of those in `before`.

    Both hold JSON. Where they are equal, or both null, the row stays as it is.
    """
    sent = send_language_model(run.frames.spark.sparkContext, run.settings.ingest.language_model)

    def change(batches: Batches) -> Batches:
        model = locate(sent.setting())
        for batch in batches:
            pairs = list(values_of(batch, "before", "after"))
            for old, new in dict.fromkeys(pairs):
                rows = conform(batch.filter([pair == (old, new) for pair in pairs]), DOCUMENTS.schema)
                yield from [rows] if old == new else redeclare(rows, json.loads(old), json.loads(new), model)

    return map_arrow(documents, change, DOCUMENTS.schema)


def redeclare(documents: pa.RecordBatch, before: Row, after: Row, model: Path) -> Iterator[pa.RecordBatch]:
    """What a record or its page states itself still wins. A forgotten record gets nothing back."""
    changed = {name for name in before.keys() | after.keys() if before.get(name) != after.get(name)}
    rows = [row if row["withheld"] == "takedown" else _restated(row, before, after) for row in documents.to_pylist()]
    batch = assemble(SCHEMA, rows)
    yield conform(batch.filter(batch["text"].is_null()), DOCUMENTS.schema)
    batch = batch.filter(batch["text"].is_valid())
    is_supplied = batch["labels"].is_valid()
    pages = changed & {"region", "origin"}  # Only a dataset's record has a declared language or culture.
    for part, names in ((batch.filter(pc.invert(is_supplied)), pages), (batch.filter(is_supplied), changed)):
        yield conform(_computed(part, names - {"licence", "credit"}, model), DOCUMENTS.schema)


def _restated(row: Row, before: Row, after: Row) -> Row:
    """The row with its new licence and credit, and with the columns that signals read during `ingest`."""
    old, new = Declared.of(row["labels"], before), Declared.of(row["labels"], after)
    stated = stated_by_stored(row, ANY_INPUT) or Stated()
    declared = after | {"origin": stated.origin or after.get("origin")}
    row = row | {"declared": declared, "unmasked_text": row["text"], "markup": NO_MARKUP}
    if row["licence"] == old.licence and not stated.licence:
        row["licence"] = new.licence
    if old.credit != new.credit:
        row["credit"] = new.credit
    if old.origin != new.origin and row["origin_evidence"]:
        row["origin_evidence"] = [sign for sign in row["origin_evidence"] if not sign.startswith(origin.DECLARED)]
    return row


def _computed(batch: pa.RecordBatch, names: set[str], model: Path) -> pa.RecordBatch:
    """Computes the named signals again, and those that read their columns. `rights` would lose the page's own."""
    stale: set[str] = set()
    for signal in BUILT_IN if len(batch) else ():
        if signal.name in names or (signal.name != "rights" and stale.intersection(signal.reads)):
            batch = conform(batch, batch.schema, signal.compute(batch, model))
            stale.update(column.name for column in signal.columns)
    return batch
