"""Groups the spans of speech into the utterances that become turns, and cuts out their sound."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from folkways.udfs.speech.resampling import excerpts
from folkways.udfs.speech.tracks import FRAME, Samples, Screened, Span, Track, voiced

LONGEST_PAUSE, LONGEST_TURN = 2, 20
"""In seconds."""
PEAK = 0.7
"""The amplitude to which a clip's loudest sample is scaled."""


class Utterance(NamedTuple):
    """Spans of one track that belong together."""

    track: int
    spans: tuple[Span, ...]

    @property
    def seconds(self) -> float:
        return sum(span.end - span.start for span in self.spans)


class Clip(NamedTuple):
    """An utterance's sound, without its pauses and at a standard level."""

    utterance: Utterance
    sound: Samples


def utterances(screened: Sequence[Screened]) -> list[Utterance]:
    """A speaker's turn goes on until another starts. On a lone track, any pause may be a change of speaker."""
    found: list[Utterance] = []
    has_speakers = len(voiced(screened)) > 1
    for span, track in sorted((span, index) for index, each in enumerate(screened) for span in each.speech):
        earlier = found[-1].spans if has_speakers and found and found[-1].track == track else ()
        if earlier and span.start - earlier[-1].end < LONGEST_PAUSE and span.end - earlier[0].start <= LONGEST_TURN:
            found[-1] = Utterance(track, (*earlier, span))
        else:
            found.append(Utterance(track, (span,)))
    return found


def clips(tracks: Sequence[Track], wanted: Sequence[Utterance]) -> Iterator[Clip]:
    """Track by track, with one pass over each."""
    for index, track in enumerate(tracks):
        own = [utterance for utterance in wanted if utterance.track == index]
        parts = excerpts(track, (span for utterance in own for span in utterance.spans))
        for utterance in own:
            sound = np.concatenate(list(islice(parts, len(utterance.spans))))
            yield Clip(utterance, sound * np.float32(PEAK / np.abs(sound).max(initial=1e-4)))


def halves(sound: Samples) -> list[Samples]:
    """Cuts it at the quietest moment of its middle third."""
    third = len(sound) // FRAME // 3
    powers = sound[third * FRAME : 2 * third * FRAME].reshape(-1, FRAME).var(axis=1)
    return np.split(sound, [(third + int(np.convolve(powers, np.ones(3), "valid").argmin()) + 1) * FRAME + FRAME // 2])
