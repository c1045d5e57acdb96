"""Lhotse's manifests of recordings and supervisions. They refer to the audio files, and copy no audio."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count, groupby
from typing import NamedTuple
from urllib.parse import unquote

import orjson

from folkways.exports.card import dataset_card
from folkways.exports.contents import Contents
from folkways.exports.destination import SPLIT_FOLDER, Destination, in_split
from folkways.exports.formats.base import Export
from folkways.exports.formats.recorded import RecordedFormat
from folkways.exports.transcripts import Transcript, Transcripts
from folkways.lake.conditions import matching
from folkways.sources.audio_files import AudioFile, AudioFiles
from folkways.sources.hosts import protocol_of
from folkways.sources.locations import is_web, local_path
from folkways.udfs.batches import Row

CUSTOM = ("item_id", "locale", "culture", "place", "transcribed_by", "method", "review", "licence", "credit", "repeats")
USAGE = """\
```python
from lhotse import CutSet, load_manifest

cuts = CutSet.from_manifests(
    recordings=load_manifest(f"{{FOLDER}}/{recordings}"),
    supervisions=load_manifest(f"{{FOLDER}}/{supervisions}"),
)
```

The manifests refer to the original files, whole and unchanged. **Personal data that is masked in the text can \
still be heard there.** A supervision's `masked` is true if it has such data, or touches a turn that does."""


class Layout(NamedTuple):
    """One recording as Lhotse has it."""

    recordings: list[Row]
    places: list[tuple[Row, int]]
    """For each track, its member of `recordings` and its channel there."""


class Lhotse(RecordedFormat):
    """A pair of manifests for each split, with a supervision for each turn."""

    name = "lhotse"
    files = rf"{SPLIT_FOLDER}(recordings|supervisions)_\w+\.jsonl\.gz|README\.md"

    def write_transcripts(self, export: Export, transcripts: Transcripts, audio: AudioFiles) -> list[Row]:
        """Every file is checked against its hash, since the times mean nothing in another."""
        files = []
        for group in transcripts.groups("split"):
            files += _write_split(export.destination, group["split"], transcripts.where(matching([group])), audio)
        return files

    def card(self, contents: Contents) -> str:
        """It warns that the audio is not masked."""
        split = next(split for split in contents.subset.splits if contents.count("split")[split,])
        usage = USAGE.format(**{part: _path(part, split) for part in ("recordings", "supervisions")})
        return dataset_card(contents, [], [usage], [])


def _write_split(to: Destination, split: str, transcripts: Iterable[Transcript], audio: AudioFiles) -> list[Row]:
    recordings_path, supervisions_path = _path("recordings", split), _path("supervisions", split)
    recordings = supervisions = 0
    with (
        to.create_gzipped(recordings_path) as recordings_file,
        to.create_gzipped(supervisions_path) as supervisions_file,
    ):
        for recording_id, same in groupby(transcripts, lambda one: one.dialogue["recording_id"]):
            dialogues = list(same)
            layout = _layout(recording_id, dialogues[0].tracks, audio)
            turns = [turn for dialogue in dialogues for turn in _supervisions(dialogue, layout)]
            # Lhotse joins lazy manifests only if both have the same order of recordings.
            turns.sort(key=lambda turn: turn["recording_id"])
            recordings_file.writelines(orjson.dumps(recording) + b"\n" for recording in layout.recordings)
            supervisions_file.writelines(orjson.dumps(turn) + b"\n" for turn in turns)
            recordings, supervisions = recordings + len(layout.recordings), supervisions + len(turns)
    return [to.describe(recordings_path, recordings), to.describe(supervisions_path, supervisions)]


def _layout(recording_id: str, tracks: list[Row], audio: AudioFiles) -> Layout:
    """Lhotse's recording has one rate and one length, so files that differ in these become recordings of their own."""
    from folkways.sources.clips import sound_of

    alike: dict[tuple[int, int], dict[AudioFile, int]] = defaultdict(dict)
    with sound_of(audio, tracks) as sound:
        for file, decoder in sound.decoders.items():
            alike[decoder.samplerate, decoder.frames][file] = decoder.channels
    recordings = []
    placed: dict[tuple[AudioFile, int], tuple[Row, int]] = {}
    for number, ((rate, frames), members) in enumerate(alike.items()):
        numbers = count()
        channels = {file: [next(numbers) for _ in range(width)] for file, width in members.items()}
        recording = {
            "id": recording_id if len(alike) == 1 else f"{recording_id}-{number:02d}",
            "sources": [_source(file) | {"channels": own} for file, own in channels.items()],
            "sampling_rate": rate,
            "num_samples": frames,
            "duration": frames / rate,
            "channel_ids": list(range(sum(members.values()))),
        }
        recordings.append(recording)
        placed |= {
            (file, index): (recording, channel) for file, own in channels.items() for index, channel in enumerate(own)
        }
    return Layout(recordings, [placed[AudioFile.of(track), track["channel"]] for track in tracks])


def _source(file: AudioFile) -> Row:
    if protocol_of(file.uri) == "file":
        return {"type": "file", "source": local_path(file.uri)}
    return {"type": "url", "source": file.address if is_web(file.uri) else unquote(file.address)}


def _supervisions(transcript: Transcript, layout: Layout) -> Iterator[Row]:
    dialogue = transcript.dialogue
    custom = {name: dialogue[name] for name in CUSTOM if dialogue[name] is not None}
    for turn in transcript.turns:
        recording, channel = layout.places[turn["track"] or 0]
        start, end = (min(round(turn[name], 3), recording["duration"]) for name in ("start_seconds", "end_seconds"))
        if end > start:  # Lhotse refuses an empty supervision.
            yield {
                "id": f"{dialogue['item_id']}-{turn['number']:05d}",
                "recording_id": recording["id"],
                "start": start,
                "duration": round(end - start, 8),
                "channel": recording["channel_ids"] if turn["track"] is None else channel,
                "text": turn["text"],
                "language": dialogue["language"],
                "speaker": turn["speaker"],
                "custom": custom | {"masked": turn["masked"]},
            }


def _path(part: str, split: str) -> str:
    return in_split(split, f"{part}_{split}.jsonl.gz")
