"""Plays the turns of a transcribed dialogue. The caller decides whether this person may see the dialogue."""

import logging
import threading
from functools import lru_cache
from io import BytesIO

from deltalake.exceptions import DeltaError
from flask import Response, abort, request, send_file

from folkways.conf.inputs import Limits
from folkways.errors import FolkwaysError
from folkways.lake.store import Lake
from folkways.lake.transcripts import may_be_heard, recording_of, track_of
from folkways.site.store import packed, unpacked
from folkways.sources.audio_files import AudioFile, AudioFiles, require_decoder
from folkways.sources.hosts import protocol_of
from folkways.sources.items import Storage
from folkways.udfs.batches import Row

MARGIN_SECONDS, LONGEST_SECONDS = 0.2, 30 * 60
CLIPS_KEPT, CUTS_AT_ONCE = 16, 2
UNPLAYABLE = 503
_FAILURES = (FolkwaysError, DeltaError, OSError)
log = logging.getLogger("folkways")


class Player:
    """Keeps the latest clips in memory, since a browser asks for each in several ranges. It writes none to disk."""

    def __init__(self, storage: Storage | None = None) -> None:
        self._files = AudioFiles(storage or {}, Limits(retries=1))
        self._cutting = threading.Semaphore(CUTS_AT_ONCE)
        self._clip = lru_cache(CLIPS_KEPT)(self._cut)
        self._trouble = ""

    def can_play(self, lake: Lake, item: Row) -> bool:
        """Whether the item's recording seems to be in place. It asks no server, which could hold up the page."""
        if not item.get("recording_id"):
            return False
        try:
            self._versions([track for track in _tracks(lake, item) if protocol_of(track["source_uri"]) == "file"])
        except _FAILURES as error:
            self._report(error)
            return False
        return True

    def play(self, lake: Lake, item: Row) -> Response:
        """The turns from the request's `first` to its `last`, or else all. One turn is heard on its speaker's track."""
        if not item.get("recording_id") or not (turns := _asked_turns(item)):
            abort(404)
        try:
            tracks = _tracks(lake, item)
            if len(turns) == 1 and (own := track_of(turns[0]["speaker"], tracks)) is not None:
                tracks = [tracks[own]]
            clip = self._clip(packed(tracks), _span(turns), self._versions(tracks))
        except _FAILURES as error:
            self._report(error)
            abort(UNPLAYABLE)
        return send_file(BytesIO(clip), "audio/mpeg", conditional=True)

    def _versions(self, tracks: list[Row]) -> tuple[str, ...]:
        """Each file's present version. Raises if a file or the decoder is missing."""
        require_decoder()
        return tuple(map(self._files.version, dict.fromkeys(map(AudioFile.of, tracks))))

    def _cut(self, packed_tracks: str, span: tuple[float, float], _versions: tuple[str, ...]) -> bytes:
        """The arguments are the key of the clip in memory, so a file that has changed is opened and hashed again."""
        from folkways.sources.clips import sound_of

        with self._cutting, sound_of(self._files, unpacked(packed_tracks)) as sound:
            return sound.mp3(span)

    def _report(self, error: Exception) -> None:
        if str(error) != self._trouble:
            log.warning("A recording cannot be played. %s", error)
        self._trouble = str(error)


def _asked_turns(item: Row) -> list[Row]:
    """A turn without times cannot be played, and is left out."""
    first, last = request.args.get("first", 0, type=int), request.args.get("last", type=int)
    turns = (item.get("turns") or [])[max(first, 0) : None if last is None else max(last + 1, 0)]
    return [turn for turn in turns if turn["end_seconds"] is not None]


def _span(turns: list[Row]) -> tuple[float, float]:
    start = max(min(turn["start_seconds"] for turn in turns) - MARGIN_SECONDS, 0)
    return start, min(max(turn["end_seconds"] for turn in turns) + MARGIN_SECONDS, start + LONGEST_SECONDS)


def _tracks(lake: Lake, item: Row) -> list[Row]:
    """Only what says where each track is, and whose it is."""
    if not (recording := recording_of(lake, item)) or not may_be_heard(recording):
        raise FolkwaysError(f"The lake no longer has the recording {item['recording_id']}, or its speakers' consent.")
    names = ("source_uri", "size", "sha256", "channel", "speaker", "speech_share")
    return [{name: track[name] for name in names} for track in recording["tracks"]]
