"""Joins a Ray cluster, or starts one that stays on loopback."""

import logging
import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

from folkways.conf.settings import RaySettings
from folkways.errors import FolkwaysError

# Ray reads these when it is imported. The second keeps it from asking a public DNS server for the machine's address.
LOOPBACK = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
# Ray keeps its token for the life of a process, so one made in a private home would fail the second start.
_TOKEN = secrets.token_hex(32)


def cluster_address(settings: RaySettings) -> str | None:
    """The address of a running cluster; None if Ray is to be started here."""
    return settings.address or os.environ.get("RAY_ADDRESS") or None


def loopback_environment(home: Path) -> dict[str, str]:
    """Variables for Ray's daemons. Finding a bootstrap file in `home`, they probe no cloud's metadata service."""
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    real = {
        "XDG_CACHE_HOME": cache,
        "HF_HOME": cache / "huggingface",
        "AWS_SHARED_CREDENTIALS_FILE": Path.home() / ".aws/credentials",
        "AWS_CONFIG_FILE": Path.home() / ".aws/config",
        "PYTHONUSERBASE": Path.home() / ".local",
    }
    private = {"HOME": str(home), "RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": _TOKEN}
    return LOOPBACK | {name: os.environ.get(name, str(path)) for name, path in real.items()} | private


@contextmanager
def ray_session(settings: RaySettings) -> Iterator[None]:
    """Ray for the length of a block. One that the caller has started is left running."""
    address = cluster_address(settings)
    with ExitStack() as stack:
        if address is None:
            home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="ray-")))
            stack.enter_context(patch.dict(os.environ, loopback_environment(home)))
        import ray

        if not ray.is_initialized():
            stack.callback(ray.shutdown)
            _connect(address) if address else _start()
        yield


def _connect(address: str) -> None:
    import ray

    try:
        ray.init(address=address, logging_level=logging.WARNING)
    except ConnectionError as error:
        raise FolkwaysError(f"No Ray cluster answers at {address}: {error} Check ray.address.") from error


def _start(retries: int = 2) -> None:
    """Ray gives its daemons a fixed 30 s, which a busy machine can miss."""
    import ray

    try:
        ray.init(
            address="local",
            _node_ip_address="127.0.0.1",
            include_dashboard=False,
            logging_level=logging.WARNING,
            object_store_memory=512 << 20,
        )
    except Exception as error:
        if not retries or "timed out" not in str(error):
            raise
        ray.shutdown()
        _start(retries - 1)
