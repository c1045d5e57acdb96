"""Finds a row's fields by names that match in any case and may reach into nested objects."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

import orjson

T = TypeVar("T")
Row = dict[str, Any]
Route = tuple[str, str]
"""A key as a row spells it, and the dotted path that goes on from there."""


def fold(name: str) -> str:
    """A field's name without case, padding or invisible marks."""
    return name.strip(" \t\r\n\xa0\ufeff\u200b").casefold()


@lru_cache(maxsize=256)
def routes_to(keys: tuple[str, ...], paths: tuple[str, ...]) -> tuple[Route, ...]:
    """Each way in which a row with these keys can have one of the paths, best first."""
    routes: list[Route] = []
    for path in paths:
        wanted = fold(path)
        for key in sorted(keys, key=lambda key: key != path):
            name = fold(key)
            if wanted == name or wanted.startswith(f"{name}."):
                routes.append((key, wanted[len(name) + 1 :]))
    return tuple(routes)


def take(row: Row, routes: tuple[Route, ...], convert: Callable[[Any], T | None]) -> T | None:
    """Remove and return the first value that converts. One that does not stays for the metadata."""
    for key, rest in routes:
        value = row.get(key)
        if rest:
            inner = _as_object(value)
            if inner and (found := take(inner, routes_to(tuple(inner), (rest,)), convert)) is not None:
                row[key] = inner
                if not inner:
                    del row[key]
                return found
        elif value is None or value == "":
            row.pop(key, None)
        elif (found := convert(value)) is not None:
            del row[key]
            return found
    return None


def _as_object(value: Any) -> Row | None:
    """A nested object, which CSV and Parquet files often hold as JSON text."""
    if isinstance(value, str) and value.startswith("{"):
        try:
            value = orjson.loads(value)
        except orjson.JSONDecodeError:
            return None
    return value if isinstance(value, dict) and all(isinstance(key, str) for key in value) else None


def lookup(row: Row, routes: tuple[Route, ...]) -> list[Any]:
    """The values at the ends of the routes."""
    values = []
    for key, rest in routes:
        if not rest:
            values.append(row.get(key))
        elif inner := _as_object(row.get(key)):
            values += lookup(inner, routes_to(tuple(inner), (rest,)))
    return values
