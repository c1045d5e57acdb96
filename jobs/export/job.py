"""The `export` job. It holds the lake's lock to record that it has begun, and again to write the manifest."""

import logging
from contextlib import ExitStack, suppress

from folkways.exports.contents import Contents, manifest_head
from folkways.exports.destination import Destination
from folkways.exports.formats import any_format_files
from folkways.exports.formats.base import Export, Format
from folkways.exports.formats.sharded import ShardedFormat
from folkways.exports.subset import Subset
from folkways.exports.withdrawals import without_withdrawn
from folkways.jobs.export.folder import destination_of, record_export
from folkways.jobs.export.watching import Outdated, ReleaseWatch
from folkways.jobs.failures import without_secrets
from folkways.jobs.run import Run
from folkways.lake.lock import claim
from folkways.lake.pictures import ALL_CURATED
from folkways.lake.schema import Table
from folkways.udfs.batches import Row
from folkways.udfs.identity import fingerprint

log = logging.getLogger("folkways")


def export_release(run: Run, to: str, subset: Subset, format: Format) -> list[Row]:
    """Writes a subset of a release and its manifest, and returns the manifest's entry for each file."""
    destination, watch = destination_of(run, to), ReleaseWatch(run, subset)
    folder = without_secrets(destination.uri)
    with watch.explaining_failure():
        subset = without_withdrawn(run.lake, subset, run.settings.policy)
        export = Export(run.lake, subset, destination, run.settings, _Spark(run, subset))
        format.prepare(export)
    if left_out := subset.consent.left_out.total():
        log.warning(
            "%s items of %s are left out as opted out, blocked or without consent.", f"{left_out:,}", subset.name
        )
    # Without the claim, a second export would mistake this one's files for those of a failed export.
    with claim(run.lake, f"export-{fingerprint(folder.rstrip('/'))}", "export", f"The folder {folder}") as check_claim:
        destination.begin(any_format_files())
        with ExitStack() as last_commit, run.job("export", reads=[ALL_CURATED[kind] for kind in subset.kinds]):
            run.outcomes[-1].status, run.release = "done", subset.name
            record_export(run, destination, format.name, subset.name)
            try:
                watch.require_unchanged()
                with watch.explaining_failure():
                    fields, files = format.write(export)
                run.stop_engines()  # The run that holds the lock may be waiting for these executors.
                last_commit.enter_context(run.locked())  # It also covers the job's row of `runs`.
                watch.require_unchanged()
                watch.require_no_opt_outs_but(subset.consent.withdrawn)
            except Outdated:
                with suppress(OSError):
                    destination.clear(format.files)
                raise
            check_claim()
            run.check_lock()
            destination.finish(manifest_head(subset, format.name) | fields, files)
            run.count(rows=sum(file["rows"] for file in files), files=len(files))
    return files


class _Spark:
    """The `Engine` of an export. It imports and starts Spark only if the format uses it."""

    def __init__(self, run: Run, subset: Subset) -> None:
        self.run, self.subset = run, subset

    def select(self, query: str, table: Table) -> list[Row]:
        from folkways.jobs.export.sharding import exportable

        rows = exportable(self.run.frames, self.subset, table)
        return [row.asDict() for row in self.run.frames.query(query, {table.name: rows}).collect()]

    def write_kind(self, format: ShardedFormat, contents: Contents, kind: str, to: Destination) -> list[Row]:
        from folkways.jobs.export.sharding import write_kind

        self.run.activity = f"export, {kind}s"
        return write_kind(self.run.frames, format, contents, kind, to)
