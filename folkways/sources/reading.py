"""Reads a part of any supported file as a stream of items."""

from collections.abc import Iterator
from contextlib import closing
from tempfile import TemporaryFile

from folkways.conf.inputs import InputSpec, Limits
from folkways.errors import FolkwaysError
from folkways.sources import warc
from folkways.sources.charsets import decode_page, tidy
from folkways.sources.delimited import read_rows
from folkways.sources.fields import NO_TEXT, FieldMap, too_large
from folkways.sources.items import Damage, Item, Media, Part, Record, Storage, Unreachable
from folkways.sources.json_arrays import read_elements
from folkways.sources.json_lines import COMMENT, read_lines
from folkways.sources.layout import Layout, examine
from folkways.sources.locations import file_name
from folkways.sources.pages import interpret
from folkways.sources.stream import Gap, Stream
from folkways.sources.subtitles import cues
from folkways.sources.transfer import Download

HELD_ITEMS = 1000


def read(part: Part, spec: InputSpec, limits: Limits, storage: Storage) -> Iterator[Item]:
    """Every record of the part, in order. Raises only `Unreachable` and `FileNotFoundError`."""
    with closing(Download(part.file, spec, limits, storage)) as download:
        try:
            yield from _items(download, part, spec, limits)
        except (Unreachable, FileNotFoundError):
            raise
        except (OSError, MemoryError, ImportError, FolkwaysError) as error:
            # This machine's trouble, such as a full disk, is not the file's.
            raise Unreachable(f"Could not read {file_name(part.file.uri)} on this machine: {error!r}") from error
        except Exception as error:  # One file that trips a library must not stop a crawl of thousands.
            detail = f"The reader failed with {type(error).__name__}, and left the rest unread. Please report this."
            yield Damage(None, "unreadable", detail, whole_file=True)


def _items(download: Download, part: Part, spec: InputSpec, limits: Limits) -> Iterator[Item]:
    """The part's items, with one notice in their place if no record of the file has the text field."""
    fields = FieldMap(spec)
    items = _parse(download, part, spec, fields, limits)
    held: list[Item] = []
    if part.start == 0 and part.stop is None:
        count, lacks_text = 0, False
        for count, item in enumerate(items, 1):
            if count <= HELD_ITEMS:
                held.append(item)
            if item == COMMENT:
                continue
            if not isinstance(item, Damage) or item.whole_file:
                break
            lacks_text |= item.reason == NO_TEXT
        else:
            if lacks_text:
                yield fields.no_text()
                return
        if count > HELD_ITEMS:
            held, items = [], _parse(download, part, spec, fields, limits)
    yield from held
    yield from items


def _parse(download: Download, part: Part, spec: InputSpec, fields: FieldMap, limits: Limits) -> Iterator[Item]:
    layout = examine(download.chunks(), file_name(part.file.uri), spec, fields, limits)
    if not isinstance(layout, Layout):
        yield layout
        return
    if layout.format == "parquet":
        yield from _parquet(download, layout, part, fields, limits)
        return
    stream = Stream(download.chunks(part.start) if part.start else layout.events, part.start)
    if layout.format == "warc":
        for frame in warc.frames(stream, part.first, limits):
            if part.stop is not None and frame.position >= part.stop:
                return
            yield interpret(frame, limits)
    elif layout.format == "jsonl":
        yield from read_lines(stream, part, layout.encoding, fields, limits)
    elif layout.format == "json":
        yield from read_elements(stream, layout.encoding, fields, limits)
    elif layout.header:
        yield from read_rows(stream, part, layout.header, layout.encoding, fields, limits)
    else:
        yield from _as_declared(_document(stream, layout, limits), fields)


def _as_declared(file: Record | Damage, fields: FieldMap) -> Iterator[Item]:
    """A text file that is declared to be a dataset is one dialogue, or has a norm a line."""
    if isinstance(file, Damage) or file.media != "text" or fields.kind in ("auto", "document"):
        yield file
    elif fields.kind == "dialogue":
        yield fields.text_record(file.body, 1)
    else:
        yield from (fields.text_record(line, n) for n, line in enumerate(file.body.split("\n"), 1) if line.strip())


def _parquet(download: Download, layout: Layout, part: Part, fields: FieldMap, limits: Limits) -> Iterator[Item]:
    from folkways.sources.parquet import Ranges, read_row_groups

    if layout.as_stored and download.seekable:
        yield from read_row_groups(Ranges(download), part, fields, limits)
        return
    with TemporaryFile() as copy:  # The footer comes last, and is needed first.
        for event in layout.events:
            if isinstance(event, Gap):
                yield event.at(None, whole_file=True)
                return
            if isinstance(event, bytes):
                copy.write(event)
        yield from read_row_groups(copy, part, fields, limits)


def _document(stream: Stream, layout: Layout, limits: Limits) -> Record | Damage:
    """A file that is one document."""
    if stream.fill(limits.record_bytes + 1):
        return too_large(1, limits, whole_file=True)
    if stream.gap:
        return stream.gap.at(1, whole_file=True)
    if layout.encoding.certain:
        text = tidy(layout.encoding.decode(stream.buffer).encode("utf-8", "replace").decode())
    else:
        text = decode_page(bytes(stream.buffer))
    media: Media = "html" if layout.format == "html" else "subtitles" if layout.format == "subtitles" else "text"
    return Record(1, None, None, None, cues(text) if media == "subtitles" else text, media)
