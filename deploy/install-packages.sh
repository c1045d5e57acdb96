#!/usr/bin/env bash
# Installs Folkways and what its tutorials use into .venv, at the locked versions, with no development tools.
# uv chooses torch's build for this machine: the small CPU build, or one that suits the GPU's driver. Where it cannot
# reach PyTorch's index, or if TORCH_BACKEND is empty, torch comes from the usual index.
set -euo pipefail
cd "$(dirname "$0")/.."

install() {
  # The locked CUDA libraries suit only the usual build of torch, which asks for its own.
  grep -vE '^(cuda-|nvidia-|triton)' requirements.lock |
    .venv/bin/uv pip install --quiet --compile-bytecode --python .venv/bin/python --constraint - --editable '.[tutorials]' "$@"
}

backend=${TORCH_BACKEND-auto}
if [ -n "$backend" ]; then
  install --torch-backend "$backend" 2>/dev/null && exit 0
  echo "PyTorch's index is out of reach, or has no build for this machine. Installing torch from the usual index." >&2
fi
install
