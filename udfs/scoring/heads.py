"""The heads' file: an adapter for the encoder, the linear layers that read its output, and the encoder's identity."""

from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import numpy as np
import safetensors.numpy
import xxhash
from numpy.typing import NDArray
from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError, safe_open

from folkways.errors import UsageError

SHARED = ("sentence", "gate", "context")
"""The hidden layers that all of `OF_NORMS` read."""
OF_NORMS = ("norm", "alone", "topic", "stereotype")
OF_PASSAGES = ("relevance", "passage_topic")
"""These read the plain encoder's vectors of a document or dialogue."""


class Head(NamedTuple):
    """A linear layer."""

    weight: NDArray[np.float32]
    bias: NDArray[np.float32]


class LowRank(NamedTuple):
    """A LoRA update: `up @ down` is added to one of the encoder's weight matrices."""

    down: NDArray[np.float16]
    up: NDArray[np.float16]


class Adapter(NamedTuple):
    """A variant of the encoder that is fine-tuned on norms, and stops after `depth` layers."""

    depth: int
    updates: dict[str, LowRank]
    """By the layer's index and the matrix's name, such as `6.qkv`."""


class Card(BaseModel):
    """The encoder that the heads were trained on, and their labels."""

    encoder: str
    revision: str
    weights_digest: str
    topics: tuple[str, ...]
    """The labels of the topic heads' outputs, in order."""


@dataclass(frozen=True)
class Heads:
    """The layers in `SHARED`, `OF_NORMS` and `OF_PASSAGES`, and the adapter."""

    card: Card
    by_name: dict[str, Head]
    adapter: Adapter

    def version(self, name: str) -> str:
        """A hash of every parameter that the head's scores depend on."""
        layers: list[Head | LowRank] = [self.by_name[name]]
        if name in OF_NORMS:
            layers += [self.by_name[shared] for shared in SHARED]
            layers += [update for _, update in sorted(self.adapter.updates.items())]
        parameters = b"".join(part.tobytes() for layer in layers for part in layer)
        return xxhash.xxh3_64_hexdigest(parameters, seed=self.adapter.depth)[:8]

    def save(self, path: Path) -> None:
        """Write the heads as safetensors."""
        layers: dict[str, Head | LowRank] = {**self.by_name, **self.adapter.updates}
        tensors = {
            f"{name}.{part}": np.ascontiguousarray(values)
            for name, layer in layers.items()
            for part, values in layer._asdict().items()
        }
        tensors["depth"] = np.array([self.adapter.depth])
        partial = path.with_name(f"{path.name}.partial")
        partial.write_bytes(safetensors.numpy.save(tensors, {"card": self.card.model_dump_json()}))
        partial.replace(path)


def load_heads(path: Path | None) -> Heads:
    """The heads in the file, or the shipped ones."""
    path = path or Path(str(files("folkways") / "models" / "heads.safetensors"))
    try:
        with safe_open(path, "numpy") as file:
            card = Card.model_validate_json((file.metadata() or {})["card"])
            tensors = {name: file.get_tensor(name) for name in file.offset_keys()}
        names = (*SHARED, *OF_NORMS, *OF_PASSAGES)
        heads = {name: Head(tensors[f"{name}.weight"], tensors[f"{name}.bias"]) for name in names}
        adapted = [name.removesuffix(".up") for name in tensors if name.endswith(".up")]
        updates = {name: LowRank(tensors[f"{name}.down"], tensors[f"{name}.up"]) for name in adapted}
        return Heads(card, heads, Adapter(int(tensors["depth"][0]), updates))
    except (OSError, KeyError, SafetensorError, ValidationError) as error:
        raise UsageError(
            f"score.heads: {path} is missing, or is not a file of heads for this version of Folkways ({error}). "
            "Write it with `python -m training.heads`, or unset score.heads."
        ) from error
