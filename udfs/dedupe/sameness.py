"""Decides whether two norms that are near in the embedding are about the same behaviour.

Nearness alone does not show it: two steps of one rite are as near as two wordings of one step.
"""

import math
import re
import unicodedata
from functools import cache
from typing import NamedTuple

from folkways.conf.pack import load_pack
from folkways.conf.settings import GroupSettings
from folkways.udfs.text.characters import fold
from folkways.udfs.text.lexicon import Lexicon

TRANSLATED = 0.88
"""The cosine needed between two languages, if their packs list each other."""
MAX_OVERLAP = 0.33
"""Sentences that share more of their wording usually differ in the word that matters: "twice" and "three times"."""

_NUMBER = re.compile(r"\d{1,9}")
_SYLLABIC = re.compile("[\u3040-\ud7af]")  # Kana, Han and Hangul.


class Statement(NamedTuple):
    """What grouping uses of a norm, besides its embedding."""

    language: str
    stance: str
    wording: str
    """Its letters and digits in lower case, without cues and negations."""
    denials: int
    """How many negations and prohibitions it has."""
    numbers: frozenset[int]

    @property
    def words(self) -> tuple[object, ...]:
        """What two norms with the same wording share."""
        return self.language, self.wording, self.numbers


def statement_of(text: str, language: str, stance: str) -> Statement:
    """Reads a norm's text for comparison."""
    hits, bare = _modal_terms(language).find(text), fold(text)
    for hit in hits:
        bare = bare[: hit.start] + " " * (hit.end - hit.start) + bare[hit.end :]
    wording = "".join(letter for letter in bare if unicodedata.category(letter)[0] in "LMN")
    denials = sum(hit.label == "denial" for hit in hits)
    return Statement(language, stance, wording or text, denials, frozenset(map(int, _NUMBER.findall(text))))


def belong_together(one: Statement, other: Statement, cosine: float, settings: GroupSettings) -> bool:
    """Whether two norms belong in one group, as support or as dissent. A threshold that is set decides alone."""
    if one.stance != other.stance:
        chosen = settings.opposed_threshold
    else:
        chosen = settings.threshold if one.language == other.language else settings.translated_threshold
    if chosen is not None:
        return cosine >= chosen
    if same_wording(one, other):
        return True
    needed = measured_threshold(one.language, other.language)
    return needed is not None and cosine >= needed and may_be_reworded(one, other)


def least_cosine(language: str, other: str, settings: GroupSettings) -> float:
    """The cosine below which norms in these languages belong together only by their wording. It may be infinite."""
    measured = measured_threshold(language, other)
    chosen = settings.threshold if language == other else settings.translated_threshold, settings.opposed_threshold
    needed = (measured if cosine is None else cosine for cosine in chosen)
    return min((cosine for cosine in needed if cosine is not None), default=math.inf)


def measured_threshold(language: str, other: str) -> float | None:
    """The cosine at which norms in these languages merge with a measured precision of 0.9, if there is one."""
    ours, theirs = load_pack(language).grouping, load_pack(other).grouping
    if language == other:
        return ours.threshold
    return TRANSLATED if other in ours.translations and language in theirs.translations else None


def same_wording(one: Statement, other: Statement) -> bool:
    """Whether only cues, case and punctuation differ, and negations do exactly where the stances do."""
    return one.words == other.words and (one.stance == other.stance) == (one.denials == other.denials)


def may_be_reworded(one: Statement, other: Statement) -> bool:
    """False if the text shows a difference that the encoder overlooks: a negation, a number or one changed word."""
    if (one.stance == other.stance) != (bool(one.denials) == bool(other.denials)):
        return False
    if one.numbers and other.numbers and one.numbers != other.numbers:
        return False
    return one.language != other.language or _overlap(one.wording, other.wording) <= MAX_OVERLAP


def _overlap(one: str, other: str) -> float:
    """The Dice coefficient of their character n-grams."""
    size = 2 if _SYLLABIC.search(one + other) else 4
    ours, theirs = ({text[at : at + size] for at in range(max(len(text) - size, 0) + 1)} for text in (one, other))
    return 2 * len(ours & theirs) / (len(ours) + len(theirs))


@cache
def _modal_terms(language: str) -> Lexicon:
    pack = load_pack(language)
    cues = pack.norm_cues
    return Lexicon({"denial": pack.negations + cues.forbidden, "cue": cues.expected + cues.customary})
