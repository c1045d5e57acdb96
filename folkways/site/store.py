"""The site's own state, in SQLite. An answer is on disk before it is acknowledged."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from importlib.resources import files
from pathlib import Path
from typing import Any

import orjson

from folkways.udfs.batches import Row

PRAGMAS = ("journal_mode = wal", "synchronous = full", "secure_delete = on", "foreign_keys = on")
JSON_LIST = "(select value from json_each(?))"
"""Follows `in`, and takes a `packed` list of any length as one parameter."""


class Store:
    """The database, with a connection for each thread."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.folder, self._local, self._writing = folder, threading.local(), threading.Lock()
        self._connection().executescript((files("folkways.site") / "schema.sql").read_text("utf-8"))

    def rows(self, query: str, *values: object) -> list[Row]:
        """Runs a statement. One that changes anything belongs in a `transaction`."""
        return [dict(row) for row in self._connection().execute(query, values)]

    def row(self, query: str, *values: object) -> Row | None:
        """The first row, if there is one."""
        return next(iter(self.rows(query, *values)), None)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commits the block's statements together. Threads queue on a lock, as SQLite would make them poll."""
        with self._writing, self._connection() as connection:
            connection.execute("begin immediate")
            yield

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """The block reads the database as it was at its first query, and keeps no writer waiting."""
        with self._connection() as connection:
            connection.execute("begin")
            yield

    def purge(self) -> None:
        """Removes deleted text from the write-ahead log too."""
        with self._writing:
            self.rows("pragma wal_checkpoint(truncate)")

    def _connection(self) -> sqlite3.Connection:
        if not hasattr(self._local, "connection"):
            connection = sqlite3.connect(self.folder / "site.sqlite", timeout=30, isolation_level=None)
            connection.row_factory = sqlite3.Row
            for pragma in PRAGMAS:
                connection.execute(f"pragma {pragma}")
            self._local.connection = connection
        own: sqlite3.Connection = self._local.connection
        return own


def packed(value: object) -> str:
    """A list or a row as it is stored."""
    return orjson.dumps(value).decode()


def unpacked(stored: str) -> Any:
    """A stored list, or a stored row `with_times`."""
    value = orjson.loads(stored)
    return with_times(value) if isinstance(value, dict) else value


def with_times(row: Row) -> Row:
    """A row from JSON, with its fields that end in `_at` as times."""
    return row | {name: datetime.fromisoformat(at) for name, at in row.items() if at and name.endswith("_at")}
