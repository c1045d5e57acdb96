"""Decides which labels name a speaker, and gives each speaker one name."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from folkways.udfs.mining.dialogues.script_cues import has_office, has_title, is_formal, opens_with_courtesy
from folkways.udfs.mining.dialogues.speech_cues import SpeechCues
from folkways.udfs.text.characters import fold, is_unspaced

MAX_NAME_WORDS = 5
MAX_FORMAL_WORDS = 16
FEWEST_PLAY_LABELS = 4
"""How many turns a script needs if its labels have no colon."""
NUMBERED = re.compile(r"(.*?\D)[ _.#-]?\(?\d{1,5}\)?")
FIRST_IN_BRACKETS = re.compile(r"[(（\[]\s*(.+?)\s*(?:(?<=\w{4})\. | [-–] |[/)）\]]|$)", re.DOTALL)


class Label(NamedTuple):
    """A speaker label: the index of its line, the name, and the offset at which the speech starts."""

    line: int
    name: str
    body: int
    aside: str = ""
    """What follows the name in brackets: a direction, a party or an office's holder."""
    is_printed: bool = True
    """False for a turn of an interview that is known only from its place."""


def is_name(name: str, cues: SpeechCues) -> bool:
    """Whether a label is shaped like a name or a role, and not like the start of a sentence."""
    person = name.partition(" - ")[0]  # A constituency may follow.
    name = person if " " in person and person.istitle() else name
    words = name.split()
    if not words or len(words) > MAX_FORMAL_WORDS:
        return False
    is_long = len(words) > MAX_NAME_WORDS or len(name) > (30 if is_unspaced(name[0]) else 48) or "/" in name
    if is_long and not (is_formal(name) or name.isupper()):
        return False
    if cues.is_role(name) or (len(words) == 1 and not is_unspaced(name[-1])):
        return True
    ends_in_verb = any(hit.end == len(name) and hit.start > 0 for hit in cues.verbs.find(name))
    return not ends_in_verb and sum(word[0].islower() for word in words) <= max(2, len(words) // 2 if is_long else 0)


def opens_sentence(name: str, cues: SpeechCues) -> bool:
    """Whether a label with no punctuation is a function word, a pronoun, or a Korean noun with its particle."""
    is_word = fold(name) in cues.function_words or name in cues.speech.pronouns or name[-1] in "는를"
    return is_word and not cues.is_role(name)


def is_record(labels: list[Label]) -> bool:
    """Whether the labels are those of a parliament or a court: many have titles, or an officer keeps speaking."""
    counts = Counter(label.name for label in labels)
    if 2 * sum(count for name, count in counts.items() if is_formal(name)) >= len(labels):
        return len(counts) > 1
    return any(count >= max(2, len(labels) / 6) and has_office(name) for name, count in counts.items())


def fields_of(labels: list[Label], cues: SpeechCues) -> set[str]:
    """The labels that name fields. Two capitals that keep recurring are initials, even if they spell `BY` or `TO`."""
    counts = Counter(label.name for label in labels)
    initials = {name for name, count in counts.items() if count > 2 and len(name) == 2 and name.isupper()}
    return set(filter(cues.is_field, counts.keys() - initials))


def named(labels: list[Label], cues: SpeechCues) -> list[Label]:
    """The labels that are shaped like names, with the same name for the same person."""
    printed = {label.name for label in labels}
    names = {name: _without_description(name, printed) for name in printed}
    names = {name: short for name, short in names.items() if is_name(short, cues)}
    labels = _unnumbered([label._replace(name=names[label.name]) for label in labels if label.name in names])
    labels = _by_holder(labels)
    commonest = {fold(name): name for name, _ in reversed(Counter(label.name for label in labels).most_common())}
    return [label._replace(name=commonest[fold(label.name)]) for label in labels]


def without_strays(labels: list[Label], is_inline: list[bool], cues: SpeechCues) -> list[Label]:
    """Drops labels that occur once and are unlike the rest, such as `My question is:` in the middle of a speech."""
    counts = Counter(label.name for label in labels)
    regulars = {name for name, count in counts.items() if count > 1 and name}
    record = is_record(labels)
    models = [name for name in counts if name in regulars or (record and is_formal(name))]
    if not models:
        return labels
    mostly_inline = 3 * sum(is_inline) > 2 * len(labels)
    lower_case = any(name.split()[-1][0].islower() and not is_formal(name) for name in models)
    capitals = all(name.isupper() and len(name) > 3 for name in models)
    longest = max(map(len, models))
    all_formal = record and all(map(is_formal, models))
    all_full_names = record and all(" " in model for model in models)

    def fits(label: Label, inline: bool) -> bool:
        name = label.name
        if not name or counts[name] > 1 or cues.is_role(name):
            return True
        if len(name) > 4 and not name.istitle() and not name.isupper() and cues.pronouns.find(name):
            return False
        if has_title(name) or (label.aside and not name.split()[-1][0].islower()):
            return True
        if opens_with_courtesy(name) or (mostly_inline and not inline and not name.isupper()):
            return False
        if cues.is_field(name):
            return not record
        if name.split()[-1][0].islower() and not lower_case:
            return name.count(" ") < 3 and (has_office(name) if record else mostly_inline and name[0].isupper())
        if has_office(name) or name.isupper():
            return True
        if is_unspaced(name[0]):
            return len(name) <= max(longest + 3, 8) and not all_formal
        return not capitals and not (all_full_names and " " not in name)

    return [label for label, inline in zip(labels, is_inline, strict=True) if fits(label, inline)]


def _without_description(name: str, printed: set[str]) -> str:
    """The name in `ANNA, aside` and in `Eva Roth, Minister of Health`. `Roth, Eva` stays whole."""
    head, comma, tail = name.partition(", ")
    if not comma:
        return name
    describes = has_office(" ".join(tail.split()[:3])) or (head in printed and tail.istitle())
    return head if describes or (head.isupper() and len(head) > 2 and not tail.isupper()) else name


def _unnumbered(labels: list[Label]) -> list[Label]:
    """Removes numbers that count turns (`A1`, `B2`, `A3`), but not those that tell people apart (`S1`, `S2`, `S1`)."""
    stems = {label.name: match[1].rstrip(" _.#-") for label in labels if (match := NUMBERED.fullmatch(label.name))}
    numbered = sum(label.name in stems for label in labels)
    if len(stems) < max(3, 0.8 * numbered) or not 1 < len(set(stems.values())) < len(stems):
        return labels
    return [label._replace(name=stems.get(label.name, label.name)) for label in labels]


def _by_holder(labels: list[Label]) -> list[Label]:
    """Names an office by its holder in brackets, where the holder also speaks by name, or where it has several."""
    names = {label.name for label in labels}
    held = [
        match[1] if label.aside and has_office(label.name) and (match := FIRST_IN_BRACKETS.match(label.aside)) else ""
        for label in labels
    ]
    holders = defaultdict(set)
    for label, holder in zip(labels, held, strict=True):
        holders[label.name].add(holder if not holder[:1].islower() else "")
    renamed = []
    for label, holder in zip(labels, held, strict=True):
        if holder in names and holder:
            label = label._replace(name=holder)
        elif len(holders[label.name]) > 1 and "" not in holders[label.name]:
            label = label._replace(name=f"{label.name} ({' '.join(holder.split())})")
        renamed.append(label)
    return renamed
