"""Decides which host each entry of `storage` is for, so that headers and credentials go to no other."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from folkways.errors import UsageError
from folkways.sources.items import Storage

ALIASES = {"s3a": "s3", "s3n": "s3", "gcs": "gs", "local": "file"}
SCHEME = re.compile(r"([A-Za-z][\w+.-]+)://")
SERVERS = ("http", "https", "ftp", "sftp", "ssh", "smb", "hdfs", "arrow_hdfs", "webhdfs")
"""The protocols whose URLs name a server. An object store's URLs name a bucket of the one service that is set up."""
DEFAULT_PORTS = {"http": ":80", "https": ":443", "ftp": ":21", "sftp": ":22", "ssh": ":22"}
FOR_ANY_HOST = {"timeout"}
KEY = re.compile(r"[\w+-]+(?:://[^/?#@*\s]+/?)?")


def protocol_of(location: str) -> str:
    """The fsspec protocol of a path or URL."""
    scheme = match[1].lower() if (match := SCHEME.match(location)) else "file"
    return ALIASES.get(scheme, scheme)


def origin_of(location: str) -> str:
    """A URL's protocol, host and port, such as `https://example.org:8443`. A default port is left out."""
    protocol, authority = protocol_of(location), re.split(r"[/?#]", location.partition("://")[2], maxsplit=1)[0]
    return f"{protocol}://{authority.rpartition('@')[2].lower().removesuffix(DEFAULT_PORTS.get(protocol, ''))}"


def _canonical(key: str) -> str:
    return origin_of(key) if "://" in key else ALIASES.get(key, key)


def _by_key(storage: Storage) -> dict[str, Mapping[str, Any]]:
    return {_canonical(key): options for key, options in storage.items()}


def options_for(location: str, storage: Storage) -> Mapping[str, Any]:
    """The options for a location. A server gets only its own entry, and its protocol's `timeout`."""
    entries, protocol = _by_key(storage), protocol_of(location)
    general, own = entries.get(protocol, {}), entries.get(origin_of(location))
    if own is None and protocol not in SERVERS:
        return general
    return {name: general[name] for name in FOR_ANY_HOST & general.keys()} | dict(own or {})


def bind(storage: Storage, locations: Iterable[str]) -> Storage:
    """Gives a protocol's options to its one server among the locations. Several servers are refused."""
    if not all(map(KEY.fullmatch, storage)):
        raise UsageError(
            "Each key of `storage` must be a protocol, such as s3, or a protocol and a host with no path, user or "
            "wildcard, such as https://data.example.org."
        )
    entries = _by_key(storage)
    for key, options in storage.items():
        if entries[name := _canonical(key)] != options:
            raise UsageError(f"`storage` has two keys that mean {name}, with different options. Keep one of them.")
    unbound = [protocol for protocol in SERVERS if entries.get(protocol, {}).keys() - FOR_ANY_HOST]
    origins = sorted(set(map(origin_of, locations))) if unbound else []
    for protocol in unbound:
        hosts = [origin for origin in origins if protocol_of(origin) == protocol]
        if len(hosts) > 1:
            raise UsageError(
                f"`storage.{protocol}` does not say which host it is for, and the settings and the lake name "
                f"{len(hosts)}: {', '.join(hosts[:5])}. Nothing was sent. Replace the key `{protocol}` with the host "
                f'that its options are for, as in storage: {{"{protocol}://HOST": {{...}}}}.'
            )
        entries |= {host: {**entries[protocol], **entries.get(host, {})} for host in hosts}
    return entries
