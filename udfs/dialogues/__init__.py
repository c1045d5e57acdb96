"""Mines a page for dialogues: threads, scripts, chat logs, subtitles and quoted conversation."""

from collections.abc import Iterator
from dataclasses import replace

from folkways.udfs.dialogues.blocks import Block, lines_of
from folkways.udfs.dialogues.chat import find_chats
from folkways.udfs.dialogues.marks import find_marks
from folkways.udfs.dialogues.prose import find_prose
from folkways.udfs.dialogues.scripts import find_scripts
from folkways.udfs.dialogues.subtitles import find_subtitles
from folkways.udfs.dialogues.threads import thread_dialogue
from folkways.udfs.dialogues.turns import Dialogue, Mark, Turn
from folkways.udfs.dialogues.voice import voice_of
from folkways.udfs.page import Thread

__all__ = ["Dialogue", "Mark", "Turn", "find_dialogues"]


def find_dialogues(text: str, language: str, media: str = "text", thread: Thread | None = None) -> list[Dialogue]:
    """The page's dialogues with their marks: those of its text in order, then its thread.

    `media` is `text`, `html` or `subtitles`. No words are in two dialogues.
    """
    lines = lines_of(text)
    posted = thread_dialogue(text, thread) if thread else None
    if media == "subtitles":
        found = list(find_subtitles(text, lines))
    elif posted and posted.form != "comments":
        # The page is the thread; whatever else looks like dialogue in it is a quoted post.
        found = []
    else:
        found = list(_in_text(text, _outside(text, lines, posted) if posted else lines, language))
    found += [posted] if posted else []
    return [replace(dialogue, marks=find_marks(dialogue.turns, language)) for dialogue in found]


def _outside(text: str, lines: list[Block], thread: Dialogue) -> list[Block]:
    posted = {line.strip() for turn in thread.turns for line in turn.text.splitlines()}
    return [line for line in lines if text[line.start : line.end] not in posted]


def _in_text(text: str, lines: list[Block], language: str) -> Iterator[Dialogue]:
    voice = voice_of(language)
    taken = bytearray(len(text))
    for find in (find_chats, find_scripts, find_prose):
        for dialogue in find(text, lines, voice):
            spans = [(turn.start, turn.end) for turn in dialogue.turns if turn.start is not None] or [(0, len(text))]
            start, end = spans[0][0], spans[-1][1] or 0
            if taken.find(1, start, end) < 0:
                taken[start:end] = b"\1" * (end - start)
                yield dialogue
