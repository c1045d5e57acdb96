"""Chooses the device for a model. A GPU that torch cannot use is an error, since a CPU run would hide it for hours."""

import os
import warnings
from pathlib import Path

import torch

from folkways.errors import UsageError

DEVICE_FILES = Path("/dev")


def choose_device(wanted: str, setting: str = "score.device") -> torch.device:
    """The device for the value `wanted` of a setting. Under Ray, a worker sees only the GPU that it reserved."""
    if wanted == "cpu":
        return torch.device("cpu")
    with warnings.catch_warnings(record=True) as complaints:
        warnings.simplefilter("always")
        if torch.cuda.is_available():
            return torch.device("cuda")
    if has_gpu():
        raise UsageError(_unusable(setting, [str(complaint.message) for complaint in complaints]))
    if wanted == "cuda":
        raise UsageError(f"{setting} is cuda, but there is no GPU here. Set it to auto, or use a machine with one.")
    return torch.device("cpu")


def native_dtype(device: torch.device) -> torch.dtype:
    """bf16 where a GPU supports it natively, and otherwise fp32."""
    is_native = device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.bfloat16 if is_native else torch.float32


def has_gpu() -> bool:
    """Whether this process was given an NVIDIA GPU, or else the machine has one. It does not ask torch."""
    if (visible := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:  # Ray and Slurm set it to what they reserved.
        return visible.strip()[:1].isdigit() or visible.strip().startswith(("GPU-", "MIG-"))
    return any(DEVICE_FILES.glob("nvidia[0-9]*"))


def _unusable(setting: str, complaints: list[str]) -> str:
    if cuda := torch.version.cuda:
        cause = f"It needs an NVIDIA driver for CUDA {cuda.split('.')[0]}, and `nvidia-smi` shows what yours supports."
        remedy = "Update the driver, or install"
    else:
        cause, remedy = "It was built without CUDA.", "Install"
    return (
        f"There is a GPU here, but torch {torch.__version__} cannot use it. {cause} {remedy} the build of torch that "
        "fits the driver: `uv pip install --reinstall-package torch --torch-backend auto torch=="
        f"{torch.__version__.split('+')[0]}`. To run on the CPU instead, set {setting}=cpu."
    ) + "".join(f" torch says: {complaint}" for complaint in complaints[:1])
