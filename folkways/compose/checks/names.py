"""Nobody has another place's name, and nothing is another country's hallmark."""

from collections.abc import Callable, Collection, Iterator
from functools import cache

from folkways.compose.checks.case import Case
from folkways.compose.checks.wording import word_lists
from folkways.compose.writing import Fault
from folkways.conf.pack import LocalValues, load_pack, pack_languages
from folkways.conf.places import load_hallmarks
from folkways.udfs.signals.places.speakers import is_official, is_spoken
from folkways.udfs.text.characters import fold
from folkways.udfs.text.lexicon import Hit, Lexicon

SHORTEST_NAME = 4
"""A shorter name of another place is too often a word of this one."""


def foreign_terms(case: Case, local: Callable[[str], Collection[str]]) -> Iterator[Fault]:
    """`local` gives a culture's slot values in the lake, in lower case."""
    if not case.country:
        return
    for hit in _terms(case.language, case.brief["culture"]).find(case.text):
        if hit.label == "own" or hit.label != "hallmark" and not _is_name(case.text, hit, case.language):
            continue
        term, turn = case.text[hit.start : hit.end], case.turn_at(hit.start)
        if case.gives(term) or hit.term in local(case.brief["culture"]):
            continue
        if hit.label == "hallmark":
            yield Fault("foreign_hallmark", f'"{term}" belongs to another country. Use a local one.', turn, term, False)
        else:
            yield Fault("foreign_name", f'"{term}" is a name from elsewhere. Use a local one.', turn, term, False)


def _is_name(text: str, hit: Hit, language: str) -> bool:
    if hit.label == "default":
        return not text[hit.start].islower()
    # A capital says nothing at the start of a sentence, or in German. Beside another, it is part of a longer name.
    before = text[max(0, hit.start - 30) : hit.start].rpartition("\n")[2].split()[-1:]
    after = text[hit.end : hit.end + 2]
    if not before or not text[hit.start].isupper() or after[:1] == " " and after[1:].isupper():
        return False
    marks = load_pack(language).marks
    is_addressed = before[0].endswith(",") or fold(before[0]) in map(fold, marks.honorifics + marks.kin_terms)
    return is_addressed or language != "deu" and before[0].isalpha() and before[0].islower()


def _is_home(entry: LocalValues, culture: str) -> bool:
    return any(culture.startswith(place) or place.startswith(culture) for place in entry.places)


@cache
def _terms(language: str, culture: str) -> Lexicon:
    """The culture's own terms are in it too, so that a longer one hides a foreign word inside it."""
    pack, country = load_pack(language), culture[:2]
    defaults, words, shared = (
        word_lists("foreign.yaml")[key].split(", ") for key in ("names", "word_names", "shared_names")
    )
    own = {*shared, *pack.stop_words, *pack.marks.honorifics, *pack.marks.kin_terms}
    if language != "eng":  # Its pack is about many countries.
        own |= {*pack.marks.dishes, *pack.marks.festivals, *(word for words in pack.topics.values() for word in words)}
    names = set(words)
    for other in pack_languages():
        for entry in load_pack(other).slot_values:
            given = {name for slot, values in entry.values.items() if slot.startswith("name") for name in values}
            if _is_home(entry, culture):
                own.update(value for values in entry.values.values() for value in values)
            elif other == language and all(place[:2] != country for place in entry.places):
                own |= given  # The countries of one language share their names.
            else:
                names |= {name for name in given if len(name) >= SHORTEST_NAME}
    shares_language = language != "eng" and is_spoken(language, country)
    hallmarks: list[str] = []
    for home, things in load_hallmarks().items():
        if home == country or shares_language and is_official(language, home):
            own.update(things)
        else:
            hallmarks += things
    if is_official("eng", country):
        own.update(defaults + words)
    seen = set(map(fold, own))
    terms = {"own": list(own)}
    for label, listed in (("default", defaults), ("hallmark", hallmarks), ("name", sorted(names))):
        terms[label] = [term for term in listed if fold(term) not in seen]
        seen.update(map(fold, listed))
    return Lexicon(terms)
