"""Gzipped JSON Lines shards, as Dolma and datatrove read them."""

from collections.abc import Iterable

import orjson
import pyarrow as pa

from folkways.exports.card import column_table
from folkways.exports.contents import Contents
from folkways.exports.destination import SPLIT_FOLDER, Destination
from folkways.exports.formats.sharded import SHARD, ShardedFormat, shard_path
from folkways.exports.hub_configs import hub_configs, load_dataset_example
from folkways.exports.records import record_of, record_schema
from folkways.udfs.batches import Row
from folkways.udfs.extract.page import FORMS

DIALOGUE_COUNTS = ("with_roles", "with_speaker_labels")


def dialogue_counts(files: list[Row]) -> dict[str, int]:
    """The totals of the files' `DIALOGUE_COUNTS`."""
    return {name: sum(file.get(name, 0) for file in files) for name in DIALOGUE_COUNTS}


class JsonLines(ShardedFormat):
    """One line for each record of `record_of`."""

    name = "jsonl"
    files = rf"{SPLIT_FOLDER}documents/\w+/{SHARD}\.jsonl\.gz|README\.md"

    def write_shard(self, destination: Destination, kind: str, shard: str, chunks: Iterable[pa.Table]) -> list[Row]:
        """Writes one file."""
        name, rows, with_roles = _path(kind, shard), 0, 0
        with destination.create_gzipped(name) as packed:
            for chunk in chunks:
                records = [record_of(kind, row) for row in chunk.to_pylist()]
                packed.write(b"".join(orjson.dumps(record) + b"\n" for record in records))
                rows += len(records)
                with_roles += sum(bool(record.get("messages")) for record in records)
        counts = dict(zip(DIALOGUE_COUNTS, (with_roles, rows - with_roles), strict=True))
        return [destination.describe(name, rows) | (counts if kind == "dialogue" else {})]

    def manifest_fields(self, files: list[Row]) -> Row:
        """How many dialogues have `messages`, and how many only their labelled `text`."""
        return {"dialogues": dialogue_counts(files)}

    def hub_configs(self, contents: Contents) -> list[Row]:
        """They list the features, whose types cannot always be inferred from JSON."""
        return hub_configs(contents, _path, record_schema)

    def card_usage(self, contents: Contents) -> list[str]:
        """A call of `load_dataset`."""
        return load_dataset_example(self.hub_configs(contents))

    def card_columns(self, contents: Contents) -> list[str]:
        """A record's fields, and the columns of the curated tables."""
        fields = "A line has `id`, `text`, `source`, `added` and, for a dialogue of two known speakers, `messages`."
        fields += " A story has none." if contents.count("form")[FORMS["story"],] else ""
        return [f"{fields} The rest is in `metadata`.", column_table(contents)]


def _path(kind: str, shard: str) -> str:
    """Dolma expects a dataset's files under one folder called `documents`."""
    return shard_path(f"documents/{kind}", shard) + ".jsonl.gz"
