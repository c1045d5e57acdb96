"""Finds the records of a WARC, WET or WAT file, and the next header after a damaged one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from folkways.conf.inputs import Limits
from folkways.sources.items import Damage
from folkways.sources.responses import HEAD_BYTES, HEAD_END, parse_headers
from folkways.sources.stream import Gap, Stream

START = re.compile(rb"WARC/[01]\.\d\d?\r?\n(?=[\w-]{1,40}:)")
START_BYTES = 64
TRAILER = re.compile(rb"\r?\n\r?\n|[\r\n]{0,8}+(?:WARC/|\Z)")
EDITABLE = ("conversion", "warcinfo")
PADDING = re.compile(rb"[\s\0]*+")
BAD_HEADER = Gap("bad_warc", "There is no valid WARC header here. Copy the file again; reading went on at the next.")
BAD_LENGTH = Gap("bad_warc", "The record does not end where its Content-Length says. Copy or write the file again.")
CUT_OFF = Gap("truncated", "The file ends before the record's Content-Length is reached. Copy the file again.")


@dataclass(slots=True)
class Frame:
    """One WARC record, or a damaged stretch in the place of one."""

    position: int
    offset: int = 0
    headers: dict[str, str] = field(default_factory=dict)
    block: bytes = b""
    oversized: bool = False
    """If so, `block` is only its start."""
    fault: Gap | None = None

    @property
    def damage(self) -> Damage | None:
        """What is wrong with the record, if anything."""
        return self.fault.at(self.offset) if self.fault else None


def _find_start(stream: Stream) -> None:
    """Move to the next header, gap or end."""
    while not (match := START.search(stream.buffer)):
        stream.drop(max(len(stream.buffer) - START_BYTES, 0))
        if not stream.more():
            stream.drop(len(stream.buffer))
            return
    stream.drop(match.start())


def _header_size(stream: Stream) -> int | None:
    """The size of the header that the buffer starts with. One that is cut short by the next has none."""
    buffer = stream.buffer
    stream.fill(START_BYTES)
    if not START.match(buffer):
        return None
    for reach in (1 << 11, 1 << 14, HEAD_BYTES):
        stream.fill(reach)
        end = HEAD_END.search(buffer, 0, reach)
        if START.search(buffer, 1, end.end() if end else reach):
            return None
        if end:
            return end.end()
    return None


def _edited_end(stream: Stream, start: int, stated: int, limit: int) -> int | None:
    """Where text ends whose length is wrong, as after a change of line ends: at a blank line before the next header."""
    buffer, searched = stream.buffer, start
    while not (following := START.search(buffer, searched)):
        searched = max(len(buffer) - START_BYTES, start)
        if searched > start + limit or not stream.more():
            break
    end = following.start() if following else len(buffer)
    is_cut = not following and (stream.gap or end < stated - (stated - start) // 10)
    trailer = next((mark for mark in (b"\r\n\r\n", b"\n\n") if buffer.endswith(mark, start, end)), None)
    return None if is_cut or not trailer or end > start + limit else end - len(trailer)


def _take(stream: Stream, frame: Frame, limit: int, with_block: bool) -> None:
    """Fill in the frame, and move past the record, or at least past its first byte."""
    buffer, start = stream.buffer, _header_size(stream)
    frame.headers = parse_headers(buffer[:start]) if start else {}
    length = frame.headers.get("content-length", "")
    if not start or not length.isdecimal() or len(length) > 18 or "warc-type" not in frame.headers:
        frame.fault = BAD_HEADER
        stream.drop(min(1, len(buffer)))
        return
    end = start + int(length)
    if int(length) > limit:  # The length may be wrong, so the next header is searched for.
        stream.fill(start + min(int(length), HEAD_BYTES))
        frame.oversized, frame.block = True, bytes(buffer[start : min(end, start + HEAD_BYTES)])
        stream.drop(start)
        return
    stream.fill(end + START_BYTES)
    if len(buffer) < end or not TRAILER.match(buffer, end):
        found = _edited_end(stream, start, end, limit) if frame.headers["warc-type"] in EDITABLE else None
        if found is None:
            frame.fault = CUT_OFF if len(buffer) < end and not START.search(buffer, start) else BAD_LENGTH
        end = found or start
    frame.block = bytes(buffer[start:end]) if with_block else b""
    stream.drop(end)


def frames(stream: Stream, first: int, limits: Limits, with_blocks: bool = True) -> Iterator[Frame]:
    """Each record with its offset: the byte of its gzip member if it has its own, or else its number."""
    previous, by_byte = first - 1, False
    stream.skip_blank(PADDING)
    opens_member = bool(stream.members)
    while stream.buffer or stream.gap:
        member = stream.members[0] if stream.members else None
        frame = Frame(stream.position)
        _take(stream, frame, limits.record_bytes, with_blocks)
        if frame.fault or frame.oversized:
            _find_start(stream)
        stream.skip_blank(PADDING)
        in_member = bool(member) and stream.members[0] == member
        at_gap = stream.gap is not None and not stream.buffer
        # A member's checksum comes after its record, and speaks for it if the member holds no other.
        if at_gap and (frame.fault or (in_member and opens_member)):
            frame.fault = stream.cross()
            stream.skip_blank(PADDING)
            in_member = False
        own = opens_member and not (in_member and stream.buffer)
        if member and (own or by_byte):
            frame.offset = max(member[1], previous + 1) if by_byte or member[1] else 0
            by_byte = True
        else:
            frame.offset = previous + 1
        previous, opens_member = frame.offset, bool(stream.members) and not in_member
        yield frame
