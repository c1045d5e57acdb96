"""Mines a page for dialogues: threads, scripts, chat logs, subtitles and quoted conversation."""

from dataclasses import replace

from folkways.udfs.extract.page import CONVERSATION, Thread
from folkways.udfs.mining.dialogues.blocks import Block, lines_of
from folkways.udfs.mining.dialogues.chat import find_chats
from folkways.udfs.mining.dialogues.cutting import exchanges_of
from folkways.udfs.mining.dialogues.handles import pseudonymised
from folkways.udfs.mining.dialogues.marks import find_marks
from folkways.udfs.mining.dialogues.prose import find_prose
from folkways.udfs.mining.dialogues.scripts import find_scripts
from folkways.udfs.mining.dialogues.speech_cues import speech_cues_of
from folkways.udfs.mining.dialogues.subtitles import find_subtitles
from folkways.udfs.mining.dialogues.threads import conversation_dialogue, lines_outside, thread_dialogue
from folkways.udfs.mining.dialogues.turns import Dialogue, Mark, Turn
from folkways.udfs.mining.lockstep import Steps, in_lockstep
from folkways.udfs.text.caps import DIALOGUE_CHARS

__all__ = ["Dialogue", "Mark", "Turn", "dialogue_steps", "find_dialogues"]


def find_dialogues(text: str, language: str, media: str = "text", thread: Thread | None = None) -> list[Dialogue]:
    """The page's dialogues with their cultural marks: those in its text, in order, and then its thread.

    `media` is `text`, `html`, `subtitles` or `conversation`. The dialogues never overlap.
    """
    return next(in_lockstep([dialogue_steps(text, language, media, thread)]))


def dialogue_steps(text: str, language: str, media: str, thread: Thread | None) -> Steps[list[Dialogue]]:
    """`find_dialogues`, in steps that many pages can take together."""
    if media == CONVERSATION and thread:
        found = [whole] if (whole := conversation_dialogue(thread)) else []
    else:
        found = yield from _on_page(text, language, media, thread)
    exchanges = (exchange for dialogue in found for exchange in exchanges_of(dialogue))
    return [replace(exchange, marks=find_marks(exchange.turns, language)) for exchange in exchanges]


def _on_page(text: str, language: str, media: str, thread: Thread | None) -> Steps[list[Dialogue]]:
    if len(text) > DIALOGUE_CHARS:
        text = text[: text.rfind("\n", DIALOGUE_CHARS // 2, DIALOGUE_CHARS) + 1 or DIALOGUE_CHARS]
    lines = lines_of(text)
    posted = thread_dialogue(text, thread) if thread and media != "subtitles" else None
    if media == "subtitles":
        found = list(find_subtitles(text, lines, thread))
    elif posted and posted.form != "comments":
        # The page is the thread; whatever else looks like dialogue in it is a quoted post.
        found = []
    else:
        unposted = lines_outside(text, lines, posted) if posted else lines
        found = yield from _in_text(text, unposted, language)
    distinct: dict[tuple[str, ...], Dialogue] = {}
    for dialogue in [*found, posted] if posted else found:
        dialogue = pseudonymised(dialogue) if dialogue.form == "chat" else dialogue
        distinct.setdefault(tuple(turn.text for turn in dialogue.turns), dialogue)
    return list(distinct.values())


def _in_text(text: str, lines: list[Block], language: str) -> Steps[list[Dialogue]]:
    """Runs the finders from the strictest layout to the loosest. Where two overlap, the earlier finder wins."""
    cues = speech_cues_of(language)
    found, claimed = [], bytearray(len(text))
    for find in (find_chats, find_scripts, find_prose):
        for dialogue in find(text, lines, cues):
            start, end = dialogue.turns[0].start or 0, dialogue.turns[-1].end or 0
            if claimed.find(1, start, end) < 0:
                claimed[start:end] = b"\1" * (end - start)
                found.append(dialogue)
        if 1 in claimed:
            lines = [line for line in lines if claimed.find(1, *line) < 0]
        yield
    return sorted(found, key=lambda dialogue: dialogue.turns[0].start or 0)
