"""Opens the audio files that the lake refers to, if they are still the ones that were hashed."""

import hashlib
import io
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from importlib.util import find_spec
from typing import Any, BinaryIO, NamedTuple

from folkways.conf.inputs import InputSpec, Limits
from folkways.errors import InputError, UsageError
from folkways.sources import locations
from folkways.sources.hosts import protocol_of
from folkways.sources.items import SourceFile, Storage, Unreachable
from folkways.sources.known_files import as_it_is
from folkways.sources.transfer import Download
from folkways.udfs.batches import Row

FILES_REMEMBERED, BUFFER_BYTES = 4096, 1 << 20


class AudioFile(NamedTuple):
    """A file as it was when it was transcribed."""

    uri: str
    size: int
    sha256: str

    @classmethod
    def of(cls, track: Row) -> "AudioFile":
        """The file of one of a recording's `tracks`."""
        return cls(track["source_uri"], track["size"], track["sha256"])

    @property
    def address(self) -> str:
        """Its URI without a login or a query, which can be a signature."""
        return locations.shown(self.uri)


class LostAudio(InputError):
    """A recording's file is gone, has changed or cannot be read."""

    def __init__(self, file: AudioFile, cause: str) -> None:
        super().__init__(f"{file.address} {cause}. Make the file that was transcribed readable at that address.")


def require_decoder() -> None:
    """Raises without the `speech` extra."""
    if not (find_spec("soundfile") and find_spec("soxr")):
        raise UsageError("Reading audio needs the speech extra. In a clone, run `pip install '.[speech]'`.")


class AudioFiles:
    """Hashes a file when it is first opened, and again only when its time or its etag has changed."""

    def __init__(self, storage: Storage, limits: Limits) -> None:
        self._storage, self._limits = storage, limits
        self._known_hash = lru_cache(FILES_REMEMBERED)(lambda file, version: self._hash(file))

    def version(self, file: AudioFile) -> str:
        """What changes when the file does; empty if a server does not say. It reads none of the file."""
        if protocol_of(file.uri) == "file":
            with _explained(file):
                status = os.stat(locations.local_path(file.uri))
            # A copy can keep the old modification time, but not the time of the last change of status.
            size, version = status.st_size, f"{status.st_ino} {status.st_mtime_ns} {status.st_ctime_ns}"
        elif found := as_it_is(SourceFile(file.uri, file.size, ""), self._storage):
            size, version = found.size or file.size, found.version
        else:
            raise LostAudio(file, "is gone")
        if size != file.size:
            raise LostAudio(file, "has changed")
        return version

    @contextmanager
    def open(self, file: AudioFile) -> Iterator[BinaryIO]:
        """The seekable file. What was read from it can be trusted only if the block ends without an error."""
        version = self.version(file)
        if (self._known_hash(file, version) if version else self._hash(file)) != file.sha256:
            raise LostAudio(file, "has changed")
        with (
            closing(self._download(file)) as download,
            io.BufferedReader(raw := _Raw(download, file.size), BUFFER_BYTES) as opened,
        ):
            try:
                yield opened
            finally:
                if raw.failure:
                    with _explained(file):
                        raise raw.failure
        if self.version(file) != version:
            raise LostAudio(file, "has changed")

    def _hash(self, file: AudioFile) -> str:
        digest = hashlib.sha256()
        with _explained(file), closing(self._download(file)) as download:
            for chunk in download.chunks():
                digest.update(chunk)
        return digest.hexdigest()

    def _download(self, file: AudioFile) -> Download:
        return Download(SourceFile(file.uri, file.size, ""), InputSpec(path=file.uri), self._limits, self._storage)


@contextmanager
def _explained(file: AudioFile) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError as error:
        raise LostAudio(file, "is gone") from error
    except (OSError, Unreachable) as error:
        raise LostAudio(file, "cannot be read") from error


class _Raw(io.RawIOBase):
    """A download as a file. It keeps a failure for later, because the decoder would take it for the file's end."""

    def __init__(self, download: Download, size: int) -> None:
        self._download, self._size, self._position = download, size, 0
        self.failure: Exception | None = None

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._position = max(0, offset + (0, self._position, self._size)[whence])
        return self._position

    def readinto(self, buffer: Any) -> int:
        try:
            chunk = b"" if self.failure else self._download.read_at(self._position, len(buffer))
        except Exception as error:
            chunk, self.failure = b"", error
        buffer[: len(chunk)] = chunk
        self._position += len(chunk)
        return len(chunk)
