"""The `tag` job.

Its ledger entries are `tag` for a batch whose built-in signals it computed again, `tag:NAME` for a plug-in's batch, and
`tag` for the whole lake, which lists the active plug-ins once all their batches are done.
"""

import logging
from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from folkways.errors import UsageError
from folkways.jobs.ingest.memory import remember
from folkways.jobs.job import Job
from folkways.jobs.run import Run
from folkways.jobs.tag.fingerprints import built_in_fingerprints, pack_details, reads_no_change, signal_fingerprint
from folkways.jobs.tag.plug_ins import PlugIn, find_plug_ins, unknown_names
from folkways.lake import funnel
from folkways.lake.ledger import WHOLE_LAKE, Entry, Ledger, Work
from folkways.lake.schema import Table
from folkways.lake.signals import ActiveSignal, active_signals, as_details, signal_table, signal_tables
from folkways.lake.tables import DOCUMENTS
from folkways.udfs.identity import fingerprint
from folkways.udfs.selection.thresholds import BUILT_IN_BOUNDS, plug_in_bounds
from folkways.udfs.signals.builtin import BUILT_IN, needs_source
from folkways.udfs.signals.interface import Signal

log = logging.getLogger("folkways")


def document_stamps(ledger: Ledger) -> dict[int, str]:
    """For each ingested batch, a text that changes whenever `ingest` or `tag` rewrites its documents."""
    return {
        batch: f"{stamp}.{retag.sequence}" if (retag := ledger.entries.get((Tag.name, batch))) else str(stamp)
        for batch, stamp in ledger.stamps("ingest").items()
    }


