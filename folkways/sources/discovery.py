"""Finds the files that an input names."""

import glob
import posixpath
import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from urllib.parse import quote, urlsplit

from folkways.conf.inputs import MIB, InputSpec, Limits
from folkways.errors import InputError, UsageError
from folkways.sources import delta, locations
from folkways.sources.hosts import protocol_of
from folkways.sources.items import Attempt, Expired, SourceFile, Storage
from folkways.sources.layout import decompressed
from folkways.sources.own_output import MARKS, OwnOutput
from folkways.sources.retrying import Refused, retried
from folkways.sources.stream import Stream
from folkways.sources.transfer import LISTED, Download, request
from folkways.sources.trees import Listing, LocalTree, RemoteTree, Tree

HIDDEN = re.compile(
    r"(?:^|/)(?:(?:\.|~\$|_started_|_committed_)[^/]*+|__MACOSX|_SUCCESS|_temporary|_(?:common_|spark_)?metadata"
    r"|_delta_log|Thumbs\.db|desktop\.ini)(?:/|$)|(?:\.crc|_\$folder\$)$"
)
MAGIC = re.compile(r"[*?\[]")
LISTINGS = (".paths.gz", ".paths")
LISTING_BYTES = 256 * MIB
# Typical sizes in Common Crawl. They only decide how files are grouped into tasks.
ESTIMATES = (("/robotstxt/", 2 * MIB), (".wet", 100 * MIB), (".wat", 250 * MIB), (".warc", 1000 * MIB), ("", 100 * MIB))


def discover(spec: InputSpec, storage: Storage, limits: Limits | None = None) -> list[SourceFile]:
    """The input's files, sorted by URI; empty if nothing matches. Raises `Unreachable` if listing fails."""
    search = _Search(spec, storage, limits or Limits())
    try:
        found = retried(search.files, spec.path, search.limits)
    except Expired as error:
        raise InputError(str(error)) from error
    except FileNotFoundError:
        return []
    files = {entry.uri: entry for file in found for entry in search.expand(file)}
    return [files[uri] for uri in sorted(files)]


