"""The encoder's upper layers with LoRA updates that can learn, above lower layers that run once for each sentence."""

import json
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn.functional import embedding_bag, gelu, layer_norm, linear
from transformers import AutoConfig, AutoModel

from folkways.udfs.scoring.attention import Attend, by_length
from folkways.udfs.scoring.bert import MATRICES, NORMS, Checkpoint, is_supported
from folkways.udfs.scoring.heads import Adapter, LowRank
from folkways.udfs.scoring.matmul import QuantizedLinear, int8_works
from folkways.udfs.scoring.pieces import load_tokenizer

RANK = 16
FROZEN, DEPTH = 1 / 6, 5 / 6
"""Where the tuned layers start and end, as shares of the encoder. Its top layers have specialised in something else."""


class Int8Product(torch.autograd.Function):
    """A frozen linear layer that runs in 8 bits both ways, which makes training on a CPU much faster."""

    @staticmethod
    def forward(context: Any, inputs: torch.Tensor, layer: QuantizedLinear, transposed: QuantizedLinear) -> Any:
        """The layer's output."""
        context.transposed = transposed
        return layer(inputs)

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> Any:
        """The gradient of the inputs."""
        return context.transposed(gradients[0].contiguous()), None, None


class TunedLinear(nn.Module):
    """A frozen linear layer plus a low-rank update, which starts at zero."""

    def __init__(self, weight: torch.Tensor, bias: torch.Tensor) -> None:
        super().__init__()
        self.weight, self.bias = nn.Buffer(weight), nn.Buffer(bias)
        self.down = nn.Parameter(torch.randn(RANK, weight.shape[1]) / weight.shape[1] ** 0.5)
        self.up = nn.Parameter(torch.zeros(len(weight), RANK))
        zeros = torch.zeros(weight.shape[1])
        self._int8 = (
            (QuantizedLinear(weight, bias), QuantizedLinear(weight.T.contiguous(), zeros)) if int8_works() else ()
        )

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        """The updated layer's output."""
        is_quantized = self.training and self._int8 and inputs.device.type == "cpu"
        frozen: torch.Tensor = (
            Int8Product.apply(inputs, *self._int8) if is_quantized else linear(inputs, self.weight, self.bias)
        )
        return frozen.addmm_(inputs @ self.down.T, self.up.T)


class TunedLayer(nn.Module):
    """One transformer layer, on packed sequences."""

    def __init__(self, checkpoint: Checkpoint, index: int, heads: int, epsilon: float) -> None:
        super().__init__()
        self.maps = nn.ModuleDict(
            {name: TunedLinear(*checkpoint.of_layer(index, *of)) for name, of in MATRICES.items()}
        )
        self.norms = nn.Buffer(torch.stack([torch.stack(checkpoint.of_layer(index, name)) for name in NORMS]))
        self._heads, self._epsilon = heads, epsilon

    def forward(self, state: torch.Tensor, attend: Attend) -> torch.Tensor:
        """The next state of each token."""
        context = attend(self.maps["qkv"](state).unflatten(1, (3, self._heads, -1))).flatten(1)
        state = self._normed(state + self.maps["attention_out"](context), 0)
        return self._normed(state + self.maps["down"](gelu(self.maps["up"](state))), 1)

    def _normed(self, state: torch.Tensor, which: int) -> torch.Tensor:
        return layer_norm(state, state.shape[-1:], self.norms[which, 0], self.norms[which, 1], self._epsilon)


class TunedEncoder(nn.Module):
    """Mean states after the tuned layers. An architecture that the scorer cannot pack is not tuned at all."""

    def __init__(self, folder: Path, tokens: int) -> None:
        super().__init__()
        config = json.loads((folder / "config.json").read_text("utf-8"))
        self._folder, self._tokens = folder, tokens
        layers = AutoConfig.from_pretrained(folder).num_hidden_layers
        self._frozen = self._depth = max(round(DEPTH * layers), 1)
        self.layers = nn.ModuleList()
        if is_supported(config, folder):
            self._frozen, checkpoint = math.ceil(FROZEN * layers), Checkpoint(folder)
            shape = config["num_attention_heads"], config.get("layer_norm_eps", 1e-12)
            self.layers.extend(TunedLayer(checkpoint, index, *shape) for index in range(self._frozen, self._depth))

    @torch.no_grad()
    def frozen_states(self, texts: Sequence[str], device: torch.device) -> dict[str, torch.Tensor]:
        """Each text's token states below the tuned layers, in fp16 on the host."""
        model = AutoModel.from_pretrained(self._folder).to(device).eval()
        if self.layers:
            del model.encoder.layer[self._frozen :]
        tokenizer = load_tokenizer(self._folder, self._tokens)
        ids = dict(zip(texts, (encoding.ids for encoding in tokenizer.encode_batch_fast(texts)), strict=True))
        order = sorted(ids, key=lambda text: len(ids[text]))
        states: dict[str, torch.Tensor] = {}
        for start in range(0, len(order), 32):
            batch = order[start : start + 32]
            tokens = nn.utils.rnn.pad_sequence([torch.tensor(ids[text]) for text in batch], True, -1).to(device)
            filled = tokens.where(tokens >= 0, model.config.pad_token_id or 0)
            hidden = model(filled, attention_mask=tokens >= 0, output_hidden_states=True).hidden_states[self._frozen]
            states |= {text: rows[: len(ids[text])].half().cpu() for text, rows in zip(batch, hidden, strict=True)}
        return states

    def forward(self, states: Sequence[torch.Tensor], device: torch.device) -> torch.Tensor:
        """A vector for each text's `frozen_states`."""
        order = np.argsort([-len(each) for each in states], kind="stable")
        lengths = np.array([len(states[index]) for index in order], np.int32)
        state, attend = torch.cat([states[index] for index in order]).to(device).float(), by_length(lengths)
        for layer in self.layers:
            state = layer(state, attend)
        starts = torch.tensor(np.cumsum(lengths) - lengths, device=device)
        return embedding_bag(torch.arange(len(state), device=device), state, starts, mode="mean")[np.argsort(order)]

    def adapter(self) -> Adapter:
        """The updates, as the scorer takes them."""
        updates = {}
        for path, tuned in self.layers.named_modules():
            if isinstance(tuned, TunedLinear):
                number, _, name = path.split(".")
                parts = (part.detach().half().cpu().numpy() for part in (tuned.down, tuned.up))
                updates[f"{self._frozen + int(number)}.{name}"] = LowRank(*parts)
        return Adapter(self._depth, updates)
