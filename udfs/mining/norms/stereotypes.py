"""Detects stereotypes: claims about what a group of people is like, as opposed to what they do."""

import re
from collections.abc import Sequence
from functools import cache

from folkways.conf.pack import load_pack
from folkways.udfs.signals.culture.finder import Mention
from folkways.udfs.text.characters import letters
from folkways.udfs.text.lexicon import Hit, Lexicon

# The most letters allowed between a group and its trait, not counting generalisers such as "always".
COPULA_REACH = 6
BARE_REACH = 16
GENERALISED_REACH = 40

_CLAUSE_BREAK = re.compile(r"[,;:，；：、]")


def is_stereotype(sentence: str, language: str, cues: Sequence[Hit], named: Sequence[Mention]) -> bool:
    """Whether the sentence gives a character trait to a named people, or to any group with a word such as "always"."""
    hits = stereotype_terms(language).find(sentence)
    traits = [hit for hit in hits if hit.label == "traits"]
    if not traits:
        return False
    groups = [hit for hit in hits if hit.label == "groups"]
    generalisers = [hit for hit in hits if hit.label == "generalisers"]
    # "Always" alone is also a norm cue, but it does not make the sentence a rule of conduct.
    bare = {hit[:2] for hit in generalisers}
    rules = [cue for cue in cues if cue.label != "customary" and cue[:2] not in bare]
    subjects = [(group.end, False) for group in groups]
    subjects += [(mention.end, True) for mention in named if _is_people(mention, groups)]
    for trait in traits:
        # In "guests should be honest" and "it is considered rude", the trait describes conduct.
        if any(cue.start < trait.start <= cue.end + BARE_REACH for cue in rules):
            continue
        # It also describes conduct in "Thais find it rude", but not in "Thais are rude".
        judges_conduct = _overlaps(trait, rules)
        for end, is_people in subjects:
            gap = sentence[end : trait.start]
            near = [hit for hit in generalisers if end - GENERALISED_REACH <= hit.start <= trait.end + COPULA_REACH]
            if end > trait.start or _CLAUSE_BREAK.search(gap) or not (near or is_people):
                continue
            spent = sum(letters(hit.term) + 1 for hit in near if end <= hit.start < trait.start)
            reach = COPULA_REACH if judges_conduct else GENERALISED_REACH if near else BARE_REACH
            if letters(gap) - spent <= reach:
                return True
    return False


def _is_people(mention: Mention, groups: Sequence[Hit]) -> bool:
    """Whether the name refers to people. A place name does so only next to a word such as `orang` or 人."""
    beside = any(group.start <= mention.end + 1 and mention.start <= group.end + 1 for group in groups)
    return beside or mention.kind in ("people", "faith")


def _overlaps(hit: Hit, others: Sequence[Hit]) -> bool:
    return any(other.start < hit.end and hit.start < other.end for other in others)


@cache
def stereotype_terms(language: str) -> Lexicon:
    """The pack's groups, generalisers and traits."""
    return Lexicon(load_pack(language).stereotypes.model_dump())
