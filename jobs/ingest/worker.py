"""What a Spark task does with its share of a batch's files: read, extract, and compute the built-in signals."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from folkways.conf.inputs import InputSpec
from folkways.conf.settings import IngestSettings
from folkways.inference.language_model import locate
from folkways.jobs.engines.garbage import collect_rarely
from folkways.lake.tables import DOCUMENTS
from folkways.sources import (
    Altered,
    Attempt,
    Damage,
    Expired,
    Ignored,
    Item,
    LoosePost,
    Part,
    Record,
    Robots,
    Storage,
    Unreachable,
    read,
)
from folkways.sources.dumps.sites import Site, site_of
from folkways.udfs.batches import Row, assemble, conform
from folkways.udfs.extract.documents import Extractor
from folkways.udfs.extract.html import TooComplex
from folkways.udfs.extract.sites import host_of
from folkways.udfs.extract.source_columns import DECLARED, ONLY_AT_INGEST
from folkways.udfs.selection.robots import OTHER_FILE
from folkways.udfs.selection.takedowns import Takedowns
from folkways.udfs.signals.builtin import tag_new

_TYPES = {"offset": pa.int64(), "rank": pa.float64()}
_TYPES |= dict.fromkeys(("time", "edited", "fetched_at"), DOCUMENTS.schema.field("fetched_at").type)
POST = pa.struct([(name, _TYPES.get(name, pa.string())) for name in (*Site._fields, *LoosePost._fields)])
# One pass over a file yields rows for several tables. `role` tells them apart: `document`, `damage`, `robots`, a loose
# `post`, or the file's closing `summary`. A summary's `reason` is how reading ended, and its `detail` what was ignored
# or what failed. Its `source_offset` is the number of bytes lost to damage, and `sites` are those of its posts.
STAGED = pa.schema(
    [field for field in DOCUMENTS.schema if field.name not in ("batch", "run_id")]
    + [(name, pa.string()) for name in ("role", "reason", "detail", "file", "address", "redirects_to")]
    + [("post", POST), ("sites", pa.list_(pa.string()))]
)
EXTRACTED = pa.schema([*STAGED, DECLARED, *ONLY_AT_INGEST])
BATCH_ROWS, BATCH_CHARACTERS = 1024, 4 << 20
RECORD_ERRORS = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)
"""These quarantine a record, so that one odd page cannot stop a run. If many do, `reading.max_damage` stops it."""
Task = list[tuple[Part, InputSpec]]


@dataclass(frozen=True)
class Reader:
    """Reads parts of files into staged rows."""

    settings: IngestSettings
    languages: frozenset[str] | None
    """The languages whose text is kept; None for all."""
    takedowns: Takedowns
    storage: Storage
    trusting: bool = True
    """Whether long compressed members are read before their checksums. A file that fails one ends as `altered`."""
    postponing: bool = False
    """Whether a file ends as `postponed` at its first loose post, to be read in the batch that assembles threads."""

    def extractor(self) -> Extractor:
        """It applies the takedowns."""
        takedowns = self.takedowns
        return Extractor(self.settings, takedowns.covers, takedowns.texts.has_copy, takedowns.covers_picture)

    def batches(self, task: Task) -> Iterator[pa.RecordBatch]:
        """The task's rows, in batches of a bounded size."""
        collect_rarely()
        return self.with_signals(
            row | {"source_uri": part.file.uri} for part, spec in task for row in self._rows(part, spec)
        )

    def with_signals(self, rows: Iterable[Row]) -> Iterator[pa.RecordBatch]:
        """Groups extracted rows into batches, and computes the signals of those that have text."""
        model = locate(self.settings.language_model)
        for group in _groups(rows):
            batches = [assemble(STAGED, [row for row in group if "text" not in row])]
            batches += self._tagged([row for row in group if "text" in row], model)
            yield from (batch for batch in batches if len(batch))

    def _tagged(self, rows: list[Row], model: Path) -> list[pa.RecordBatch]:
        """If a signal fails, each half of the rows is tried again, until the record at fault is found."""
        if not rows:
            return []
        try:
            return [conform(batch, STAGED) for batch in tag_new(assemble(EXTRACTED, rows), self.languages, model)]
        except RECORD_ERRORS as error:
            if len(rows) == 1:
                failed = _failed(rows[0].get("source_offset"), error) | {"source_uri": rows[0].get("source_uri")}
                return [assemble(STAGED, [failed])]
        return self._tagged(rows[: len(rows) // 2], model) + self._tagged(rows[len(rows) // 2 :], model)

    def _rows(self, part: Part, spec: InputSpec) -> Iterator[Row]:
        extractor = self.extractor()
        ignored: Counter[str] = Counter()
        sites: dict[tuple[str, str | None], Site] = {}
        attempt = Attempt(part.size, self.trusting)
        items: Iterator[Item] = iter(read(part, spec, self.settings.limits, self.storage, attempt))
        while True:
            try:
                item = next(items, None)
            except Altered:
                yield {"role": "summary", "reason": "altered"}
                return
            except (Unreachable, FileNotFoundError) as error:
                ending = "missing" if isinstance(error, FileNotFoundError) else "unreachable"
                ending = "expired" if isinstance(error, Expired) else ending
                yield {"role": "summary", "reason": ending, "detail": str(error)}
                return
            match item:
                case Record():
                    yield document_row(item, spec, extractor)
                case LoosePost() if self.postponing:
                    yield {"role": "summary", "reason": "postponed"}
                    return
                case LoosePost():
                    if (item.dump, item.member) not in sites:
                        sites[item.dump, item.member] = site_of(item.dump, part.file.uri, item.member)
                    yield {"role": "post", "post": sites[item.dump, item.member] + item, "size": len(item.text)}
                case Damage():
                    yield _damage(item.offset, item.reason, item.detail)
                case Ignored():
                    ignored[item.reason] += item.count
                case Robots():
                    ignored["redirect" if item.redirects_to and item.file == OTHER_FILE else "robots"] += 1
                    yield _robots(item)
                case None:
                    yield {
                        "role": "summary",
                        "reason": "read",
                        "detail": json.dumps(ignored),
                        "source_offset": attempt.unread,
                        "sites": sorted({site.key for site in sites.values()}),
                    }
                    return


def _groups(rows: Iterable[Row]) -> Iterator[list[Row]]:
    group: list[Row] = []
    size = 0
    for row in rows:
        group.append(row)
        size += row["size"] if "post" in row else _characters(row)
        if len(group) == BATCH_ROWS or size > BATCH_CHARACTERS:
            yield group
            group, size = [], 0
    yield group


def _characters(row: Row) -> int:
    labels = sum(len(label["value"]) for label in row.get("labels") or ())
    return labels + sum(len(row.get(name) or "") for name in ("text", "metadata", "detail"))


def document_row(record: Record, spec: InputSpec, extractor: Extractor) -> Row:
    """The record's staged row before signals, or the damage that it turns out to be."""
    try:
        row = extractor.row(
            record.body,
            record.media,
            record.url,
            record.record_id,
            record.headers,
            spec,
            record.supplied,
            record.stated,
            record.thread,
            record.metadata,
        )
    except TooComplex as error:
        return _damage(record.offset, "too_complex", str(error))
    except RECORD_ERRORS as error:
        return _failed(record.offset, error)
    return row | {
        "role": "document",
        "source_offset": record.offset,
        "fetched_at": record.fetched_at,
    }


def _robots(item: Robots) -> Row:
    own = {name: getattr(item, name) for name in ("file", "address", "redirects_to", "fetched_at")}
    return own | {"role": "robots", "host": host_of(item.url), "detail": item.rules}


def _failed(offset: int | None, error: Exception) -> Row:
    detail = f"{type(error).__name__} while processing the record. This is a fault in Folkways; please report it."
    return _damage(offset, "processing_failed", detail)


def _damage(offset: int | None, reason: str, detail: str) -> Row:
    return {"role": "damage", "source_offset": offset, "reason": reason, "detail": detail}
