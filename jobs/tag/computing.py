"""The Spark side of `tag`: computes signals over one batch's stored text."""

import traceback
from collections.abc import Sequence
from pathlib import Path

import pyarrow as pa
from pyspark.sql import DataFrame

from folkways.inference.language_model import locate
from folkways.jobs.engines.frames import Batches, Frames, map_arrow
from folkways.jobs.engines.spark_models import send_language_model
from folkways.jobs.tag.plug_ins import PlugIn
from folkways.jobs.tag.shipping import receive, ship
from folkways.lake.tables import DOCUMENTS
from folkways.udfs.batches import assemble, conform
from folkways.udfs.columns import TEXT
from folkways.udfs.signals.builtin import BUILT_IN, tag_stored
from folkways.udfs.signals.interface import LANGUAGE_MODEL, Signal, SignalError

FAILURE = [("_failure", TEXT), ("_message", TEXT)]
"""A task that fails returns one row with these. Raising would make Spark retry it, and bury the cause in its log."""


def retagged(frames: Frames, batch: int, names: Sequence[str], language_model: str | None) -> DataFrame:
    """A batch's rows of `documents`, with the named built-in signals computed again."""
    sent = send_language_model(frames.spark.sparkContext, language_model)

    def retag(batches: Batches) -> Batches:
        signals, model = [signal for signal in BUILT_IN if signal.name in names], locate(sent.setting())
        for documents in batches:
            yield from tag_stored(conform(documents, DOCUMENTS.schema), signals, model)

    return map_arrow(frames.read(DOCUMENTS, batch), retag, DOCUMENTS.schema)


def plug_in_rows(frames: Frames, batch: int, plug_in: PlugIn, signal: Signal, language_model: str | None) -> DataFrame:
    """A plug-in's values for each document that has text. They are all computed before any is written."""
    schema = pa.schema([("doc_id", TEXT), *((column.name, column.type) for column in signal.columns), *FAILURE])
    archive = ship(frames.spark.sparkContext, plug_in.package, signal)
    sent = send_language_model(frames.spark.sparkContext, language_model if LANGUAGE_MODEL in signal.models else None)

    def compute(batches: Batches) -> Batches:
        try:
            receive(plug_in.package, archive)
            loaded, model = plug_in.load(), locate(sent.setting())
            for documents in batches:
                yield conform(documents.select(["doc_id"]), schema, loaded.compute(documents, model))
        except (Exception, SystemExit) as error:
            yield assemble(schema, [_failure(error, plug_in.package)])

    documents = frames.read(DOCUMENTS, batch).where("text_hash is not null")
    rows = frames.stage(map_arrow(documents.select(*dict.fromkeys(("doc_id", *signal.reads))), compute, schema))
    if failed := rows.where("_failure is not null").first():
        error = SignalError(
            f"The signal {plug_in.name} ({plug_in.source}) failed on batch {batch}: {failed['_failure']}. "
            f"Nothing was written for that batch. Fix the signal and run again, "
            f"or turn it off with {plug_in.off_switch}."
        )
        error.unrecorded = failed["_message"]
        raise error
    return rows


def _failure(error: BaseException, package: str) -> dict[str, str | None]:
    """An exception's message is kept apart, since it may quote a page and `forget` does not erase recorded errors."""
    if isinstance(error, SignalError):
        return {"_failure": str(error), "_message": None}
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if package in Path(frame.filename).with_suffix("").parts]
    last = (own or frames)[-1]
    where = f"{Path(last.filename).name}, line {last.lineno}"
    return {
        "_failure": f"it raised {type(error).__name__} in {where}",
        "_message": f"{type(error).__name__}: {error}"[:1000],
    }
