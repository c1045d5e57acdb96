"""The texts that the encoder reads for an item, as tokens: a norm and its context, or a passage's windows."""

import json
from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from tokenizers import Tokenizer

from folkways.errors import UsageError

Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

PIECE = pa.struct({"key": pa.int64(), "tokens": pa.large_list(pa.int32()), "terms": pa.large_list(pa.uint16())})
"""A hash of a text and its language, its tokens, and the counts of its pack's terms."""


class Role(IntEnum):
    """What a piece is to its item. An item's pieces are listed in this order."""

    OWN = 0
    BEFORE = 1
    NEARBY = 2
    HEADING = 3


def load_tokenizer(folder: Path, tokens: int) -> Tokenizer:
    """The encoder's tokenizer, which cuts a text to `tokens` tokens."""
    if not (folder / "tokenizer.json").exists():
        raise UsageError(f"The encoder in {folder} has no tokenizer.json. Save its tokenizer with transformers.")
    positions = json.loads((folder / "config.json").read_text("utf-8")).get("max_position_embeddings", tokens + 2)
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.encode_special_tokens = True  # A quoted `<s>` is text.
    tokenizer.enable_truncation(min(tokens, positions - 2))
    return tokenizer


@dataclass(frozen=True)
class Sequences:
    """Token sequences, concatenated with no padding."""

    tokens: NDArray[np.int32]
    lengths: NDArray[np.int32]

    @classmethod
    def of(cls, sequences: Iterable[list[int]]) -> "Sequences":
        """Reads one list at a time: thousands at once would trigger the garbage collector."""
        tokens, lengths = array("i"), array("i")
        for sequence in sequences:
            tokens.fromlist(sequence)
            lengths.append(len(sequence))
        return cls(np.frombuffer(tokens, np.int32), np.frombuffer(lengths, np.int32))

    @property
    def starts(self) -> NDArray[np.int64]:
        """The index of each sequence's first token."""
        return np.cumsum(self.lengths, dtype=np.int64) - self.lengths

    def take(self, indices: Indices) -> "Sequences":
        """Those sequences, in that order."""
        lengths = self.lengths[indices]
        shifts = self.starts[indices] - (np.cumsum(lengths) - lengths)
        return Sequences(self.tokens[np.arange(lengths.sum()) + np.repeat(shifts, lengths)], lengths)


@dataclass(frozen=True)
class Pieces:
    """The distinct pieces of some prepared items, and each use that an item makes of one."""

    sequences: Sequences
    terms: NDArray[np.float32]
    uses: Indices
    """For each use, item by item and role by role, the index of its piece."""
    counts: Indices
    """How many uses each item has in each role: (items, roles)."""

    @classmethod
    def of(cls, items: pa.Table) -> "Pieces":
        """From one or more rows that `Preparer` made."""
        listed = pc.list_flatten(items["pieces"]).combine_chunks()
        _, firsts, uses = np.unique(listed.field("key").to_numpy(), return_index=True, return_inverse=True)
        tokens, terms = (listed.field(name).take(firsts) for name in ("tokens", "terms"))
        return cls(
            Sequences(tokens.flatten().to_numpy(), tokens.value_lengths().to_numpy().astype(np.int32)),
            terms.flatten().to_numpy().reshape(len(firsts), -1).astype(np.float32),
            uses,
            pc.list_flatten(items["roles"]).to_numpy().reshape(len(items), len(Role)).astype(np.intp),
        )

    def __len__(self) -> int:
        return len(self.terms)

    def used_as(self, *roles: Role) -> Indices:
        """The piece of each use in those roles, item by item."""
        wanted = np.broadcast_to(np.isin(list(Role), roles), self.counts.shape)
        return self.uses[np.repeat(wanted.ravel(), self.counts.ravel())]

    def of_items(self, chosen: Mask) -> "Pieces":
        """The same pieces, with the uses of only some items."""
        uses = self.uses[np.repeat(chosen, self.counts.sum(axis=1))]
        return Pieces(self.sequences, self.terms, uses, self.counts[chosen])
