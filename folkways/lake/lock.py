"""The lake's locks. Each is a file lock on a local disk, and an expiring lease on S3.

Every commit is made under the commit lock. A long writer, such as `run`, holds it from start to end, and also holds
the writer lock, so that a second long writer fails at once. Work that only appends, such as `export`, takes the commit
lock for each commit. Whoever finds the commit lock taken waits for it.
"""

import fcntl
import json
import logging
import math
import os
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from uuid import uuid4

from folkways.errors import LakeBusy
from folkways.lake.store import LOCK, Lake

NAMED_LOCKS = "_locks"
LEASE_SECONDS, POLL_SECONDS = 120.0, 0.5
Check = Callable[[], None]
"""Raises `LakeBusy` if the lock has been lost. Call it before each commit."""
log = logging.getLogger("folkways")


class _Taken(Exception):
    """A lock is not free. The message names its holder."""


@contextmanager
def hold(lake: Lake, command: str) -> Iterator[Check]:
    """Locks the lake for a whole command. It fails if another long writer has the lake, and waits for a commit."""
    with claim(lake, "writer", command, f"The lake at {lake.root}"), hold_for_commit(lake, command) as check:
        yield check


def hold_for_commit(lake: Lake, command: str, timeout: float = math.inf) -> AbstractContextManager[Check]:
    """Takes the commit lock, waiting up to `timeout` seconds for it."""
    return _acquire(lake, LOCK, command, f"The lake at {lake.root}", timeout)


def claim(lake: Lake, name: str, command: str, what: str) -> AbstractContextManager[Check]:
    """Takes the lock called `name`, or fails at once. `what` describes the locked thing in the error."""
    return _acquire(lake, f"{NAMED_LOCKS}/{name}", command, what, timeout=0)


@contextmanager
def _acquire(lake: Lake, name: str, command: str, what: str, timeout: float) -> Iterator[Check]:
    deadline, announced = time.monotonic() + timeout, False
    with ExitStack() as stack:
        while True:
            since = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC"
            holder = f"`folkways {command}`, process {os.getpid()} on {socket.gethostname()}, since {since}"
            lock = _file_lock(lake.path(name), holder) if lake.is_local else _Lease(lake, name, holder).held()
            try:
                check = stack.enter_context(lock)
                break
            except _Taken as taken:
                if time.monotonic() >= deadline:
                    raise LakeBusy(f"{what} is locked by {taken}. Run again when that has ended.") from None
                if not announced:
                    log.info("%s: waiting for the lake, which is locked by %s.", command, taken)
                    announced = True
            time.sleep(POLL_SECONDS)
        yield check


@contextmanager
def _file_lock(path: str, holder: str) -> Iterator[Check]:
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    with open(path, "a+", encoding="utf-8") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.seek(0)
            raise _Taken(file.read() or "another command") from None
        file.truncate(0)
        file.write(holder)
        file.flush()

        def check() -> None:
            if file.closed:  # A thread may outlive a command that was interrupted.
                raise LakeBusy("This command has released the lake's lock, so it can commit nothing more.")

        yield check


class _Lease:
    """An S3 object that names its holder and its expiry. Each write is conditional on the ETag last seen."""

    def __init__(self, lake: Lake, name: str, holder: str) -> None:
        self.lake, self.path, self.holder = lake, lake.path(name), holder
        self.bucket, _, self.key = self.path.removeprefix("s3://").partition("/")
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
        if self.lake.fs.exists(self.path):
            self.etag = self.lake.fs.info(self.path, refresh=True)["ETag"]
            lease = json.loads(self.lake.fs.cat_file(self.path))
            if (left := lease["expires"] - time.time()) > 0:
                raise _Taken(f"{lease['holder']} (if it has died, its lease ends in {left:.0f} s)")
        if failure := self._put(time.time() + LEASE_SECONDS):
            if "condition" in f"{failure} {failure.__cause__}".lower():
                raise _Taken("a command that took the lock at the same moment")
            raise failure

    def _put(self, expires: float) -> Exception | None:
        body = json.dumps({"holder": self.holder, "expires": expires, "nonce": uuid4().hex}).encode()
        condition = {"IfMatch": self.etag} if self.etag else {"IfNoneMatch": "*"}
        try:
            reply = self.lake.fs.call_s3("put_object", Bucket=self.bucket, Key=self.key, Body=body, **condition)
        except Exception as failure:  # Whatever the cause, the lease expires unless a later renewal works.
            return failure
        self.etag, self.expires = reply["ETag"], expires
        return None

    def _renew(self) -> None:
        while not self.ending.wait(LEASE_SECONDS / 6):
            self._put(time.time() + LEASE_SECONDS)

    def _check(self) -> None:
        if time.time() > self.expires - LEASE_SECONDS / 6:
            raise LakeBusy(f"The lease on {self.lake.root} could not be renewed, so this run stopped. Run again.")
