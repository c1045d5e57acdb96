"""Records what `decisions` was computed from, so that the next run can tell which batches have changed."""

from typing import NamedTuple

from folkways.jobs.mine import PICTURING
from folkways.jobs.run import Run
from folkways.lake.ledger import Ledger, Work
from folkways.lake.signals import active_signals
from folkways.udfs.identity import fingerprint

BASIS = "decide:basis"
"""The ledger's name for that record. Its details have two stamps for each batch: of its items, and of their signals."""


class Changes(NamedTuple):
    """The batches that differ from those that were decided."""

    added: set[int]
    redone: set[int]
    """Those that have the same items, with other scores, plug-in signals or contamination."""


def basis_of(run: Run, work: Work, rules: str) -> Work:
    """The basis on which `decide` does this work now. `rules` is a fingerprint of all that applies to every batch."""
    making = ["ingest", "tag", "mine", *([PICTURING] if run.settings.pictures.enabled else [])]
    marking = ["score", *(signal.job for signal in active_signals(run.ledger))]
    marking += ["decontaminate"] if run.settings.policy.benchmarks else []

    def stamp(jobs: list[str], batch: int) -> str:
        return " ".join(str(entry.sequence) for job in jobs if (entry := run.ledger.entries.get((job, batch))))

    batches = {str(batch): [stamp(making, batch), stamp(marking, batch)] for batch in run.ledger.stamps("ingest")}
    return Work(BASIS, inputs=_identity(work), settings=rules, details=batches)


def last_basis(ledger: Ledger) -> Work | None:
    """The basis of the stored decisions. After an attempt that did not finish, it is not known."""
    decided, basis = ledger.done("decide"), ledger.done(BASIS)
    return basis.work if decided and basis and basis.work.inputs == _identity(decided.work) else None


def changes_since(last: Work | None, now: Work) -> Changes | None:
    """None if any verdict can have changed: the rules differ, or an old batch's items may not be the same."""
    if last is None or last.settings != now.settings:
        return None
    if any(batch not in now.details or now.details[batch][0] != items for batch, (items, _) in last.details.items()):
        return None
    redone = {int(batch) for batch, stamps in last.details.items() if now.details[batch] != stamps}
    return Changes({int(batch) for batch in now.details.keys() - last.details.keys()}, redone)


def _identity(work: Work) -> str:
    return fingerprint(work.inputs, work.settings)
