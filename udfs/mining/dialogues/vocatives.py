"""Finds whom a speech calls by name or kin term, as in `Hai Jibau`, `Bà ơi` or `Wait, Mira!`."""

import re

from folkways.udfs.mining.dialogues.speech_cues import SpeechCues
from folkways.udfs.text.characters import fold

CLAUSE = re.compile(r"(?:\b(?:Mrs?|Ms|Dr|Sra?)\.|[^,，、،;；:：.。!！?？؟…—–।])+")
MAX_CALL_CHARS = 50


def called_in(words: str, cues: SpeechCues) -> set[str]:
    """The folded clauses of a speech that could be calls, without words such as `hey`."""
    clauses = [fold(" ".join(clause.split())) for clause in CLAUSE.findall(words) if clause.strip()]
    # A name alone answers a question, unless it is called out.
    if len(clauses) == 1 and not cues.engages(words) and not cues.calls.find(words):
        return set()
    called = set()
    for clause in clauses:
        if len(clause) > MAX_CALL_CHARS:
            continue
        start, end = 0, len(clause)
        for hit in cues.calls.find(clause):
            if not clause[start : hit.start].strip():
                start = max(start, hit.end)
            elif hit.end == len(clause):
                end = min(end, hit.start)
        name = clause[start:end].strip()
        first, _, rest = name.partition(" ")
        called |= {name, rest} if start and cues.is_person(first) else {name}
        called |= {name.removesuffix(suffix) for suffix, label in cues.pronoun_suffixes if label == "narrator"}
    return called - {""}


def is_called(name: str, words: str, cues: SpeechCues) -> bool:
    """Whether the speech calls the name, in full or as a clipped kin term: `Bu` for `ibu`."""
    key, said = fold(name), fold(words)
    clipped = cues.address_terms.intersection(key[at:] for at in range(1, len(key))) if " " not in key else ()
    # Most speeches do not have the name at all. A final sigma depends on what follows it.
    forms = [form for form in (key, *clipped) if form.partition(" ")[0].strip("σς") in said]
    called = called_in(words, cues) if forms else set()
    return any(form in called and (form == key or cues.is_person(key)) for form in forms)
