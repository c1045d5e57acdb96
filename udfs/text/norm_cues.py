"""Finds norm cues (wording such as "must" or "is rude"), and whether a sentence negates them."""

import re
from functools import cache

from folkways.conf.pack import load_pack
from folkways.udfs.text.characters import is_unspaced
from folkways.udfs.text.lexicon import Hit, Lexicon

# The earliest kind in this list wins, so "People usually must not ..." is `forbidden`.
PRECEDENCE = ("forbidden", "expected", "customary")
WORDS_BEFORE, WORDS_AFTER, UNSPACED_GAP = 2, 6, 4
"""The most words between a negation and its cue, and the most characters in a script without spaces."""
_CLAUSE_BREAK = re.compile(r"[,;:.!?()，、；：。–—]")


@cache
def cue_terms(language: str) -> Lexicon:
    """The pack's cues, labelled with their kind."""
    return Lexicon(load_pack(language).norm_cues.model_dump())


def strongest(cues: list[Hit]) -> Hit | None:
    """The cue that decides the sentence's kind."""
    return min(cues, key=lambda cue: (PRECEDENCE.index(cue.label), cue.start)) if cues else None


def denials(text: str, language: str) -> list[Hit]:
    """The negations and prohibitions in a text, except those that overlap one of the pack's `not_negations`."""
    if not (found := _denial_terms(language).find(text)):
        return []
    harmless = [hit for hit in _negations(language).find(text) if hit.label == "other"]
    return [hit for hit in found if not any(other.start < hit.end and hit.start < other.end for other in harmless)]


def is_negated(sentence: str, cue: Hit, language: str) -> bool:
    """Whether the cue's own clause reverses it, as in "is not rude", "should give no clocks" and "never forget"."""
    if cue.label == "forbidden" and not denials(sentence, language):
        return True
    negations = [hit for hit in _negations(language).find(sentence) if hit.label == "negation"]
    outside = [hit for hit in negations if hit.end <= cue.start or hit.start >= cue.end]
    if not outside:
        return False
    pack, openers = load_pack(language), _openers(language).find(sentence)
    if pack.negative_concord and cue.label == "forbidden" and len(outside) < len(negations):
        return False
    # What follows a prohibition is the forbidden behaviour, which may have a negation of its own.
    reach = WORDS_AFTER if pack.clause_openers and cue.label != "forbidden" else 0
    for negation in outside:
        is_before = negation.end <= cue.start
        start, end = (negation.end, cue.start) if is_before else (cue.end, negation.start)
        gap, words = sentence[start:end], WORDS_BEFORE if is_before else reach
        is_near = len(gap) <= UNSPACED_GAP if is_unspaced(sentence[cue.start]) else len(gap.split()) <= words
        is_apart = any(hit.start == negation.start or not is_before and start <= hit.start < end for hit in openers)
        if is_near and not is_apart and not _CLAUSE_BREAK.search(gap):
            return True
    return False


@cache
def _negations(language: str) -> Lexicon:
    pack = load_pack(language)
    return Lexicon({"negation": pack.negations, "other": pack.not_negations})


@cache
def _denial_terms(language: str) -> Lexicon:
    pack = load_pack(language)
    return Lexicon({"denial": pack.negations + pack.norm_cues.forbidden})


@cache
def _openers(language: str) -> Lexicon:
    return Lexicon({"opener": load_pack(language).clause_openers})
