"""Tokenized shards as Megatron's `.bin` and `.idx` files, with a table that maps each sequence to its item."""

from collections.abc import Iterable

import pyarrow as pa
import pyarrow.parquet as pq

from folkways.errors import UsageError
from folkways.exports.destination import SPLIT_FOLDER, Destination
from folkways.exports.formats.base import Export
from folkways.exports.formats.sharded import SHARD, ShardedFormat, shard_path
from folkways.exports.records import text_of
from folkways.exports.tokenizer import Vocabulary, load_vocabulary
from folkways.udfs.batches import Row

ITEM_COLUMNS = ("item_id", "doc_id", "copy", "url", "locale", "culture", "licence")


class Megatron(ShardedFormat):
    """Each item is one sequence and one Megatron document."""

    name = "megatron"
    files = rf"{SPLIT_FOLDER}(documents|dialogues|norms)/{SHARD}\.(bin|idx|items\.parquet)|README\.md"
    vocabulary: Vocabulary

    def check_options(self) -> None:
        """It needs a tokenizer."""
        if not self.options.tokenizer:
            raise UsageError("--format megatron needs --tokenizer. Give it the tokenizer that your model uses.")

    def prepare(self, export: Export) -> None:
        """Also loads the tokenizer."""
        super().prepare(export)
        self.vocabulary = load_vocabulary(str(self.options.tokenizer), export.settings.export.end_token)

    def manifest_fields(self, files: list[Row]) -> Row:
        """The tokenizer."""
        return {"tokenizer": self.vocabulary.manifest_fields()}

    def write_shard(self, destination: Destination, kind: str, shard: str, chunks: Iterable[pa.Table]) -> list[Row]:
        """Writes three files. The manifest counts the rows under the `.bin`."""
        from datatrove.pipeline.tokens.megatron_tokenizer import MegatronTokenizedFile

        fs, root = destination.locate()
        prefix, items = shard_path(f"{kind}s", shard), []
        tokens = MegatronTokenizedFile((root, fs), prefix, token_size=self.vocabulary.token_bytes)
        for chunk in chunks:
            rows = chunk.select(["turns", "form", "language"] if kind == "dialogue" else ["text"]).to_pylist()
            for ids in self.vocabulary.encode([text_of(kind, row) for row in rows]):
                tokens.write(ids)
            items.append(chunk.select(ITEM_COLUMNS))
        tokens.close()

        table = pa.concat_tables(items).append_column("tokens", pa.array(tokens.sequence_lengths, pa.int32()))
        table = table.add_column(0, "sequence", pa.array(range(len(table)), pa.int64()))
        with destination.create(f"{prefix}.items.parquet") as file:
            pq.write_table(table, file, compression="zstd")
        return [
            destination.describe(f"{prefix}.bin", len(table)) | {"tokens": len(tokens)},
            destination.describe(f"{prefix}.idx", 0),
            destination.describe(f"{prefix}.items.parquet", 0),
        ]
