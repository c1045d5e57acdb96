"""The `dedupe` job."""

import logging
from typing import TYPE_CHECKING

from folkways.jobs.increments import added_batches, basis
from folkways.jobs.job import Job
from folkways.jobs.mine import picture_terms
from folkways.jobs.run import Run
from folkways.lake.ledger import Work
from folkways.lake.pictures import PICTURE, PICTURES
from folkways.lake.tables import DUPLICATES, ITEMS
from folkways.udfs.identity import fingerprint

if TYPE_CHECKING:
    from folkways.jobs.dedupe.changes import Change

REVISION = 3
MINED = ("mine",)
MIN_LOGGED_SIZE = 10
"""The three largest clusters are logged if they have at least this many members."""
CLUSTERS = "from duplicates where item_id = cluster_id"
log = logging.getLogger("folkways")


class Dedupe(Job):
    """Clusters copies across all runs."""

    name = "dedupe"
    reads = tuple(ITEMS.values())
    writes = (DUPLICATES,)

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self._last = self.ledger.done(self.name)
        self._method = fingerprint(REVISION, self.settings.dedupe.threshold)

    def work(self) -> list[Work]:
        """One unit of work that covers the whole lake."""
        inputs = fingerprint(self.ledger.stamps("mine"), self.ledger.stamps("forget"))
        method = fingerprint(self._method, *picture_terms(self.run))
        return [Work(self.name, inputs=inputs, settings=method, details=basis(self.ledger, MINED, self._method))]

    def perform(self, work: Work) -> None:
        """Brings `duplicates` up to date in one commit, or none. Each way of doing so gives the same rows."""
        from folkways.jobs.dedupe.changes import of_new_batches, of_small_lake

        threshold, added = self.settings.dedupe.threshold, added_batches(self.ledger, MINED, self._method, self._last)
        change = of_small_lake(self.lake, threshold) if added is None else of_new_batches(self.run, added, threshold)
        has_pictures = self.settings.pictures.enabled or self.lake.count(DUPLICATES, f"kind = '{PICTURE}'")
        if change is None or change.before != change.after or has_pictures:
            self._write(change)
        self._report()

    def _write(self, change: "Change | None") -> None:
        """Without a change to apply, it clusters every text. Pictures are always clustered afresh, by hashes alone."""
        from folkways.jobs.dedupe.clusters import comparable_items, find_clusters
        from folkways.jobs.dedupe.pictures import picture_clusters

        frames, settings = self.run.frames, self.settings.dedupe
        parts = change.applied(frames) if change else [find_clusters(frames, comparable_items(frames), settings)]
        if self.settings.pictures.enabled:
            parts.append(picture_clusters(frames.read(PICTURES)))
        rows = frames.empty(DUPLICATES.schema)
        for part in parts:
            rows = rows.unionByName(part, allowMissingColumns=True)
        frames.replace(DUPLICATES, rows.fillna(self.run.id, "run_id"))

    def _report(self) -> None:
        totals = f"select count(*) as clusters, coalesce(sum(cluster_size - 1), 0) as copies {CLUSTERS}"
        self.run.count(**self.lake.select(totals, DUPLICATES)[0])
        large = f"select kind, item_id, cluster_size {CLUSTERS} and cluster_size >= {MIN_LOGGED_SIZE}"
        for row in self.lake.select(f"{large} order by cluster_size desc, item_id limit 3", DUPLICATES):
            log.info("dedupe: the %s %s occurs %s times", row["kind"], row["item_id"], f"{row['cluster_size']:,}")
