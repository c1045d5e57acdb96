"""The words of formal records and scripts, compiled once from `script_cues.yaml`."""

from functools import cache
from importlib.resources import files

import yaml

from folkways.udfs.mining.dialogues.speech_cues import SpeechCues
from folkways.udfs.text.lexicon import Lexicon


@cache
def _lexicons() -> dict[str, Lexicon]:
    source = (files("folkways.udfs.mining.dialogues") / "script_cues.yaml").read_text("utf-8")
    lists = yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return {kind: Lexicon({kind: terms}) for kind, terms in lists.items()}


def _opens(kind: str, words: str) -> int:
    """The length of the term that the words start with, or 0."""
    hits = _lexicons()[kind].find(words)
    return hits[0].end if hits and hits[0].start == 0 else 0


def has_title(label: str) -> bool:
    """Whether the label is a title and something more: `Mr. Smith`, but not `Mr.`."""
    return 0 < _opens("titles", label) < len(label) - 1


def has_office(label: str) -> bool:
    """Whether the label names an office, as `The PRESIDENT` and `王委員大明` do."""
    # `Speaker 2` is anyone, but a lone `SPEAKER` chairs a parliament.
    return label.casefold() == "speaker" or bool(_lexicons()["offices"].find(label))


def is_formal(label: str) -> bool:
    """Whether the label has a title or names an office."""
    return has_title(label) or has_office(label)


def opens_with_courtesy(words: str) -> bool:
    """Whether the words start by thanking or addressing someone."""
    return bool(_opens("courtesies", words))


def opens_scene(line: str) -> bool:
    """Whether the line starts with a word such as `Scene` or `INT.`."""
    return bool(_opens("scenes", line))


def addresses_officer(words: str) -> bool:
    """Whether the words have both a courtesy and an office, as `Thank you, Chair` does."""
    return has_office(words) and bool(_lexicons()["courtesies"].find(words))


def is_reaction(line: str) -> bool:
    """Whether the line is a short note of applause, a vote, an entrance or an exit."""
    return len(line) <= 120 and bool(_opens("reactions", line))


def has_particle(words: str) -> bool:
    """Whether the words have a particle or an interjection of everyday talk."""
    return bool(_lexicons()["particles"].find(words))


def is_lively(words: str, cues: SpeechCues) -> bool:
    """Whether the words ask, exclaim, address a listener or have a particle of everyday talk."""
    return cues.engages(words) or has_particle(words)


def is_spoken(words: str, cues: SpeechCues) -> bool:
    """Whether the words are personal or courteous, as narration and stage directions are not."""
    return cues.is_personal(words) or has_particle(words) or bool(_lexicons()["courtesies"].find(words))
