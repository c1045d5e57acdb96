"""The `ingest` job."""

import json
import logging
from functools import cached_property
from importlib.util import find_spec

from folkways.errors import FolkwaysError, InputError, UsageError
from folkways.inference.language_model import model_version
from folkways.jobs.failures import without_secrets
from folkways.jobs.ingest.choosing import RETRIED, choose, group
from folkways.jobs.ingest.contributions import contribution_batches, ingest_contributions, unread_contributions
from folkways.jobs.ingest.finding import find_inputs
from folkways.jobs.ingest.memory import remember, remembered, stored_languages
from folkways.jobs.ingest.plan import (
    CONTRIBUTION_BATCH,
    UNREAD,
    Input,
    Plan,
    bound_storage,
    finished_batches,
    last_batch,
)
from folkways.jobs.job import Job
from folkways.jobs.tag.fingerprints import built_in_fingerprints, pack_details
from folkways.jobs.transcribe.draft import kept_settings
from folkways.jobs.transcribe.job import Transcription
from folkways.jobs.transcribe.survey import Survey
from folkways.lake.ledger import Work
from folkways.lake.releases import read_takedowns
from folkways.lake.system_tables import BATCHES, SOURCES
from folkways.lake.tables import DOCUMENTS, QUARANTINE, ROBOTS, SIGHTINGS
from folkways.sources.items import POST_REASONS
from folkways.sources.locations import without_query
from folkways.sources.readers import readers_version
from folkways.udfs.batches import Row
from folkways.udfs.identity import files_fingerprint, fingerprint
from folkways.udfs.signals.builtin import BUILT_IN, needs_source

REVISION = 8
"""Raise it when the same record would be extracted differently. A signal has a version of its own."""
DATA_FILES = ("udfs/extract/html/**/*.yaml",)
RETRYING = {"retries", "retry_seconds"}
"""The limits that change no row."""
ACCEPTED = "ingest-accepted"
"""The ledger entry of a batch whose damage is within the limit. Later jobs read only such batches."""
EXCUSED = "ingest-excused"
"""The ledger entry that lists, by the fingerprints of their URIs, a batch's files whose failure was accepted before."""
log = logging.getLogger("folkways")


