"""Runs BERT and XLM-RoBERTa on packed batches, directly from their weights.

A layer is eight kernels: four matrix multiplications, attention, GELU and two layer norms. The biases and residual
additions are fused into the multiplications, so nothing needs compiling. Not importing transformers saves seconds.
"""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from safetensors.torch import load_file
from torch.nn.functional import embedding, embedding_bag, gelu, layer_norm

from folkways.udfs.scoring import attention
from folkways.udfs.scoring.heads import Adapter, LowRank
from folkways.udfs.scoring.matmul import Linear, QuantizedLinear, activation_dtype
from folkways.udfs.scoring.packing import Batch, send

Pair = tuple[torch.Tensor, torch.Tensor]
MATRICES = {
    "qkv": ("attention.self.query", "attention.self.key", "attention.self.value"),
    "attention_out": ("attention.output.dense",),
    "up": ("intermediate.dense",),
    "down": ("output.dense",),
}
"""A layer's linear maps, and the checkpoint's names for the matrices that are stacked in each."""
NORMS = ("attention.output.LayerNorm", "output.LayerNorm")


class Checkpoint:
    """An encoder's stored weights."""

    def __init__(self, folder: Path) -> None:
        self.tensors = {
            _standard_name(name): values for name, values in load_file(folder / "model.safetensors").items()
        }

    def pair(self, *names: str) -> Pair:
        """The weights and the biases of these modules, stacked, in fp32."""
        weight, bias = (torch.cat([self.tensors[f"{name}.{part}"] for name in names]) for part in ("weight", "bias"))
        return weight.float(), bias.float()

    def of_layer(self, index: int, *names: str) -> Pair:
        """The same for modules of one transformer layer."""
        return self.pair(*(f"encoder.layer.{index}.{name}" for name in names))


class Block(NamedTuple):
    """One transformer layer.

    Each layer norm's bias includes the bias of the next linear layer that adds to the residual, so that the addition
    is a single kernel. A linear layer that reads the norm's output subtracts that extra bias again.
    """

    qkv: Linear
    attention_out: Linear
    first_norm: Pair
    up: Linear
    down: Linear
    second_norm: Pair


def is_supported(config: dict[str, Any], folder: Path) -> bool:
    """Whether `PackedBert` computes what transformers would."""
    return (
        config.get("model_type") in ("bert", "xlm-roberta", "roberta")
        and config.get("hidden_act", "gelu") == "gelu"
        and config.get("position_embedding_type", "absolute") == "absolute"
        and (folder / "model.safetensors").exists()
    )


class PackedBert:
    """Computes each sequence's mean hidden state after the middle layer and the last, or after the adapter's last."""

    pads = False

    def __init__(
        self, config: dict[str, Any], folder: Path, device: torch.device, dtype: torch.dtype, adapter: Adapter
    ) -> None:
        linear, dtype = QuantizedLinear if dtype == torch.int8 else Linear, activation_dtype(dtype)
        checkpoint = Checkpoint(folder)
        self._device, self._heads = device, config["num_attention_heads"]
        self._epsilon = config.get("layer_norm_eps", 1e-12)
        self._flash = attention.flash_works(device, dtype, config["hidden_size"] // self._heads)
        depth = config["num_hidden_layers"]

        def place(tensor: torch.Tensor) -> torch.Tensor:
            return tensor.to(device, dtype)

        def norm(weight: torch.Tensor, bias: torch.Tensor, folded_bias: torch.Tensor) -> Pair:
            return place(weight), place(bias + folded_bias)

        def after_norm(weight: torch.Tensor, bias: torch.Tensor, folded_bias: torch.Tensor) -> Linear:
            return linear(place(weight), place(bias - weight @ folded_bias))

        def block(index: int, updates: dict[str, LowRank]) -> Block:
            maps = {name: checkpoint.of_layer(index, *parts) for name, parts in MATRICES.items()}
            for name, (weight, _) in maps.items():
                if update := updates.get(f"{index}.{name}"):
                    weight.addmm_(torch.tensor(update.up).float(), torch.tensor(update.down).float())
            first_norm, second_norm = (checkpoint.of_layer(index, name) for name in NORMS)
            return Block(
                qkv=after_norm(*maps["qkv"], folded_bias[index]),
                attention_out=linear(*map(place, maps["attention_out"])),
                first_norm=norm(*first_norm, maps["down"][1]),
                up=after_norm(*maps["up"], maps["down"][1]),
                down=linear(*map(place, maps["down"])),
                second_norm=norm(*second_norm, folded_bias[index + 1]),
            )

        folded_bias = [checkpoint.of_layer(index, *MATRICES["attention_out"])[1] for index in range(depth)]
        folded_bias.append(torch.zeros(config["hidden_size"]))
        self._folded_bias = [bias.to(device) for bias in folded_bias]
        plain, changed = (
            [block(index, {}) for index in range(depth)],
            {int(name.split(".")[0]) for name in adapter.updates},
        )
        tuned = [block(index, adapter.updates) if index in changed else plain[index] for index in range(adapter.depth)]
        self._plain, self._adapted = (plain, pooled_layers(depth)), (tuned, [adapter.depth])
        stored = checkpoint.tensors
        first_position = 0 if config["model_type"] == "bert" else config.get("pad_token_id", 1) + 1
        positions = stored["embeddings.position_embeddings.weight"][first_position:].float()
        self._positions = place(positions + stored["embeddings.token_type_embeddings.weight"][0])
        self.words = place(stored["embeddings.word_embeddings.weight"])
        self._norm = norm(*checkpoint.pair("embeddings.LayerNorm"), folded_bias[0])

    def __call__(self, batch: Batch, adapted: bool = False) -> torch.Tensor:
        """Float32 of shape (sequences, pooled layers, width)."""
        attend = attention.flash(batch.lengths, self._device) if self._flash else attention.by_length(batch.lengths)
        tokens, positions = send(np.stack([batch.tokens, batch.positions()]), self._device)
        starts = send(batch.starts, self._device)
        indices = torch.arange(len(tokens), device=self._device)
        state = self._normed(embedding(tokens, self.words).add_(embedding(positions, self._positions)), self._norm)
        means, (blocks, pooled) = [], self._adapted if adapted else self._plain
        for depth, block in enumerate(blocks, 1):
            context = attend(block.qkv(state).unflatten(1, (3, self._heads, -1)))
            state = self._normed(block.attention_out.add_to(state, context.flatten(1)), block.first_norm)
            state = self._normed(block.down.add_to(state, gelu(block.up(state))), block.second_norm)
            if depth in pooled:
                means.append(embedding_bag(indices, state.float(), starts, mode="mean") - self._folded_bias[depth])
        return torch.stack(means, dim=1)

    def _normed(self, state: torch.Tensor, norm: Pair) -> torch.Tensor:
        return layer_norm(state, state.shape[-1:], *norm, self._epsilon)


def pooled_layers(depth: int) -> list[int]:
    """The layers that are pooled: the last captures a sentence's meaning, and the middle one its mood and tense."""
    return sorted({(depth + 1) // 2, depth})


def _standard_name(name: str) -> str:
    name = name.removeprefix("bert.").removeprefix("roberta.")
    return name.replace("LayerNorm.gamma", "LayerNorm.weight").replace("LayerNorm.beta", "LayerNorm.bias")
