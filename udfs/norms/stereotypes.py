"""Tells a claim about what a group of people is from one about what they do."""

from collections.abc import Sequence
from functools import cache

from folkways.conf.pack import load_pack
from folkways.udfs.culture import Mention
from folkways.udfs.lexicon import Hit, Lexicon
from folkways.udfs.norms.customs import letters

# The most letters between a group and its trait: with a generaliser, and with nothing but a copula or an adverb.
GENERALISED_REACH = 50
BARE_REACH = 10


def is_stereotype(sentence: str, language: str, cues: Sequence[Hit], named: Sequence[Mention]) -> bool:
    """Whether a group is given a trait of character, either directly or with a word such as "always"."""
    hits = _terms(language).find(sentence)
    # In "it is considered rude", and in "guests should be honest", the trait describes conduct.
    rules = [cue for cue in cues if cue.label != "customary"]
    traits = [hit for hit in hits if hit.label == "traits" and not any(_governs(cue, hit, sentence) for cue in rules)]
    if not traits:
        return False
    groups = [(hit.start, hit.end) for hit in hits if hit.label == "groups"]
    peoples = [(mention.start, mention.end) for mention in named]
    generalised = any(hit.label == "generalisers" for hit in hits)
    subjects, reach = (groups + peoples, GENERALISED_REACH) if generalised else (peoples, BARE_REACH)
    return any(
        end <= trait.start and letters(sentence[end : trait.start]) <= reach for _, end in subjects for trait in traits
    )


def _governs(cue: Hit, trait: Hit, sentence: str) -> bool:
    return cue.start < trait.end and letters(sentence[cue.end : trait.start]) <= 2 * BARE_REACH


@cache
def _terms(language: str) -> Lexicon:
    return Lexicon(load_pack(language).stereotypes.model_dump())
