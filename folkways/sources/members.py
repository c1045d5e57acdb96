"""Reads the members of an archive as the files of a folder are read, unpacking one at a time."""

import posixpath
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO
from urllib.parse import quote, unquote

import orjson

from folkways.sources import delta
from folkways.sources.archives import Entry, Unreadable, entries_of, is_package
from folkways.sources.compression import ARCHIVE_TOO_LARGE
from folkways.sources.discovery import HIDDEN
from folkways.sources.dumps.convokit import COMPANION_FILE, is_companion
from folkways.sources.formats import RECORD_FORMATS
from folkways.sources.hosts import protocol_of
from folkways.sources.items import Attempt, Damage, Ignored, Item, LoosePost, Part, Record, SourceFile, whole
from folkways.sources.layout import MISNAMED, hint_of
from folkways.sources.locations import file_name, local_path
from folkways.sources.own_output import OwnOutput
from folkways.sources.source import Source
from folkways.sources.stream import Gap
from folkways.sources.trees import Listing
from folkways.udfs.extract.page import ARCHIVE_MEMBER

MEMBER_STEP = 10**12
"""A record's offset is its member's number times this, plus its offset within the member."""
NESTED = Gap("too_deep", "An archive inside an archive is not opened. Unpack the outer one.")
IN_TABLE = Gap("wrong_format", "A Delta table inside an archive may hold deleted rows. Unpack the archive.")
ReadPart = Callable[[Part, Attempt], Iterator[Item]]


def read_archive(source: Source, attempt: Attempt, read: ReadPart) -> Iterator[Item]:
    """The items of every member, each of which is given to `read` as a file."""
    if attempt.room is not None:
        yield NESTED.at(None, whole_file=True)
        return
    uri = source.part.file.uri
    is_local = source.layout.as_stored and protocol_of(uri) == "file"
    with open(local_path(uri), "rb") if is_local else TemporaryFile() as file:
        gap = None if is_local else _copy(source, file, attempt)
        try:
            entries = entries_of(file, source.layout.format)
        except Unreadable as error:
            yield (gap or error.gap).at(None, whole_file=True)
            return
        if is_package(entries):
            is_misnamed = hint_of(file_name(uri)) in RECORD_FORMATS
            yield MISNAMED if is_misnamed else Ignored("unsupported_file")
            return
        with TemporaryDirectory() as folder:
            yield from _Members(source, attempt, read, Path(folder), file.seek(0, 2)).items(entries)
        if gap:
            yield gap.at(None)
        elif not entries:
            yield Ignored("empty_file")


def _allowance(source: Source, stored: int) -> int:
    return 4 * source.limits.decompressed_bytes + source.limits.archive_expansion * stored


def _stored(source: Source) -> int:
    return source.download.size or source.part.size


def _copy(source: Source, copy: IO[bytes], attempt: Attempt) -> Gap | None:
    """Copies the archive, decompressed. Returns the damage at which it stops, if any."""
    events = source.layout.events
    for event in events:
        if isinstance(event, Gap):
            if not any(isinstance(later, bytes) for later in events):
                return event
            attempt.skipped = attempt.size
            return Gap(event.reason, f"{event.detail} The rest of the archive was not read.")
        if isinstance(event, bytes):
            copy.write(event)
            if copy.tell() > _allowance(source, attempt.fetched):
                attempt.skipped = attempt.size
                return ARCHIVE_TOO_LARGE
    return None


