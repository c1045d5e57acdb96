"""Makes turns of utterances, and keeps the narration before each as its context."""

import re
from bisect import bisect_right
from itertools import pairwise

from folkways.udfs.mining.dialogues.blocks import Block
from folkways.udfs.mining.dialogues.speech_cues import SpeechCues
from folkways.udfs.mining.dialogues.turns import Turn, turn_at
from folkways.udfs.mining.dialogues.utterances import Utterance, sentences_in
from folkways.udfs.text.characters import is_unspaced

MAX_CONTEXT_CHARS = 600
SETTING_SENTENCES = 3
"""How many sentences set the scene for a dialogue's first turn."""
BARE_TAG_LETTERS = 15
"""A tag adds nothing if it has at most this many letters besides its speaker, its verb and small words."""
NOT_LETTERS = re.compile(r"[\W\d_]")


class Narration:
    """The text of a page outside its speech. Lines that are not in `lines`, such as a chat's, are never context."""

    def __init__(self, text: str, lines: list[Block], utterances: list[Utterance], cues: SpeechCues) -> None:
        self._text, self._cues = text, cues
        stops = [part.quote.after for utterance in utterances for part in utterance.parts]
        stops += [
            below.start for above, below in pairwise([Block(0, 0), *lines]) if text[above.end : below.start].strip()
        ]
        self._stops = sorted([0, *stops])
        self._tails = {tail.start for utterance in utterances for tail in utterance.tails}
        self._bare = {
            tag.start
            for utterance in utterances
            for tag in (utterance.lead, *utterance.tails)
            if tag and self._is_bare(text[slice(*tag)], utterance.speaker)
        }

    def turns(self, scene: list[Utterance]) -> tuple[Turn, ...]:
        """A turn for each quotation of the scene."""
        turns: list[Turn] = []
        for utterance in scene:
            for part in utterance.parts:
                said = turn_at(self._text, part.quote.start, part.quote.end)
                context = self._before(part.quote.before, is_first=not turns)
                speaker, source = utterance.speaker, utterance.speaker_from
                turns.append(Turn(speaker, said.text, said.start, said.end, speaker_from=source, context=context))
        return tuple(turns)

    def _before(self, end: int, is_first: bool) -> str | None:
        stop = self._stops[bisect_right(self._stops, end) - 1]
        sentences = sentences_in(self._text, max(stop, end - 2 * MAX_CONTEXT_CHARS), end)
        sentences = [sentence for sentence in sentences if sentence.start not in self._bare]
        if is_first:
            sentences = [sentence for sentence in sentences if sentence.start not in self._tails][-SETTING_SENTENCES:]
        context = ""
        for sentence in reversed(sentences):
            words = " ".join(self._text[slice(*sentence)].split())
            joined = words + ("" if not context or words[-1] in "。！？" else " ") + context
            if len(joined) > MAX_CONTEXT_CHARS:
                return context or "…" + words[1 - MAX_CONTEXT_CHARS :]
            context = joined
        return context or None

    def _is_bare(self, tag: str, speaker: str | None) -> bool:
        """Whether the tag tells no more than the turn's speaker does."""
        hits = self._cues.tag_words.find(tag) if len(tag) <= 60 else []
        parts = {"verb", "article", "third", "narrator"}
        known = {at for hit in hits if hit.label in parts for at in range(hit.start, hit.end)}
        rest = "".join(letter for at, letter in enumerate(tag) if at not in known).lower()
        rest = NOT_LETTERS.sub("", rest.replace((speaker or "").lower(), ""))
        limit = BARE_TAG_LETTERS // 3 if rest and is_unspaced(rest[0]) else BARE_TAG_LETTERS
        is_tag = (
            any(hit.label == "verb" for hit in hits) or tag[0].islower() or tag.startswith(self._cues.speech.quotatives)
        )
        return is_tag and len(rest) <= (limit if speaker else 0)
