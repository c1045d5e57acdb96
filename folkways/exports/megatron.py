"""Shards as Megatron's `.bin` and `.idx`, with a table that says which item each sequence is."""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib.util import find_spec

import pyarrow as pa
import pyarrow.parquet as pq

from folkways.errors import UsageError
from folkways.exports.records import text_of
from folkways.exports.shards import Destination
from folkways.exports.tokenizer import Vocabulary
from folkways.udfs.batches import Row

TRACED = ("item_id", "doc_id", "copy", "url", "locale", "culture", "licence")


def require_datatrove() -> None:
    """Says so before any work starts, if the optional extra is missing."""
    if find_spec("datatrove") is None:
        raise UsageError("--format megatron needs datatrove. Install it with `pip install 'folkways[datatrove]'`.")


@dataclass(frozen=True)
class MegatronShards:
    """Each item is one sequence and one document."""

    vocabulary: Vocabulary

    def write(self, destination: Destination, kind: str, shard: str, chunks: Iterable[pa.Table]) -> list[Row]:
        """Writes three files, of which the `.bin` counts as holding the rows."""
        from datatrove.pipeline.tokens.megatron_tokenizer import MegatronTokenizedFile

        fs, root = destination.locate()
        prefix, traced = f"{kind}s/{shard}", []
        tokens = MegatronTokenizedFile((root, fs), prefix, token_size=self.vocabulary.token_bytes)
        for chunk in chunks:
            rows = chunk.select(["turns" if kind == "dialogue" else "text"]).to_pylist()
            for ids in self.vocabulary.encode([text_of(kind, row) for row in rows]):
                tokens.write(ids)
            traced.append(chunk.select(TRACED))
        tokens.close()

        side = pa.concat_tables(traced).append_column("tokens", pa.array(tokens.sequence_lengths, pa.int32()))
        side = side.add_column(0, "sequence", pa.array(range(len(side)), pa.int64()))
        with fs.open(f"{root}/{prefix}.items.parquet", "wb") as file:
            pq.write_table(side, file, compression="zstd")
        return [
            destination.describe(f"{prefix}.bin", len(side)) | {"tokens": len(tokens)},
            destination.describe(f"{prefix}.idx", 0),
            destination.describe(f"{prefix}.items.parquet", 0),
        ]
