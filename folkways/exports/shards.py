"""An export's folder: its shards, and the manifest that marks it as whole."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Protocol

import fsspec
import pyarrow as pa
import pyarrow.compute as pc

from folkways.errors import FolkwaysError, UsageError
from folkways.udfs.batches import Row

MANIFEST, UNFINISHED = "manifest.json", "_UNFINISHED"
LEFTOVER = re.compile(
    r"(documents|dialogues|norms)/.+/\d{5,}\.[a-z.]+|scenarios/.+/\w+\.jsonl|README\.md|croissant\.json"
)
CHUNK_ROWS = 2000


@dataclass(frozen=True)
class Destination:
    """The folder of an export. It can be sent to workers."""

    uri: str
    storage: Mapping[str, Mapping[str, Any]]

    def locate(self, name: str = "") -> tuple[Any, str]:
        """The file system, and a path in the folder."""
        protocol = fsspec.core.split_protocol(self.uri)[0] or "file"
        options = {"auto_mkdir": True} if protocol == "file" else self.storage.get(protocol, {})
        fs, root = fsspec.core.url_to_fs(self.uri, **options)
        return fs, f"{root}/{name}".rstrip("/")

    def describe(self, name: str, rows: int) -> Row:
        """A written file's entry in the manifest."""
        fs, path = self.locate(name)
        with fs.open(path, "rb") as file:
            checksum = hashlib.file_digest(file, "sha256").hexdigest()
        return {"path": name, "rows": rows, "bytes": fs.size(path), "sha256": checksum}

    def put(self, name: str, text: str) -> Row:
        """Writes a file that tells of the shards and holds no rows, and describes it."""
        fs, path = self.locate(name)
        fs.pipe_file(path, text.encode())
        return self.describe(name, 0)

    def begin(self) -> None:
        """Claims an empty folder, or clears one of a failed export. Shards of two exports would be read as one."""
        try:
            found = self._sizes().keys()
            if found and not (UNFINISHED in found and all(map(LEFTOVER.fullmatch, found - {UNFINISHED}))):
                raise UsageError(f"{self.uri} is not empty. Give --to a new folder, or delete this one first.")
            fs, root = self.locate()
            for name in found - {UNFINISHED}:
                fs.rm_file(f"{root}/{name}")
            fs.pipe_file(f"{root}/{UNFINISHED}", b"")
        except (OSError, NotImplementedError) as error:
            raise UsageError(f"Cannot write to {self.uri}: {error}. Check --to, and `storage` for a URL.") from error

    def finish(self, about: Row, files: list[Row]) -> None:
        """Writes the manifest, which appears whole or not at all, if every file can be seen from here."""
        sizes = self._sizes()
        if lost := [file["path"] for file in files if sizes.get(file["path"]) != file["bytes"]]:
            raise FolkwaysError(
                f"{lost[0]} was written, but is not whole in {self.uri}. Give --to a place that all executors share."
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


class ShardWriter(Protocol):
    """A format. It can be sent to workers."""

    def write(self, destination: Destination, kind: str, shard: str, chunks: Iterable[pa.Table]) -> list[Row]:
        """Writes the shard `LANGUAGE/SPLIT/NUMBER` from curated rows and their `copy`, and describes its files."""


def write_shards(
    writer: ShardWriter, destination: Destination, kind: str, batches: Iterable[pa.RecordBatch]
) -> Iterator[Row]:
    """Writes rows that are sorted by their column `shard`, and describes the files."""
    for shard, pieces in groupby(_by_shard(batches), key=lambda pair: pair[0]):
        yield from writer.write(destination, kind, shard, _chunks(piece for _, piece in pieces))


def _by_shard(batches: Iterable[pa.RecordBatch]) -> Iterator[tuple[str, pa.RecordBatch]]:
    for batch in batches:
        for name in pc.unique(batch["shard"]).to_pylist():
            yield name, batch.filter(pc.equal(batch["shard"], name)).drop_columns(["shard"])


def _chunks(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.Table]:
    """Cuts at fixed rows, so that the bytes of a file do not depend on how the engine batched them."""
    held: list[pa.RecordBatch] = []
    for batch in batches:
        held.append(batch)
        while sum(map(len, held)) >= CHUNK_ROWS:
            table = pa.Table.from_batches(held)
            yield table[:CHUNK_ROWS].combine_chunks()
            held = table[CHUNK_ROWS:].to_batches()
    if any(map(len, held)):
        yield pa.Table.from_batches(held).combine_chunks()
