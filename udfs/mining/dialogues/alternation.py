"""Names untagged utterances by counting off two people who speak in turn."""

from itertools import pairwise

from folkways.udfs.mining.dialogues.speech_cues import SpeechCues
from folkways.udfs.mining.dialogues.utterances import LETTER, MAX_TAG_SENTENCE, Utterance
from folkways.udfs.mining.dialogues.vocatives import called_in, is_called
from folkways.udfs.text.characters import fold

MAX_ALTERNATION = 4
"""The most untagged utterances that are counted off from a single named one."""
MAX_PLAIN_TAG = MAX_TAG_SENTENCE // 3
"""A longer tag is narration, in which the partner or the scene may change."""


def alternate(text: str, utterances: list[Utterance], unclear: set[int], cues: SpeechCues) -> None:
    """Counts within each unbroken exchange. `unclear` has the indexes of utterances whose tag is not understood."""
    cast = {fold(utterance.speaker) for utterance in utterances if utterance.speaker}
    cuts = [
        index
        for index, (before, after) in enumerate(pairwise(utterances), 1)
        if {index - 1, index} & unclear or _is_broken(text, before, after, cues)
    ]
    for start, end in pairwise([0, *cuts, len(utterances)]):
        run = utterances[start:end]
        for anchor, gap, pair in _gaps(run):
            _count_off(text, run, anchor, gap, pair, cast, cues)


def _is_broken(text: str, before: Utterance, after: Utterance, cues: SpeechCues) -> bool:
    """Whether narration comes between the two, or the first one's tag goes on to introduce another speech."""
    if LETTER.search(text, before.extent.end, after.extent.start):
        return True
    tag = text[before.end : before.extent.end]
    verbs = cues.verbs.find(tag)
    return len(tag) > MAX_PLAIN_TAG or (len(verbs) > 1 and verbs[-1].start - verbs[0].end > 10 and not after.speaker)


def _gaps(run: list[Utterance]) -> list[tuple[int, range, set[str | None]]]:
    """Each stretch that can be counted: the named utterance to count from, the stretch, and who speaks around it."""
    named = [index for index, utterance in enumerate(run) if utterance.speaker]
    gaps = []
    for place, (left, right) in enumerate(pairwise([-1, *named, len(run)]) if named else ()):
        gap = range(left + 1, right)
        pair = {run[index].speaker for index in named[max(0, place - 3) : place + 3]}
        if left >= 0 and right < len(run):
            ends = {run[left].speaker, run[right].speaker}
            if (len(ends) == 1) == (len(gap) % 2 == 1):
                gaps.append((left, gap, ends if len(ends) == 2 else pair))
            continue
        # The count cannot be checked, so it holds only while each speech has a paragraph of its own.
        anchor, gap = (left, gap) if left >= 0 else (right, gap[::-1])
        shared = (n for n, index in enumerate(gap) if _shares_block(run[index], run[index - gap.step]))
        gaps.append((anchor, gap[: min(next(shared, len(gap)), MAX_ALTERNATION)], pair))
    return gaps


def _shares_block(one: Utterance, other: Utterance) -> bool:
    return one.parts[0].block == other.parts[0].block


def _count_off(
    text: str, run: list[Utterance], anchor: int, gap: range, pair: set[str | None], cast: set[str], cues: SpeechCues
) -> None:
    """Gives the utterances of `gap`, outwards from a named one, to its partner and to its speaker in turn."""
    speaker = run[anchor].speaker
    other = next(iter(pair - {speaker})) if len(pair) == 2 else None
    names = {index: other if (index - anchor) % 2 else speaker for index in gap}
    # Nobody calls themselves by name, so a speech that does shows that the count is off.
    if any(name and is_called(name, run[index].words(text), cues) for index, name in names.items()):
        return
    present = {fold(name) for name in pair if name}
    narrators = {fold(word) for word in cues.speech.narrator}
    for index, name in names.items():
        utterance = run[index]
        if other and (called_in(utterance.words(text), cues) & cast) - present:
            return
        # `He added:`, or `he said` in the same paragraph, is as often the same speaker as the other.
        if utterance.lead or (utterance.tails and _shares_block(utterance, run[index - gap.step])):
            return
        if name and utterance.tails and (fold(name) in narrators or utterance.tags_mention(text, name)):
            return
        if name:
            utterance.speaker, utterance.speaker_from = name, "alternation"
