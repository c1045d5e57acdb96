"""Finds the words that tie a dialogue to a culture."""

from collections.abc import Sequence
from functools import cache

from folkways.conf.pack import load_pack
from folkways.udfs.dialogues.turns import Mark, Turn
from folkways.udfs.lexicon import Lexicon

MAX_CHARS = 20_000
MAX_MARKS = 30


@cache
def _lexicon(language: str) -> Lexicon:
    marks = load_pack(language).marks
    kinds = {"honorific": marks.honorifics, "kin_term": marks.kin_terms, "dish": marks.dishes}
    return Lexicon(kinds | {"festival": marks.festivals} | {f"register {k}": v for k, v in marks.registers.items()})


def find_marks(turns: Sequence[Turn], language: str) -> tuple[Mark, ...]:
    """Each mark once, in order of appearance."""
    words = "\n".join(turn.text for turn in turns)[:MAX_CHARS]
    marks = []
    for hit in _lexicon(language).find(words):
        kind, _, level = hit.label.partition(" ")
        marks.append(Mark(kind, f"{level}: {hit.term}" if level else hit.term))
    return tuple(dict.fromkeys(marks))[:MAX_MARKS]
