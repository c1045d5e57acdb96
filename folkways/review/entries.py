"""What a reviewer's file says, before any of it is checked."""

import re
from dataclasses import dataclass
from datetime import datetime

REF = re.compile(r"(q\d{4,})-([0-9a-f]{32})", re.I)


def ref_of(queue: str, item_id: str) -> str:
    """A row's id in a file. The queue's name keeps a spreadsheet from reading it as a number."""
    return f"{queue}-{item_id}"


@dataclass(frozen=True)
class Entry:
    """A row of a spreadsheet, or an annotation in Label Studio."""

    place: str
    """Where to find it in its file."""
    cells: dict[str, str]
    """By column name. A column that the file lacks is absent."""
    author: str = ""
    """Entries of a file that share it are taken to be one person's. It is never stored."""
    at: datetime | None = None
    fault: str | None = None
    """Why it can't be used, if its file's format tells."""
