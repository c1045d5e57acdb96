"""An export's folder, and the manifest that marks the export as complete."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from gzip import GzipFile
from typing import Any

import fsspec

from folkways.errors import FolkwaysError, UsageError
from folkways.sources.hosts import options_for
from folkways.udfs.batches import Row

MANIFEST, UNFINISHED = "manifest.json", "_UNFINISHED"
SPLIT_FOLDER = "(validation/|test/)?"
"""A regular expression for what `in_split` puts before a path."""


def in_split(split: str, path: str) -> str:
    """Where a file of a split goes. Held-out files have a folder apart, so that reading the data folder gives train."""
    return path if split == "train" else f"{split}/{path}"


@dataclass(frozen=True)
class Destination:
    """The folder of an export. It can be sent to workers."""

    uri: str
    storage: Mapping[str, Mapping[str, Any]]

    def locate(self, name: str = "") -> tuple[Any, str]:
        """The fsspec file system, and the full path of a file in the folder."""
        protocol = fsspec.core.split_protocol(self.uri)[0] or "file"
        options = {"auto_mkdir": True} if protocol == "file" else options_for(self.uri, self.storage)
        fs, root = fsspec.core.url_to_fs(self.uri, **options)
        return fs, f"{root}/{name}".rstrip("/")

    def create(self, name: str) -> Any:
        """A new binary file in the folder, open for writing."""
        fs, path = self.locate(name)
        return fs.open(path, "wb")

    @contextmanager
    def create_gzipped(self, name: str) -> Iterator[GzipFile]:
        """Its gzip header has no name and no time, so the same rows give the same bytes."""
        with self.create(name) as file, GzipFile("", "wb", compresslevel=6, fileobj=file, mtime=0) as packed:
            yield packed

    def describe(self, name: str, rows: int) -> Row:
        """A written file's entry in the manifest."""
        fs, path = self.locate(name)
        with fs.open(path, "rb") as file:
            checksum = hashlib.file_digest(file, "sha256").hexdigest()
        return {"path": name, "rows": rows, "bytes": fs.size(path), "sha256": checksum}

    def put(self, name: str, text: str) -> Row:
        """Writes a file that holds no rows, such as the card, and returns its manifest entry."""
        fs, path = self.locate(name)
        fs.pipe_file(path, text.encode())
        return self.describe(name, 0)

    def begin(self, pattern: str) -> None:
        """Marks the folder as unfinished. It must be empty, or hold only a failed export, whose files are deleted.

        `pattern` matches the paths that an export writes. Old shards cannot stay: readers would mix them with the new.
        """
        try:
            found = self._sizes().keys()
            if found and not (UNFINISHED in found and all(re.fullmatch(pattern, n) for n in found - {UNFINISHED})):
                raise UsageError(f"{self.uri} is not empty. Give --to a new folder, or delete this one first.")
            self.clear(pattern)
            fs, marker = self.locate(UNFINISHED)
            fs.pipe_file(marker, b"")
        except (OSError, NotImplementedError) as error:
            raise UsageError(f"Cannot write to {self.uri}: {error}. Check --to, and `storage` for a URL.") from error

    def clear(self, pattern: str) -> None:
        """Deletes the files whose paths match a regular expression."""
        fs, root = self.locate()
        for name in self._sizes():
            if re.fullmatch(pattern, name):
                fs.rm_file(f"{root}/{name}")

    def finish(self, about: Row, files: list[Row]) -> None:
        """Checks that the driver sees every file at its full size, and then writes the manifest atomically."""
        sizes = self._sizes()
        if lost := [file["path"] for file in files if sizes.get(file["path"]) != file["bytes"]]:
            raise FolkwaysError(
                f"{lost[0]} was written, but is missing or incomplete in {self.uri}. "
                "Give --to a folder that all executors share."
            )
        manifest = about | {"files": sorted(files, key=lambda file: file["path"])}
        fs, draft = self.locate(UNFINISHED)
        fs.pipe_file(draft, json.dumps(manifest, indent=1, ensure_ascii=False).encode())
        fs.mv(draft, self.locate(MANIFEST)[1])

    def _sizes(self) -> dict[str, int]:
        fs, root = self.locate()
        fs.invalidate_cache()
        found = fs.find(root or "/", detail=True) if fs.exists(root or "/") else {}
        return {path.removeprefix(root).lstrip("/"): entry["size"] for path, entry in found.items()}
