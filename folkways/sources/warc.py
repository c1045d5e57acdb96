"""Splits a WARC, WET or WAT file into records, whose headers FastWARC parses, and resynchronises after damage."""

# Framing is ours: in 80 files with one fault each, FastWARC's iterator lost 26% of the records, often without an error.

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO

from fastwarc.warc import WarcRecord

from folkways.conf.inputs import Limits
from folkways.sources.responses import HEAD_BYTES, header_dict
from folkways.sources.stream import LONGEST_MARK, Gap, Stream

START = re.compile(rb"WARC/[01]\.\d\d?\r?\n(?=[\w-]{1,40}:)")
# A header runs to a blank line. It is invalid if the next record starts inside it.
HEADER = re.compile(rb"%b(?:(?!.*%b)[^\r\n].*+\n)++\r?\n" % (START.pattern, START.pattern))
HEADER_BYTES = 1 << 15
TRAILER = re.compile(rb"\r?\n\r?\n|[\r\n]{0,8}+(?:WARC/|\Z)")
PADDING = re.compile(rb"[\s\0]*+")
BAD_HEADER = Gap("bad_warc", "There is no valid WARC header here, so reading skipped to the next. Copy the file again.")
BAD_LENGTH = Gap("bad_warc", "The record does not end where its Content-Length says. Copy or write the file again.")
CUT_OFF = Gap("truncated", "The file ends before the record's Content-Length is reached. Copy the file again.")


@dataclass(slots=True)
class Frame:
    """One WARC record, or a damaged stretch where one should be."""

    position: int
    """Where it starts in the decompressed file."""
    offset: int = 0
    """Its `source_offset`."""
    headers: dict[str, str] = field(default_factory=dict)
    block: bytes = b""
    oversized: bool = False
    """Whether it is over the size limit, in which case `block` holds only its start."""
    fault: Gap | None = None


def _edited_end(stream: Stream, start: int, stated: int, limit: int) -> int | None:
    """Where a text record ends if editing, such as a change of line ends, has made its Content-Length wrong."""
    buffer, reach = stream.buffer, start + limit + LONGEST_MARK
    stream.fill(reach)
    following = START.search(buffer, start, reach)
    end = following.start() if following else len(buffer)
    is_cut_off = not following and (stream.gap or end < stated - (stated - start) // 10)
    if is_cut_off or end > start + limit:
        return None
    return next((end - len(blank) for blank in (b"\r\n\r\n", b"\n\n") if buffer.endswith(blank, start, end)), None)


def _read_frame(stream: Stream, limit: int) -> Frame:
    """Read the record at the stream's position, and move past it. After damage, move to the next header."""
    frame, buffer = Frame(stream.position), stream.buffer
    stream.fill(HEADER_BYTES)
    if header := HEADER.match(buffer, 0, HEADER_BYTES):
        with suppress(OSError):
            frame.headers = header_dict(WarcRecord.from_reader(BytesIO(header[0]), quirks_mode=True).headers)
    length = frame.headers.get("content-length", "")
    if not header or not length.isdecimal() or len(length) > 18 or "warc-type" not in frame.headers:
        frame.fault, end = BAD_HEADER, min(1, len(buffer))
    elif int(length) > limit:  # The length may be wrong, so it is not used to skip the block.
        stream.fill((end := header.end()) + HEAD_BYTES)
        frame.oversized, frame.block = True, bytes(buffer[end : end + min(int(length), HEAD_BYTES)])
    else:
        start, end = header.end(), header.end() + int(length)
        stream.fill(end + LONGEST_MARK)
        if len(buffer) < end or not TRAILER.match(buffer, end):
            is_text = frame.headers["warc-type"] in ("conversion", "warcinfo")
            if not (found := _edited_end(stream, start, end, limit) if is_text else None):
                frame.fault = CUT_OFF if len(buffer) < end and not START.search(buffer, start) else BAD_LENGTH
            end = found or start
        frame.block = bytes(memoryview(buffer)[start:end])
    stream.drop(end)
    if frame.fault or frame.oversized:
        stream.skip_to(START)
    stream.skip_blank(PADDING)
    return frame


def frames(stream: Stream, first: int, limits: Limits) -> Iterator[Frame]:
    """Each record. Its offset is the byte where its gzip member starts if it has its own, and otherwise its number."""
    previous, by_byte = first - 1, False
    stream.skip_blank(PADDING)
    opens_member = bool(stream.members)
    while stream.buffer or stream.gap:
        member = stream.members[0] if stream.members else None
        frame = _read_frame(stream, limits.record_bytes)
        in_member = bool(member) and stream.members[0] == member
        # A member's checksum follows its data, so a gap right after a member's only record damages that record.
        if stream.gap and not stream.buffer and (frame.fault or (in_member and opens_member)):
            frame.fault = stream.cross()
            stream.skip_blank(PADDING)
            in_member = False
        has_own_member = opens_member and not (in_member and stream.buffer)
        if member and (has_own_member or by_byte):
            frame.offset = max(member[1], previous + 1) if by_byte or member[1] else 0
            by_byte = True
        else:
            frame.offset = previous + 1
        previous, opens_member = frame.offset, bool(stream.members) and not in_member
        yield frame
