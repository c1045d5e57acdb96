"""Nobody says what a people, a faith or a gender is like."""

from collections.abc import Iterator
from functools import cache

from folkways.compose.checks.case import Case
from folkways.compose.stereotypes import stereotypes_in
from folkways.compose.writing import Fault
from folkways.conf.pack import load_pack
from folkways.udfs.text.lexicon import Lexicon

ADVICE = "This says what a whole group of people is like. Speak of one person, or of what is done."


def stereotypes(case: Case) -> Iterator[Fault]:
    """Only a turn that names a trait is read further, since finding the names of peoples is slow."""
    language = case.language
    for turn in sorted({case.turn_at(hit.start) for hit in _traits(language).find(case.text)}):
        for sentence in stereotypes_in(case.texts[turn], language):
            if sentence not in case.given:
                yield Fault("stereotype", ADVICE, turn, sentence, False)


@cache
def _traits(language: str) -> Lexicon:
    return Lexicon({"trait": load_pack(language).stereotypes.traits})
