"""Applies the thresholds to a recording's measures, and says what a participant can do about a fault."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pycountry

from folkways.conf.speech import SpeechSettings
from folkways.udfs.speech.tracks import Screened, voiced
from folkways.udfs.speech.transcript import Transcript

SILENT_DB = -60
"""A track with no speech is silent below this level."""
SURE = 0.5
"""If the manifest gives no language, the one that the model heard needs this probability."""
MURMUR_DB = 10
"""How much softer a listener may be, who says too little for bandwidth to be measured."""
ADVICE = {
    "silent": "There is no sound in {}. Check that the microphone is connected, chosen and not muted.",
    "no_speech": "There is sound but no speech in {}. Speak near the microphone, away from music and noise.",
    "clipped": "The voice in {} is distorted. Lower the recording level, or move the microphone further away.",
    "quiet": "The voice in {} is too quiet. Raise the recording level, or move the microphone closer.",
    "noisy": "There is too much noise in {}. Find a quieter place, or move the microphone closer.",
    "muffled": "The voice in {} is muffled. Uncover the microphone, and record at 16 kHz or more.",
    "leakage": "Another speaker is too loud in {}. Wear headphones, or sit further apart.",
}
AS_MONO = "If one microphone or recorder took everyone, save the recording as mono."


class Fault(NamedTuple):
    """`reason` is stable, and `advice` is for the people who made the recording."""

    reason: str
    advice: str


def screening_fault(
    screened: Sequence[Screened], settings: SpeechSettings, names: Sequence[str] | None = None
) -> Fault | None:
    """The reason is the first faulty track's, and the advice covers every track, so one more take can do.

    `names` are what the advice calls the tracks, such as `channel 2 of talk.wav`.
    """
    if names is None:
        names = [f"channel {number}" for number in range(1, len(screened) + 1)] if screened[1:] else ["the recording"]
    seconds, has_speech = max(track.seconds for track in screened), bool(voiced(screened))
    if seconds < settings.min_seconds:
        advice = f"The recording lasts {seconds:.1f} seconds. Record for at least {settings.min_seconds:g} seconds."
        return Fault("short_recording", advice)
    faulty: dict[str, list[str]] = {}
    for track, name in zip(screened, names, strict=True):
        is_skipped = track.copy_of is not None or (has_speech and settings.skip_silent_channels and not track.speech)
        if not is_skipped and (reason := _track_fault(track, settings)):
            faulty.setdefault(reason, []).append(name)
    if faulty:
        parts = [ADVICE[reason].format(" and ".join(named)) for reason, named in faulty.items()]
        may_be_mono = "leakage" in faulty or (has_speech and faulty.keys() & {"silent", "no_speech"})
        return Fault(next(iter(faulty)), " ".join([*parts, AS_MONO] if may_be_mono else parts))
    spoken = sum(span.end - span.start for track in screened for span in track.speech)
    if spoken < settings.min_speech_share * seconds:
        advice = f"Only {spoken / seconds:.0%} of the recording is speech. Cut out long silences and music."
        return Fault("little_speech", advice)
    return None


def _track_fault(track: Screened, settings: SpeechSettings) -> str | None:
    """A measure that is missing breaks no threshold."""
    found = {measure: math.nan if value is None else value for measure, value in track.measures.items()}
    if not track.speech:
        return "silent" if found["level_db"] < SILENT_DB else "no_speech"
    allowance = MURMUR_DB if track.measures["bandwidth_hz"] is None else 0
    broken = {
        "clipped": found["clipped_share"] > settings.max_clipped_share,
        "quiet": found["level_db"] + allowance < settings.min_level_db,
        "noisy": found["snr_db"] + allowance < settings.min_snr_db,
        "muffled": found["bandwidth_hz"] < settings.min_bandwidth_hz,
        "leakage": found["leakage_db"] > settings.max_leakage_db,
    }
    return next((reason for reason, is_broken in broken.items() if is_broken), None)


def transcript_fault(transcript: Transcript, relevance: float | None, settings: SpeechSettings) -> Fault | None:
    """The first fault. `relevance` comes from `prompt_relevance`."""
    heard, declared, score = _name(transcript.language), _name(transcript.declared), transcript.language_score
    if score is None:
        advice = f"The model can't transcribe {declared}. Keep the recording for a model or a person who can."
        return Fault("unsupported_language", advice)
    if declared and score < settings.min_language_score:
        advice = f"The recording sounds like {heard}, not {declared}. Speak {declared}, or correct the manifest."
        return Fault("wrong_language", advice)
    if not declared and score < SURE:
        return Fault("unknown_language", "The model can't tell which language is spoken. Give it in the manifest.")
    if not transcript.turns or transcript.fluency < settings.min_fluency:
        advice = "Much of the speech could not be made out. Speak clearly and near the microphone, one at a time."
        return Fault("garbled", advice)
    if relevance is not None and relevance < settings.min_relevance:
        return Fault("off_prompt", "The conversation is not about its prompt. Talk about it, or correct the manifest.")
    return None


def _name(code: str | None) -> str | None:
    language = pycountry.languages.get(alpha_3=code) if code else None
    return str(language.name).partition(" (")[0] if language else code
