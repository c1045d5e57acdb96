"""The `annotate` job."""

import logging
import os
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import cache
from itertools import chain, islice

from folkways.errors import UsageError
from folkways.jobs.annotate.norms import read_norms
from folkways.jobs.annotate.pool import Answer, Pool, ray_pool
from folkways.jobs.annotate.queue import Queue, Selection
from folkways.jobs.ingest.job import Ingest
from folkways.jobs.pipeline import is_decided
from folkways.jobs.run import Run
from folkways.lake.annotations import ANNOTATIONS
from folkways.lake.conditions import among, literal
from folkways.lake.tables import DECISIONS, DIALOGUES, EMBEDDINGS, NORMS
from folkways.udfs.annotation.failures import ServerUnusable
from folkways.udfs.annotation.retrieval import queries
from folkways.udfs.batches import Row

# Answers are committed once there are this many, or the last commit is this old. A killed run loses no more.
COMMIT_ROWS, COMMIT_SECONDS = 1000, 30
# A model that fails this many items before it annotates one is not asked about a whole lake.
HOPELESS = 50
log = logging.getLogger("folkways")


class Annotate:
    """Asks about the selected items that lack a current row. It keeps no ledger, since each row says what it is of."""

    def __init__(self, run: Run, selection: Selection) -> None:
        self.run, self.settings, self.selection = run, run.settings.annotate, selection
        self.queue = Queue(run.lake, self.settings, selection)
        self._answered: list[Row] = []
        self._committed_at, self._failures = time.monotonic(), Counter[str]()
        self._stop: ServerUnusable | None = None

    def forecast(self) -> Counter[str]:
        """How many items of each kind would be asked about."""
        self._require("model")
        self._require_decisions()
        return Counter(row["kind"] for page in self.queue.pages() for row in page)

    def execute(self) -> None:
        """Ray is started only if there is something to ask."""
        self._require("url", "model")
        key = self._key()
        self._require_decisions()
        with self.run.job("annotate", (DECISIONS, DIALOGUES, NORMS, EMBEDDINGS), (ANNOTATIONS,)):
            outcome, pages = self.run.outcomes[-1], self.queue.pages()
            outcome.models = {"annotator": self.settings.model or ""}
            if first := next(pages, None):
                outcome.status = "done"
                with ray_pool(self.run.settings, key) as pool:
                    self._ask_all(pool, self._with_norms(pool, chain([first], pages)))

    def _require(self, *needed: str) -> None:
        if missing := [f"annotate.{name}" for name in needed if getattr(self.settings, name) is None]:
            example = "--url http://localhost:8000/v1 --model NAME"
            raise UsageError(f"`annotate` needs {' and '.join(missing)}. Name your server and its model: {example}")

    def _require_decisions(self) -> None:
        if not Ingest(self.run).is_settled() or not is_decided(self.run):
            raise UsageError("`annotate` needs `decide`, which has work left. Run `folkways run --until decide`.")

    def _key(self) -> str | None:
        if (name := self.settings.api_key_variable) is None:
            return None
        key = os.environ.get(name, "").strip()
        if not (key and key.isascii() and key.isprintable()):
            raise UsageError(f"annotate.api_key_variable names {name}, which holds no key. Export it.")
        return key

    def _with_norms(self, pool: Pool, pages: Iterable[list[Row]]) -> Iterator[Row]:
        norms = cache(lambda: read_norms(self.run.lake, self.settings, self.selection))
        for item in chain.from_iterable(map(self.queue.items, pages)):
            if item["kind"] == "dialogue":
                (index, encoders), vectors = norms(), None
                if item["turns"] and index.needs_vectors(item["culture"]):
                    encoder, vectors = pool.embed(queries(item["turns"]))
                    if others := encoders - {encoder}:
                        advice = "Give the --config that scored them."
                        raise UsageError(f"The norms were embedded by {min(others)}, not {encoder}. {advice}")
                item["offered"] = index.nearest(item["culture"], vectors)
            yield item

    def _ask_all(self, pool: Pool, items: Iterator[Row]) -> None:
        """However it ends, what has been answered is committed."""
        flying: dict[Future[Answer], Row] = {}
        try:
            while True:
                for item in islice(items, 0 if self._stop else 2 * self.settings.concurrency - len(flying)):
                    flying[pool.ask(item)] = item
                if not flying:
                    break
                for landed in wait(flying, 1, FIRST_COMPLETED).done:
                    self._note(landed.result(), flying.pop(landed))
                if len(self._answered) >= COMMIT_ROWS or time.monotonic() - self._committed_at >= COMMIT_SECONDS:
                    self._commit()
        finally:
            self._commit()
        if self._failures:
            counts = ", ".join(f"{code} {count:,}" for code, count in self._failures.most_common())
            log.warning("annotate: failures: %s. `--redo failed` asks for them again.", counts)
        if self._stop:
            if self._stop.said:
                log.warning("annotate: %s", self._stop.said)
            raise self._stop

    def _note(self, answer: Answer, item: Row) -> None:
        if isinstance(answer, ServerUnusable):
            self._stop = answer
            return
        self._answered.append(answer | {"known": item["known"]})
        if code := answer.get("failure"):
            if not self._failures[code]:
                log.warning("annotate: %s failed (%s): %s %s", item["item_id"], code, answer["detail"], answer["said"])
            self._failures[code] += 1
            self.run.count(failed=1)
        else:
            self.run.count(**{f"{item['kind']}s": 1}, **({"read_in_part": 1} if item.get("turns_unread") else {}))
        failed, counts = self._failures.total(), self.run.outcomes[-1].counts
        asked = failed + counts["dialogues"] + counts["norms"]
        self.run.activity = f"annotate, {failed:,} failed of {asked:,}"
        if failed == asked == HOPELESS and self.selection.redo != "failed":
            advice = "Use a server that enforces JSON schemas or a larger model, with `--redo failed`."
            self._stop = ServerUnusable(f"The first {HOPELESS} items all failed. {advice}")

    def _commit(self) -> None:
        """One commit replaces old rows and adds new ones. Only a replacement has to read the table."""
        rows, self._answered, self._committed_at = self._answered, [], time.monotonic()
        if rows:
            ids = tuple(row["item_id"] for row in rows)
            same = f"model = {literal(rows[0]['model'])} and {among('item_id', ids)}"
            self.run.write(ANNOTATIONS, rows, same if any(row["known"] for row in rows) else None)
