"""Keeps the rows of files that were to be read again, and could not be opened. Every step can be repeated."""

import logging
from collections.abc import Mapping

from pyspark.sql import functions as F

from folkways.jobs.ingest.declarations import redeclared
from folkways.jobs.ingest.plan import Input, Plan, corrected
from folkways.jobs.run import Run
from folkways.lake.conditions import among
from folkways.lake.funnel import tally
from folkways.lake.system_tables import BATCHES
from folkways.lake.tables import DOCUMENTS
from folkways.sources.locations import without_query

log = logging.getLogger("folkways")


def keep_rows(run: Run, plan: Plan, batch: int, endings: Mapping[str, str]) -> set[str]:
    """Returns the files that keep the rows of an earlier batch. `endings` says why each file could not be opened.

    Their rows get the new declarations. The files go back to that batch, except a changed one that may yet be reached,
    which stays pending.
    """
    read = plan.read_before(batch)
    earlier = {uri: read[uri]["batch"] for uri in endings if uri in read and read[uri]["status"] != "failed"}
    if not earlier:
        return set()
    stored = {uri: plan.input(uri, number) for uri, number in earlier.items()}
    wanted = {uri: corrected(entry, plan.input(uri).declarations) for uri, entry in stored.items()}
    _correct(run, {uri: (old, wanted[uri]) for uri, old in stored.items() if old.declared != wanted[uri].declared})

    waiting = {uri for uri in earlier if endings[uri] == "unreachable" and stored[uri].file != plan.input(uri).file}
    rows = [wanted[uri].row(number) for uri, number in earlier.items()]
    run.write(BATCHES, rows + [plan.input(uri).row(batch) for uri in waiting], among("source_uri", earlier))
    log.warning(
        "%d files could not be opened to be read again, such as %s. They keep their rows.",
        len(earlier),
        without_query(min(earlier)),
    )
    return set(earlier)


def _correct(run: Run, changes: Mapping[str, tuple[Input, Input]]) -> None:
    """Rewrites the batches that hold these files' records, which are then mined and scored again."""
    frames = run.frames
    pairs = [(uri, old.declared, new.declared) for uri, (old, new) in changes.items()]
    files = frames.small(pairs, "source_uri string, before string, after string")
    holding = frames.read(DOCUMENTS).where(F.col("source_uri").isin(list(changes))).select("batch").distinct()
    for (batch,) in holding.collect() if changes else ():
        if entry := run.ledger.done("ingest", batch):
            run.record("retiring", entry.work)
            documents = frames.read(DOCUMENTS, batch).join(files, "source_uri", "left")
            frames.replace(DOCUMENTS, redeclared(run, documents), batch)
            run.tally("ingest", batch, tally(run.lake, "document", batch))
            run.record("done", entry.work)
