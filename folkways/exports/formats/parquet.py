"""Parquet shards with the columns of the curated tables, and Croissant metadata."""

import logging
from collections.abc import Iterable
from dataclasses import replace

import pyarrow as pa
import pyarrow.parquet as pq

from folkways.exports import pictures
from folkways.exports.card import column_table, meanings_table
from folkways.exports.contents import Contents
from folkways.exports.croissant import CROISSANT, REQUIRED, croissant
from folkways.exports.destination import SPLIT_FOLDER, Destination
from folkways.exports.formats.sharded import SHARD, ShardedFormat, shard_path
from folkways.exports.hub_configs import hub_configs, load_dataset_example
from folkways.exports.subset import Subset
from folkways.lake.pictures import PICTURE
from folkways.lake.tables import CURATED
from folkways.udfs.batches import Row

log = logging.getLogger("folkways")


class Parquet(ShardedFormat):
    """The dataset itself rather than a training mix, so each row is written once, with its `repeats`."""

    name = "parquet"
    files = rf"{SPLIT_FOLDER}(documents|dialogues|norms)/{SHARD}\.parquet|README\.md|croissant\.json"
    files += f"|{SPLIT_FOLDER}{pictures.FILES}"
    repeats_rows = False
    writes_pictures = True

    def narrow(self, subset: Subset) -> Subset:
        """Unless kinds are named, it adds the release's pictures."""
        adding = subset.release["pictures"] and not self.options.kinds
        return replace(subset, kinds=(*subset.kinds, PICTURE)) if adding else subset

    def write_shard(self, destination: Destination, kind: str, shard: str, chunks: Iterable[pa.Table]) -> list[Row]:
        """Writes one file, with a row group for each chunk."""
        if kind == PICTURE:
            return pictures.write_pictures(destination, shard, chunks)
        name, schema, rows = _path(kind, shard), CURATED[kind].schema, 0
        with destination.create(name) as file, pq.ParquetWriter(file, schema, compression="zstd") as writer:
            for chunk in chunks:
                writer.write_table(chunk.select(schema.names).cast(schema))
                rows += len(chunk)
        return [destination.describe(name, rows)]

    def hub_configs(self, contents: Contents) -> list[Row]:
        """They list no features, because Parquet files carry their schema."""
        return hub_configs(contents, _path)

    def card_usage(self, contents: Contents) -> list[str]:
        """A call of `load_dataset`, and one of img2dataset if there are pictures."""
        usage = load_dataset_example(self.hub_configs(contents))
        return [*usage, pictures.USAGE] if PICTURE in contents.kinds else usage

    def card_columns(self, contents: Contents) -> list[str]:
        """The columns of the curated tables."""
        tables = [column_table(texts)] if (texts := _texts(contents)).kinds else []
        return (
            [*tables, meanings_table(pictures.COLUMNS, "column of pictures")] if PICTURE in contents.kinds else tables
        )

    def extra_files(self, contents: Contents) -> dict[str, str]:
        """The Croissant file, which describes the texts."""
        if not (texts := _texts(contents)).kinds:
            return {}
        if unset := [f"export.{key}" for key in REQUIRED if getattr(contents.settings, key) is None]:
            log.warning("Before you publish this export, set %s, which Croissant requires.", ", ".join(unset))
        return {CROISSANT: croissant(texts, _path)}


def _path(kind: str, shard: str) -> str:
    return pictures.picture_path(shard) if kind == PICTURE else shard_path(f"{kind}s", shard) + ".parquet"


def _texts(contents: Contents) -> Contents:
    return replace(contents, counts=[row for row in contents.counts if row["kind"] != PICTURE])
