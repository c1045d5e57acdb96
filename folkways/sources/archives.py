"""Lists the members of a zip or tar archive, and gives their bytes. No member's name is ever used as a path."""

import lzma
import posixpath
import re
import stat
import struct
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import IO

from folkways.sources.stream import Gap

MOST_MEMBERS = 1_000_000
CHUNK = 1 << 20
ZIP_CHUNKS = {zipfile.ZIP_STORED: CHUNK, zipfile.ZIP_DEFLATED: CHUNK, zipfile.ZIP_LZMA: 4096, zipfile.ZIP_BZIP2: 64}
"""How much to read at once by each method. `zipfile` puts no bound on what a piece of LZMA or bzip2 expands to."""
PACKAGE = re.compile(
    r"\[Content_Types\]\.xml|mimetype|META-INF/MANIFEST\.MF|AndroidManifest\.xml|Index/Document\.iwa"
    r"|[^/]+\.dist-info/WHEEL|[^/]+/data\.pkl"
)
"""A member that shows a zip file to be an office file, an e-book, a program or a model."""
ERRORS = (
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, struct.error),
    *(EOFError, OSError, ValueError, OverflowError, IndexError, RuntimeError),
)
CORRUPT = Gap("bad_archive", "The member is corrupt or cut off, so none of it was kept. Copy the archive again.")
BAD_HEADER = Gap("bad_archive", "A member's header is corrupt, so it was skipped. Copy the archive again.")
BAD_INDEX = Gap("bad_archive", "The archive's list of members is corrupt or cut off. Copy the archive again.")
ENCRYPTED = Gap("bad_archive", "The member is encrypted. Unpack the archive with its password.")
OTHER_METHOD = Gap("bad_archive", "The member is not compressed with deflate, bzip2 or LZMA. Unpack the archive.")
TOO_MANY = Gap("too_large", f"The archive has over {MOST_MEMBERS:,} members, so none was read. Split or unpack it.")


class Unreadable(Exception):
    """An archive or one of its members cannot be read."""

    def __init__(self, gap: Gap) -> None:
        super().__init__(gap.detail)
        self.gap = gap


@dataclass(frozen=True, slots=True)
class Entry:
    """A file in an archive."""

    number: int
    """Its place in the archive's listing, from 1. Folders and links have a place too."""
    path: str
    """Empty if its header is corrupt."""
    size: int
    stored: int
    """Its bytes in the archive."""
    content: Callable[[], Iterator[bytes]]
    """At most `size` bytes. A checksum is tested last, so only an iterator that has ended vouches for them."""

    def chunks(self) -> Iterator[bytes]:
        """The member's bytes. Raises `Unreadable`."""
        try:
            yield from self.content()
        except ERRORS:
            raise Unreadable(CORRUPT) from None


def entries_of(file: IO[bytes], format_: str) -> list[Entry]:
    """The regular files of a `zip` or `tar` archive, in its own order. Raises `Unreadable`."""
    try:
        return list(_zip_entries(file) if format_ == "zip" else _tar_entries(file))
    except ERRORS:
        raise Unreadable(BAD_INDEX) from None


def is_package(entries: list[Entry]) -> bool:
    """Whether the members are the parts of one document or program, and not files in their own right."""
    return any(PACKAGE.fullmatch(entry.path) for entry in entries)


def _tidy(name: str) -> str:
    return posixpath.normpath("/" + name.replace("\\", "/").replace("\0", "")).lstrip("/")


def _zip_entries(file: IO[bytes]) -> Iterator[Entry]:
    archive = zipfile.ZipFile(file)
    if len(archive.infolist()) > MOST_MEMBERS:
        raise Unreadable(TOO_MANY)
    for number, info in enumerate(archive.infolist(), 1):
        name = info.filename
        if not info.flag_bits & 0x800:  # macOS writes UTF-8 names without this flag.
            with suppress(UnicodeError):
                name = name.encode("cp437").decode()
        if not name.endswith(("/", "\\")) and not stat.S_ISLNK(info.external_attr >> 16):
            yield Entry(number, _tidy(name), info.file_size, info.compress_size, partial(_unzip, archive, info))


def _unzip(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Iterator[bytes]:
    if info.flag_bits & 1:
        raise Unreadable(ENCRYPTED)
    if not (most := ZIP_CHUNKS.get(info.compress_type)):
        raise Unreadable(OTHER_METHOD)
    with archive.open(info) as member:
        assert isinstance(member, zipfile.ZipExtFile)
        member.MIN_READ_SIZE = most
        yield from iter(partial(member.read1, most), b"")


def _tar_entries(file: IO[bytes]) -> Iterator[Entry]:
    """`tarfile` passes over a corrupt header in silence, so the bytes between members are checked here."""
    size, end, number = file.seek(0, 2), 0, 0
    file.seek(0)
    archive = tarfile.TarFile(fileobj=file, ignore_zeros=True, encoding="utf-8", errors="replace")
    with suppress(tarfile.TarError):  # What is left is reported below, or when its member is read.
        for info in islice(archive, MOST_MEMBERS + 1):
            if _holds_data(file, end, info.offset):
                yield Entry(number := number + 1, "", 0, info.offset - end, _lost)
            number, end = number + 1, archive.offset
            if info.isfile():
                stored = min(end, size) - info.offset
                yield Entry(number, _tidy(info.name), max(info.size, 0), stored, partial(_untar, archive, info))
    if number > MOST_MEMBERS:
        raise Unreadable(TOO_MANY)
    if _holds_data(file, end, size):
        yield Entry(number + 1, "", 0, size - end, _lost)


def _holds_data(file: IO[bytes], start: int, stop: int) -> bool:
    """Whether a range holds anything but padding, or the global header that `git archive` writes."""
    position = file.tell()
    try:
        for at in range(start, stop, CHUNK):
            file.seek(at)
            if (chunk := file.read(min(CHUNK, stop - at))).count(0) < len(chunk):
                return chunk[156:157] + chunk[257:262] != tarfile.XGLTYPE + b"ustar"
        return False
    finally:
        file.seek(position)


def _untar(archive: tarfile.TarFile, info: tarfile.TarInfo) -> Iterator[bytes]:
    if member := archive.extractfile(info):
        yield from iter(partial(member.read, min(info.size, CHUNK)), b"")


def _lost() -> Iterator[bytes]:
    raise Unreadable(BAD_HEADER)
