"""Brings the table `recordings` up to date. `ingest` does this before it reads, and `transcribe` does it alone."""

import logging
import time
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from folkways.jobs.engines.ray_cluster import ray_session
from folkways.jobs.failures import without_secrets
from folkways.jobs.forget.recordings import ERASED_COLUMNS, restore_consent, withdraw_consent
from folkways.jobs.ingest.plan import bound_storage
from folkways.jobs.run import Run
from folkways.jobs.transcribe.catalogue import Catalogue
from folkways.jobs.transcribe.consent import STORED
from folkways.jobs.transcribe.conversations import Conversation
from folkways.jobs.transcribe.draft import WITHOUT_CONSENT, Draft, row_fingerprint
from folkways.jobs.transcribe.files import Opener, name_of, require_extra
from folkways.jobs.transcribe.manifest import Consent
from folkways.jobs.transcribe.report import warn_of_held
from folkways.lake.conditions import among
from folkways.lake.recordings import FORGOTTEN, NO_CONSENT, RECORDINGS
from folkways.lake.releases import read_takedowns
from folkways.lake.tables import PLACEMENTS
from folkways.udfs.batches import Row
from folkways.udfs.text.plurals import counted

ROWS_AT_ONCE, COMMIT_SECONDS = 200, 60
"""A crash loses at most this long of finished work."""
log = logging.getLogger("folkways")


