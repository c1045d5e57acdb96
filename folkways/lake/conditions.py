"""Conditions in DataFusion's SQL, in which a value stays a value."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from math import ceil

JOIN_ROWS = 2_000_000
"""A join is held in memory, so larger tables are joined a range of ids at a time."""


def literal(text: str) -> str:
    """Text as a string."""
    return "'" + text.replace("'", "''") + "'"


def among(column: str, values: Iterable[str | None]) -> str:
    """Having one of some values. Nulls match nothing."""
    listed = ", ".join(sorted({literal(value) for value in values if value}))
    return f"({column} in ({listed}))" if listed else "false"


def matching(alternatives: Iterable[Mapping[str, str]]) -> str:
    """Having all the values of one of some rows. With none, anything matches."""
    rows = (" and ".join(f"{column} = {literal(value)}" for column, value in row.items()) for row in alternatives)
    return f"({' or '.join(f'({row})' for row in rows) or 'true'})"


def in_cultures(column: str, cultures: Iterable[str]) -> str:
    """Being of one of some cultures, of which a country includes its provinces. With none, anything matches."""
    codes = list(cultures)
    return f"({among(column, codes)} or {among(f'left({column}, 2)', codes)})" if codes else "true"


def id_ranges(rows: int, most: int | None = None) -> list[str]:
    """Conditions that divide so many ids evenly among them, in order, each with `{0}` for the column."""
    count = max(1, ceil(rows / (most or JOIN_ROWS)))
    edges = ["", *(f"{(number << 32) // count:08x}" for number in range(1, count)), "~"]
    return [f"{{0}} >= '{low}' and {{0}} < '{high}'" for low, high in pairwise(edges)]
