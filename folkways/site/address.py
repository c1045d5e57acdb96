"""Where the site listens, and the address that people open."""

import logging
import os
import socket
from ipaddress import ip_address

from yarl import URL

from folkways.errors import UsageError

log = logging.getLogger("folkways")


def public_url(given: str) -> str:
    """Validates `--url`, and returns it without a final slash."""
    try:
        url = URL(given.strip())
        is_bare = url.path == "/" and not (url.query_string or url.fragment or url.user or url.password)
        if url.scheme not in ("http", "https") or not url.host or " " in url.host or not is_bare:
            raise ValueError(given)
    except ValueError:
        raise UsageError(
            f"--url needs an address such as https://review.example.org, with no path, not {given!r}."
        ) from None
    if url.scheme == "http" and not is_loopback(url.host):
        log.warning("Warning: %s is not https, so sign-in tokens will travel in clear.", url.origin())
    return str(url.origin())


def listen(host: str, port: int, url: str | None) -> socket.socket:
    """A listening socket. The site speaks plain HTTP, so off loopback it must be behind a TLS proxy."""
    if not is_loopback(host) and not (url or "").startswith("https:"):
        raise UsageError(
            f"On {host}, sign-in tokens would travel in clear. Put a TLS proxy in front, as in "
            f"`caddy reverse-proxy --from review.example.org --to 127.0.0.1:{port or 'PORT'}`, and give "
            "--url https://review.example.org. If the proxy is on this machine, leave out --host."
        )
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise UsageError(
            f"The site cannot listen on {host}, port {port}: {cause}. Check --host, or give another --port; "
            "0 picks a free one."
        ) from error


def address_of(listener: socket.socket) -> str:
    """The socket's own URL."""
    host, port = listener.getsockname()[:2]
    return str(URL.build(scheme="http", host=host, port=port))


def is_loopback(host: str) -> bool:
    """Whether only this machine can reach the host."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
