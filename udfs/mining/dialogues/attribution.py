"""Finds who speaks each utterance: from its tag, from the narration beside it, and from the order of turns.

A wrong speaker is worse than an unknown one, so weak or conflicting evidence names nobody.
"""

from folkways.udfs.mining.dialogues.alternation import alternate
from folkways.udfs.mining.dialogues.names import use_one_name_each
from folkways.udfs.mining.dialogues.speech_cues import SpeechCues
from folkways.udfs.mining.dialogues.subjects import PRONOUN, Subjects
from folkways.udfs.mining.dialogues.utterances import MAX_TAG_SENTENCE, TAG_CHARS, Utterance, sentences_in
from folkways.udfs.mining.dialogues.vocatives import is_called
from folkways.udfs.text.characters import fold


def name_speakers(text: str, utterances: list[Utterance], cues: SpeechCues) -> None:
    """Sets `speaker` and `speaker_from` on the utterances whose speaker can be told."""
    subjects = Subjects(text, cues)
    tags = [_tag_subject(text, utterance, subjects) for utterance in utterances]
    cast = {fold(name) for name in tags if name}
    for index, (utterance, tag) in enumerate(zip(utterances, tags, strict=True)):
        name = _from_narration(text, utterances, index, subjects, cast, cues) if tag == PRONOUN else tag
        if name and not is_called(name, utterance.words(text), cues):
            utterance.speaker, utterance.speaker_from = name, "tag" if tag else "narration"
    use_one_name_each(text, utterances, cues)
    unclear = {index for index, tag in enumerate(tags) if tag != PRONOUN and not utterances[index].speaker}
    alternate(text, utterances, unclear, cues)


def _tag_subject(text: str, utterance: Utterance, subjects: Subjects) -> str | None:
    """The subject of the utterance's tags. One with no tag counts as having a pronoun."""
    found = [subjects.of(text[slice(*tail)], tail.start, follows_speech=True) for tail in utterance.tails[:2]]
    if utterance.lead and not any(found):
        name = subjects.of(text[slice(*utterance.lead)], utterance.lead.start)
        if name and PRONOUN in found and utterance.tags_mention(text, name):
            return None
        found.append(name)
    return next(filter(None, found), PRONOUN if PRONOUN in found or not found else None)


def _from_narration(
    text: str, utterances: list[Utterance], index: int, subjects: Subjects, cast: set[str], cues: SpeechCues
) -> str | None:
    """Who the narration just before the utterance is about, if it is about one person."""
    utterance = utterances[index]
    block, end = utterance.parts[0].block, utterance.extent.start
    start = max(utterances[index - 1].extent.end if index else 0, end - MAX_TAG_SENTENCE)
    sentences = sentences_in(text, start, end)[-3:]
    if not sentences:
        return None
    needs_cast = False
    if not utterance.lead and not utterance.tails:
        # With no tag, only a short report of speech counts, or a known speaker's one action that opens the paragraph.
        last, sentences = sentences[-1], sentences[-1:]
        needs_cast = last.end - last.start > TAG_CHARS or not cues.verbs.find(text[slice(*last)])
        # Straight after a quotation that was not found, it may be the tag of that one.
        is_tail = text[start : last.start].rstrip(" .,").endswith(tuple('"”»'))
        if is_tail or needs_cast and (utterance.parts[0].crowded or last.start != block.start):
            return None
    elif not utterance.lead and "\n\n" in text[max(start, end - 4) : end]:
        return None
    about = (subjects.of(text[slice(*line)], line.start) for line in reversed(sentences))
    name = next((name for name in about if name != PRONOUN), None)
    if not name or name in utterance.words(text) or utterance.tags_mention(text, name):
        return None
    if len({fold(one) for line in sentences for one in subjects.all_of(text[slice(*line)], line.start)}) > 1:
        return None
    is_person = not needs_cast and (name[0].isupper() or cues.is_person(name))
    return name if is_person or fold(name) in cast else None
