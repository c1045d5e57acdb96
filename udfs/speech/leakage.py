"""Tells a track's own speaker from the others whom its microphone picks up, by comparing levels frame by frame.

Levels are taken relative to each track's loudest speech, so the microphones' gains do not matter.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.ndimage import maximum_filter1d, uniform_filter1d

from folkways.udfs.speech.activity import Mask
from folkways.udfs.speech.profile import FLOOR_DB, Profile, mean_level
from folkways.udfs.speech.tracks import Samples

SYLLABLE, SECOND, LONGEST_DELAY = 8, 31, 16
"""In frames. The echo of a call comes up to half a second late."""
LOUD_DB = -20
"""Only speech this near a track's loudest is compared."""
SAME_DB = 3
"""The levels of two copies of a sound differ by less than this."""
CLEAR_DB = 6
"""A track's own speech exceeds the leakage into it by this much."""
FOLLOWS = 0.6
"""The correlation at which one track's level follows another's."""
UNMEASURED_DB = -26
"""The leakage that is assumed where none can be measured, as from a speaker who says one word."""


class Voice(NamedTuple):
    """A track's frames, padded to the length of the recording."""

    levels: Samples
    """Relative to its loudest speech."""
    speech: Mask

    @property
    def loud(self) -> Mask:
        return self.speech & (self.levels > LOUD_DB)


def voices(profiles: Sequence[Profile]) -> list[Voice]:
    """The profiles, made comparable."""
    length, found = max(len(each.levels) for each in profiles), []
    for each in profiles:
        loudest, missing = np.sort(each.levels[each.speech])[-SYLLABLE:], (0, length - len(each.levels))
        levels = np.pad(each.levels, missing, constant_values=FLOOR_DB) - (loudest[0] if len(loudest) else 0)
        found.append(Voice(levels, np.pad(each.speech, missing)))
    return found


def is_copy(one: Voice, other: Voice) -> bool:
    """Whether two tracks have the same sound at any gain, as the channels of a mono mix do."""
    if not (one.speech.any() and other.speech.any()):
        return False
    # Averaging hides the few milliseconds by which sound reaches one of two microphones first.
    gaps = uniform_filter1d((one.levels - other.levels)[one.loud | other.loud], SYLLABLE)
    return bool(np.mean(np.abs(gaps - np.median(gaps)) > SAME_DB) < 0.002)


def own_speech(voice: Voice, others: Sequence[Voice]) -> tuple[Mask, float | None]:
    """The frames in which the track's own speaker talks, and the loudest other speaker's level relative to them."""
    own, leaks = voice.speech.copy(), []
    for other in others:
        coupling, delay = _coupling(voice, other) or (None, 0)
        source = np.roll(np.where(other.speech | (other.levels > LOUD_DB), other.levels, -np.inf), delay)
        # Reverberation makes leakage outlast its source.
        reach = maximum_filter1d(source, SYLLABLE + 1, origin=SYLLABLE // 2 - 1)
        own &= voice.levels > reach + min((UNMEASURED_DB if coupling is None else coupling) + CLEAR_DB, -SAME_DB)
        if coupling is not None:
            leaks.append(coupling + mean_level(other.levels[other.loud & (other.levels > voice.levels)]))
    if not leaks or not own.any():
        return own, None
    return own, max(leaks) - mean_level(voice.levels[own & voice.loud if (own & voice.loud).any() else own])


def _coupling(voice: Voice, source: Voice) -> tuple[float, int] | None:
    """The gain and the delay with which `source` reaches `voice`, if it does."""
    frames = np.flatnonzero(source.loud & (source.levels >= voice.levels - 1))
    frames = frames[(frames > LONGEST_DELAY) & (frames < len(voice.levels) - LONGEST_DELAY)]
    if len(frames) < SECOND:
        return None
    rises, delays = source.levels[frames] - source.levels[frames - 1], range(-LONGEST_DELAY, LONGEST_DELAY + 1)
    follows = [_agreement(rises, voice.levels[frames + each] - voice.levels[frames + each - 1]) for each in delays]
    if max(follows) < FOLLOWS:
        return None
    delay = delays[int(np.argmax(follows))]
    return float(np.median(voice.levels[frames + delay] - source.levels[frames])), delay


def _agreement(one: Samples, other: Samples) -> float:
    """The correlation of two series of changes in level. They are capped, so that a few onsets can't decide it."""
    one, other = np.clip(one, -CLEAR_DB, CLEAR_DB), np.clip(other, -CLEAR_DB, CLEAR_DB)
    return float(np.corrcoef(one, other)[0, 1]) if one.std() and other.std() else 0
