"""Turns texts into vectors, tokenising the next chunk while the device works on this one."""

import json
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

import torch
from tokenizers import Encoding, Tokenizer

from folkways.errors import UsageError
from folkways.udfs.scoring.bert import PackedBert, is_supported
from folkways.udfs.scoring.heads import Adapter
from folkways.udfs.scoring.packing import Packer
from folkways.udfs.scoring.padded import PaddedEncoder

BUDGETS = {"cpu": 1024, "cuda": 65536}
CHUNK = 4096
"""Texts tokenised at once: enough for a few GPU batches, and few enough that the first batch starts soon."""


def choose_device(wanted: str) -> tuple[torch.device, torch.dtype]:
    """The device and its dtype: bf16 where the GPU supports it natively. Under Ray, a worker sees only its own GPU."""
    if wanted == "cpu" or (wanted == "auto" and not torch.cuda.is_available()):
        return torch.device("cpu"), torch.float32
    if not torch.cuda.is_available():
        raise UsageError("score.device is cuda, but torch sees no GPU. Install torch for CUDA, or set it to auto.")
    native = torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.device("cuda"), torch.bfloat16 if native else torch.float32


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


class Encoder:
    """A sentence encoder with mean pooling."""

    def __init__(
        self, folder: Path, device: torch.device, dtype: torch.dtype, budget: int, tokens: int, adapter: Adapter
    ) -> None:
        self.tokenizer = load_tokenizer(folder, tokens)
        config = json.loads((folder / "config.json").read_text("utf-8"))
        self._model: PackedBert | PaddedEncoder = (
            PackedBert(config, folder, device, dtype, adapter)
            if is_supported(config, folder)
            else PaddedEncoder(folder, device, dtype, adapter.depth)
        )
        self.device = device
        self._packer = Packer(budget, device)

    def embed(self, chunks: Iterable[list[str]], adapted: bool = False) -> Iterator[torch.Tensor]:
        """For each chunk, its texts' vectors (texts, pooled layers, width), which a GPU may still be computing.

        The plain encoder pools its middle and last layers, and the adapted one only its own last layer.
        """
        # The thread runs only Rust, which releases the GIL. Python code there would delay every kernel launch.
        with ThreadPoolExecutor(1) as pool:
            ahead: Future[list[Encoding]] | None = None
            for chunk in chunks:
                ready, ahead = ahead, pool.submit(self.tokenizer.encode_batch_fast, chunk)
                if ready:
                    yield self._run(ready.result(), adapted)
            if ahead:
                yield self._run(ahead.result(), adapted)

    def _run(self, encodings: list[Encoding], adapted: bool) -> torch.Tensor:
        model = partial(self._model, adapted=adapted)
        with torch.inference_mode():
            return self._packer.run(model, (encoding.ids or [0] for encoding in encodings), self._model.pads)
