"""Reads a release's transcribed dialogues for the audio formats, with each turn's track and what is masked."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter

from folkways.exports.subset import COUNTED_BY, Subset, in_release
from folkways.lake.conditions import among, id_ranges
from folkways.lake.recordings import RECORDINGS
from folkways.lake.store import Lake
from folkways.lake.tables import CURATED, DIALOGUES
from folkways.lake.transcripts import may_be_heard, track_of
from folkways.udfs.batches import Row
from folkways.udfs.identity import content_id
from folkways.udfs.speech.transcript import Transcript as Heard
from folkways.udfs.text.masking.outgoing import outgoing

RELEASED = CURATED["dialogue"]
DIALOGUES_AT_ONCE = 500
MARGIN_SECONDS = 0.2
"""A turn's times are estimates, so a masked turn counts as this much longer at each end."""
_MASKED = re.compile(r"<[A-Z]+>|speaker_\d")
"""A placeholder, or the pseudonym that stands for a speaker's name."""
_HEARD = TypeAdapter(Heard)


@dataclass(frozen=True)
class Transcript:
    """A released dialogue and its recording."""

    dialogue: Row
    """Its curated row, with the recording's `place` and `prompt`, as others may see it."""
    tracks: list[Row]
    turns: list[Row]
    """In order of time. Each has its `number`, `track`, hashed `speaker`, `text`, times and `masked`."""
    masked: list[tuple[float, float]]
    """The spans of the recording in which personal data can be heard."""


class Transcripts:
    """The subset's transcripts. It counts those that it has yielded, for the card."""

    def __init__(self, lake: Lake, subset: Subset) -> None:
        self._lake, self._withdrawn = lake, subset.consent.withdrawn
        self._chosen = f"{in_release(subset)} and recording_id is not null"
        self._totals: dict[tuple[object, ...], Counter[str]] = {}
        self.without_recording = 0
        """How many were left out because the lake no longer has their recording, or its speakers' consent."""

    def groups(self, *columns: str) -> list[Row]:
        """The distinct combinations of these columns' values, sorted."""
        names = ", ".join(columns)
        query = f"select distinct {names} from {RELEASED.name} where {self._chosen} order by {names}"
        return self._lake.select(query, RELEASED)

    def where(self, condition: str) -> Iterator[Transcript]:
        """The transcripts that meet an SQL condition, in order of `recording_id`."""
        chosen = f"{self._chosen} and {condition}"
        for ids in id_ranges(self._lake.count(RELEASED, chosen), DIALOGUES_AT_ONCE):
            rows = self._lake.rows(
                RELEASED, f"{chosen} and {ids.format('recording_id')} order by recording_id, item_id"
            )
            rows = [row for row in rows if row["doc_id"] not in self._withdrawn]
            found = self._lake.rows(RECORDINGS, among("recording_id", (row["recording_id"] for row in rows)))
            recordings = {row["recording_id"]: row for row in found if may_be_heard(row)}
            originals = self._originals(rows)
            for row in rows:
                if not (recording := recordings.get(row["recording_id"])):
                    self.without_recording += 1
                    continue
                dialogue = outgoing(row | {name: recording[name] for name in ("place", "prompt")})
                totals = self._totals.setdefault(tuple(dialogue[name] for name in COUNTED_BY), Counter())
                totals.update(rows=1, words=row["words"] or 0, repeats=row["repeats"] or 1)
                original = originals.get((row["page_id"], _times(row))) or dialogue["turns"]
                yield transcript(dialogue, original, recording)

    @property
    def counts(self) -> list[Row]:
        """As `count_rows` gives them."""
        return [
            dict(zip(COUNTED_BY, key, strict=True)) | {"kind": "dialogue"} | dict(totals)
            for key, totals in self._totals.items()
        ]

    def _originals(self, rows: list[Row]) -> dict[tuple[str, object], list[Row]]:
        """The turns that the model wrote, for the rows that are corrections. A correction keeps their times."""
        if not (pages := {row["page_id"] for row in rows if row["parent_id"]}):
            return {}
        query = f"select doc_id, turns, method, labels from dialogues where {among('doc_id', pages)} order by item_id"
        return {(row["doc_id"], _times(row)): outgoing(row)["turns"] for row in self._lake.select(query, DIALOGUES)}


def transcript(dialogue: Row, original: Sequence[Row], recording: Row) -> Transcript:
    """A reviewer may have renamed a speaker or deleted a placeholder, so the `original` turns count too."""
    turns: list[Row] = []
    tracks, masked = recording["tracks"], _masked_spans([*dialogue["turns"], *original], recording)
    for number, (turn, first) in enumerate(zip(dialogue["turns"], original, strict=True)):
        owned = (track_of(each["speaker"], tracks) for each in (turn, first))
        track = next((found for found in owned if found is not None), None)
        speaker = None if track is None else tracks[track]["speaker_id"]
        speaker = speaker or (turn["speaker"] and content_id(dialogue["recording_id"], turn["speaker"]))
        said = {name: turn[name] for name in ("text", "start_seconds", "end_seconds")}
        turns.append(said | {"number": number, "track": 0 if len(tracks) == 1 else track, "speaker": speaker})
    for turn in turns:  # A voice leaks into the other channels.
        turn["masked"] = any(start < turn["end_seconds"] and turn["start_seconds"] < end for start, end in masked)
    return Transcript(dialogue, tracks, sorted(turns, key=lambda turn: turn["start_seconds"]), masked)


def _masked_spans(turns: Sequence[Row], recording: Row) -> list[tuple[float, float]]:
    """The recording's whole transcript counts too, as a long one gives several dialogues, whose ends can overlap."""
    whole = _HEARD.validate_json(recording["transcript"]).turns if recording.get("transcript") else ()
    spoken = [(turn.text, turn.start, turn.end) for turn in whole]
    spoken += [(turn["text"], turn["start_seconds"], turn["end_seconds"]) for turn in turns]
    spans = {(start - MARGIN_SECONDS, end + MARGIN_SECONDS) for text, start, end in spoken if _MASKED.search(text)}
    return sorted(spans)


def _times(dialogue: Row) -> tuple[tuple[float, float], ...]:
    return tuple((turn["start_seconds"], turn["end_seconds"]) for turn in dialogue["turns"])
