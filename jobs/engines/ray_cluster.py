"""Joins a Ray cluster, or starts one that stays on loopback."""

import logging
import os
import secrets
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from folkways.conf.settings import RaySettings
from folkways.errors import FolkwaysError

# Ray reads these when it is imported. The second stops it contacting a public DNS server to find its own address.
LOOPBACK = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
# Ray caches its token for the life of the process. If each start generated a new one, the second would be rejected.
_TOKEN = secrets.token_hex(32)


def cluster_address(settings: RaySettings) -> str | None:
    """The address of a running cluster, or None if Ray should be started on this machine."""
    return settings.address or os.environ.get("RAY_ADDRESS") or None


def has_cluster(settings: RaySettings) -> bool:
    """Whether a cluster is named, or the caller has joined one. This does not import Ray, which takes a second."""
    return bool(cluster_address(settings) or ("ray" in sys.modules and sys.modules["ray"].is_initialized()))


def loopback_environment(home: Path) -> dict[str, str]:
    """Environment variables that keep a local Ray's daemons from contacting outside addresses.

    The daemons probe cloud metadata services unless their home has a bootstrap file, so they get a private `home`
    that has one. Caches and credentials still point into the user's real home.
    """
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
def temporary_environment(variables: Mapping[str, str]) -> Iterator[None]:
    """Sets environment variables for a block, because `ray.init` has no other way to pass them to its daemons.

    The whole environment is restored afterwards, which also removes the variables that Ray sets itself.
    """
    saved = dict(os.environ)
    os.environ.update(variables)
    try:
        yield
    finally:
        for name in os.environ.keys() - saved.keys():
            del os.environ[name]
        os.environ.update(saved)


@contextmanager
def ray_session(settings: RaySettings) -> Iterator[None]:
    """Connects to Ray, or starts it, for a block. If the caller has already initialised Ray, it is left running."""
    address = cluster_address(settings)
    with ExitStack() as stack:
        if address is None:
            home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="ray-")))
            stack.enter_context(temporary_environment(loopback_environment(home)))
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
    """Starts a local Ray. It retries, because Ray gives its daemons a fixed 30 s to start, too little when busy."""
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
