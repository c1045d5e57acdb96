"""The encoder's linear layers: in floating point on any device, or quantised to 8-bit integers on a CPU."""

import logging
from functools import cache

import torch
from torch.nn.functional import linear

log = logging.getLogger(__name__)

# A CPU without VNNI adds pairs of products in 16 bits. Limiting the weights to 7 bits keeps that sum from overflowing.
_WEIGHT_MAX, _INPUT_MAX = 63, 255


def activation_dtype(dtype: torch.dtype) -> torch.dtype:
    """The dtype of everything but the matrix multiplications, which are the only part that runs in int8."""
    return torch.float32 if dtype == torch.int8 else dtype


class Linear:
    """A linear layer, which can be fused with the residual addition that follows it."""

    def __init__(self, weight: torch.Tensor, bias: torch.Tensor) -> None:
        self._weight, self._bias = weight, bias

    def __call__(self, inputs: torch.Tensor) -> torch.Tensor:
        """`inputs @ weight.T + bias`."""
        return linear(inputs, self._weight, self._bias)

    def add_to(self, residual: torch.Tensor, inputs: torch.Tensor) -> torch.Tensor:
        """Adds `inputs @ weight.T` to the residual in place. The residual must already include the bias."""
        return residual.addmm_(inputs, self._weight.T)


class QuantizedLinear(Linear):
    """Dynamic int8 quantisation. Each token has its own scale, so no score depends on the rest of the batch.

    torch has no public operator that is as fast. `int8_works` checks these private ones, and fp32 is the fallback.
    """

    def __init__(self, weight: torch.Tensor, bias: torch.Tensor) -> None:
        self._weight_scales = weight.abs().amax(dim=1).clamp(min=1e-12) / _WEIGHT_MAX
        quantized = (weight / self._weight_scales[:, None]).round().to(torch.int8)
        self._packed = torch.ops.onednn.qlinear_prepack(quantized, None)
        self._zero_points = torch.zeros(len(weight), dtype=torch.long)
        self._bias = bias
        self._weight_sums = quantized.sum(dim=1) * self._weight_scales

    def _int8_matmul(self, inputs: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        """The product of the quantised inputs and the weights, then each token's scale and offset to dequantise it."""
        offset = inputs.amin(dim=1, keepdim=True)
        scale = (inputs.amax(dim=1, keepdim=True) - offset).clamp_(min=1e-12) / _INPUT_MAX
        # torch takes twice as long to convert floats straight to 8 bits.
        quantized = (inputs * (1 / scale)).add_(0.5 - offset / scale).to(torch.int16).to(torch.uint8)
        weights = (self._packed, self._weight_scales, self._zero_points)
        product = torch.ops.onednn.qlinear_pointwise(
            quantized, 1.0, 0, *weights, None, 1.0, 0, torch.float32, "none", [], ""
        )
        return product, scale, offset

    def __call__(self, inputs: torch.Tensor) -> torch.Tensor:
        product, scale, offset = self._int8_matmul(inputs)
        return torch.addcmul(self._bias, product, scale, out=product).addcmul_(offset, self._weight_sums)

    def add_to(self, residual: torch.Tensor, inputs: torch.Tensor) -> torch.Tensor:
        product, scale, offset = self._int8_matmul(inputs)
        return residual.addcmul_(product, scale).addcmul_(offset, self._weight_sums)


@cache
def int8_works() -> bool:
    """Whether this CPU and this build of torch have the int8 kernel, and its result agrees with floating point."""
    weight, inputs = torch.randn(2, 32, 64, generator=torch.Generator().manual_seed(0))
    bias = torch.ones(32)
    try:
        quantized = QuantizedLinear(weight, bias)(inputs)
        torch.testing.assert_close(quantized, Linear(weight, bias)(inputs), atol=0.6, rtol=0)
    except (AssertionError, AttributeError, RuntimeError) as error:
        log.warning("8-bit matrix multiplication is unavailable, so scoring will be slower: %s", error)
        return False
    return True
