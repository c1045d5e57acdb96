"""Turns what a user types into canonical URIs, and URIs back into file systems."""

import os
import re
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, unquote_to_bytes, urlsplit

from folkways.conf.inputs import InputSpec
from folkways.errors import UsageError
from folkways.sources.hosts import SCHEME, options_for, origin_of, protocol_of
from folkways.sources.items import Storage

USER = re.compile(r"(?<=://)[^/:]*:[^/]*@")
LOGIN = re.compile(r"(?<=://)[^/?#]*@")
"""A user, with or without a password. A URI keeps one without, since `abfss://container@account` needs it."""
VERSION_KEYS = ("ETag", "etag", "generation", "blob_id", "mtime", "LastModified", "last_modified", "updated", "created")


def is_web(location: str) -> bool:
    """Whether the location is an HTTP or HTTPS address."""
    return protocol_of(location) in ("http", "https")


def typed_path(location: str) -> str:
    """The absolute path for a local path or `file://` URL as the user typed it."""
    if match := SCHEME.match(location):
        location = re.sub(r"^localhost(?=/)", "", location[match.end() :])
        if not os.path.lexists(location):
            location = os.fsdecode(unquote_to_bytes(location))
    return os.path.join(os.getcwd(), os.path.expanduser(location))


def local_uri(path: str) -> str:
    """The URI of a local file. A symlink keeps its name, since download caches name its target by a hash."""
    folder, name = os.path.split(path)
    return Path(os.path.realpath(folder), name).as_uri()


def local_path(uri: str) -> str:
    """The inverse of `local_uri`."""
    return os.fsdecode(unquote_to_bytes(uri.removeprefix("file://")))


def web_uri(url: str) -> str:
    """An HTTP address without its credentials, default port and fragment."""
    parts = urlsplit(url)
    host = parts.netloc.rpartition("@")[2].lower().removesuffix(":80" if parts.scheme == "http" else ":443")
    path = quote(parts.path or "/", safe="/%:@!$&'()*+,;=")
    return f"{parts.scheme}://{host}{path}" + (f"?{parts.query}" if parts.query else "")


def without_query(uri: str) -> str:
    """A stored URI without its query, which can be a signature."""
    return uri.partition("?")[0]


def shown(location: str) -> str:
    """An address as a message may show it, without its password or its query. On the web, a user may be a token."""
    address = USER.sub("", without_query(location), 1)
    return LOGIN.sub("", address, 1) if is_web(address) else address


def with_password(uri: str, spec: InputSpec) -> str:
    """Add the user and password that the input gives for the URI's host. The lake stores URIs without them."""
    for typed in (spec.base_url or "", spec.path):
        if (login := LOGIN.search(typed)) and not LOGIN.search(uri) and origin_of(uri) == origin_of(typed):
            return uri.replace("://", f"://{login[0]}", 1)
    return uri


def file_system(location: str, storage: Storage) -> tuple[Any, str, str]:
    """For a URL that is not percent-encoded: its file system, its path there, and the prefix for `remote_uri`."""
    import fsspec

    protocol = protocol_of(location)
    location = f"{protocol}://{location.partition('://')[2]}"
    try:
        system, path = fsspec.core.url_to_fs(location, **options_for(location, storage))
    except (ImportError, ValueError) as error:
        raise UsageError(f"Cannot read {protocol}:// inputs: {error}") from error
    # Most file systems keep the bucket in the path; hdfs and sftp take the host out of it.
    host = USER.sub("", location, 1).split("/")[2]
    return system, path, f"{protocol}://" + ("" if path.lstrip("/").startswith(host) else host)


def remote_uri(prefix: str, path: str) -> str:
    """The URI of a path on a remote file system."""
    return prefix + quote(path if prefix.endswith("://") else "/" + path.lstrip("/"))


def file_name(uri: str) -> str:
    """The last segment of a URI's path, in lower case."""
    return unquote(without_query(uri).rpartition("/")[2]).lower()


def version_of(info: Mapping[str, Any]) -> str:
    """The etag or the modification time, from an fsspec listing."""
    value = next((info[key] for key in VERSION_KEYS if info.get(key)), "")
    return value.isoformat() if isinstance(value, datetime) else str(value).strip('"')
