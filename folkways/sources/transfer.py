"""Reads a file's bytes through fsspec or over HTTP, and resumes after a failure."""

# Resuming is ours: urllib3 does not retry a response's body, and fsspec cannot resume on a server without ranges.

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any
from urllib.parse import unquote, urlsplit

import requests

from folkways.conf.inputs import InputSpec, Limits
from folkways.sources import locations
from folkways.sources.hosts import options_for, protocol_of
from folkways.sources.items import Expired, SourceFile, Storage, Unreachable
from folkways.sources.retrying import Refused, retried
from folkways.sources.signed_urls import has_expired

LISTED = "listed"
"""The version given to a file from a `*.paths` listing, whose size is only an estimate."""
CHUNK = 1 << 18
STORE_CHUNK = 1 << 23  # Each read from an object store is a request, so reads grow to this size.
TIMEOUT_SECONDS = 60


@cache
def _session(_process: int) -> requests.Session:
    """One connection pool per process, since a forked worker must not share its parent's."""
    return requests.Session()


def _follow(method: str, first: str, storage: Storage, headers: dict[str, str]) -> requests.Response:
    """Follows redirects, with each host's own headers. `requests` would pass all but `Authorization` on to any host."""
    session, url = _session(os.getpid()), first
    login = (unquote(urlsplit(first).username or ""), unquote(urlsplit(first).password or ""))
    for _ in range(session.max_redirects):
        is_same_host = not session.should_strip_auth(first, url)
        options = {**(options_for(first, storage) if is_same_host else {}), **options_for(url, storage)}
        response = session.request(
            method,
            url,
            headers={**options.get("headers", {}), **headers},
            auth=login if is_same_host and any(login) else None,
            timeout=options.get("timeout", TIMEOUT_SECONDS),
            stream=True,
            allow_redirects=False,
        )
        if url == first and has_expired(url, response):  # A redirect's target is signed anew at the next try.
            response.close()
            place = locations.without_query(locations.web_uri(url))
            raise Expired(f"The signed URL of {place} has expired. Sign a new one, and give that in its place.")
        if not response.next:
            return response
        url = str(response.next.url)
    raise requests.TooManyRedirects


def request(method: str, url: str, storage: Storage, start: int = 0) -> tuple[requests.Response, int | None, str]:
    """The response from byte `start` on (from 0 if the server ignores ranges), the file's size, and its version."""
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if method == "GET" else {})
    try:
        response = _follow(method, url, storage, headers)
    except requests.RequestException as error:  # Its message would reveal the signature of a signed URL.
        raise ConnectionError(type(error).__name__) from None
    status, header = response.status_code, response.headers.get
    span, _, total = header("Content-Range", "").partition("/")
    if status not in (200, 416) and not (status == 206 and span.startswith(f"bytes {start}-")):
        response.close()
        if status in (404, 410):
            raise FileNotFoundError(locations.without_query(locations.web_uri(url)))
        raise ConnectionError("the server sent the wrong range") if status == 206 else Refused(status, response.headers)
    # Status 416 means that the file ends at or before `start`.
    length = {200: header("Content-Length", ""), 206: total, 416: total or str(start)}[status]
    version = (header("ETag") or header("Last-Modified") or "").removeprefix("W/").strip('"')
    return response, int(length) if length.isdecimal() else None, version


class Download:
    """A file's stored bytes. A failed read resumes at the same byte, or raises `Unreachable` or `FileNotFoundError`."""

    def __init__(self, file: SourceFile, spec: InputSpec, limits: Limits, storage: Storage) -> None:
        self._file, self._limits, self._storage = file, limits, storage
        self._web, self._local = locations.is_web(file.uri), protocol_of(file.uri) == "file"
        self._location = locations.with_password(file.uri if self._web or self._local else unquote(file.uri), spec)
        self._handle: Any = None
        self._version, self._position = "", 0
        self.size: int | None = None
        """Known after the first read, unless the server does not state it."""
        self.seekable = True

    def read_at(self, position: int, most: int) -> bytes:
        """Up to `most` bytes. The result is empty only at the end of the file."""
        return retried(lambda: self._read_at(position, most), self._file.uri, self._limits)

    def chunks(self, position: int = 0, ahead: int = CHUNK) -> Iterator[bytes]:
        """The file's bytes from a position to the end. An object store is asked for at least `ahead` at a time."""
        most = CHUNK if self._local or self._web else ahead
        while chunk := self.read_at(position, most):
            position += len(chunk)
            yield chunk
            most = most if self._local or self._web else max(min(most * 4, STORE_CHUNK), ahead)

    def close(self) -> None:
        """Close the file or connection. A later read reopens it."""
        if self._handle:
            with suppress(Exception):
                self._handle.close()
        self._handle = None

    def _read_at(self, position: int, most: int) -> bytes:
        try:
            if not self._is_past_end(position) and (not self._handle or (self._web and position != self._position)):
                self._open(position)
            if self._is_past_end(position):
                return b""
            if not self._web:
                self._handle.seek(position)
                self._position = position
            read = self._handle.read1 if self._web else self._handle.read
            # A server that ignores ranges starts at byte 0 again.
            while self._position < position and (skipped := read(min(CHUNK, position - self._position))):
                self._position += len(skipped)
            chunk: bytes = read(most)
            # Without a stated length, a dropped connection looks like the end, so the size from discovery is used.
            is_unchanged = self._file.version != LISTED and self._version in ("", self._file.version)
            if not chunk and self._position < max(position, self.size or (self._file.size if is_unchanged else 0)):
                raise ConnectionError(f"the transfer ended early, at byte {self._position}")
        except Exception:
            self.close()
            raise
        self._position += len(chunk)
        return chunk

    def _is_past_end(self, position: int) -> bool:
        return self.size is not None and position >= self.size

    def _open(self, position: int) -> None:
        self.close()
        if self._web:
            response, size, version = request("GET", self._location, self._storage, position)
            self._handle, self._position = response.raw, 0 if response.status_code == 200 else position
            self.seekable = response.status_code != 200 and size is not None
        elif self._local:
            self._handle = open(locations.local_path(self._location), "rb", buffering=0)  # noqa: SIM115
            size, version = os.fstat(self._handle.fileno()).st_size, ""
        else:
            system, path, _ = locations.file_system(self._location, self._storage)
            system.invalidate_cache(path)
            info = system.info(path)
            self._handle = system.open(path, "rb", cache_type="none")
            size, version = info["size"], locations.version_of(info)
        if self._version and version and version != self._version:
            raise Unreachable(f"{locations.shown(self._file.uri)} changed while it was being read. Rerun.")
        self._version, self.size = version or self._version, self.size if size is None else size