class _Members:
    """One reading of an archive's members, which share its limits."""

    def __init__(self, source: Source, attempt: Attempt, read: ReadPart, folder: Path, size: int) -> None:
        self._source, self._attempt, self._read, self._folder = source, attempt, read, folder
        self._scale = attempt.size / max(size, 1)
        self._room = _allowance(source, _stored(source))  # For the members that are compressed files themselves.

    def items(self, entries: list[Entry]) -> Iterator[Item]:
        oversized = self._oversized(entries)
        tree = _Tree(file_name(self._source.part.file.uri), (e for e in entries if e.number not in oversized))
        own = OwnOutput(tree, "", tree.load)
        paths = {entry.path for entry in entries}
        tables = tuple(delta.tables_among(paths))
        for entry in entries:
            if HIDDEN.search(entry.path):
                continue
            if own.has_folder(tree.folder(entry)) or own.has_file(tree.file(entry)):
                yield Ignored("own_output")
            elif is_companion(entry.path, paths.__contains__):
                yield COMPANION_FILE
            elif entry.number in oversized:
                yield self._lost(entry, ARCHIVE_TOO_LARGE)
            elif entry.path.startswith(tables):
                yield self._lost(entry, IN_TABLE)
            else:
                yield from self._items_of(entry)

    def _oversized(self, entries: list[Entry]) -> set[int]:
        """The members that expand too far, alone or with the smaller ones. Their stated sizes show that at once."""
        room, refused = _allowance(self._source, _stored(self._source)), set()
        for entry in sorted(entries, key=lambda entry: entry.size):
            if entry.size > min(room, _allowance(self._source, entry.stored)):
                refused.add(entry.number)
            else:
                room -= entry.size
        return refused

    def _items_of(self, entry: Entry) -> Iterator[Item]:
        path = self._folder / (posixpath.basename(entry.path)[-60:] or "member")  # The name is a hint of the format.
        try:
            with path.open("wb") as copy:
                copy.writelines(entry.chunks())
                size = copy.tell()
            attempt = Attempt(size, self._attempt.trusting, room=self._room)
            failed = False
            for item in self._read(whole(SourceFile(path.as_uri(), size, "")), attempt):
                failed |= isinstance(item, Damage) and item.whole_file
                yield _placed(item, entry)
            self._room = max(self._room - attempt.expanded, 0)
            self._count_lost(entry, 1 if failed else attempt.unread / max(size, 1))
        except Unreadable as error:
            yield self._lost(entry, error.gap)
        finally:
            path.unlink(missing_ok=True)

    def _lost(self, entry: Entry, gap: Gap) -> Item:
        self._count_lost(entry, 1)
        return _placed(gap.at(None), entry)

    def _count_lost(self, entry: Entry, share: float) -> None:
        self._attempt.skipped += round(entry.stored * self._scale * share)


def _placed(item: Item, entry: Entry) -> Item:
    """A member's item as an item of the archive."""
    start = entry.number * MEMBER_STEP
    if isinstance(item, Damage):
        place = f"Member {entry.number}" + (f", {entry.path[-200:]!r}" if entry.path else "")
        return Damage(start + (item.offset or 0), item.reason, f"{place}: {item.detail}")
    if isinstance(item, LoosePost):
        return item._replace(offset=start + item.offset, member=entry.path)
    if isinstance(item, Record):
        field = orjson.dumps({ARCHIVE_MEMBER: entry.path}).decode()
        metadata = f"{item.metadata[:-1]},{field[1:]}" if item.metadata and item.metadata != "{}" else field
        return replace(item, offset=start + item.offset, metadata=metadata)
    return item


class _Tree:
    """The members as a local folder, for `OwnOutput`."""

    def __init__(self, name: str, entries: Iterable[Entry]) -> None:
        self._root = f"/{name or 'archive'}"
        self._entries = {f"{self._root}/{entry.path}": entry for entry in entries}

    def folder(self, entry: Entry) -> str:
        return posixpath.dirname(f"{self._root}/{entry.path}")

    def file(self, entry: Entry) -> SourceFile:
        return SourceFile("file:" + quote(f"{self._root}/{entry.path}"), entry.size, "")

    def real(self, path: str) -> str:
        return path

    def among(self, folder: str, names: Iterable[str]) -> Listing:
        return {name: self.file(entry) for name in names if (entry := self._entries.get(f"{folder}/{name}"))}

    def load(self, file: SourceFile, most: int) -> bytes:
        content, entry = bytearray(), self._entries.get(unquote(file.uri.removeprefix("file:")))
        with suppress(Unreadable):  # Reading the member will report that.
            for chunk in entry.chunks() if entry else ():
                content += chunk
                if len(content) >= most:
                    break
        return bytes(content[:most])
