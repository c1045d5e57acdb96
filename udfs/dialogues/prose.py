"""Conversation quoted in narrative: tells speech from other quotation, and exchanges from lone remarks."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from folkways.udfs.dialogues.attribution import speaker_after, speaker_before
from folkways.udfs.dialogues.blocks import Block, paragraphs_of
from folkways.udfs.dialogues.quotes import Quote, QuoteReader
from folkways.udfs.dialogues.turns import Dialogue, Turn, turn_at
from folkways.udfs.dialogues.voice import EXCLAMATION, QUESTION, STOPS, UNPUNCTUATED, Voice
from folkways.udfs.lexicon import is_unspaced

OPENING = re.compile(r"[\"“„«»「『＂‘”]|\n[—–―-]| '")
LETTER = re.compile(r"[^\W\d_]")
PAUSES = STOPS + ",，、،;:—–-~～"
MAX_NARRATION = 1200
"""Characters between two utterances of one scene."""
MAX_REPLY_GAP = 250
TAG_CHARS = 60


class Utterance(NamedTuple):
    """What one character says at a time: one turn, or more where the narrator breaks in."""

    turns: list[Turn]
    start: int
    end: int
    tagged: bool
    """Whether a verb of speech reports it."""


def find_prose(text: str, lines: list[Block], voice: Voice) -> Iterator[Dialogue]:
    """Scenes in which characters speak to each other."""
    if not OPENING.search(text):
        return
    reader = QuoteReader(text, voice)
    scenes: list[list[Utterance]] = []
    for block in paragraphs_of(text, lines):
        for utterance in _utterances(text, block, reader, voice):
            if not scenes or utterance.start - scenes[-1][-1].end > MAX_NARRATION:
                scenes.append([])
            scenes[-1].append(utterance)
    scenes = [scene for scene in scenes if len(scene) > 1]
    sure = [_is_conversation(scene, voice) for scene in scenes]
    # On a page that is mostly a story, the quieter scenes are conversation too.
    is_story = 2 * sum(len(scene) for scene, kept in zip(scenes, sure, strict=True) if kept) > sum(map(len, scenes))
    for scene, kept in zip(scenes, sure, strict=True):
        turns = tuple(turn for utterance in scene for turn in utterance.turns)
        speakers = {turn.speaker for turn in turns}
        if (kept or is_story) and (len(speakers) > 1 or None in speakers):
            yield Dialogue("prose", turns)


def _utterances(text: str, block: Block, reader: QuoteReader, voice: Voice) -> Iterator[Utterance]:
    quotes = reader.marked(block)
    dashed = reader.dashed(block) if not quotes or voice.speech.dashes else []
    if dashed and text[block.end - 1] in STOPS + ":»" and (voice.speech.dashes or text[block.start] != "-"):
        quotes = dashed
    group: list[Quote] = []
    speaker, tagged = None, False
    for index, quote in enumerate(quotes):
        left = quotes[index - 1].after if index else block.start
        right = quotes[index + 1].before if index + 1 < len(quotes) else block.end
        lead = text[max(left, quote.before - TAG_CHARS) : quote.before]
        tail = text[quote.after : min(right, quote.after + TAG_CHARS)]
        resumes = bool(group) and group[-1].after == left and _resumes(text, group[-1], quote)
        reported = bool(voice.verbs.find(lead[-30:]) or voice.verbs.find(tail[:40]))
        if quotes is not dashed and not _is_speech(text[quote.start : quote.end], lead, tail, reported, resumes, voice):
            continue
        named = speaker_after(tail, voice) or speaker_before(lead, voice)
        if group and (not resumes or (named and speaker and named != speaker)):
            yield _utterance(text, group, speaker, tagged)
            group, speaker, tagged = [], None, False
        if LETTER.search(text, quote.start, quote.end):
            group.append(quote)
            speaker, tagged = speaker or named, tagged or reported
    if group:
        yield _utterance(text, group, speaker, tagged)


def _utterance(text: str, group: list[Quote], speaker: str | None, tagged: bool) -> Utterance:
    turns = [turn_at(text, quote.start, quote.end, speaker) for quote in group]
    return Utterance(turns, group[0].before, group[-1].after, tagged)


def _resumes(text: str, first: Quote, second: Quote) -> bool:
    """Whether only a speech tag inside one sentence parts the two: “Go,” she said, “now.”"""
    between = text[first.after : second.before].strip()
    if not between or len(between) > 200 or between[-1] in ":：" or between[0].isupper():
        return False
    return not is_unspaced(between[0]) and not any(stop in between[:-1] for stop in STOPS) or between[-1] == "，"


def _is_speech(words: str, lead: str, tail: str, reported: bool, resumes: bool, voice: Voice) -> bool:
    """Speech is punctuated and set off as a sentence; titles and scare quotes are part of the sentence around them."""
    words, lead, tail = words.strip(), lead.rstrip(), tail.lstrip()
    if not words:
        return False
    set_off = not lead or lead[-1] in PAUSES + '："”“»«」)'
    if is_unspaced(words[-1]) and words[-1] not in PAUSES:
        alone = set_off and (not tail or tail[0] in '「“"。')
        return (alone or reported) and (
            voice.is_personal(words) or len(words) >= (25 if UNPUNCTUATED.match(words) else 10)
        )
    if resumes and words[-1] in PAUSES:
        return True
    parts = words.split()
    if len(parts) >= 3 and words[-1] not in "?!" and all(part[0].isupper() for part in parts if len(part) > 3):
        return words[-1] in PAUSES and set_off and voice.is_personal(words)
    if words[-1] in PAUSES:
        if words[0].islower():
            return set_off and (reported or not lead or voice.is_personal(words))
        return set_off or reported or len(parts) >= 5 or is_unspaced(words[0])
    if tail[:1] in (",", "،", ".", ""):
        return set_off and (reported or lead.endswith(":") or voice.is_personal(words)) and not words[0].islower()
    return set_off and reported and (tail[0].islower() or not tail[0].isalpha() or voice.is_personal(words))


def _is_conversation(scene: list[Utterance], voice: Voice) -> bool:
    """Whether the characters address each other. Sources quoted in the news make statements to nobody."""
    said = [" ".join(turn.text for turn in utterance.turns) for utterance in scene]
    calls = [bool(QUESTION.search(words) or EXCLAMATION.search(words)) for words in said]
    addresses = [bool(voice.address.find(words)) for words in said]
    engaged = sum(1.0 if call else 0.5 * address for call, address in zip(calls, addresses, strict=True))
    answered = sum(
        (call or address) and after.start - before.end <= MAX_REPLY_GAP
        for (before, after), call, address in zip(pairwise(scene), calls, addresses, strict=False)
    )
    return answered > 0 and engaged >= max(1.0, 0.25 * len(scene)) and len(set(said)) > 1
