"""Turns a dataset's record in `documents` into one dialogue or norm, without mining it."""

from folkways.udfs.batches import Row
from folkways.udfs.extract.page import INVERTED, IS_NORM
from folkways.udfs.mining.dialogues import Dialogue
from folkways.udfs.mining.dialogues.marks import find_marks
from folkways.udfs.mining.dialogues.turns import Turn
from folkways.udfs.mining.norms import Norm
from folkways.udfs.mining.norms.occasions import occasion_of
from folkways.udfs.mining.norms.peoples import provinces_of
from folkways.udfs.mining.norms.stereotypes import is_stereotype
from folkways.udfs.mining.norms.wording import wording_of
from folkways.udfs.signals.culture.finder import mentions
from folkways.udfs.text.norm_cues import cue_terms, is_negated, strongest
from folkways.udfs.text.plain import offsets_in, plain_text

DENIALS = ((IS_NORM, "false"), (INVERTED, "true"))


def supplied_dialogues(page: Row) -> list[Dialogue]:
    """The record's dialogue, if it is one."""
    if page["media"] != "dialogue":
        return []
    turns, start = [], 0
    for post in page["thread"]:
        turns.append(Turn(post["speaker"], post["text"], start, start + len(post["text"])))
        start += len(post["text"]) + 1
    return [Dialogue(page["thread_form"], tuple(turns), find_marks(turns, page["language"]))]


def supplied_norms(page: Row) -> list[Norm]:
    """The record's norm, unless the dataset labels it as not a norm, or as the opposite of one."""
    if page["media"] != "norm" or any((label["name"], label["value"]) in DENIALS for label in page["labels"] or ()):
        return []
    language = page["language"]
    text = plain_text(page["text"], language).strip() or page["text"]
    start, end = offsets_in(page["text"], text, 0)
    cues = cue_terms(language).find(text)
    cue = strongest(cues)
    occasion = occasion_of(text, language)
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
