"""Recognises the scraps of a conversation that are too slight to state a norm."""

import re
from collections import Counter
from functools import cached_property

from folkways.udfs.mining.dialogues.speech_cues import speech_cues_of
from folkways.udfs.mining.norms.paragraphs import Paragraphs
from folkways.udfs.text.characters import letters

SHORTEST = 16
"""The fewest letters in a candidate."""
LONGEST_TAG = 5
"""The most words in a tag such as "— said the old woman"."""

_LABEL = re.compile(r"[^:：]{1,30}(?:: |：)")
_DASHED = re.compile(r"[—–―] ?(?=\w)")


class Fragments:
    """A page's speech tags, and the lines that are long enough only with their speaker's name."""

    def __init__(self, paragraphs: Paragraphs) -> None:
        self._paragraphs = paragraphs

    @cached_property
    def _labels(self) -> Counter[str]:
        lines = self._paragraphs.text.split("\n")
        return Counter(label[0] for line in lines if (label := _LABEL.match(line.lstrip())))

    def __contains__(self, sentence: str) -> bool:
        if dash := _DASHED.match(sentence):
            words = sentence[dash.end() :]
            is_slight = words[0].islower() and len(words.split()) <= LONGEST_TAG
            verbs = speech_cues_of(self._paragraphs.language).verbs
            return is_slight and any(verb.start == 0 for verb in verbs.find(words))
        # A label that occurs once is part of what is said: "Tipping: ten percent."
        label = _LABEL.match(sentence)
        return label is not None and letters(sentence[label.end() :]) < SHORTEST and self._labels[label[0]] > 1
