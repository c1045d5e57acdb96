"""Looks at what is beside an input's audio: text, or a table that may be its manifest."""

import glob
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from os.path import commonprefix
from urllib.parse import unquote

from folkways.conf.inputs import InputSpec
from folkways.jobs.transcribe.manifest import is_audio
from folkways.jobs.transcribe.sheets import SHEETS
from folkways.sources import SourceFile, Storage
from folkways.sources.discovery import HIDDEN
from folkways.sources.hosts import protocol_of
from folkways.sources.known_files import is_within
from folkways.sources.layout import hint_of
from folkways.sources.locations import file_name, is_web, local_path, with_password, without_query
from folkways.sources.trees import LocalTree, RemoteTree

CROWDED = 20
"""More tables than this in one folder are a corpus. Only one that is named as a manifest is then opened."""
ANY_SHEET = "*.[cCtTjJnNxXoO][sSdDlL][vVoOjJsS]*"
"""One glob for all of `SHEETS`, since each listing of an object store is a request."""


def folder_of(uri: str) -> str:
    """The URI of a file's or a folder's parent, with its final slash."""
    return without_query(uri).rstrip("/").rpartition("/")[0] + "/"


def is_called_manifest(file: SourceFile) -> bool:
    """Whether it is a table with `manifest` in its name."""
    return "manifest" in (name := file_name(file.uri)) and name.endswith(SHEETS)


def is_only_audio(files: Sequence[SourceFile]) -> bool:
    """Whether most of the files are audio, and none of the others is named as text or as a table, but a README."""
    names = [file_name(file.uri) for file in files if not is_audio(file.uri)]
    names = [name for name in names if not name.startswith(("readme", "licence", "license"))]
    has_text = any(hint_of(name) not in (None, "other") or name.endswith(SHEETS) for name in names)
    return not has_text and len(names) < sum(is_audio(file.uri) for file in files)


def tables_beside(
    spec: InputSpec, files: Sequence[SourceFile], audio: Sequence[SourceFile], storage: Storage
) -> list[SourceFile]:
    """Those in the audio's folders and above them, as far as the parent of the folder that has it all.

    A glob or a single file leaves the manifest out of the input, and must not leave its refusals out with it.
    """
    folders = {folder_of(file.uri) for file in audio}
    top = folder_of(commonprefix(sorted(folders)).rpartition("/")[0] + "/")
    for folder in list(folders):
        while len(folder) > len(top):
            folders.add(folder := folder_of(folder))
    unlisted = (folder for folder in sorted(folders) if not is_within(f"{folder}manifest.csv", spec.path))
    seen = {file.uri: file for file in (*files, *(file for one in unlisted for file in _listed(one, spec, storage)))}
    tables = [file for file in seen.values() if file_name(file.uri).endswith(SHEETS)]
    counts = Counter(folder_of(file.uri) for file in tables)
    nearby = {folder for folder in folders if counts[folder] <= CROWDED}
    return [file for file in tables if folder_of(file.uri) in nearby or is_called_manifest(file)]


def _listed(folder: str, spec: InputSpec, storage: Storage) -> Iterator[SourceFile]:
    is_local = protocol_of(folder) == "file"
    if is_web(folder) or not is_local and folder.count("/") < 3:  # Neither a server nor all buckets can be listed.
        return
    tree = LocalTree(local_path(folder)) if is_local else RemoteTree(with_password(unquote(folder), spec), storage)
    with suppress(PermissionError, FileNotFoundError):
        for path, file in tree.matches(f"{glob.escape(tree.path)}/{ANY_SHEET}").items():
            if file and not HIDDEN.search(path.rpartition("/")[2]):
                yield file
