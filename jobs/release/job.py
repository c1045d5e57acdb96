"""The `release` job."""

import json
import logging
from collections.abc import Collection
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING, Any

from folkways.conf.loading import given_line
from folkways.conf.release import GATING, ReleaseSettings
from folkways.errors import UsageError
from folkways.expectations.suites import load_suites
from folkways.jobs.decide.job import Decide
from folkways.jobs.engines.overlap import at_once
from folkways.jobs.job import Job
from folkways.jobs.release.gating import check_suites, pass_gates
from folkways.jobs.release.signals import Signals
from folkways.jobs.rules import missing_safeguards
from folkways.lake.conditions import literal
from folkways.lake.ledger import Work, of_line
from folkways.lake.pictures import ALL_CURATED, CURATED_PICTURES, PICTURE
from folkways.lake.releases import latest_releases, open_splits, published
from folkways.lake.schema import Table
from folkways.lake.signals import active_tables
from folkways.lake.system_tables import CHECKS, RELEASES, STRATA
from folkways.lake.tables import CURATED, DECISIONS, ITEMS, PLACEMENTS, SCORES
from folkways.udfs.batches import Row
from folkways.udfs.identity import fingerprint

if TYPE_CHECKING:
    from pyspark.sql import DataFrame

    from folkways.jobs.release.membership import Membership

REVISION = 6
STRATA_LOGGED = 50
NOT_SHAPING = {*GATING, "line"}
LEFT_OUT = {
    "generated": "%s generated dialogues were left out. To release what a model wrote, set release.generated=true.",
    "exercises": "%s questions and stories were left out. To release them, set release.exercises=true.",
    "max_synthetic_share": "%s synthetic dialogues were left out to meet release.max_synthetic_share.",
}
log = logging.getLogger("folkways")


