"""Opens audio files and manifests, wherever they are."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from io import BufferedReader, FileIO
from tempfile import NamedTemporaryFile
from typing import Any, TypeVar
from urllib.parse import unquote

from folkways.conf.inputs import Limits
from folkways.errors import UsageError
from folkways.jobs.ingest.plan import Input
from folkways.sources import SourceFile, Storage, Unreachable
from folkways.sources.hosts import protocol_of
from folkways.sources.locations import local_path, without_query
from folkways.sources.parquet import Ranges
from folkways.sources.transfer import Download
from folkways.udfs.batches import Row
from folkways.udfs.speech.tracks import DamagedAudio, Track

THREADS = 8
UNREADABLE = (Unreachable, OSError)
Place = tuple[str, int, str]
T = TypeVar("T")
R = TypeVar("R")


def require_extra() -> None:
    """Raises without the packages that decode and screen audio."""
    if not all(map(find_spec, ("soundfile", "soxr", "silero_vad"))):
        raise UsageError(
            "The input has recordings, which need the `speech` extra. In a clone, run `pip install '.[speech]'`. "
            "To skip the audio instead, set the input's `kind: document`."
        )


def name_of(uri: str) -> str:
    """A file's name, as its owner knows it."""
    return unquote(without_query(uri).rpartition("/")[2])


def place_of(file: SourceFile) -> Place:
    """What tells a file from another without reading it."""
    return file.uri, file.size, file.version


def stored_place(probe: Row) -> Place:
    """The same for an entry of a recording's `files`."""
    return probe["source_uri"], probe["size"], probe["version"]


def in_threads(function: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """`map`, for a function that waits for storage."""
    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(function, items))


@dataclass(frozen=True)
class Opener:
    """It can be sent to workers. Its methods raise `UNREADABLE`, unless they say otherwise."""

    limits: Limits
    storage: Storage

    def content(self, entry: Input, most: int) -> bytes:
        """A file's first bytes."""
        content = bytearray()
        with self._download(entry) as download:
            while len(content) < most and (chunk := download.read_at(len(content), most - len(content))):
                content += chunk
        return bytes(content)

    def channels(self, entry: Input) -> int | None:
        """The number that the header gives, or None if it can't be read."""
        require_extra()
        from folkways.sources.audio import open_tracks

        with suppress(DamagedAudio, *UNREADABLE), self._download(entry) as download:
            download.read_at(0, 1)  # The size is known after the first read.
            return len(open_tracks(lambda: BufferedReader(_Readable(download), 1 << 16)))
        return None

    def probe(self, entry: Input) -> Row:
        """Its entry in a recording's `files`."""
        require_extra()
        from folkways.sources.audio import open_tracks

        with self._on_disk(entry) as (path, sha256):
            found = {"source_uri": entry.file.uri, "size": entry.file.size, "version": entry.file.version}
            try:
                return found | {
                    "sha256": sha256,
                    "channels": len(open_tracks(partial(FileIO, path))),
                    "damage": None,
                }
            except DamagedAudio as error:
                return found | {"sha256": sha256, "channels": 0, "damage": str(error)}

    @contextmanager
    def tracks(self, entry: Input, sha256: str) -> Iterator[list[Track]]:
        """The channels of a file that still has this hash."""
        require_extra()
        from folkways.sources.audio import open_tracks

        with self._on_disk(entry) as (path, found):
            if found != sha256:
                raise Unreachable(f"{name_of(entry.file.uri)} has changed. Give it as an input again.")
            yield open_tracks(partial(FileIO, path))

    @contextmanager
    def _on_disk(self, entry: Input) -> Iterator[tuple[str, str]]:
        """The file's path and hash. A remote file is copied, since each channel is decoded several times."""
        digest, uri = hashlib.sha256(), entry.file.uri
        with ExitStack() as stack:
            copy = None if protocol_of(uri) == "file" else stack.enter_context(NamedTemporaryFile(buffering=0))
            with self._download(entry) as download:
                for chunk in download.chunks():
                    digest.update(chunk)
                    if copy:
                        copy.write(chunk)
            yield copy.name if copy else local_path(uri), digest.hexdigest()

    def _download(self, entry: Input) -> closing[Download]:
        return closing(Download(entry.file, entry.spec, self.limits, self.storage))


class _Readable(Ranges):
    def readinto(self, buffer: Any) -> int:
        chunk = self.read(len(buffer))
        buffer[: len(chunk)] = chunk
        return len(chunk)
