"""Recognises a signed URL that has expired, which no retry can read."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qsl, urlsplit

import requests
from urllib3.exceptions import HTTPError

STATUSES = (400, 401, 403, 410)
"""S3, CloudFront and Azure answer 403, and Google Cloud Storage 400."""


def has_expired(url: str, response: requests.Response) -> bool:
    """Whether the server refuses a signed URL that is out of date, by its own query or by the server's answer.

    The query is not enough, since a URL also expires with the temporary credentials that signed it.
    """
    query = {name.lower(): value for name, value in parse_qsl(urlsplit(url).query)}
    if response.status_code not in STATUSES or not any(name.endswith(("sig", "signature", "token")) for name in query):
        return False
    with suppress(ValueError, OverflowError, OSError):
        if (end := _end(query)) and end <= datetime.now(UTC):
            return True
    with suppress(HTTPError, OSError):
        return b"expired" in response.raw.read(2048).lower()
    return False


def _end(query: dict[str, str]) -> datetime | None:
    for maker in ("x-amz", "x-goog"):
        if (start := query.get(f"{maker}-date")) and (seconds := query.get(f"{maker}-expires")):
            return _time(start) + timedelta(seconds=int(seconds))
    if "expires" in query:
        return datetime.fromtimestamp(int(query["expires"]), UTC)
    return _time(query["se"]) if "se" in query else None


def _time(text: str) -> datetime:
    time = datetime.fromisoformat(text)
    return time if time.tzinfo else time.replace(tzinfo=UTC)
