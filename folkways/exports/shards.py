"""Writes shards as Parquet, and the manifest that marks an export as whole."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import fsspec
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from folkways.errors import UsageError
from folkways.udfs.batches import Row

MANIFEST = "manifest.json"
WRITTEN = pa.schema([("path", pa.string()), ("rows", pa.int64()), ("bytes", pa.int64()), ("sha256", pa.string())])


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

    def require_empty(self) -> None:
        """Shards of two exports in one folder would be read as one."""
        fs, root = self.locate()
        if fs.exists(root) and fs.find(root):
            raise UsageError(f"{self.uri} is not empty. Give --to a new folder, or delete this one first.")

    def write_shards(self, batches: Iterable[pa.RecordBatch]) -> Iterator[Row]:
        """Writes rows that are sorted by their column `shard`, a file for each value, and describes the files."""
        for name, pieces in groupby(_by_shard(batches), key=lambda pair: pair[0]):
            fs, path = self.locate(f"{name}.parquet")
            writer, rows = None, 0
            with fs.open(path, "wb") as file:
                for _, piece in pieces:
                    writer = writer or pq.ParquetWriter(file, piece.schema, compression="zstd")
                    writer.write_batch(piece)
                    rows += len(piece)
                assert writer is not None
                writer.close()
            yield self.describe(f"{name}.parquet", rows)

    def describe(self, name: str, rows: int) -> Row:
        """A written file's entry in the manifest."""
        fs, path = self.locate(name)
        with fs.open(path, "rb") as file:
            checksum = hashlib.file_digest(file, "sha256").hexdigest()
        return {"path": name, "rows": rows, "bytes": fs.size(path), "sha256": checksum}

    def write_manifest(self, release: Row, files: list[Row]) -> None:
        """Written last: a folder without it is an unfinished export."""
        about = {
            "release": release["release"],
            "digest": release["digest"],
            "settings": json.loads(release["settings"]),
        }
        fs, path = self.locate(MANIFEST)
        fs.pipe_file(
            path, json.dumps(about | {"files": sorted(files, key=lambda file: file["path"])}, indent=1).encode()
        )


def _by_shard(batches: Iterable[pa.RecordBatch]) -> Iterator[tuple[str, pa.RecordBatch]]:
    for batch in batches:
        for name in pc.unique(batch["shard"]).to_pylist():
            yield name, batch.filter(pc.equal(batch["shard"], name)).drop_columns(["shard"])
