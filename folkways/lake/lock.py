"""One writer at a time: a file lock on a disk, and an expiring lease on S3."""

import fcntl
import json
import os
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from uuid import uuid4

from folkways.errors import LakeBusy
from folkways.lake.store import LOCK, Lake

LEASE_SECONDS = 120.0
Check = Callable[[], None]
"""Raises `LakeBusy` if the lock has been lost. Call it before each commit."""


def hold(lake: Lake, command: str) -> AbstractContextManager[Check]:
    """Holds the lake's lock, or names who does."""
    since = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC"
    holder = f"`folkways {command}`, process {os.getpid()} on {socket.gethostname()}, since {since}"
    return _file_lock(lake, holder) if lake.is_local else _Lease(lake, holder).held()


def _busy(lake: Lake, holder: str) -> LakeBusy:
    return LakeBusy(f"The lake at {lake.root} is held by {holder or 'another command'}. Run again when that has ended.")


@contextmanager
def _file_lock(lake: Lake, holder: str) -> Iterator[Check]:
    Path(lake.root).mkdir(parents=True, exist_ok=True)
    with open(lake.path(LOCK), "a+", encoding="utf-8") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.seek(0)
            raise _busy(lake, file.read()) from None
        file.truncate(0)
        file.write(holder)
        file.flush()
        yield lambda: None


class _Lease:
    """An object that is only ever replaced on the condition that it is still the one last seen."""

    def __init__(self, lake: Lake, holder: str) -> None:
        self.lake, self.holder = lake, holder
        self.bucket, _, self.key = lake.path(LOCK).removeprefix("s3://").partition("/")
        self.etag: str | None = None
        self.expires = 0.0
        self.ending = threading.Event()

    @contextmanager
    def held(self) -> Iterator[Check]:
        self._take()
        renewer = threading.Thread(target=self._renew, daemon=True)
        renewer.start()
        try:
            yield self._check
        finally:
            self.ending.set()
            renewer.join()
            self._put(expires=0)

    def _take(self) -> None:
        if self.lake.fs.exists(self.lake.path(LOCK)):
            self.etag = self.lake.fs.info(self.lake.path(LOCK), refresh=True)["ETag"]
            lease = json.loads(self.lake.fs.cat_file(self.lake.path(LOCK)))
            if (left := lease["expires"] - time.time()) > 0:
                raise _busy(self.lake, f"{lease['holder']} (if it has died, its lease ends in {left:.0f} s)")
        if failure := self._put(time.time() + LEASE_SECONDS):
            if "condition" in f"{failure} {failure.__cause__}".lower():
                raise _busy(self.lake, "a command that started at the same moment")
            raise failure

    def _put(self, expires: float) -> Exception | None:
        body = json.dumps({"holder": self.holder, "expires": expires, "nonce": uuid4().hex}).encode()
        condition = {"IfMatch": self.etag} if self.etag else {"IfNoneMatch": "*"}
        try:
            reply = self.lake.fs.call_s3("put_object", Bucket=self.bucket, Key=self.key, Body=body, **condition)
        except Exception as failure:  # Whatever the cause, the lease runs out unless a later renewal works.
            return failure
        self.etag, self.expires = reply["ETag"], expires
        return None

    def _renew(self) -> None:
        while not self.ending.wait(LEASE_SECONDS / 6):
            self._put(time.time() + LEASE_SECONDS)

    def _check(self) -> None:
        if time.time() > self.expires - LEASE_SECONDS / 6:
            raise LakeBusy(f"The lease on {self.lake.root} could not be renewed, so this run stopped. Run again.")
