"""Self-attention within each sequence of a packed batch."""

import logging
from collections.abc import Callable
from functools import cache
from typing import cast

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.functional import scaled_dot_product_attention

from folkways.udfs.scoring.packing import send

log = logging.getLogger(__name__)

Attend = Callable[[torch.Tensor], torch.Tensor]
"""From queries, keys and values (tokens, 3, heads, width) to contexts (tokens, heads, width)."""

# Not cuDNN, which builds a new plan for every input shape.
_BACKENDS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]


def by_length(lengths: NDArray[np.int32]) -> Attend:
    """Attention for any device. Consecutive sequences of equal length form a dense block, which needs no mask."""
    firsts = np.flatnonzero(np.diff(lengths, prepend=-1))
    blocks = list(zip(np.diff(firsts, append=len(lengths)).tolist(), lengths[firsts].tolist(), strict=True))

    def attend(qkv: torch.Tensor) -> torch.Tensor:
        contexts = []
        with sdpa_kernel(_BACKENDS):
            for block, shape in zip(qkv.split([count * length for count, length in blocks]), blocks, strict=True):
                query, key, value = block.unflatten(0, shape).permute(2, 0, 3, 1, 4)
                contexts.append(scaled_dot_product_attention(query, key, value).transpose(1, 2).flatten(0, 1))
        return torch.cat(contexts)

    return attend


def flash(lengths: NDArray[np.int32], device: torch.device) -> Attend:
    """One variable-length FlashAttention kernel for the whole batch."""
    from torch.nn.attention.varlen import varlen_attn  # Importing it takes time that a CPU need not spend.

    edges = send(np.concatenate([[0], np.cumsum(lengths)]).astype(np.int32), device)
    longest = int(lengths.max())

    def attend(qkv: torch.Tensor) -> torch.Tensor:
        with sdpa_kernel(SDPBackend.FLASH_ATTENTION):
            query, key, value = qkv.unbind(1)
            return cast(torch.Tensor, varlen_attn(query, key, value, edges, edges, longest, longest))

    return attend


@cache
def flash_works(device: torch.device, dtype: torch.dtype, width: int) -> bool:
    """Whether this GPU and this torch have the kernel, and it agrees with the portable one."""
    if device.type != "cuda" or dtype == torch.float32:
        return False
    lengths = np.array([19, 7, 7, 2], np.int32)
    qkv = torch.randn(int(lengths.sum()), 3, 2, width, generator=torch.Generator().manual_seed(0)).to(device, dtype)
    try:
        torch.testing.assert_close(flash(lengths, device)(qkv), by_length(lengths)(qkv), atol=0.05, rtol=0.05)
    except (AssertionError, RuntimeError) as error:
        log.warning("Variable-length attention is unavailable, so scoring will be slower: %s", error)
        return False
    return True
