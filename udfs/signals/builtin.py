"""The built-in signals, whose values are columns of `documents`, and how they are applied to a batch.

The schema of `documents` comes from these declarations, so every command imports them. That is why each signal imports
its kernels and models inside its function.
"""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from folkways.udfs.batches import assemble, conform
from folkways.udfs.extract.page import SUPPLIED_MEDIA
from folkways.udfs.extract.source_columns import DECLARED, ONLY_AT_INGEST
from folkways.udfs.signals.culture import culture
from folkways.udfs.signals.customs import customs
from folkways.udfs.signals.hashes import hashes
from folkways.udfs.signals.interface import Signal
from folkways.udfs.signals.junk import junk
from folkways.udfs.signals.language import language
from folkways.udfs.signals.locale import locale
from folkways.udfs.signals.origin import origin
from folkways.udfs.signals.quality import quality
from folkways.udfs.signals.region import region
from folkways.udfs.signals.rights import rights

FOR_EVERY_RECORD = (language, rights)
FOR_STORED_TEXT = (region, locale, culture, origin, quality, junk, customs, hashes)
"""These are skipped for a record outside the lake's languages."""
BUILT_IN = (*FOR_EVERY_RECORD, *FOR_STORED_TEXT)
"""In the order in which they run. Each may read the columns of those before it."""
WITHHELD = ("text", "title", "masked", "thread", "thread_form", "pictures", "labels", "metadata", "origin_evidence")
"""The columns that a record outside the lake's languages loses."""


def needs_source(signal: Signal) -> bool:
    """Whether it reads something that is not stored, so that only `--reingest` can compute it again."""
    return bool(set(signal.reads) & set(ONLY_AT_INGEST.names))


def tag_new(batch: pa.RecordBatch, languages: Collection[str] | None, model: Path) -> Iterator[pa.RecordBatch]:
    """Computes every built-in signal of newly extracted records. Those outside `languages` lose their text."""
    batch = _apply(FOR_EVERY_RECORD, batch, model)
    if languages is not None:
        batch, others = _by_language(batch, languages)
        yield others
    yield _apply(FOR_STORED_TEXT, batch, model)


def tag_contributed(batch: pa.RecordBatch, languages: Collection[str] | None) -> Iterator[pa.RecordBatch]:
    """Computes the signals that the author of a contribution does not state, and that its page does not give it."""
    yield batch.filter(batch["text"].is_null())
    batch = batch.filter(batch["text"].is_valid())
    if languages is not None:
        batch, others = _by_language(batch, languages)
        yield others
    if len(batch):
        tagged = _apply((locale, quality, customs, hashes), batch, Path())  # None of them loads the language model.
        yield conform(
            tagged, batch.schema, {name: pc.coalesce(batch[name], tagged[name]) for name in quality.inherited}
        )


def _by_language(batch: pa.RecordBatch, languages: Collection[str]) -> tuple[pa.RecordBatch, pa.RecordBatch]:
    """The rows in these languages, and the others without their text."""
    wanted = pc.is_in(batch["language"], pa.array(languages, pa.string()))
    others = batch.drop_columns(list(WITHHELD)).filter(pc.invert(wanted))
    return batch.filter(wanted), conform(others, batch.schema, {"withheld": pa.repeat("language", len(others))})


def tag_stored(batch: pa.RecordBatch, signals: Iterable[Signal], model: Path) -> Iterator[pa.RecordBatch]:
    """Masks rows of `documents` again, and computes some of their built-in signals again.

    Rows without text stay as they are. A dataset's record gets only new hashes: not all it declared is stored.
    """
    from folkways.udfs.extract.documents import masked_again

    yield batch.filter(batch["text"].is_null())
    rows = batch.filter(batch["text"].is_valid()).to_pylist()
    masked = assemble(batch.schema.append(DECLARED), list(map(masked_again, rows)))
    is_supplied = pc.is_in(masked["media"], pa.array(SUPPLIED_MEDIA))
    yield conform(_apply([hashes], masked.filter(is_supplied), model), batch.schema)
    yield conform(_apply(signals, masked.filter(pc.invert(is_supplied)), model), batch.schema)


def _apply(signals: Iterable[Signal], batch: pa.RecordBatch, model: Path) -> pa.RecordBatch:
    computed: dict[str, pa.Array] = {}
    for signal in signals:
        read = {name: computed[name] if name in computed else batch[name] for name in signal.reads}
        computed |= signal.compute(pa.record_batch(read), model)
    return conform(batch, batch.schema, computed)
