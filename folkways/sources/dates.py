"""Reads the spellings of a time that leave no doubt."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from email.utils import parsedate_to_datetime

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[ T](\d\d?)(:.*?))?(?: ?UTC| ?GMT)?", re.A)
COMPACT = re.compile(r"(?:19|20)\d{6}(?:\d{6})?", re.A)
NUMBER = re.compile(r"\d+(?:\.\d+)?", re.A)
YEAR_LAST = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4})(.*)", re.A)
NAMED_DAYS = ("%d %b %Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y", "%d-%b-%Y", "%d-%b-%y")
SPREADSHEET_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)
WITH_MONTH_NAME = re.compile(r"(?:\w{3}, )?\d\d? [A-Za-z]{3} \d{4} \d\d?:\d\d[:\d]*(?: [-+\w]+)?", re.A)


def parse_time(value: object) -> datetime | None:
    """The time in UTC, which is assumed where no zone is given. `01/02/2024` is not guessed at."""
    try:
        if isinstance(value, str):
            value = _parse_text(value.strip())
        elif isinstance(value, int | float):
            value = _parse_text(str(value))
        if isinstance(value, datetime):
            moment = value.astimezone(UTC) if value.tzinfo else value
            return datetime.combine(moment.date(), moment.time(), UTC)
        return datetime(value.year, value.month, value.day, tzinfo=UTC) if isinstance(value, date) else None
    except (ValueError, OverflowError, TypeError):
        return None


def _parse_text(text: str) -> datetime | None:
    if len(text) > 64:
        return None
    if COMPACT.fullmatch(text):
        return datetime.fromisoformat(f"{text[:8]}T{text[8:] or '00'}")
    if NUMBER.fullmatch(text):
        if 32874 <= float(text) < 73051:  # A spreadsheet's count of days, from 1990 to 2099.
            return SPREADSHEET_EPOCH + timedelta(seconds=round(float(text) * 86400))
        # Seconds, milliseconds, microseconds or nanoseconds: whichever lands between 1973 and 2096.
        seconds = next((s for scale in (1, 1e3, 1e6, 1e9) if 1e8 <= (s := float(text) / scale) < 4e9), None)
        return None if seconds is None else EPOCH + timedelta(seconds=seconds)
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        pass
    if match := YEAR_LAST.fullmatch(text):
        day, mark, month, year, rest = match.groups()
        if mark != "." and int(day) <= 12 and int(day) != int(month):
            if int(month) <= 12:
                return None
            day, month = month, day
        text = f"{year}-{month}-{day}{rest}"
    if match := YEAR_FIRST.fullmatch(text):
        year, month, day, hour, rest = match.groups("")
        return datetime.fromisoformat(f"{year}-{month:0>2}-{day:0>2}T{hour:0>2}{rest.replace(' ', '')}")
    if WITH_MONTH_NAME.fullmatch(text):
        return parsedate_to_datetime(text)
    for form in NAMED_DAYS:
        with suppress(ValueError):
            return datetime.strptime(text, form)
    return None
