"""The heads' file: small networks over an item's features, and the encoder that they were trained on."""

from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

import numpy as np
import safetensors.numpy
import xxhash
from numpy.typing import NDArray
from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError, safe_open

from folkways.errors import UsageError

Layer = tuple[NDArray[np.float32], NDArray[np.float32]]
"""Weights, one row an output, and biases. A ReLU lies between two layers."""


class Card(BaseModel):
    """What the heads expect."""

    encoder: str
    revision: str
    weights_digest: str
    topics: tuple[str, ...]
    """The labels of the `topic` head's outputs, in order."""


@dataclass(frozen=True)
class Heads:
    """The `norm`, `relevance` and `topic` networks, which give calibrated logits."""

    card: Card
    networks: dict[str, list[Layer]]

    def version(self, head: str) -> str:
        """Changes with the head's weights."""
        return xxhash.xxh3_64_hexdigest(b"".join(part.tobytes() for layer in self.networks[head] for part in layer))[:8]

    def save(self, path: Path) -> None:
        """Write the heads as safetensors."""
        tensors = {
            f"{head}.{depth}.{part}": np.ascontiguousarray(values, np.float32)
            for head, layers in self.networks.items()
            for depth, layer in enumerate(layers)
            for part, values in zip(("weight", "bias"), layer, strict=True)
        }
        partial = path.with_name(f"{path.name}.partial")
        partial.write_bytes(safetensors.numpy.save(tensors, {"card": self.card.model_dump_json()}))
        partial.replace(path)


def load_heads(path: Path | None) -> Heads:
    """The heads in the file, or the shipped ones."""
    path = path or Path(str(files("folkways") / "models" / "heads.safetensors"))
    try:
        with safe_open(path, "numpy") as file:
            card = Card.model_validate_json((file.metadata() or {})["card"])
        tensors = safetensors.numpy.load_file(path)
        networks: dict[str, list[Layer]] = {}
        for head in ("norm", "relevance", "topic"):
            depth = max(sum(name.startswith(f"{head}.") for name in tensors) // 2, 1)
            networks[head] = [(tensors[f"{head}.{i}.weight"], tensors[f"{head}.{i}.bias"]) for i in range(depth)]
    except (OSError, KeyError, SafetensorError, ValidationError) as error:
        raise UsageError(
            f"score.heads: {path} is missing, or was not written by `python -m training.heads` ({error})."
        ) from error
    return Heads(card, networks)
