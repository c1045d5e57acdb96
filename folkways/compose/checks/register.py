"""Each speaker keeps to their register."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from folkways.compose.checks.case import Case
from folkways.compose.checks.wording import word_lists
from folkways.compose.writing import Fault
from folkways.conf.pack import load_pack
from folkways.udfs.text.lexicon import Lexicon

CLASHES = {"formal": {"casual", "familiar"}, "polite": {"casual"}, "casual": {"formal"}}
FITS = {"formal": {"formal", "polite"}, "polite": {"formal", "polite"}, "casual": {"casual", "familiar"}}
ALLOWED = {"formal": 1, "polite": 2, "casual": 2}
"""How many words of a clashing level a speaker may use. More are a fault if they outnumber the words that fit."""


def wrong_register(case: Case) -> Iterator[Fault]:
    """A turn that breaks the norm is left out, since speaking out of register may be how it does so."""
    for speaker in case.brief.get("speakers") or ():
        if (register := speaker.get("register")) not in CLASHES:
            continue
        said: dict[str, list[tuple[int, str]]] = defaultdict(list)
        for turn, text in enumerate(case.texts):
            if case.writing.turns[turn]["speaker"] == speaker["name"] and not _breaks_norm(case, turn):
                for hit in _levels(case.language).find(text):
                    said[hit.label].append((turn, text[hit.start : hit.end].strip(".,?! 。、！？")))
        clashing = sorted(use for level in CLASHES[register] for use in said[level] if not case.gives(use[1]))
        words = list(dict.fromkeys(word.lower() for _, word in clashing))
        # Even friends say "thank you" in the high level, and may say it often.
        count = len(words if register == "casual" else clashing)
        if count > max(ALLOWED[register], sum(len(said[level]) for level in FITS[register])):
            detail = f"{speaker['name']} should speak in a {register} register, but says: {', '.join(words[:5])}."
            yield Fault("register", detail, *clashing[0], certain=False)


def _breaks_norm(case: Case, turn: int) -> bool:
    return case.writing.label("label", turn) == "violation"


@cache
def _levels(language: str) -> Lexicon:
    pack = load_pack(language)
    terms = {level: words.split(", ") for level, words in word_lists("speech.yaml")["levels"].get(language, {}).items()}
    for level, register in pack.register_levels.items():
        terms.setdefault(register, []).extend(pack.marks.registers[level])
    return Lexicon(terms)
