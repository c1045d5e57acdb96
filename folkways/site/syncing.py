"""The background thread that keeps the site and the lake in step. No request ever waits for it."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import uuid4

from folkways.conf.loading import build_settings
from folkways.errors import FolkwaysError, LakeBusy
from folkways.jobs.failures import describe
from folkways.jobs.rules import lake_layer
from folkways.lake.conditions import among
from folkways.lake.contributions import WITHDRAWALS
from folkways.lake.frame import FRAME
from folkways.lake.ledger import Ledger
from folkways.lake.lock import hold_for_commit
from folkways.lake.reviews import REVIEWS
from folkways.lake.system_tables import LEDGER, RELEASES, TAKEDOWNS
from folkways.site.context import Site
from folkways.site.copying import Copy, has_news, has_withdrawal, waiting
from folkways.site.following import add_contributed, copy_verdicts
from folkways.site.frame.following import follow_frame
from folkways.site.items import open_rounds, round_names
from folkways.site.needs import update_needs
from folkways.site.removals import Removed, barred_items, erase_copies, retire
from folkways.site.writer.checking import CheckerLoader
from folkways.site.writer.following import Follower, erase_briefs
from folkways.udfs.batches import Row

TICK_SECONDS = 3
BURST, SECONDS_A_COPY = 20, 60
"""After a burst of copies, a busy site makes one a minute: under 1,500 versions of a table in a day."""
BUSY = "Another command, such as a run, holds the lake."
log = logging.getLogger("folkways")


class Syncer:
    """Follows the lake without a lock, and takes only the commit lock, only when it is free, to write."""

    def __init__(self, site: Site) -> None:
        self._site, self._lake, self._store = site, site.lake, site.store
        self._identity, self._run_id = site.lake.identity(), str(uuid4())
        self._removed: tuple[list[int], Removed] | None = None
        self._ledger_version = -1
        self._decided: int | None = None
        self._is_round_behind = False
        self._released = self._lake.delta(RELEASES).version()
        self._reviews: tuple[int, list[Row]] = -1, []
        self._counted: list[Row] = []
        self._barred: set[str] = set()
        self._for_writers = Follower(site).follow, CheckerLoader(site).load
        self._framed: object = None
        self._paid_until = time.monotonic()
        """When the copies made so far would have been made, at one every `SECONDS_A_COPY`."""

    @contextmanager
    def running(self) -> Iterator[None]:
        """Catches up with the lake before the block starts, works while it runs, and tries once more after it."""
        self._watch_removals()
        self._follow_ledger()
        ending = threading.Event()

        def work() -> None:
            self.step()
            while not ending.wait(TICK_SECONDS):
                self.step()
            self.step(at_once=True)

        thread = threading.Thread(target=work, name="syncing", daemon=True)
        thread.start()
        try:
            yield
        finally:
            ending.set()
            thread.join()
            if left := waiting(self._store):
                log.warning("Answers that are not in the lake yet: %d. The next `folkways serve` copies them.", left)

    def step(self, at_once: bool = False) -> None:
        """Does all that is due. A failure is logged once, and the work is tried again at the next step."""
        trouble = None
        tasks = self._watch_removals, self._follow_ledger, lambda: self._copy(at_once), self._extend_rounds
        for task in (*tasks, self._follow_frame, *self._for_writers):
            try:
                self._check_lake()
                task()
            except Exception as error:
                trouble = trouble or (BUSY if isinstance(error, LakeBusy) else describe(error))
        if trouble and trouble != self._site.trouble:
            log.warning("Answers are safe on the site, which will keep trying the lake. %s", trouble)
        elif self._site.trouble and not trouble:
            log.info("The site is in step with the lake again.")
        self._site.trouble = trouble

    def _check_lake(self) -> None:
        """The lake may have been deleted, replaced, or upgraded by a newer Folkways."""
        if self._lake.require().identity() != self._identity:
            raise FolkwaysError(f"Another lake is at {self._lake.root}. Put the first one back, or restart the site.")

    def _watch_removals(self) -> Removed:
        versions = [self._lake.delta(table).version() for table in (TAKEDOWNS, WITHDRAWALS)]
        known = self._removed[1] if self._removed and self._removed[0] == versions else None
        removed = known or Removed.read(self._lake)
        if not known:
            erase_briefs(self._store, removed.takedowns)
        erase_copies(self._store, removed, only_new=known is not None)
        self._removed = versions, removed
        return removed

    def _follow_ledger(self) -> None:
        if (version := self._lake.delta(LEDGER).version()) != self._ledger_version:
            ledger = Ledger(self._lake)
            self._site.settings = build_settings({}, lake_layer(ledger))
            if (decided := ledger.done("decide")) and decided.sequence != self._decided:
                self._barred = barred_items(self._lake, self._store)
                self._decided, self._is_round_behind = decided.sequence, True
            self._ledger_version = version
        self._barred = retire(self._store, self._barred)

    def _copy(self, at_once: bool) -> None:
        now = time.monotonic()
        is_allowed = at_once or self._paid_until - now < BURST * SECONDS_A_COPY
        if has_news(self._store) and (is_allowed or self._barred or has_withdrawal(self._store)):
            with hold_for_commit(self._lake, "serve", timeout=0) as check_lock:
                self._paid_until = min(max(self._paid_until, now), now + BURST * SECONDS_A_COPY) + SECONDS_A_COPY
                Copy(self._lake, self._store, self._watch_removals(), check_lock, self._run_id).make()
            self._barred = retire(self._store, self._barred)

    def _extend_rounds(self) -> None:
        """A release can move items into a blind test, and an import can settle some."""
        released, imported = self._lake.delta(RELEASES).version(), self._imported()
        if self._is_round_behind or released != self._released:
            add_contributed(self._site)
            self._watch_removals()
        elif imported != self._counted:
            copy_verdicts(self._site)
        if imported != self._counted:  # One who answered in files may have withdrawn, and the site had their pseudonym.
            update_needs(self._store, self._site.settings.review)
            self._store.purge()
        self._is_round_behind, self._released, self._counted = False, released, imported

    def _follow_frame(self) -> None:
        tables = (*FRAME.values(), REVIEWS, RELEASES)
        versions = [self._lake.delta(table).version() for table in tables if self._lake.has(table)]
        if (state := (versions, open_rounds(self._store), self._site.settings.review)) != self._framed:
            follow_frame(self._site)
            self._framed = state

    def _imported(self) -> list[Row]:
        """A value that changes when verdicts come or go by another route."""
        if (version := self._lake.delta(REVIEWS).version()) != self._reviews[0]:
            own = among("queue", round_names(self._store))
            query = f"select count(*) as verdicts, max(sequence) as last from reviews where not {own}"
            self._reviews = version, self._lake.select(query, REVIEWS)
        return self._reviews[1]
