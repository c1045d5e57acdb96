"""Reads a remote file in few requests, for a format that jumps about in it."""

from collections.abc import Iterator
from typing import IO

from folkways.sources.transfer import CHUNK, Download

MOST_AHEAD = 1 << 25


class Spool:
    """Downloads forwards into a temporary file, which serves the reads that jump back.

    Parquet's reader takes turns among the columns of a row group, and each turn would otherwise be a request. Only a
    read from before the spool's start, as of the rows after the footer, begins a new transfer.
    """

    def __init__(self, download: Download, copy: IO[bytes], wanted_bytes: int) -> None:
        self._download, self._copy, self._ahead = download, copy, min(max(wanted_bytes, CHUNK), MOST_AHEAD)
        self.size = download.size
        self._start = self._stop = self.size or 0
        self._chunks: Iterator[bytes] = iter(())

    def read_at(self, position: int, most: int) -> bytes:
        """Up to `most` bytes. The result is empty only at the end of the file."""
        if position < self._start:
            self._start = self._stop = position
            self._chunks = self._download.chunks(position, self._ahead)
        self._copy.seek(self._stop - self._start)
        while self._stop < position + most and (chunk := next(self._chunks, b"")):
            self._stop += self._copy.write(chunk)
        self._copy.seek(position - self._start)
        return self._copy.read(max(min(most, self._stop - position), 0))
