from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

from folkways.conf.inputs import InputSpec, Limits
from folkways.sources import Item, discover, read, whole


@pytest.fixture
def load(tmp_path: Path) -> Callable[..., list[Item]]:
    """Saves bytes under a name and reads them back."""

    def save_and_read(name: str, content: bytes, limits: Limits | None = None, **options: Any) -> list[Item]:
        (tmp_path / name).write_bytes(content)
        spec = InputSpec(path=str(tmp_path / name), **options)
        [file] = discover(spec, {})
        return list(read(whole(file), spec, limits or Limits(), {}))

    return save_and_read
