"""Retries failed I/O, and waits for as long as a server asks."""

import random
import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from typing import TypeVar

from urllib3 import Retry
from urllib3.exceptions import InvalidHeader

from folkways.conf.inputs import Limits
from folkways.errors import FolkwaysError
from folkways.sources import locations
from folkways.sources.items import Unreachable

T = TypeVar("T")
BUSY = (429, 503)
BUSY_FACTOR = 8
LONGEST_BACKOFF, LONGEST_WAIT = 64, 600
"""In seconds. If a server asks for more than `LONGEST_WAIT`, the file is left for a later run."""


class Refused(ConnectionError):
    """A server answered with an error status."""

    def __init__(self, status: int, headers: Mapping[str, str]) -> None:
        super().__init__(f"HTTP status {status}")
        self.is_busy = status in BUSY
        self.wait = _asked_wait(status, {name.lower(): value for name, value in headers.items()})


def retried(action: Callable[[], T], uri: str, limits: Limits) -> T:
    """Run some I/O, retrying with exponential backoff. Raises `Unreachable` when the retries run out."""
    attempts = count()
    while True:
        try:
            return action()
        except (FileNotFoundError, Unreachable, FolkwaysError):
            raise
        except (IsADirectoryError, NotADirectoryError) as error:
            raise FileNotFoundError(uri) from error
        except Exception as error:  # Each file system has exceptions of its own.
            attempt, refusal = next(attempts), _refusal_in(error)
            is_busy, asked = (refusal.is_busy, refusal.wait) if refusal else (False, 0)
            if attempt == limits.retries or asked > LONGEST_WAIT:
                place, cause = locations.shown(uri), f"{type(error).__name__}: {error}"
                remedy = "The server is busy. Rerun later." if is_busy else "Check access to it, then rerun."
                remedy = f"The server asks for a wait of {asked:,.0f} s. Rerun after that." if asked else remedy
                raise Unreachable(f"Could not read {place} ({cause}). {remedy}") from error
        factor = BUSY_FACTOR if is_busy and not asked else min(attempt, 1)
        backoff = min(factor * limits.retry_seconds * 2 ** min(attempt, 32), LONGEST_BACKOFF)
        time.sleep(asked + backoff * random.uniform(1, 1.25))  # The jitter keeps tasks from returning together.


def _refusal_in(error: BaseException | None) -> Refused | None:
    """The server's answer, also from within the errors of huggingface_hub, azure and botocore."""
    while error is not None and not isinstance(error, Refused):
        response = getattr(error, "response", None)
        if isinstance(response, dict) and (answer := response.get("ResponseMetadata")):
            return Refused(answer.get("HTTPStatusCode", 0), answer.get("HTTPHeaders", {}))
        if response is not None and hasattr(response, "status_code"):
            return Refused(response.status_code, response.headers)
        error = error.__cause__
    return error


def _asked_wait(status: int, headers: Mapping[str, str]) -> float:
    """The seconds in `Retry-After`, or in the `RateLimit` header that the Hugging Face hub sends in its place."""
    with suppress(InvalidHeader, ValueError, OverflowError):
        return Retry().parse_retry_after(headers.get("retry-after", ""))
    reset = re.search(r";\s*t=(\d{1,9})", headers.get("ratelimit", ""))
    return int(reset[1]) if reset and status == 429 else 0
