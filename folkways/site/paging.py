"""Reads the numbers in a page's address that say which part of a list or form to show."""

from flask import request

LAST_START = 10**9
"""SQLite refuses an offset that is too large."""


def asked_number(name: str, last: int, default: int = 1) -> int:
    """The number of a page, a part or a step, brought within 1 and `last`."""
    return min(max(request.args.get(name, default, type=int), 1), last)


def asked_start() -> int:
    """How many of a list's latest entries to leave out."""
    return min(max(request.args.get("start", 0, type=int), 0), LAST_START)
