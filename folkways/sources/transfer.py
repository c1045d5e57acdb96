"""Reads a file's bytes from wherever it is, and resumes at the same byte after a failure."""

import os
import random
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar
from urllib.parse import unquote

from folkways.conf.inputs import InputSpec, Limits
from folkways.errors import FolkwaysError
from folkways.sources import locations
from folkways.sources.items import SourceFile, Storage, Unreachable

T = TypeVar("T")
LISTED = "listed"
"""The version of a listing's entry, whose size is only an estimate."""
CHUNK = 1 << 18
STORE_CHUNK = 1 << 23  # Each read from an object store is a request.
TIMEOUT_SECONDS = 60


def retried(action: Callable[[], T], uri: str, limits: Limits) -> T:
    """Do some I/O, waiting longer after each failure."""
    attempt = 0
    while True:
        try:
            return action()
        except (FileNotFoundError, Unreachable, FolkwaysError):
            raise
        except (IsADirectoryError, NotADirectoryError) as error:
            raise FileNotFoundError(uri) from error
        except Exception as error:  # Each file system has exceptions of its own.
            if attempt == limits.retries:
                cause = f"{type(error).__name__}: {error}"
                place = locations.USER.sub("", uri.partition("?")[0], 1)
                raise Unreachable(f"Could not read {place} ({cause}). Check access to it, then rerun.") from error
        time.sleep(min(limits.retry_seconds * 2 ** min(attempt, 20), 60) * random.uniform(0.75, 1))
        attempt += 1


@dataclass(frozen=True, slots=True)
class Opened:
    """An open file or response."""

    read: Callable[[int], bytes]
    close: Callable[[], None]
    size: int | None
    version: str
    seek: Callable[[int], object] | None = None
    ranges: bool = True


@cache
def _session(_process: int) -> Any:
    """One pool of connections a process, since a forked worker must not share its parent's."""
    import requests

    return requests.Session()


def request(method: str, url: str, options: Mapping[str, Any], position: int = 0) -> Opened:
    """Open an HTTP resource. If the server has no ranges, the body starts at byte 0."""
    import requests

    headers = {**options.get("headers", {}), "Accept-Encoding": "identity"}
    if method == "GET":
        headers["Range"] = f"bytes={position}-"
    try:
        timeout = options.get("timeout", TIMEOUT_SECONDS)
        response = _session(os.getpid()).request(method, url, headers=headers, stream=True, timeout=timeout)
    except requests.RequestException as error:  # Its message would quote a signed URL.
        raise ConnectionError(type(error).__name__) from None
    status, said = response.status_code, response.headers
    version = (said.get("ETag") or said.get("Last-Modified") or "").removeprefix("W/").strip('"')
    if status not in (200, 206):
        response.close()
        if status == 416:
            return Opened(lambda _: b"", lambda: None, 0 if position == 0 else None, version)
        if status in (404, 410):
            raise FileNotFoundError(locations.web_uri(url).partition("?")[0])
        raise ConnectionError(f"HTTP status {status}")
    span, _, total = said.get("Content-Range", "").partition("/")
    if status == 206 and not span.startswith(f"bytes {position}-"):
        response.close()
        raise ConnectionError("the server sent another range than the one asked for")
    length = total if status == 206 else said.get("Content-Length", "")
    size = int(length) if length.isdecimal() else None
    return Opened(response.raw.read1, response.close, size, version, ranges=status == 206)


class Download:
    """A file's stored bytes. Only `Unreachable` and `FileNotFoundError` escape from it."""

    def __init__(self, file: SourceFile, spec: InputSpec, limits: Limits, storage: Storage) -> None:
        self._file, self._limits, self._storage = file, limits, storage
        self._location = locations.with_password(file.uri, spec)
        self._web = locations.is_web(file.uri)
        self._local = locations.protocol_of(file.uri) == "file"
        self._opened: Opened | None = None
        self._version = ""
        self._position = 0
        self.size: int | None = None
        """Known after the first read, unless a server withholds it."""
        self.seekable = True

    def read_at(self, position: int, most: int) -> bytes:
        """Up to `most` bytes; none only at the end of the file."""
        return retried(lambda: self._read_at(position, most), self._file.uri, self._limits)

    def chunks(self, position: int = 0) -> Iterator[bytes]:
        """Everything from a position on."""
        most = CHUNK
        while chunk := self.read_at(position, most):
            position += len(chunk)
            yield chunk
            if not self._local and not self._web:
                most = min(most * 4, STORE_CHUNK)

    def close(self) -> None:
        """Let go of the file or connection. A later read opens it again."""
        if self._opened:
            with suppress(Exception):
                self._opened.close()
        self._opened = None

    def _read_at(self, position: int, most: int) -> bytes:
        if self.size is not None and position >= self.size:
            return b""
        try:
            chunk = self._at(position).read(most)
            if not chunk and position < self._expected_size():
                raise ConnectionError(f"the transfer ended early, at byte {position}")
        except Exception:
            self.close()
            raise
        self._position += len(chunk)
        return chunk

    def _expected_size(self) -> int:
        if self.size is not None:
            return self.size
        # Without a length, a dropped connection looks like the end of the file.
        unchanged = self._file.version != LISTED and self._version in ("", self._file.version)
        return self._file.size if unchanged else 0

    def _at(self, position: int) -> Opened:
        if self._opened and not self._opened.seek and position != self._position:
            self.close()
        opened = self._opened or self._open(position)
        if opened.seek and position != self._position:
            opened.seek(position)
            self._position = position
        while self._position < position:
            if not (skipped := opened.read(min(CHUNK, position - self._position))):
                raise ConnectionError(f"the transfer ended early, at byte {self._position}")
            self._position += len(skipped)
        return opened

    def _open(self, position: int) -> Opened:
        if self._web:
            opened = request("GET", self._location, locations.options_for(self._location, self._storage), position)
        elif self._local:
            handle = open(locations.local_path(self._location), "rb", buffering=0)  # noqa: SIM115
            opened = Opened(handle.read, handle.close, os.fstat(handle.fileno()).st_size, "", handle.seek)
        else:
            system, path, _ = locations.file_system(unquote(self._location), self._storage)
            system.invalidate_cache(path)
            info = system.info(path)
            remote = system.open(path, "rb", cache_type="none")
            opened = Opened(remote.read, remote.close, info["size"], locations.version_of(info), remote.seek)
        self._opened = opened
        if self._version and opened.version and opened.version != self._version:
            raise Unreachable(f"{self._file.uri.partition('?')[0]} changed while it was being read. Rerun.")
        self._version = opened.version or self._version
        self._position = position if opened.ranges and not opened.seek else 0
        self.size = self.size if opened.size is None else opened.size
        self.seekable = opened.ranges and self.size is not None
        if opened.seek:
            opened.seek(0)
        return opened