class _Search:
    def __init__(self, spec: InputSpec, storage: Storage, limits: Limits) -> None:
        self.spec, self.storage, self.limits = spec, storage, limits
        self._tables: dict[str, dict[str, SourceFile] | None] = {}

    def files(self) -> list[SourceFile]:
        location = self.spec.path
        if re.match(r"\w+(?:://.*)?::\w+://", location):
            raise UsageError("Chained URLs (with `::`) are not supported. Name the archive or the files themselves.")
        if locations.is_web(location):
            return [self._web_file(location)]
        tree = self._tree(location)
        if file := tree.file(tree.path):
            return [file]
        if tree.is_folder(tree.path):
            own = OwnOutput(tree, tree.path, self._load)
            files, is_partition = self._folder(tree, own, tree.path), "=" in posixpath.basename(tree.path)
            return self._current(tree, own, files, tree.path, tree.path) if is_partition else files
        try:
            return self._glob(tree) if MAGIC.search(tree.path) else []
        except re.error:
            return []

    def expand(self, file: SourceFile) -> Iterator[SourceFile]:
        """The file, or the files that it names if it is a `*.paths` listing."""
        name = locations.file_name(file.uri)
        if not name.endswith(LISTINGS):
            yield file
            return
        if not (base := self.spec.base_url):
            raise UsageError(
                f"{name} lists relative paths. Set the input's `base_url`, "
                "such as https://data.commoncrawl.org/ or s3://commoncrawl/."
            )
        root = self._root_uri(base).rstrip("/")
        with closing(Download(file, self.spec, self.limits, self.storage)) as download:
            stream = Stream(decompressed(download.chunks(), name, self.limits, Attempt(file.size))[1])
            if stream.fill(LISTING_BYTES) or stream.gap or b"\0" in stream.buffer:
                raise InputError(f"The listing {name} is damaged, or is over 256 MiB. Download it again.")
        for number, line in enumerate(stream.buffer.decode("utf-8-sig", "replace").splitlines(), 1):
            entry = line.strip().removeprefix(base.rstrip("/") + "/").lstrip("/")
            if "://" in entry or "<" in entry or ".." in entry.split("/"):
                raise InputError(f"Line {number} of {name} is not a path under `base_url`. Fix or remove it.")
            if entry and not entry.startswith("#"):
                size = next(size for mark, size in ESTIMATES if mark in entry)
                yield SourceFile(f"{root}/{quote(posixpath.normpath(entry))}", size, LISTED)

    def _tree(self, location: str) -> Tree:
        return LocalTree(location) if protocol_of(location) == "file" else RemoteTree(location, self.storage)

    def _root_uri(self, base: str) -> str:
        if locations.is_web(base):
            return locations.web_uri(base)
        if protocol_of(base) == "file":
            return locations.local_uri(locations.typed_path(base) + "/")
        _, path, prefix = locations.file_system(base, self.storage)
        return locations.remote_uri(prefix, path)

    def _web_file(self, url: str) -> SourceFile:
        path = urlsplit(url).path
        if "*" in path or path.endswith("/"):
            raise UsageError("An HTTP server cannot be listed. Name each file, or a `*.paths.gz` listing of them.")
        try:
            response, size, version = request("HEAD", url, self.storage)
        except OSError as error:  # Signed URLs and small servers may allow only GET.
            if isinstance(error, Refused) and (error.is_busy or error.wait):
                raise
            response, size, version = request("GET", url, self.storage)
        response.close()
        return SourceFile(locations.web_uri(url), size or 0, version)

    def _load(self, file: SourceFile, most: int | None = None) -> bytes:
        """A file's content, or at least its first `most` bytes."""
        content = bytearray()
        with closing(Download(file, self.spec, self.limits, self.storage)) as download:
            while (most is None or len(content) < most) and (chunk := download.read_at(len(content), most or MIB)):
                content += chunk
        return bytes(content)

    def _folder(self, tree: Tree, own: OwnOutput, folder: str) -> list[SourceFile]:
        listing = tree.below(folder, own.has_folder, MARKS)
        tables = {table for table in delta.tables_among(listing) if not HIDDEN.search(table.removesuffix("/"))}
        files = [
            file
            for path, file in listing.items()
            if not path.startswith(tuple(tables)) and not HIDDEN.search(path) and not own.has_file(file)
        ]
        for table in tables:
            inside = {path.removeprefix(table): file for path, file in listing.items() if path.startswith(table)}
            files += self._table(f"{folder}/{table}".rstrip("/"), inside)
        return files

    def _table(self, table: str, listing: Listing) -> list[SourceFile]:
        names = [path.removeprefix(f"{delta.LOG}/") for path in listing if path.startswith(f"{delta.LOG}/")]
        paths = delta.current_files(table, names, lambda name: self._load(listing[f"{delta.LOG}/{name}"]))
        if missing := sum(path not in listing for path in paths):
            raise InputError(
                f"The Delta table {table} lacks {missing} of its data files. If it is being written, rerun."
            )
        return [replace(listing[path], partition=values) for path, values in paths.items()]

    def _current(self, tree: Tree, own: OwnOutput, files: list[SourceFile], folder: str, base: str) -> list[SourceFile]:
        """If the files' folder is in a Delta table, those that are current, with their partition values."""
        has_parquet = any(file.uri.endswith(".parquet") for file in files)
        live = self._table_around(tree, own, folder, base) if has_parquet else None
        return files if live is None else [live[file.uri] for file in files if file.uri in live]

    def _table_around(self, tree: Tree, own: OwnOutput, folder: str, base: str) -> dict[str, SourceFile] | None:
        """The data files of the table that a folder is in. Above `base`, only partition folders lead to a table."""
        if folder not in self._tables:
            parent = posixpath.dirname(folder)
            if tree.is_folder(f"{folder}/{delta.LOG}"):
                self._tables[folder] = {file.uri: file for file in self._folder(tree, own, folder)}
            elif parent != folder and (len(folder) > len(base) or "=" in posixpath.basename(folder)):
                self._tables[folder] = self._table_around(tree, own, parent, base)
            else:
                self._tables[folder] = None
        return self._tables[folder]

    def _glob(self, tree: Tree) -> list[SourceFile]:
        # A folder that exists is taken literally, even with brackets in its name.
        segments = tree.path.split("/")
        fixed = next(index for index, segment in enumerate(segments) if MAGIC.search(segment))
        while (
            fixed < len(segments) - 1 and "*" not in segments[fixed] and tree.is_folder("/".join(segments[: fixed + 1]))
        ):
            fixed += 1
        base = "/".join(segments[:fixed])
        own = OwnOutput(tree, base or "/", self._load)
        files, walked = [], set()
        for path, file in sorted(tree.matches("/".join([glob.escape(base), *segments[fixed:]])).items()):
            if HIDDEN.search(path[len(base) :]) or (parent := posixpath.dirname(path)) in walked:
                walked.add(path)
                continue
            walked.add(path)
            if own.has_folder(posixpath.dirname(tree.real(path)) if file else path):
                continue
            if file:
                found = [] if own.has_file(file) else [file]
            else:
                found = self._folder(tree, own, path) if tree.is_folder(path) else []
            files += self._current(tree, own, found, parent, base)
        return files
