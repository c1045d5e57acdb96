"""Looks up files by the URIs that a lake stores. Unlike a path that a user types, a URI is percent-encoded."""

import re
from dataclasses import replace
from functools import cache
from urllib.parse import unquote

from fsspec.utils import glob_translate

from folkways.errors import FolkwaysError
from folkways.sources import locations
from folkways.sources.hosts import protocol_of
from folkways.sources.items import SourceFile, Storage
from folkways.sources.transfer import LISTED, request
from folkways.sources.trees import LocalTree, RemoteTree


def as_it_is(known: SourceFile, storage: Storage) -> SourceFile | None:
    """The file with its present size and version, or None if it is gone.

    If that cannot be told at once, the file is returned unchanged, and reading it will tell.
    """
    if known.version == LISTED:  # With another version, it would count as changed when its listing is given again.
        return known
    try:
        found = _look_up(known.uri, storage)
    except FileNotFoundError:
        return None
    except FolkwaysError:
        raise
    except Exception:  # Each file system has exceptions of its own.
        return known
    return found and replace(known, size=found.size, version=found.version)


def _look_up(uri: str, storage: Storage) -> SourceFile | None:
    if locations.is_web(uri):
        response, size, version = request("GET", uri, storage)  # A signed URL may not allow HEAD.
        response.close()
        return SourceFile(uri, size or 0, version)
    tree = LocalTree(locations.local_path(uri)) if protocol_of(uri) == "file" else RemoteTree(unquote(uri), storage)
    return tree.file(tree.path)


def is_within(uri: str, path: str) -> bool:
    """Whether a URI is of the file that an input's path names, is in that folder, or matches that glob."""
    return uri == locations.web_uri(path) if locations.is_web(path) else bool(_pattern(path).match(unquote(uri)))


def _pattern(path: str) -> re.Pattern[str]:
    if protocol_of(path) == "file":
        typed = locations.typed_path(path).rstrip("/")
        return _places(*(unquote(locations.local_uri(typed + end)) for end in ("", "/")))  # It may end in a link.
    return _places(locations.USER.sub("", path, 1))


@cache
def _places(*places: str) -> re.Pattern[str]:
    """Each place is taken both literally and as a glob, in which `**` within a name is `*`."""
    literal = [re.escape(place.rstrip("/")) + r"(?:/|\Z)" for place in places]
    globs = (re.sub(r"(?<=[^/])\*{2,}|\*{2,}(?=[^/])", "*", place.rstrip("/")) for place in places)
    return re.compile("|".join([*literal, *(glob_translate(glob + end) for glob in globs for end in ("", "/**"))]))
