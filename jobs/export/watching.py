"""Notices a takedown, an opt-out or maintenance during an export, which reads without the lake's lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from folkways.errors import FolkwaysError
from folkways.exports.subset import Subset, in_release
from folkways.exports.withdrawals import EVIDENCE, without_withdrawn
from folkways.jobs.run import Run
from folkways.lake.descent import contributed_ids
from folkways.lake.pictures import ALL_CURATED
from folkways.lake.releases import published, read_takedowns


class Outdated(FolkwaysError):
    """The export's files may hold text that has been taken down, or lack rows that were pruned."""


class ReleaseWatch:
    """Detects what other commands have done to the release since the export began."""

    def __init__(self, run: Run, subset: Subset) -> None:
        self.lake, self.subset = run.lake, subset
        self.takedowns = run.takedowns  # These were all carried out before the run released the lock.
        self.contributed = run.read(self._contributed)
        self.files, self.policy, self.evidence = self._files(), run.settings.policy, self._evidence()

    def require_unchanged(self) -> None:
        """Raises if a takedown was recorded, carried out or not, or if the release was pruned."""
        name = self.subset.name
        if self._has_new_takedowns():
            raise Outdated(
                f"A takedown was recorded while {name} was being exported, or a contribution to it was withdrawn, so "
                "the export was discarded and has no manifest. Run the same command again."
            )
        if any(row["release"] == name and row["pruned_at"] for row in published(self.lake)):
            raise Outdated(f"`maintain` pruned {name} while it was being exported. Export another release.")

    def _has_new_takedowns(self) -> bool:
        """Reviewers take corrections back all through a round, so only those that the release holds count."""
        if (now := read_takedowns(self.lake)) == self.takedowns:
            return False
        elsewhere = contributed_ids(self.lake) - self.contributed
        return replace(now, ids=now.ids - elsewhere) != replace(self.takedowns, ids=self.takedowns.ids - elsewhere)

    def _contributed(self) -> set[str]:
        condition = f"method in ('contributed', 'composed') and {in_release(self.subset)}"
        tables = (ALL_CURATED[kind] for kind in self.subset.kinds if kind in ("dialogue", "norm"))
        found = (self.lake.select(f"select doc_id from {table.name} where {condition}", table) for table in tables)
        return {row["doc_id"] for rows in found for row in rows}

    def require_no_opt_outs_but(self, withdrawn: frozenset[str]) -> None:
        """Raises if a page that the export wrote has opted out in a file that was ingested meanwhile."""
        if self._evidence() == self.evidence:
            return
        if without_withdrawn(self.lake, self.subset, self.policy).consent.withdrawn - withdrawn:
            raise Outdated(
                f"A page opted out while {self.subset.name} was being exported, so the export was discarded and has "
                "no manifest. Run the same command again."
            )

    @contextmanager
    def explaining_failure(self) -> Iterator[None]:
        """Replaces an error, such as a missing file, with the concurrent command that caused it."""
        try:
            yield
        except Exception as error:
            self.require_unchanged()
            if not isinstance(error, FolkwaysError) and not all(map(self.lake.fs.exists, self.files - self._files())):
                raise FolkwaysError(
                    f"`maintain` compacted {self.subset.name} and deleted files that the export was reading. "
                    "Run the same command again, and give `maintain` a --retain-hours longer than an export takes."
                ) from error
            raise

    def _evidence(self) -> list[int]:
        return [self.lake.delta(table).version() for table in EVIDENCE]

    def _files(self) -> set[str]:
        return {path for kind in self.subset.kinds for path in self.lake.files(ALL_CURATED[kind], self.subset.name)}