class Ingest(Job):
    """One pass over each new file."""

    name = "ingest"
    writes = (SOURCES, DOCUMENTS, QUARANTINE, SIGHTINGS, ROBOTS)

    @cached_property
    def signals(self) -> dict[str, str]:
        """The fingerprints of the built-in signals. The ledger keeps them for each batch, for `tag` to compare."""
        return built_in_fingerprints(self.settings.ingest)

    @cached_property
    def method(self) -> str:
        """A fingerprint of everything that only reading the files again could change."""
        settings = self.settings.ingest.model_dump(exclude={"language_model": True, "limits": RETRYING})
        from_source = [self.signals[signal.name] for signal in BUILT_IN if needs_source(signal)]
        return fingerprint(REVISION, settings, files_fingerprint(DATA_FILES), from_source)

    def work(self) -> list[Work]:
        """Unfinished batches only: a finished one stays as it is until `--reingest`."""
        planned, finished = range(1, last_batch(self.lake, self.ledger) + 1), finished_batches(self.ledger)
        unfinished = (batch for batch in planned if batch not in finished)
        details = {"signals": self.signals, "readers": readers_version()} | pack_details(self.settings.ingest)
        return [Work(self.name, batch, settings=self.method, details=details) for batch in unfinished]

    def is_settled(self) -> bool:
        """Whether every batch is finished and accepted, so that no later job sees half of one."""
        planned = set(range(1, last_batch(self.lake, self.ledger) + 1))
        return planned <= self.ledger.of(self.name, "done").keys() & self.ledger.of(ACCEPTED, "done").keys()

    def has_only_rules(self) -> bool:
        """Whether the lake has robots.txt files and no documents, so that later jobs have nothing to work on."""
        sources = Plan(self.lake).sources.values()
        return not any(row["documents"] for row in sources) and any(map(_rules_in, sources))

    def forecast(self) -> list[str]:
        """The files that would get a batch, and why."""
        stored_languages(self.run)
        plan = Plan(self.lake)
        survey = Survey(self.run, plan, find_inputs(self.run, plan))
        chosen = choose(self.run, plan, survey.inputs)
        sizes = {why: sum(entry.file.size for entry in inputs) / 1e6 for why, inputs in chosen.items()}
        files = [f"{len(inputs):,} files {why}, {sizes[why]:,.1f} MB" for why, inputs in chosen.items()]
        if survey.conversations and remembered(self.ledger).get("speech") not in (None, kept_settings(self.settings)):
            files.append(f"{len(survey.conversations):,} recordings under other speech settings")
        unread = unread_contributions(self.lake, self.ledger)
        return [*files, f"{len(unread):,} contributions new"] if unread else files

    def execute(self) -> None:
        """Plans new batches, reads what is unfinished, removes the rows that this replaces, and checks the damage."""
        if self.settings.ingest.extractor == "trafilatura" and not find_spec("trafilatura"):
            raise UsageError("ingest.extractor is trafilatura, which is not installed. Install folkways[trafilatura].")
        self.run.outcomes[-1].models = {"language": model_version(self.settings.ingest.language_model)}
        stored_languages(self.run)
        plan = self._retire()  # An interrupted run may have left replaced rows.
        self.prepare(plan)
        if self.run.reingest and (contributed := contribution_batches(self.ledger)):
            self.run.record("started", *(Work(self.name, batch) for batch in contributed))
        if self.due():
            super().execute()
            plan = self._retire()
        self._check_damage(plan)
        if unread_contributions(self.lake, self.ledger):  # Planned last, so that a run's dumps end in a batch of files.
            number = last_batch(self.lake, self.ledger) + 1
            self.run.record("done", Work(CONTRIBUTION_BATCH, number), Work(ACCEPTED, number))
            super().execute()
        self._report_leftovers(plan)

    def prepare(self, plan: Plan, only_recordings: bool = False) -> None:
        """Assigns files to new batches, and then screens and transcribes their recordings. It needs no Spark."""
        survey = Survey(self.run, plan, find_inputs(self.run, plan))
        if only_recordings and not survey.has_recordings:
            raise InputError("Neither the lake nor the input has recordings. Add --input with a folder of audio.")
        chosen = choose(self.run, plan, survey.inputs)
        inputs = [entry for entries in chosen.values() for entry in entries if entry.is_recorded or not only_recordings]
        if not inputs and not plan.assigned:
            raise InputError("The lake is empty, and no input was given. Add --input PATH.")
        transcription = Transcription(self.run, survey.conversations) if survey.has_recordings else None
        if transcription:
            stale = transcription.changing_files() - {entry.file.uri for entry in inputs} - set(plan.pending())
            inputs += map(plan.input, stale & plan.assigned.keys())
        batches = dict(enumerate(group(inputs, self.settings.reading), last_batch(self.lake, self.ledger) + 1))
        self._excuse(plan, chosen.get(RETRIED, []), batches)
        self.run.write(BATCHES, [entry.row(number) for number, batch in batches.items() for entry in batch])
        remember(self.run, stored_languages(self.run), kept_settings(self.settings) if transcription else None)
        if transcription:
            transcription.execute()

    def perform(self, work: Work) -> None:
        """Reads the files that still belong to the batch, or its contributions."""
        from folkways.jobs.ingest.batch import ingest_batch
        from folkways.jobs.ingest.worker import Reader

        languages = frozenset(stored_languages(self.run)) or None
        if work.batch in contribution_batches(self.ledger):
            ingest_contributions(self.run, work.batch, languages)
            return
        reader = Reader(self.settings.ingest, languages, read_takedowns(self.lake), bound_storage(self.run))
        ingest_batch(self.run, work.batch, self.work()[-1].batch, reader)

    def _excuse(self, plan: Plan, retried: list[Input], batches: dict[int, list[Input]]) -> None:
        """Nobody asked for these files to be tried again, so failing again must not stop the run."""
        accepted = self.ledger.of(ACCEPTED, "done")
        uris = {entry.file.uri for entry in retried if plan.sources[entry.file.uri]["batch"] in accepted}
        for number, batch in batches.items():
            if files := [fingerprint(entry.file.uri) for entry in batch if entry.file.uri in uris]:
                self.run.record("done", Work(EXCUSED, number, details={"files": files}))

    def _retire(self) -> Plan:
        """Removes the old rows of the files that have been read again, and returns the plan that results."""
        plan = Plan(self.lake)
        if not plan.replaced(finished_batches(self.ledger)) and not self.ledger.of(self.name, "retiring"):
            return plan
        from folkways.jobs.ingest.retire import retire

        self.run.outcomes[-1].status = "done"
        retire(self.run, plan)
        return Plan(self.lake)

    def _check_damage(self, plan: Plan) -> None:
        """Covers every batch not yet accepted, so that running again without a fix fails in the same way."""
        new = self.ledger.of(self.name, "done").keys() - self.ledger.of(ACCEPTED, "done").keys()
        expired = self._expired(new)  # No run could mend these, so they must not hold up their batches as damage does.
        sources = [row for uri, row in plan.sources.items() if row["batch"] in new and uri not in expired]
        excuses = self.ledger.of(EXCUSED, "done").items()
        excused = {file for batch, entry in excuses if batch in new for file in entry.work.details["files"]}
        sources = [row for row in sources if row["status"] != "failed" or fingerprint(row["source_uri"]) not in excused]
        damaged = sum(row["quarantined"] for row in sources)
        readable = sum(row["documents"] + row["repeats"] for row in sources)
        readable += sum(map(_rules_in, sources)) + sum(map(_posts_in, sources))
        unread = {batch: entry.work.details for batch, entry in self.ledger.of(UNREAD, "done").items()}
        lost = sum(_lost_bytes(row, unread.get(row["batch"], {})) for row in sources)
        shares = {
            "of the new records are damaged": damaged / max(damaged + readable, 1),
            "of the new bytes could not be read": lost / max(sum(row["size"] for row in sources), 1),
        }
        limit = self.settings.reading.max_damage
        for what, share in shares.items():
            if share > limit:
                worst = self.lake.select(
                    "select reason, min(split_part(source_uri, '?', 1) || ': ' || detail) as example, count(*) as n "
                    f"from quarantine where batch in ({', '.join(map(str, new))}) "
                    "group by 1 order by n desc, 1 limit 3",
                    QUARANTINE,
                )
                examples = "".join(f"\n  {row['n']:,} {row['reason']}, such as {row['example']}" for row in worst)
                raise InputError(
                    f"{share:.0%} {what}, and reading.max_damage allows {limit:.0%}:{without_secrets(examples)}\n"
                    "The table `quarantine` lists them all. Fix the files, or raise reading.max_damage to skip them."
                )
        if damaged:
            log.warning(
                "%s damaged records or files are in the table `quarantine`, each with its reason.", f"{damaged:,}"
            )
        self.run.record("done", *(Work(ACCEPTED, batch) for batch in sorted(new)))
        if expired:
            message = (
                f"The signed URLs of {len(expired)} files expired before they were read, such as "
                f"{without_query(min(expired))}. The rest is saved. Sign new ones, and give those in their place."
            )
            if self.settings.reading.on_unreachable == "fail":
                raise InputError(message)
            log.warning("%s", message)
        if not plan.pending() and not any(row["documents"] or _rules_in(row) for row in plan.sources.values()):
            raise InputError("The input holds no documents. The table `sources` says what each file held instead.")

    def _expired(self, batches: set[int]) -> set[str]:
        condition = f"reason = 'expired' and batch in ({', '.join(map(str, batches))})"
        return {row["source_uri"] for row in self.lake.rows(QUARANTINE, condition)} if batches else set()

    def _report_leftovers(self, plan: Plan) -> None:
        done = self.ledger.of(self.name, "done")
        files = (row for uri, row in plan.sources.items() if uri in plan.assigned)  # Contributions have no file.
        if older := [row for row in files if done[row["batch"]].work.settings != self.method]:
            log.warning(
                "%d files were read with other settings, models or packs. `tag` updates what it can from stored text. "
                "Their text, region and rights, and all records of datasets, stay as they are until --reingest.",
                len(older),
            )
        if pending := plan.pending():
            message = (
                f"{len(pending)} files could not be fetched and stay pending, such as {without_query(pending[0])}."
            )
            if self.settings.reading.on_unreachable == "fail":
                raise FolkwaysError(f"{message} The rest is saved. Run again, or set reading.on_unreachable=continue.")
            log.warning("%s", message)


def _rules_in(source: Row) -> int:
    return int(json.loads(source["ignored_reasons"]).get("robots", 0))


def _posts_in(source: Row) -> int:
    return sum(count for reason, count in json.loads(source["ignored_reasons"]).items() if reason in POST_REASONS)


def _lost_bytes(source: Row, unread: dict[str, int]) -> int:
    return int(source["size"]) if source["status"] == "failed" else unread.get(fingerprint(source["source_uri"]), 0)
