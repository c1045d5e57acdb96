"""The `release` job."""

import json
import logging
from datetime import UTC, datetime
from typing import Any

from folkways.errors import GateRefusal
from folkways.expectations.suites import load_suites
from folkways.jobs.decide.job import Decide
from folkways.jobs.job import Job
from folkways.lake.books import CHECKS, RELEASES
from folkways.lake.ledger import Work
from folkways.lake.releases import published
from folkways.lake.tables import CURATED, DECISIONS, ITEMS, PLACEMENTS, SCORES
from folkways.udfs.batches import Row
from folkways.udfs.identity import fingerprint

REVISION = 1
log = logging.getLogger("folkways")


class Release(Job):
    """Publishes the kept items as they were last decided."""

    name = "release"
    reads = (DECISIONS, *ITEMS.values(), SCORES, PLACEMENTS)
    writes = (*CURATED.values(), PLACEMENTS, CHECKS, RELEASES)

    def work(self) -> list[Work]:
        """The whole lake."""
        method = fingerprint(REVISION, self.settings.recorded()["release"], load_suites(self.settings.release.suites))
        return [Work(self.name, inputs=fingerprint(self.ledger.stamps("decide")), settings=method)]

    def execute(self) -> None:
        """Also finds the release that holds the result, new or not."""
        if Decide(self.run).due():
            log.warning(
                "The decisions were made under other languages or another policy, and are released as they are."
            )
        super().execute()
        entry = self.ledger.done(self.name)
        self.run.release = entry.work.details["release"] if entry else None

    def perform(self, work: Work) -> None:
        """The row of `releases` commits last: until then, no reader sees the release."""
        from folkways.jobs.release.measures import measure
        from folkways.jobs.release.rows import curate, digest
        from folkways.jobs.release.sampling import cap_languages
        from folkways.jobs.release.splits import assign_splits, conflicts, placements

        frames, releases, shaping = self.run.frames, published(self.lake), self._shaping()
        name = f"r{len(releases) + 1:04d}"
        for table in (*CURATED.values(), PLACEMENTS):
            frames.replace(table, None, name)  # What a crashed attempt left.

        decisions, earlier = frames.read(DECISIONS), placements(frames)
        kept = decisions.where("kept").select("item_id", "kind", "site", "language", "cluster_id", "cluster_size")
        placed = frames.stage(assign_splits(kept, earlier, self.settings.release))
        torn = frames.stage(conflicts(placed, earlier, decisions))
        chosen = frames.stage(cap_languages(placed.join(torn, "item_id", "left_anti"), self.settings.release))
        curated = {
            kind: frames.stage(curate(frames, chosen, kind, self.settings.release.granularity)) for kind in CURATED
        }
        content, counts = digest(curated)
        if left_out := torn.count():
            log.warning("%d items were left out, because each has a copy in another split.", left_out)

        row: Row = {"digest": content, "settings": json.dumps(shaping, sort_keys=True), "pruned_at": None}
        twin = next((old["release"] for old in releases if row.items() <= old.items()), None)
        work.details["release"] = twin or name
        self._pass_gates(twin or name, measure(frames, curated, earlier, shaping["languages"]))
        if twin:
            log.info("release: the same rows under the same settings are published already, as %s", twin)
            return
        versions = json.dumps({table.name: self.lake.delta(table).version() for table in self.reads})
        for kind, rows in curated.items():
            frames.replace(CURATED[kind], rows if counts[f"{kind}s"] else None, name)
        frames.replace(PLACEMENTS, chosen.join(earlier, "item_id", "left_anti"), name)
        row |= {"release": name, "published_at": datetime.now(UTC), "table_versions": versions, "conflicts": left_out}
        self.run.write(RELEASES, [row | counts])
        self.run.count(**counts)

    def _shaping(self) -> dict[str, Any]:
        decided = self.ledger.done("decide")
        assert decided is not None
        return decided.work.details | {"release": self.settings.release.model_dump(mode="json", exclude={"suites"})}

    def _pass_gates(self, name: str, measures: dict[str, list[Row]]) -> None:
        from folkways.expectations.gates import run_gates

        suites = load_suites(self.settings.release.suites)
        verdicts = run_gates(suites, measures, {"max_share": self.settings.release.max_share})
        self.run.write(CHECKS, [vars(verdict) | {"release": name, "at": datetime.now(UTC)} for verdict in verdicts])
        for verdict in verdicts:
            if not verdict.passed and not verdict.blocking:
                log.warning("%s", verdict)
        if refusals := [f"\n  {verdict}" for verdict in verdicts if not verdict.passed and verdict.blocking]:
            raise GateRefusal(f"The release was refused, and nothing was published:{''.join(refusals)}")