class Transcription:
    """The constructor hashes the new files and finds what is due. Only `execute` changes the lake."""

    def __init__(self, run: Run, conversations: Sequence[Conversation]) -> None:
        self.run, self.lake, self.settings = run, run.lake, run.settings
        run.activity = f"{run.outcomes[-1].job}, hashing recordings"
        self._opener = Opener(run.settings.ingest.limits, bound_storage(run))
        self._catalogue = catalogue = Catalogue(run.lake, conversations, self._opener)
        finished = {key: (row["fingerprints"] or {}).get("row") for key, row in catalogue.stored.items()}
        self._due = {
            key: recording
            for key, recording in catalogue.recordings.items()
            if finished.get(key) != row_fingerprint(recording, run.settings, catalogue.secret)
        }
        self._waiting: dict[str, str] = {}
        """The step that each unfinished recording needs next."""

    def changing_files(self) -> set[str]:
        """The files whose documents must be made again."""
        return {file["source_uri"] for recording in self._due.values() for file in recording.files}

    def execute(self) -> None:
        """Consent comes first, so that no failure of a model can hold up a withdrawal."""
        catalogue, stored = self._catalogue, self._catalogue.stored
        found = {key: one.consent for key, one in catalogue.recordings.items()}
        others = {key: catalogue.consents.of_other(row) for key, row in stored.items() if key not in found}
        consents = found | others
        refused = [
            key for key, row in stored.items() if consents[key] is Consent.REFUSED and row["consent"] is not False
        ]
        withdraw_consent(self.run, refused)
        restore_consent(self.run, [key for key in self._due if found[key] is Consent.GIVEN and key in stored])
        self._update_others(others)
        self._commit((draft, None) for draft in self._drafts(self._due))
        if refused:
            self.lake.vacuum(RECORDINGS)
        if erased := sum(bool(stored[key]["transcribed_by"]) for key in refused):
            log.warning("Erasing the transcripts of %s, whose consent is withdrawn.", counted(erased, "recording"))
        warn_of_held(self.lake)
        if unstated := sum(found[key] is Consent.UNSTATED and key not in stored for key in self._due):
            log.warning("No manifest states the consent for %d new recordings. Make sure that you have it.", unstated)
        if self._waiting:
            require_extra()
            with ray_session(self.settings.ray):
                self._listen()
        if self._due:
            self.run.outcomes[-1].status = "done"
            self.run.count(recordings=len(self._due))

    def _listen(self) -> None:
        from folkways.jobs.transcribe.pool import screen_all, transcribe_all

        if keys := [key for key, step in self._waiting.items() if step == "screening"]:
            self._commit(screen_all(self._drafts(keys), self._opener), "screened", len(keys))
        if steps := {key: step for key, step in self._waiting.items() if step != "screening"}:
            models = {"whisper"} if "transcript" in steps.values() else set()
            models |= {"encoder"} if any(self._due[key].conversation.prompt for key in steps) else set()
            results = transcribe_all(self._drafts(steps), len(steps), models, self._opener, self.settings)
            self._commit(results, "checked", len(steps))
            finished = [step for key, step in steps.items() if key not in self._waiting]
            self.run.count(transcribed=finished.count("transcript"))

    def _update_others(self, consents: dict[str, Consent]) -> None:
        """A recording that no conversation has now keeps its row, since a release may hold it."""
        changes = {}
        for key, consent in consents.items():
            row, files = self._catalogue.stored[key], self._catalogue.files_left(key)
            change = _with_consent(row, consent)
            if change or files != (row["files"] or []):
                unfinished = (row["fingerprints"] or {}) | {"row": None}
                changes[key] = change | {"files": files, "superseded": not files, "fingerprints": unfinished}
        for keys in _chunks(changes):
            rows = self.lake.rows(RECORDINGS, named := among("recording_id", keys))
            self.run.write(RECORDINGS, [row | changes[row["recording_id"]] for row in rows], named)

    def _drafts(self, wanted: Iterable[str]) -> Iterator[Draft]:
        for keys in _chunks(wanted):
            stored = {row["recording_id"]: row for row in self.lake.rows(RECORDINGS, among("recording_id", keys))}
            yield from (Draft(self._due[key], stored.get(key, {}), self.settings) for key in keys)

    def _commit(self, results: Iterable[tuple[Draft, str | None]], verb: str = "listed", total: int = 0) -> None:
        rows: dict[str, Row] = {}
        takedowns, last = read_takedowns(self.lake), time.monotonic()

        def flush() -> None:
            if rows:
                self.run.write(RECORDINGS, list(rows.values()), among("recording_id", rows))
                rows.clear()

        try:
            for number, (draft, failure) in enumerate(results, 1):
                key = draft.recording.id
                self.run.activity = f"recordings, {number} of {total or len(self._due)} {verb}"
                if failure:
                    name = name_of(draft.recording.channels[0].entry.file.uri)
                    log.warning("The recording of %s could not be read: %s", name, without_secrets(failure))
                rows[key] = draft.row(self._catalogue.secret, takedowns, key in self._published)
                self._waiting.pop(key, None)
                if isinstance(step := draft.verdict(), str):
                    self._waiting[key] = step
                if draft.model and rows[key]["transcript"]:
                    self.run.outcomes[-1].models["speech"] = draft.model
                if len(rows) >= ROWS_AT_ONCE or time.monotonic() - last > COMMIT_SECONDS:
                    flush()
                    last = time.monotonic()
        finally:
            flush()

    @cached_property
    def _published(self) -> set[str]:
        query = "select distinct site from placements where site in (select recording_id from recordings)"
        return {row["site"] for row in self.lake.select(query, PLACEMENTS, RECORDINGS)}


def _with_consent(row: Row, consent: Consent) -> Row:
    """The columns that change. A row without a transcript has nothing to hold back."""
    fault = WITHOUT_CONSENT.get(consent)
    change: Row = {"consent": STORED.get(consent)}
    if row["fault"] != FORGOTTEN:
        change |= {"fault": fault and fault.reason, "advice": fault and fault.advice}
    if consent is Consent.REFUSED:
        return {} if row["consent"] is False else change | dict.fromkeys(ERASED_COLUMNS)
    return change if row["transcribed_by"] and bool(fault) != (row["fault"] == NO_CONSENT) else {}


def _chunks(keys: Iterable[str]) -> list[list[str]]:
    listed = list(keys)
    return [listed[start : start + ROWS_AT_ONCE] for start in range(0, len(listed), ROWS_AT_ONCE)]
