"""A Hugging Face audio dataset: Parquet shards in which each row is a clip, with its audio and its turns."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

import pyarrow as pa
import pyarrow.parquet as pq

from folkways.conf.export import ExportSettings
from folkways.exports.card import dataset_card, meanings_table
from folkways.exports.contents import Contents
from folkways.exports.destination import SPLIT_FOLDER
from folkways.exports.formats.base import Export
from folkways.exports.formats.recorded import RecordedFormat
from folkways.exports.formats.sharded import SHARD, shard_path
from folkways.exports.hub_configs import hub_configs, load_dataset_example
from folkways.exports.transcripts import RELEASED, Transcript, Transcripts
from folkways.lake.conditions import matching
from folkways.lake.recordings import RECORDINGS
from folkways.sources.audio_files import AudioFiles
from folkways.udfs.batches import Row
from folkways.udfs.columns import BYTES, FLAG, INT, TEXT, Column, listing

SHARD_BYTES, GROUP_BYTES = 500_000_000, 16_000_000
STRETCH = 10
"""Turns that overlap stay in one clip, until it is this many times as long as `export.clip_seconds`."""
SECONDS = pa.float64()
INHERITED = (
    *RELEASED.pick("item_id recording_id split language locale culture"),
    *RECORDINGS.pick("place prompt"),
    *RELEASED.pick("transcribed_by method review licence credit repeats"),
)
COLUMNS = (
    Column("id", TEXT, "The dialogue's `item_id`, and the clip's number within it."),
    Column("audio", pa.struct([("bytes", BYTES), ("path", TEXT)]), "The clip, with a channel for each track."),
    Column("text", TEXT, "Its words, with a line for each turn."),
    Column(
        "turns",
        listing(speaker=TEXT, channel=INT, start_seconds=SECONDS, end_seconds=SECONDS, text=TEXT, masked=FLAG),
        "Times count from the clip's start. `speaker` is a hash. `masked` is true if personal data was masked in the "
        "turn's text, or in that of a turn that it touches.",
    ),
    Column("offset_seconds", SECONDS, "Where the clip starts in its recording."),
    Column("seconds", SECONDS, "Its length."),
    *INHERITED,
)
SCHEMA = pa.schema(
    [(column.name, column.type) for column in COLUMNS],
    {"huggingface": json.dumps({"info": {"features": {"audio": {"_type": "Audio"}}}})},
)


class HubAudio(RecordedFormat):
    """Shards by language and split, as in the `parquet` format."""

    name = "hf-audio"
    files = rf"{SPLIT_FOLDER}clips/{SHARD}\.parquet|README\.md"

    def write_transcripts(self, export: Export, transcripts: Transcripts, audio: AudioFiles) -> list[Row]:
        """Each file's entry also has its `seconds` of audio."""
        files, settings = [], export.settings.export
        for group in transcripts.groups("split", "language"):
            rows = (row for each in transcripts.where(matching([group])) for row in _clip_rows(each, audio, settings))
            for number, first in enumerate(rows):  # Each shard takes the rest of its rows from the same iterator.
                name = _path("dialogue", f"{group['language']}/{group['split']}/{number:05d}")
                files.append(_write_shard(export, name, chain([first], rows)))
        return files

    def card(self, contents: Contents) -> str:
        """It says what became of the audio of masked turns."""
        configs = hub_configs(contents, _path)
        masked = (
            "The audio of a turn in which personal data was masked is replaced by silence, on every channel."
            if contents.settings.silence_masked
            else "**Personal data that is masked in the text can still be heard in the audio.**"
        )
        usage = [*load_dataset_example(configs), f"Each row is a clip of one dialogue, cut between turns. {masked}"]
        return dataset_card(contents, configs, usage, [meanings_table({column.name: column for column in COLUMNS})])


def clips_of(turns: Sequence[Row], seconds: float) -> list[list[Row]]:
    """Packs turns, in order of their starts, into clips of at most `seconds`. Turns that overlap stay together."""
    runs: list[list[Row]] = []
    for turn in turns:
        if runs and turn["start_seconds"] < _span(runs[-1])[1] and _length([*runs[-1], turn]) <= STRETCH * seconds:
            runs[-1].append(turn)
        else:
            runs.append([turn])
    clips: list[list[Row]] = []
    for run in runs:
        if clips and _length(clips[-1] + run) <= seconds:
            clips[-1] += run
        else:
            clips.append(run)
    return clips


def _span(turns: Sequence[Row]) -> tuple[float, float]:
    return turns[0]["start_seconds"], max(turn["end_seconds"] for turn in turns)


def _length(turns: Sequence[Row]) -> float:
    start, end = _span(turns)
    return end - start


def _clip_rows(transcript: Transcript, audio: AudioFiles, settings: ExportSettings) -> Iterator[Row]:
    from folkways.sources.clips import sound_of

    inherited = {column.name: transcript.dialogue[column.name] for column in INHERITED}
    with sound_of(audio, transcript.tracks) as sound:
        for number, turns in enumerate(clips_of(transcript.turns, settings.clip_seconds)):
            key, (start, end) = f"{inherited['item_id']}-{number:04d}", _span(turns)
            encoded = sound.lossless((start, end), transcript.masked if settings.silence_masked else ())
            times = (
                {name: round(turn[name] - start, 3) for name in ("start_seconds", "end_seconds")} for turn in turns
            )
            yield inherited | {
                "id": key,
                "audio": {"bytes": encoded, "path": f"{key}.{sound.lossless_suffix}"},
                "text": "\n".join(turn["text"] for turn in turns),
                "turns": [turn | own | {"channel": turn["track"]} for turn, own in zip(turns, times, strict=True)],
                "offset_seconds": round(start, 3),
                "seconds": round(end - start, 3),
            }


def _write_shard(export: Export, name: str, rows: Iterable[Row]) -> Row:
    """Takes rows until the shard is full, and leaves the rest."""
    held: list[Row] = []
    written, size, flushed, seconds = 0, 0, 0, 0.0
    with (
        export.destination.create(name) as file,
        pq.ParquetWriter(file, SCHEMA, compression="zstd", use_dictionary=False) as writer,
    ):
        for row in rows:
            if size - flushed >= GROUP_BYTES:
                writer.write_table(pa.Table.from_pylist(held, SCHEMA))
                held, flushed = [], size
            held.append(row)
            written, size, seconds = written + 1, size + len(row["audio"]["bytes"]), seconds + row["seconds"]
            if size >= SHARD_BYTES or written == export.settings.export.shard_rows:
                break
        writer.write_table(pa.Table.from_pylist(held, SCHEMA))
    return export.destination.describe(name, written) | {"seconds": round(seconds, 3)}


def _path(_kind: str, shard: str) -> str:
    return shard_path("clips", shard) + ".parquet"
