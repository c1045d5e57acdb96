"""Tells a job that covers the whole lake whether it can build on its last result."""

from folkways.lake.ledger import Entry, Ledger
from folkways.udfs.identity import fingerprint


def basis(ledger: Ledger, jobs: tuple[str, ...], method: str, before: Entry | None = None) -> dict[str, str]:
    """Details for the ledger: what a result rests on, which is a method, the takedowns and some jobs' batches."""
    stamps = [
        {batch: stamp for batch, stamp in ledger.stamps(job).items() if before is None or stamp < before.sequence}
        for job in jobs
    ]
    return {"basis": fingerprint(method, ledger.stamps("forget"), stamps)}


def added_batches(ledger: Ledger, jobs: tuple[str, ...], method: str, last: Entry | None) -> set[int] | None:
    """The batches that are new since the last finished work, or None if anything else in its `basis` has changed."""
    if last is None or last.work.details != basis(ledger, jobs, method, last):
        return None
    return batches_since(ledger, jobs, last)


def batches_since(ledger: Ledger, jobs: tuple[str, ...], last: Entry) -> set[int]:
    """The batches that one of the jobs has finished after an entry."""
    return {batch for job in jobs for batch, stamp in ledger.stamps(job).items() if stamp > last.sequence}