class Tag(Job):
    """Brings every signal up to date with its declaration, without rereading the crawl."""

    name = "tag"
    reads = (DOCUMENTS,)

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self._earlier = dict(self.ledger.entries)

    def outputs(self) -> tuple[Table, ...]:
        """`documents`, and the plug-ins' tables."""
        return (DOCUMENTS, *signal_tables(self.lake).values())

    @cached_property
    def plug_ins(self) -> dict[str, tuple[PlugIn, Signal]]:
        """The enabled plug-ins, imported. `has_work` needs them, so `mine` on its own imports them too."""
        found = find_plug_ins(self.settings.signals, [signal.name for signal in active_signals(self.ledger)])
        return {plug_in.name: (plug_in, plug_in.load()) for plug_in in found}

    @cached_property
    def wanted(self) -> list[ActiveSignal]:
        """The plug-ins that will be active after this job."""
        signals = [signal for _, signal in self.plug_ins.values()]
        names = Counter(f"{signal.name}_{column.name}" for signal in signals for column in signal.columns)
        names.update({bound.column for bound in BUILT_IN_BOUNDS})
        if clashes := [name for name, count in names.items() if count > 1]:
            raise UsageError(f"Two signals' columns would both be called {clashes[0]}. Rename one signal or column.")
        ingest = self.settings.ingest
        return [ActiveSignal(s.name, signal_fingerprint(s, ingest), plug_in_bounds(s)) for s in signals]

    @cached_property
    def _built_in(self) -> dict[str, str]:
        """The fingerprints of the built-in signals that can be computed from stored text."""
        current = built_in_fingerprints(self.settings.ingest)
        return {signal.name: current[signal.name] for signal in BUILT_IN if not needs_source(signal)}

    @cached_property
    def _packs(self) -> dict[str, Any]:
        return pack_details(self.settings.ingest)

    @cached_property
    def _languages(self) -> dict[int, Counter[str]]:
        return funnel.items_by_batch(self.lake)

    def work(self) -> list[Work]:
        """The batches whose built-in signals are out of date, and every batch for each plug-in."""
        return [*self.built_in_work(), *self._plug_in_work(self.wanted)]

    def built_in_work(self) -> list[Work]:
        """The part of `work` that rewrites `documents`."""
        method, details = fingerprint(self._built_in), {"signals": self._built_in} | self._packs
        batches = (batch for batch in self.ledger.stamps("ingest") if self._outdated(batch, self.ledger.entries))
        return [Work(self.name, batch, settings=method, details=details) for batch in batches]

    def _plug_in_work(self, signals: list[ActiveSignal]) -> list[Work]:
        stamps = document_stamps(self.ledger)
        return [Work(s.job, batch, stamp, s.fingerprint) for s in signals for batch, stamp in stamps.items()]

    def _outdated(self, batch: int, entries: Mapping[tuple[str, int], Entry]) -> list[str]:
        entry = entries.get((self.name, batch)) or entries["ingest", batch]
        then = entry.work.details if entry.state == "done" else {}
        changed = [name for name, current in self._built_in.items() if then.get("signals", {}).get(name) != current]
        return [] if changed and reads_no_change(self._languages[batch], then, self._packs) else changed

    def is_behind(self) -> bool:
        """Whether it was interrupted, or its settings or documents changed since it finished. It imports no plug-in."""
        applied = entry.work.details["settings"] if (entry := self.ledger.done(self.name)) else {}
        missing = any(map(self.ledger.why_due, self._plug_in_work(active_signals(self.ledger))))
        return bool(self._since_finished()) or missing or self._given() != applied

    def has_work(self) -> bool:
        """Whether running it would change anything."""
        entry = self.ledger.done(self.name)
        return bool(self.due() or self._since_finished()) or entry is None or entry.work.details != self._summary()

    def failures(self) -> list[str]:
        """The errors since it last finished."""
        return [entry.work.details["error"] for entry in self._since_finished() if entry.state == "failed"]

    def _since_finished(self) -> list[Entry]:
        finished = entry.sequence if (entry := self.ledger.done(self.name)) else 0
        own = (entry for (job, _), entry in self.ledger.entries.items() if job.partition(":")[0] == self.name)
        return [entry for entry in own if entry.sequence > finished]

    def execute(self) -> None:
        """Built-in signals come first, since a plug-in may read them."""
        if not self.has_work():
            return
        self.run.outcomes[-1].status = "done"
        for name in sorted(unknown_names(self.settings.signals) - signal_tables(self.lake).keys()):
            log.warning("signals.%s is turned off, but there is no such signal. Check its spelling.", name)
        remember(self.run)
        for work in self.built_in_work():
            with self.run.attempt(work):
                self._retag(work.batch)
        super().execute()
        self.run.record("done", Work(self.name, WHOLE_LAKE, details=self._summary()))

    def _retag(self, batch: int) -> None:
        from folkways.jobs.tag.computing import retagged

        frames, names = self.run.frames, self._outdated(batch, self._earlier)
        frames.replace(DOCUMENTS, retagged(frames, batch, names, self.settings.ingest.language_model), batch)
        counted = funnel.tally(self.lake, "document", batch)
        self.run.tally("ingest", batch, counted)
        self.run.count(documents=sum(row["items"] for row in counted))

    def perform(self, work: Work) -> None:
        """Replaces one batch of a plug-in's table, which is made anew if its columns have changed."""
        from folkways.jobs.tag.computing import plug_in_rows

        plug_in, signal = self.plug_ins[work.job.partition(":")[2]]
        rows = plug_in_rows(self.run.frames, work.batch, plug_in, signal, self.settings.ingest.language_model)
        table, stored = signal_table(signal.name, signal.columns), signal_tables(self.lake).get(signal.name)
        if stored is None or stored.schema != table.schema:
            self.run.record("started", *(entry.work for entry in self.ledger.of(work.job, "done").values()))
            self.lake.create_table(table, replace=True)
        self.run.frames.replace(table, rows, work.batch)
        self.run.count(**{signal.name: self.lake.count(table, f"batch = {work.batch}")})

    def _given(self) -> dict[str, object]:
        return {name: spec.model_dump(mode="json") for name, spec in self.settings.signals.items()}

    def _summary(self) -> dict[str, object]:
        return {"settings": self._given(), "active": as_details(self.wanted)}