class Release(Job):
    """Publishes the items that the last `decide` kept, as the next release of the run's line."""

    name = "release"
    reads = (DECISIONS, *ITEMS.values(), SCORES, PLACEMENTS)
    writes = (*CURATED.values(), PLACEMENTS, STRATA, CHECKS, RELEASES)

    def outputs(self) -> tuple[Table, ...]:
        """The tables that it writes."""
        return (*self.writes, CURATED_PICTURES) if self.settings.pictures.enabled else self.writes

    def work(self) -> list[Work]:
        """One unit of work, for the whole lake. Each line has its own entry in the ledger."""
        rules = {name: value for name, value in self.settings.recorded()["release"].items() if name != "line"}
        method = fingerprint(REVISION, rules, load_suites(self.settings.release.suites))
        return [
            Work(of_line(self.name, self.run.line), inputs=fingerprint(self.ledger.stamps("decide")), settings=method)
        ]

    def check(self, plug_ins: Collection[str]) -> None:
        """Raises `UsageError` for a mistake in the suites or the mix, and warns of what a line's first release lacks.

        It needs no data, so it can run before `ingest`. The columns of `plug_ins` are checked once they are computed.
        """
        check_suites(self.settings.release)
        Signals(self.settings.score, {}).check(self.settings.release, plug_ins)
        if self.run.line not in (lines := latest_releases(self.lake)):
            if lines and given_line(self.run.given) is None:
                log.warning("No --line was given, so this starts the default line, beside %s.", ", ".join(lines))
            for warning in missing_safeguards(self.run):
                log.warning("%s", warning)

    def execute(self) -> None:
        """Also sets `run.release` to the release that holds the result, which may be an existing one."""
        if Decide(self.run).due():
            raise UsageError("`release` needs `decide`, whose decisions are out of date. Run `folkways run`.")
        super().execute()
        entry = self.ledger.done(of_line(self.name, self.run.line))
        self.run.release = entry.work.details["release"] if entry else None

    def plan(self) -> list[Row]:
        """The strata that a release of the last decisions would have. No table changes."""
        self.run.cleanup.callback(self.lake.clear_staging)
        membership = self._choose()
        _log_left_out(membership.left_out)
        return membership.strata

    def perform(self, work: Work) -> None:
        """The row of `releases` commits last: until then, no reader sees the release."""
        from folkways.jobs.release.measures import measure
        from folkways.jobs.release.pictures import choose_pictures
        from folkways.jobs.release.pins import with_signatures
        from folkways.jobs.release.rows import curate, digest

        frames, releases, shaping = self.run.frames, published(self.lake), self._shaping()
        name, settings = f"r{len(releases) + 1:04d}", self.settings.release
        of_this_line = [old for old in releases if old["line"] == self.run.line]
        for table in (*ALL_CURATED.values(), PLACEMENTS):
            frames.replace(table, None, name)  # Removes anything that a crashed attempt left.

        membership = self._choose()
        chosen, conflicts = dict.fromkeys(CURATED, membership.chosen), membership.conflicts
        if self.settings.pictures.enabled:
            chosen[PICTURE], divided = choose_pictures(frames, membership.chosen, settings)
            conflicts += divided
        _log_plan(membership.strata, conflicts)
        _log_left_out(membership.left_out)
        plug_ins = active_tables(self.lake, self.ledger)

        def staged(kind: str) -> "DataFrame":
            return frames.stage(curate(frames, chosen[kind], kind, settings.granularity, plug_ins))

        curated = at_once({kind: partial(staged, kind) for kind in chosen})
        content, counts = digest(curated)
        row: Row = {"digest": content, "settings": json.dumps(shaping, sort_keys=True), "pruned_at": None}
        same_rows = (old for old in of_this_line if old["digest"] == content and old["pruned_at"] is None)
        identical = next((old["release"] for old in same_rows if _settings_of(old) == row["settings"]), None)
        work.details["release"] = identical or name
        strata = [] if identical else [stratum | {"release": name} for stratum in membership.strata]
        self.run.write(STRATA, strata, replacing=f"release = {literal(name)}")
        before = [old["release"] for old in of_this_line if identical is None or old["release"] < identical]
        measures = measure(frames, membership, curated, settings, shaping, before[-1] if before else None)
        pass_gates(self.run, identical or name, measures, curated, shaping["policy"]["honour_opt_outs"])
        if identical:
            log.info("release: the same rows under the same settings are published already, as %s", identical)
            return
        versions = json.dumps(
            {table.name: self.lake.delta(table).version() for table in (*self.reads, *plug_ins.values())}
        )
        earlier, key = frames.placements(), ["item_id", "text_hash"]
        unplaced = with_signatures(frames, membership.chosen.join(earlier, key, "left_anti"))
        if PICTURE in chosen:
            unplaced = unplaced.unionByName(chosen[PICTURE].join(earlier, key, "left_anti"), allowMissingColumns=True)
        tables = {PLACEMENTS: unplaced} | {ALL_CURATED[k]: rows for k, rows in curated.items() if counts[f"{k}s"]}
        at_once({table.name: partial(frames.replace, table, rows, name) for table, rows in tables.items()})
        row |= {"release": name, "line": self.run.line, "published_at": datetime.now(UTC), "table_versions": versions}
        self.run.write(RELEASES, [row | counts | {"conflicts": conflicts}])
        self.run.count(**counts)

    def _choose(self) -> "Membership":
        """The release's items. Lines share their test sites, so another line's blind test counts too."""
        from folkways.jobs.release.membership import choose_members

        others = (row for line, row in latest_releases(self.lake).items() if line != self.run.line)
        blind = self.settings.release.blind_test or "test" not in open_splits(*others)
        settings = self.settings.release.model_copy(update={"blind_test": blind})
        signals = Signals(self.settings.score, active_tables(self.lake, self.ledger))
        return choose_members(self.run.frames, settings, self._shaping()["languages"], signals)

    def _shaping(self) -> dict[str, Any]:
        """The settings that determine the release's rows: those of `decide`, and the release's own."""
        decided = self.ledger.done("decide")
        assert decided is not None
        return decided.work.details | {"release": self.settings.release.model_dump(mode="json", exclude=NOT_SHAPING)}


def _settings_of(release: Row) -> str:
    """A release's `settings`, with the default of each one that is newer than the release."""
    recorded = json.loads(release["settings"])
    defaults = ReleaseSettings().model_dump(mode="json", exclude=NOT_SHAPING)
    return json.dumps(recorded | {"release": defaults | recorded["release"]}, sort_keys=True)


def _log_left_out(counts: dict[str, int]) -> None:
    for setting, count in counts.items():
        if count:
            log.warning(LEFT_OUT[setting], f"{count:,}")


def _log_plan(strata: list[Row], conflicts: int) -> None:
    """Logs the strata that are sampled, repeated or short of their target."""
    shaped = [row for row in strata if not row["available"] == row["wanted"] == row["chosen"]]
    for row in shaped[:STRATA_LOGGED]:
        log.info(
            "plan: %(kind)ss of %(stratum)s: %(available)d %(unit)s available, %(wanted)d wanted, %(chosen)d chosen",
            row,
        )
    if len(shaped) > STRATA_LOGGED:
        log.info("plan: %d more strata are in the table `strata`", len(shaped) - STRATA_LOGGED)
    if conflicts:
        log.warning("%d items were left out, because each, or a copy of it, belongs in another split.", conflicts)
