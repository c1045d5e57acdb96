"""Builds conditions in DataFusion's SQL, with every value quoted."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from math import ceil

JOIN_ROWS = 2_000_000
"""A join is held in memory, so larger tables are joined a range of ids at a time."""


def literal(text: str) -> str:
    """The text as a SQL string literal."""
    return "'" + text.replace("'", "''") + "'"


def among(column: str, values: Iterable[str | None]) -> str:
    """A condition that the column has one of the values. Null and empty values match nothing."""
    listed = ", ".join(sorted({literal(value) for value in values if value}))
    return f"({column} in ({listed}))" if listed else "false"


def matching(alternatives: Iterable[Mapping[str, str]]) -> str:
    """A condition that a row equals one of the alternatives in all their columns. With none, every row matches."""
    rows = (" and ".join(f"{column} = {literal(value)}" for column, value in row.items()) for row in alternatives)
    return f"({' or '.join(f'({row})' for row in rows) or 'true'})"


def in_cultures(column: str, cultures: Iterable[str]) -> str:
    """A condition on a culture column, in a table that also has `provinces`. With no cultures, every row matches.

    A country includes its provinces, and a province includes the peoples that are at home in it.
    """
    codes = list(cultures)
    at_home = "".join(f" or array_has(provinces, {literal(code)})" for code in codes if "-" in code)
    return f"({among(column, codes)} or {among(f'left({column}, 2)', codes)}{at_home})" if codes else "true"


def id_ranges(rows: int, most: int | None = None) -> list[str]:
    """Conditions that split `rows` ids into ranges of about `most` each, in order. `{0}` stands for the column."""
    count = max(1, ceil(rows / (most or JOIN_ROWS)))
    edges = ["", *(f"{(number << 32) // count:08x}" for number in range(1, count)), "~"]
    return [f"{{0}} >= '{low}' and {{0}} < '{high}'" for low, high in pairwise(edges)]
