"""Finds a Delta table's current data files by replaying its log, on any file system."""

import io
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any
from urllib.parse import unquote

from folkways.errors import InputError

LOG = "_delta_log"
COMMIT = re.compile(r"(\d{20})\.json")
CHECKPOINT = re.compile(r"(\d{20})\.checkpoint(?:\.\d{10}\.(\d{10})|\.[0-9a-f-]{36})?\.(?:parquet|json)")
Action = dict[str, Any]
PARSERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("byte", "short", "integer", "long"), int),
    **dict.fromkeys(("float", "double"), float),
    "boolean": lambda value: value == "true",
}
"""The log has partition values as text. Those of any other type stay text."""


def _actions(name: str, load: Callable[[str], bytes]) -> Iterator[Action]:
    actions: list[Action]
    if name.endswith(".json"):
        actions = [json.loads(line) for line in load(name).splitlines() if line.strip()]
    else:
        import pyarrow.parquet as pq

        columns = ["add.path", "add.deletionVector", "add.partitionValues", "sidecar.path"]
        columns += ["metaData.configuration", "metaData.schemaString"]
        actions = pq.ParquetFile(io.BytesIO(load(name))).read(columns).to_pylist()
    # A commit may remove a file and add it again, in either order.
    for action in sorted(actions, key=lambda action: not action.get("remove")):
        if sidecar := action.get("sidecar"):
            yield from _actions(f"_sidecars/{unquote(sidecar['path']).rpartition('/')[2]}", load)
        else:
            yield action


def _replay_order(names: Iterable[str]) -> list[str]:
    """The newest complete checkpoint, and the commits after it."""
    commits, checkpoints = {}, defaultdict(list)
    for name in sorted(names):
        if match := COMMIT.fullmatch(name):
            commits[int(match[1])] = name
        elif match := CHECKPOINT.fullmatch(name):
            checkpoints[int(match[1]), int(match[2] or 1)].append(name)
    version, count = max((key for key, found in checkpoints.items() if len(found) >= key[1]), default=(-1, 0))
    later = range(version + 1, max(commits, default=-1) + 1)
    return [*checkpoints[version, count][:count], *(commits[number] for number in later)]


def _typed(values: dict[str, str | None], parsers: dict[str, Callable[[str], Any]]) -> dict[str, Any]:
    """An empty partition value means null."""
    return {name: parsers.get(name, str)(value) if value else None for name, value in sorted(values.items())}


def tables_among(paths: Iterable[str]) -> set[str]:
    """The folders that have a log, among relative paths. Each ends in a slash, but the top folder is empty."""
    split = (f"/{path}".partition(f"/{LOG}/") for path in paths)
    return {f"{root}/"[1:] for root, found, _ in split if found}


def current_files(table: str, names: Iterable[str], load: Callable[[str], bytes]) -> dict[str, dict[str, Any]]:
    """Each data file's path and partition values, given the names in `_delta_log` and a function that loads one."""
    files: dict[str, Action] = {}
    mapping, schema = "none", "{}"
    try:
        for name in _replay_order(names):
            for action in _actions(name, load):
                if add := action.get("add"):
                    files[unquote(add["path"])] = {key: add.get(key) for key in ("deletionVector", "partitionValues")}
                elif remove := action.get("remove"):
                    files.pop(unquote(remove["path"]), None)
                elif metadata := action.get("metaData"):
                    mapping = dict(metadata.get("configuration") or {}).get("delta.columnMapping.mode", "none")
                    schema = metadata.get("schemaString") or schema
        parsers = {
            field["name"]: PARSERS.get(str(field["type"]), str) for field in json.loads(schema).get("fields", ())
        }
        partitions = {path: _typed(dict(add["partitionValues"] or {}), parsers) for path, add in files.items()}
    except (ValueError, LookupError, TypeError, AttributeError, OSError) as error:
        raise InputError(
            f"The log of the Delta table {table} is damaged or incomplete. Copy the table again."
        ) from error
    if any(add["deletionVector"] for add in files.values()):
        raise InputError(
            f"The Delta table {table} has deletion vectors, so its files still contain deleted rows. "
            "Run `REORG TABLE ... APPLY (PURGE)` on it, or export it as Parquet."
        )
    if mapping != "none":
        raise InputError(
            f"The Delta table {table} uses column mapping, so its files do not have the real column names. "
            "Set its `delta.columnMapping.mode` to `none`, or export it as Parquet."
        )
    if any("://" in path or path.startswith(("/", "file:")) for path in files):
        raise InputError(
            f"The Delta table {table} is a shallow clone. Use the table that it was cloned from as the input."
        )
    return partitions
