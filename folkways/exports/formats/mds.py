"""MDS shards and their indexes, as `mosaicml-streaming` reads them.

The bytes are written here, because that library needs older versions of NumPy and transformers than Folkways does.
"""

import hashlib
import json
import struct
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import accumulate, chain
from pathlib import PurePosixPath
from tempfile import TemporaryFile

import pyarrow as pa

from folkways.errors import UsageError
from folkways.exports.contents import Contents
from folkways.exports.destination import SPLIT_FOLDER, Destination, in_split
from folkways.exports.formats.base import Export
from folkways.exports.formats.sharded import SHARD, ShardedFormat, shard_path
from folkways.exports.records import id_of, text_of
from folkways.udfs.batches import Row

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

PROVENANCE = ("item_id", "doc_id", "url", "language", "locale", "culture", "origin", "licence", "credit")
COLUMNS = sorted(("id", "text", *PROVENANCE))
"""Every kind has the same columns, and none is ever null, so that PyTorch can batch any mix of streams."""
CONFIG = {
    "version": 2,
    "format": "mds",
    "compression": "zstd",
    "hashes": ["sha256"],
    "size_limit": None,
    "column_names": COLUMNS,
    "column_encodings": ["str"] * len(COLUMNS),
    "column_sizes": [None] * len(COLUMNS),
}
MAX_SHARD_BYTES = 2_000_000_000  # Offsets have 32 bits, and the reader decompresses a shard in memory.
KIND_FOLDER = "(documents|dialogues|norms)/"


class Mds(ShardedFormat):
    """Each item is one sample. Every folder has an index of the shards below it, and so is a stream."""

    name = "mds"
    files = (
        rf"{SPLIT_FOLDER}{KIND_FOLDER}{SHARD}\.mds\.zstd|{SPLIT_FOLDER}({KIND_FOLDER}([^/]+/){{0,2}})?index\.json"
        r"|README\.md"
    )

    def write(self, export: Export) -> tuple[Row, list[Row]]:
        """Also writes the indexes, once the shards are complete."""
        fields, files = super().write(export)
        return fields, files + [export.destination.put(name, text) for name, text in indexes(files)]

    def write_shard(self, destination: Destination, kind: str, shard: str, chunks: Iterable[pa.Table]) -> list[Row]:
        """Writes one file. The samples wait on local disk, because their offsets come before them."""
        name, sizes = shard_path(f"{kind}s", shard) + ".mds.zstd", []
        with TemporaryFile() as samples:
            for chunk in chunks:
                sizes += [samples.write(_sample(kind, row)) for row in chunk.to_pylist()]
                if samples.tell() > MAX_SHARD_BYTES:
                    raise UsageError(f"{name} would hold over 2 GB, too much for MDS. Lower export.shard_rows.")
            head = _head(sizes)
            raw_bytes, checksum, packer = len(head) + sum(sizes), hashlib.sha256(), zstd.ZstdCompressor()
            packer.set_pledged_input_size(raw_bytes)  # Some versions of the reader's `zstd` need it in the frame.
            samples.seek(0)
            with destination.create(name) as file:
                for block in chain([head], iter(partial(samples.read, 1 << 20), b"")):
                    checksum.update(block)
                    file.write(packer.compress(block))
                file.write(packer.flush())
        return [destination.describe(name, len(sizes)) | {"raw_bytes": raw_bytes, "raw_sha256": checksum.hexdigest()}]

    def card_usage(self, contents: Contents) -> list[str]:
        """A call of `StreamingDataset`, for the first kind."""
        kind = contents.kinds[0]
        split = next(split for split in contents.subset.splits if contents.count("kind", "split")[kind, split])
        folder = in_split(split, f"{kind}s")
        call = f'StreamingDataset(remote=f"{{FOLDER}}/{folder}", local=CACHE, shuffle=True, batch_size=8)'
        return [
            f"```python\nfrom streaming import StreamingDataset\n\n{call}\n```",
            "Each language's folder is a stream too.",
        ]

    def card_columns(self, contents: Contents) -> list[str]:
        """The columns of a sample."""
        names = ", ".join(f"`{name}`" for name in ("id", "text", *PROVENANCE))
        return [f"A sample has {names}. All are strings, and an unknown value is empty."]


def indexes(files: list[Row]) -> Iterator[tuple[str, str]]:
    """The path and text of each `index.json`, from the manifest's entries. The top one lists train alone."""
    below = defaultdict(list)
    for file in sorted((file for file in files if file["rows"]), key=lambda file: file["path"]):
        path = PurePosixPath(file["path"])
        for folder in path.parents if path.parent.name == "train" else path.parents[:-1]:
            below[folder].append(file)
    for folder, shards in below.items():
        index = {"version": 2, "shards": [_index_entry(file, folder) for file in shards]}
        yield str(folder / "index.json"), json.dumps(index, sort_keys=True)


def _index_entry(file: Row, folder: PurePosixPath) -> Row:
    name = str(PurePosixPath(file["path"]).relative_to(folder))
    raw = {"basename": name.removesuffix(".zstd"), "bytes": file["raw_bytes"], "hashes": {"sha256": file["raw_sha256"]}}
    packed = {"basename": name, "bytes": file["bytes"], "hashes": {"sha256": file["sha256"]}}
    return CONFIG | {"samples": file["rows"], "raw_data": raw, "zip_data": packed}


def _sample(kind: str, row: Row) -> bytes:
    """The size of each value, and then the values."""
    sample = row | {"id": id_of(row), "text": text_of(kind, row)}
    values = [(sample[name] or "").encode() for name in COLUMNS]
    return struct.pack(f"<{len(values)}I", *map(len, values)) + b"".join(values)


def _head(sizes: list[int]) -> bytes:
    """The number of samples, the offset of each and of the file's end, and the configuration."""
    config, layout = json.dumps(CONFIG, sort_keys=True).encode(), struct.Struct(f"<{len(sizes) + 2}I")
    return layout.pack(len(sizes), *accumulate(sizes, initial=layout.size + len(config))) + config
