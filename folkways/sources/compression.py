"""Decompresses a file member by member, and goes on at the next member after a damaged one."""

import bz2
import lzma
import re
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from isal import igzip_lib

from folkways.conf.inputs import Limits
from folkways.sources.stream import Event, Gap, Member

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

FEED = 1 << 15
OUTPUT = 1 << 20
REWIND = 1 << 22  # A cut member swallows the next ones before it fails, so recent input is kept.
MAGIC_BYTES = 10
PADDING = re.compile(rb"\0*+")
INFLATE_ERROR: Any = igzip_lib.IsalError  # Its stub declares an instance.
ERRORS: tuple[type[Exception], ...] = (INFLATE_ERROR, zstd.ZstdError, lzma.LZMAError, OSError, EOFError)


@dataclass(frozen=True, slots=True)
class Codec:
    """A compression format. All four decompressors have the interface of `bz2.BZ2Decompressor`."""

    name: str
    suffixes: tuple[str, ...]
    magic: re.Pattern[bytes]
    header: re.Pattern[bytes]
    """Strict enough not to occur by chance in compressed bytes."""
    decompressor: Callable[[], Any]


def _codec(name: str, suffixes: str, magic: bytes, rest: bytes, decompressor: Callable[[], Any]) -> Codec:
    return Codec(name, tuple(suffixes.split()), re.compile(magic), re.compile(magic + rest, re.S), decompressor)


GZIP = _codec(
    "gzip",
    ".gz .gzip",
    rb"\x1f\x8b\x08",
    rb"[\0-\x1f]....[\0\2\4][\0-\x13\xff]",
    lambda: igzip_lib.IgzipDecompressor(flag=igzip_lib.DECOMP_GZIP),
)
ZSTD = _codec(
    "zstd",
    ".zst .zstd",
    rb"(?:\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18)",
    b"",
    lambda: zstd.ZstdDecompressor(options={zstd.DecompressionParameter.window_log_max: 28}),
)
BZIP2 = _codec("bzip2", ".bz2", rb"BZh[1-9](?:1AY&SY|\x17rE8P\x90)", b"", bz2.BZ2Decompressor)
XZ = _codec("xz", ".xz", rb"\xfd7zXZ\0", b"", lambda: lzma.LZMADecompressor(memlimit=1 << 29))
CODECS = (GZIP, ZSTD, BZIP2, XZ)
SUFFIXES = tuple(suffix for codec in CODECS for suffix in codec.suffixes)


def codec_of(head: bytes) -> Codec | None:
    """The compression that the bytes start with."""
    return next((codec for codec in CODECS if codec.magic.match(head)), None)


def _drain(decompressor: Any, data: bytes | bytearray) -> Iterator[bytes]:
    while True:
        output = decompressor.decompress(data, OUTPUT)
        if output:
            yield output
        if decompressor.eof or (decompressor.needs_input and len(output) < OUTPUT) or not (output or data):
            return
        data = b""


class Decompression:
    """The events of one compressed file."""

    def __init__(self, codec: Codec, events: Iterable[Event], limits: Limits) -> None:
        self._codec, self._events, self._limits = codec, iter(events), limits
        self._window = bytearray()
        self._base = 0  # The stored offset of the window's first byte.
        self._at = 0
        self._written = self._rewound = 0
        self._outer_gap: Gap | None = None

    def __iter__(self) -> Iterator[Event]:
        while self._skip_padding():
            start = self._at
            if self._codec is GZIP:
                yield Member(start)
            if gap := (yield from self._member()):
                yield gap
                if gap.reason == "too_large" or not self._find_member(start):
                    return
        if self._outer_gap:
            yield self._outer_gap

    def _peek(self, least: int = 1) -> bytearray:
        while self._base + len(self._window) < self._at + least and (event := next(self._events, None)) is not None:
            if isinstance(event, bytes):
                if (spare := self._at - self._base - REWIND) > 0:
                    del self._window[:spare]
                    self._base += spare
                self._window += event
            elif isinstance(event, Gap):
                self._outer_gap = event
        return self._window[self._at - self._base : self._at - self._base + FEED]

    def _skip_padding(self) -> bool:
        while (data := self._peek()) and data[0] == 0 and (match := PADDING.match(data)):
            self._at += match.end()
        return bool(data)

    def _member(self) -> Generator[Event, None, Gap | None]:
        start, written, decompressor = self._at, self._written, self._codec.decompressor()
        allowance = 16 * self._limits.decompressed_bytes
        while not decompressor.eof:
            if not (data := self._peek(FEED)):
                return Gap("truncated", f"The {self._codec.name} data ends early. Copy the file again.")
            try:
                for output in _drain(decompressor, data):
                    self._written += len(output)
                    yield output
                    if self._written > allowance + self._limits.expansion * (self._at + len(data)):
                        return Gap(
                            "too_large",
                            f"The file expands more than {self._limits.expansion:,} times, so its rest was not read. "
                            "If it is sound, raise the `expansion` limit.",
                        )
            except ERRORS:
                yield from self._salvage(start, self._at + len(data), self._written - written)
                return Gap(
                    "bad_compression",
                    f"The {self._codec.name} data from byte {start:,} on is corrupt, or needs over 256 MiB of window; "
                    "what was read of that member may be altered. Copy or compress the file again.",
                )
            self._at += len(data)
        self._at -= len(decompressor.unused_data)
        return None

    def _salvage(self, start: int, stop: int, written: int) -> Iterator[bytes]:
        """A failing call returns nothing, so replay the member and close in on the fault in small steps."""
        sound = self._at  # Input up to here is known to pass.
        for step in (256, 1):
            if start < self._base or not self._may_rewind(sound - start):
                return
            decompressor, at, replayed = self._codec.decompressor(), start, 0
            with suppress(*ERRORS):
                while at < stop and replayed < self._limits.decompressed_bytes:
                    end = max(sound, at + step) if at == start else at + step
                    for output in _drain(decompressor, self._window[at - self._base : end - self._base]):
                        replayed += len(output)
                        if replayed > written:
                            yield output[written - replayed :]
                            written = replayed
                    at = sound = end

    def _may_rewind(self, distance: int) -> bool:
        """Whether going back keeps the work linear in the file's size."""
        allowed = self._rewound + distance <= 4 * (self._at + REWIND)
        self._rewound += distance if allowed else 0
        return allowed

    def _find_member(self, failed: int) -> bool:
        earliest = max(failed + 1, self._base)
        if earliest > self._at or self._may_rewind(self._at - earliest):
            self._at = earliest
        while len(data := self._peek(MAGIC_BYTES)) >= MAGIC_BYTES:
            if match := self._codec.header.search(data):
                self._at += match.start()
                return True
            self._at += len(data) - MAGIC_BYTES + 1
        return False
