"""Records what `decisions` was computed from, so that the next run can tell which batches have changed."""

from typing import NamedTuple

from folkways.jobs.increments import added_batches, basis, batches_since
from folkways.jobs.mine import PICTURING
from folkways.jobs.run import Run
from folkways.lake.ledger import Entry, Ledger, Work
from folkways.lake.signals import active_signals
from folkways.udfs.identity import fingerprint

BASIS = "decide:basis"
"""The ledger's name for that record. Every command reads the whole ledger, so it lists no batches."""


class Changes(NamedTuple):
    """The batches that differ from those that were decided."""

    added: set[int]
    redone: set[int]
    """Those that have the same items, with other scores, plug-in signals or contamination."""


def basis_of(run: Run, work: Work, rules: str) -> Work:
    """The basis on which `decide` does this work now. `rules` is a fingerprint of all that applies to every batch."""
    method = fingerprint(rules, _marking(run))
    return Work(BASIS, inputs=_identity(work), settings=method, details=basis(run.ledger, _making(run), method))


def last_basis(ledger: Ledger) -> Entry | None:
    """The basis of the stored decisions. After an attempt that did not finish, it is not known."""
    decided, last = ledger.done("decide"), ledger.done(BASIS)
    return last if decided and last and last.work.inputs == _identity(decided.work) else None


def changes_since(run: Run, last: Entry | None, now: Work) -> Changes | None:
    """None if any verdict can have changed: the rules differ, or an old batch's items may not be the same."""
    if last is None or (added := added_batches(run.ledger, _making(run), now.settings, last)) is None:
        return None
    return Changes(added, batches_since(run.ledger, _marking(run), last) - added)


def _making(run: Run) -> tuple[str, ...]:
    """The jobs that write a batch's items. `mine` always follows when `tag` rewrites them."""
    return ("ingest", "mine", *([PICTURING] if run.settings.pictures.enabled else []))


def _marking(run: Run) -> tuple[str, ...]:
    """The jobs that write what else the policy reads about those items."""
    plug_ins = (signal.job for signal in active_signals(run.ledger))
    return ("score", *plug_ins, *(["decontaminate"] if run.settings.policy.benchmarks else []))


def _identity(work: Work) -> str:
    return fingerprint(work.inputs, work.settings)
