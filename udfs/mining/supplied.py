"""Turns a dataset's record in `documents` into one dialogue or norm, without mining it."""

import re
from dataclasses import replace

from folkways.udfs.batches import Row
from folkways.udfs.extract.page import INVERTED, IS_NORM, Post
from folkways.udfs.mining.dialogues import Dialogue
from folkways.udfs.mining.dialogues.marks import find_marks
from folkways.udfs.mining.dialogues.threads import consecutive_turns
from folkways.udfs.mining.dialogues.turns import Turn
from folkways.udfs.mining.norms import Norm
from folkways.udfs.mining.norms.occasions import Occasion, occasion_in
from folkways.udfs.mining.norms.peoples import provinces_of
from folkways.udfs.mining.norms.stereotypes import is_stereotype
from folkways.udfs.mining.norms.wording import wording_of
from folkways.udfs.signals.culture.finder import mentions
from folkways.udfs.text.norm_cues import cue_terms, is_negated, strongest
from folkways.udfs.text.plain import offsets_in, plain_text

DENIALS = ((IS_NORM, "false"), (INVERTED, "true"))
DIRECTION = re.compile(r"[(（].*[)）]|\[[^\W\d_]+\]|[—–]+")
"""A line of a script that nobody speaks: a stage direction, a mark such as `[END]`, or a rule between scenes."""
CHATBOTS = {"assistant", "gpt", "bot", "model", "chatgpt"}


def supplied_dialogues(page: Row) -> list[Dialogue]:
    """The record's dialogue, if it is one."""
    if page["media"] != "dialogue":
        return []
    turns = consecutive_turns([Post(**post) for post in page["thread"]])
    if CHATBOTS.isdisjoint((turn.speaker or "").casefold() for turn in turns):
        turns = _without_directions(turns)
    return [Dialogue(page["thread_form"], tuple(turns), find_marks(turns, page["language"]))]


def _without_directions(turns: list[Turn]) -> list[Turn]:
    """Moves the stage directions that follow a turn of one line into the next turn's context."""
    cleaned, context = [], None
    for turn in turns:
        turn, context = replace(turn, context=context), None
        words, *others = turn.text.split("\n")
        if others and all(DIRECTION.fullmatch(line) for line in others if line):
            context = "\n".join(line for line in others if line.startswith(("(", "（"))) or None
            turn = replace(turn, text=words, end=(turn.start or 0) + len(words))
        cleaned.append(turn)
    return cleaned


def supplied_norms(page: Row) -> list[Norm]:
    """The record's norm, unless the dataset labels it as not a norm, or as the opposite of one."""
    if page["media"] != "norm" or any((label["name"], label["value"]) in DENIALS for label in page["labels"] or ()):
        return []
    language = page["language"]
    text = plain_text(page["text"], language).strip() or page["text"]
    start, end = offsets_in(page["text"], text, 0)
    cues = cue_terms(language).find(text)
    cue = strongest(cues)
    occasion = occasion_in(text, language) or Occasion()
    norm = Norm(
        text=text,
        start=start,
        end=end,
        before=None,
        after=None,
        kind=cue.label if cue else None,
        cue=cue.term if cue else None,
        culture=page["culture"],
        community=page["community"],
        culture_evidence=tuple(page["culture_evidence"] or ()),
        stereotype=is_stereotype(text, language, cues, mentions(text, language)),
        negated=cue is not None and is_negated(text, cue, language),
        page_customs=wording_of(text, language).signal,
        provinces=provinces_of(page["community"], page["culture"]),
        occasion=occasion.text,
        occasion_from=occasion.source,
    )
    return [norm]
