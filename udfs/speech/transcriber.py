"""Turns the speech that screening found into timed turns, on one device, without Ray or Spark."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from statistics import fmean

import numpy as np
import torch

from folkways.conf.codes import UNKNOWN
from folkways.conf.speech import SpeechSettings
from folkways.udfs.scoring.devices import choose_device
from folkways.udfs.scoring.model_files import revision_of
from folkways.udfs.speech.languages import score_with_relatives, token_language
from folkways.udfs.speech.readings import Reading
from folkways.udfs.speech.tracks import RATE, Samples, Screened, Track, voiced
from folkways.udfs.speech.transcript import TimedTurn, Transcript
from folkways.udfs.speech.utterances import Clip, Utterance, clips, halves, utterances
from folkways.udfs.speech.whisper import Whisper
from folkways.udfs.speech.windows import WINDOW, packed, share_out

BATCH_SIZES = {"cpu": 4, "cuda": 16}
SHORTEST_HALVED = 6 * RATE
"""A clip of this many samples that loops or runs out of room is read again in halves."""
LANGUAGE_SECONDS = 59.0
"""The most speech that the language is detected from, which fits two windows."""


class Transcriber:
    """Loads the model once, for any number of recordings."""

    def __init__(self, settings: SpeechSettings, folder: Path, threads: int | None = None) -> None:
        if threads:
            torch.set_num_threads(threads)
        self._whisper = Whisper(folder, choose_device(settings.device, "speech.device"))
        self._transcribe_as = settings.transcribe_as
        self._batch_size = settings.batch_size or BATCH_SIZES[self._whisper.device.type]
        self._silence: dict[str, str] = {}
        self.model = f"{settings.model}@{revision_of(settings.model, folder)[:12]}"

    def transcribe(self, tracks: Sequence[Track], screened: Sequence[Screened], language: str | None) -> Transcript:
        """`language` is the manifest's. If the model lacks it there are no turns, since they would be in another."""
        declared = None if language == UNKNOWN else language
        token = declared and token_language(declared, self._whisper.languages, self._transcribe_as)
        if declared and not token:
            return Transcript((), UNKNOWN, declared, None, 0)
        if not (spoken := utterances(screened)):
            return Transcript((), UNKNOWN, declared, 1, 0)
        probabilities = self._identify(tracks, spoken)
        heard = max(probabilities, key=probabilities.__getitem__)
        turns, fluent, has_speakers = [], 0.0, len(voiced(screened)) > 1
        for utterance, readings in self._readings(clips(tracks, spoken), token or heard):
            fluent += utterance.seconds * fmean(bool(each.text) and each.is_confident for each in readings)
            if text := " ".join(each.text for each in readings).strip():
                track = utterance.track if has_speakers else None
                turns.append(TimedTurn(track, text, utterance.spans[0].start, utterance.spans[-1].end))
        turns.sort(key=lambda turn: turn.start)
        score = score_with_relatives(token or heard, probabilities)
        fluency = fluent / sum(utterance.seconds for utterance in spoken)
        return Transcript(tuple(turns), heard, declared, round(score, 4), round(fluency, 4))

    def _identify(self, tracks: Sequence[Track], spoken: Sequence[Utterance]) -> dict[str, float]:
        """Listens to the longest utterances, which are the least likely to be a greeting or a borrowed word."""
        chosen, room = [], LANGUAGE_SECONDS
        for utterance in sorted(spoken, key=lambda each: -each.seconds):
            if utterance.seconds <= room:
                chosen.append(utterance)
                room -= utterance.seconds
        sound = np.concatenate([clip.sound for clip in clips(tracks, sorted(chosen))])
        found = [self._whisper.identify(part) for part in np.array_split(sound, math.ceil(len(sound) / WINDOW))]
        return {language: fmean(each[language] for each in found) for language in found[0]}

    def _readings(self, waiting: Iterator[Clip], language: str) -> Iterator[tuple[Utterance, list[Reading]]]:
        """Reads packed windows, and then each clip alone whose part of them is in any doubt."""
        windows = packed(waiting)
        while batch := list(islice(windows, self._batch_size)):
            doubtful = []
            readings = self._read([window.sound for window in batch], language, timed=True)
            for window, reading in zip(batch, readings, strict=True):
                for clip, share in zip(window.clips, share_out(window.places, reading), strict=True):
                    if share is not None and share.is_confident:
                        yield clip.utterance, [share]
                    else:
                        doubtful.append((clip, share is not None and not share.segments))
            readings = self._read([clip.sound for clip, _ in doubtful], language)
            for (clip, was_passed_over), reading in zip(doubtful, readings, strict=True):
                if not reading.is_whole and len(clip.sound) >= SHORTEST_HALVED:
                    yield clip.utterance, self._read(halves(clip.sound), language)
                elif not was_passed_over or self._is_heard(reading, language):
                    yield clip.utterance, [reading]

    def _is_heard(self, reading: Reading, language: str) -> bool:
        """Made to read a cough, Whisper guesses, or writes what it writes for silence, such as "Thank you"."""
        if reading.is_confident and language not in self._silence:
            [silence] = self._read([np.zeros(RATE, np.float32)], language)
            self._silence[language] = _letters(silence)
        return reading.is_confident and _letters(reading) != self._silence[language]

    def _read(self, sounds: Sequence[Samples], language: str, *, timed: bool = False) -> list[Reading]:
        readings: list[Reading] = []
        while batch := sounds[len(readings) :][: self._batch_size]:
            try:
                readings += self._whisper.read(batch, language, timed=timed)
            except torch.OutOfMemoryError:
                if len(batch) == 1:
                    raise
                self._batch_size = len(batch) // 2
        return readings


def _letters(reading: Reading) -> str:
    return "".join(filter(str.isalnum, "".join(segment.text for segment in reading.segments))).casefold()
