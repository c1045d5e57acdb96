"""Replaces the handles of a chat with pseudonyms, in its messages too."""

import re
from collections.abc import Iterable
from dataclasses import replace

from folkways.udfs.mining.dialogues.turns import Dialogue, Turn
from folkways.udfs.text.characters import fold
from folkways.udfs.text.lexicon import Lexicon

AT_MENTION = re.compile(r"(?<!\w)@(?!speaker_\d)([A-Za-z0-9_][A-Za-z0-9_.-]{0,30}[A-Za-z0-9_])")
ADDRESSEE = re.compile(r"@?(speaker_\d+)\b")


class Handles:
    """The pseudonyms of a chat's members, numbered in the order in which they first write."""

    def __init__(self, turns: Iterable[Turn]) -> None:
        self._aliases: dict[str, str] = {}
        names: dict[str, set[str]] = {}
        for turn in turns:
            handle = turn.speaker or ""
            # A full name is also matched by its first word. Names of one or two letters are also words, and stay.
            forms = (handle, handle.partition(" ")[0])
            names[self.alias(handle)] = {name for name in forms if len(name.encode("utf-8", "replace")) > 2}
        self._mentions = Lexicon(names)

    def alias(self, handle: str) -> str:
        """A handle's pseudonym."""
        return self._aliases.setdefault(fold(handle), f"speaker_{len(self._aliases) + 1}")

    def replaced(self, words: str) -> str:
        """The words with a pseudonym for each member, and for anyone else after an `@`."""
        return AT_MENTION.sub(lambda mention: "@" + self.alias(mention[1]), _renamed(words, self._mentions))


def pseudonymised(chat: Dialogue) -> Dialogue:
    """Renames speakers to `speaker_1`, `speaker_2` and so on.

    A turn that names one is rewritten and loses its offsets.
    """
    handles = Handles(chat.turns)
    turns = []
    latest: dict[str, int] = {}
    for index, turn in enumerate(chat.turns):
        words = handles.replaced(turn.text)
        speaker = handles.alias(turn.speaker or "")
        addressee = ADDRESSEE.match(words)
        kept = turn if words == turn.text else Turn(None, words)
        turns.append(replace(kept, speaker=speaker, reply_to=latest.get(addressee[1]) if addressee else None))
        latest[speaker] = index
    return replace(chat, turns=tuple(turns))


def _renamed(words: str, mentions: Lexicon) -> str:
    parts, position = [], 0
    for hit in mentions.find(words):
        if hit.start >= position:
            parts += [words[position : hit.start], hit.label]
            position = hit.end
    return "".join([*parts, words[position:]])
