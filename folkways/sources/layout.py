"""Opens a file's layers: compression, encoding, line ends, and then its format."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from folkways.conf.inputs import InputSpec, Limits
from folkways.sources import warc
from folkways.sources.charsets import Encoding, is_binary
from folkways.sources.compression import CODECS, Decompression, codec_of
from folkways.sources.delimited import Header, find_header
from folkways.sources.fields import HTML, FieldMap
from folkways.sources.formats import RECORD_FORMATS, Format, foreign_kind, hint_of, text_format
from folkways.sources.items import Damage, Ignored
from folkways.sources.stream import Event, Gap, look_ahead

MOST_LAYERS = 3
FIRST_LINE_END = re.compile(rb"[^\r\n]*+\r++[^\n]")
LFS_POINTER = b"version https://git-lfs."


@dataclass(frozen=True, slots=True)
class Layout:
    """How a file is to be read."""

    format: Format
    events: Iterator[Event]
    """All of the file, with its layers undone."""
    as_stored: bool
    """Whether positions in `events` are positions in the stored file."""
    encoding: Encoding = Encoding()
    header: Header | None = None


def decompressed(events: Iterable[Event], name: str, limits: Limits) -> tuple[bytes, Iterator[Event], bool]:
    """The first bytes and the events within any compression, and whether there was none."""
    head, events = look_ahead(events)
    for layer in range(MOST_LAYERS):
        codec = codec_of(head)
        if (
            not codec
            and not layer
            and is_binary(head)
            and not foreign_kind(head)
            and not head.startswith((b"PAR1", b"WARC/"))
        ):
            # The very first member may be the damaged one.
            codec = next((codec for codec in CODECS if name.endswith(codec.suffixes)), None)
        if not codec:
            return head, events, not layer
        head, events = look_ahead(Decompression(codec, events, limits))
    return head, events, False


def _with_line_feeds(events: Iterable[Event]) -> Iterator[Event]:
    after_return = False
    for event in events:
        if isinstance(event, bytes) and event:
            chunk, after_return = event.removeprefix(b"\n") if after_return else event, event.endswith(b"\r")
            yield chunk.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        else:
            yield event


def _wrong_format(cause: str) -> Damage:
    return Damage(None, "wrong_format", cause, whole_file=True)


def examine(
    stored: Iterable[bytes], name: str, spec: InputSpec, fields: FieldMap, limits: Limits
) -> Layout | Damage | Ignored:
    """The file's layout, or why there is nothing to read in it."""
    head, events, as_stored = decompressed(stored, name, limits)
    hint = hint_of(name)
    if not head and (gap := next((event for event in events if isinstance(event, Gap)), None)):
        return gap.at(None, whole_file=True)
    if not head.strip(b" \t\r\n\xef\xbb\xbf\xff\xfe") and len(head) < 1000 and hint != "text":
        return Ignored("empty_file")
    if head.startswith(b"PAR1") and (hint == "parquet" or is_binary(head[:64])):
        return Layout("parquet", events, as_stored)
    if kind := foreign_kind(head):
        cause = (
            "The file is an archive, a picture or the like, despite its name. Unpack it, or take it out of the input."
        )
        return _wrong_format(cause) if hint in RECORD_FORMATS else Ignored(kind)
    if warc.START.match(head.lstrip()) or (hint is None and not as_stored and warc.START.search(head)):
        return Layout("warc", events, as_stored)
    if head.startswith(LFS_POINTER):
        return _wrong_format("The file is a Git LFS pointer. Fetch its content with `git lfs pull`.")
    if hint in RECORD_FORMATS and HTML.match(head[:400].decode("latin-1")):
        return _wrong_format("The file is a web page despite its name, as after a failed download. Download it again.")
    if hint in ("warc", "parquet") and not head.lstrip().startswith(b'{"'):
        return Layout(hint, events, as_stored)
    if is_binary(head) and hint not in ("jsonl", "json", "csv") and not spec.encoding:
        return (
            _wrong_format("The file is not text. If it is, set the input's `encoding`.")
            if hint in ("text", "html", "subtitles")
            else Ignored("unsupported_file")
        )
    return _text_layout(head, events, as_stored, hint, spec, fields)


def _text_layout(
    head: bytes, events: Iterator[Event], as_stored: bool, hint: Format | None, spec: InputSpec, fields: FieldMap
) -> Layout | Damage | Ignored:
    encoding = Encoding.of(head, spec.encoding)
    text = head.decode(encoding.name, "replace").lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    format_ = text_format(text, hint)
    if format_ == "other":
        return Ignored("unsupported_file")
    if format_ == "text" and (header := find_header(text.encode("utf-8", "replace"), Encoding(), fields, titled=False)):
        roles = fields.keys_by_role(header.names, datasets=False)
        is_table = not roles[0] or sum(map(bool, roles)) > (hint == "text")
        format_ = "csv" if len(header.names) > 1 and is_table else format_
    if format_ in ("text", "html", "subtitles"):
        return Layout(format_, events, as_stored, encoding)
    if not encoding.is_bytewise:
        head, events = look_ahead(encoding.to_utf8(events))
        encoding, as_stored = Encoding(certain=True), False
    if FIRST_LINE_END.match(head):
        head, events = look_ahead(_with_line_feeds(events))
        as_stored = False
    if format_ != "csv":
        return Layout(format_, events, as_stored, encoding)
    header = find_header(head, encoding, fields)
    return Layout("csv", events, as_stored, encoding, header) if header else fields.no_text()
