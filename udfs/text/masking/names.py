"""Replaces the names of a supplied dialogue's speakers and authors with pseudonyms."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from typing import Any

from folkways.conf.pack import load_pack, pack_languages
from folkways.udfs.batches import Row
from folkways.udfs.text.lexicon import Lexicon
from folkways.udfs.text.masking import mask
from folkways.udfs.text.normal_forms import normalize

ROLES = """user usr human assistant system sys bot gpt chatgpt chatbot ai model agent prompter speaker spk person
participant interlocutor character customer client operator driver wizard apprentice seeker supporter teacher student
tutor doctor patient nurse buyer seller waiter waitress clerk guest host tourist friend colleague manager boss employee
man woman boy girl male female question answer prompt response interviewer interviewee moderator reporter narrator other
unknown anonymous me you pengguna asisten pembicara tamu teman 用户 助手 说话人"""
"""Model-written. The packs add their roles, kin terms and honorifics."""
_INDEX = re.compile(r"(?:^|_)[a-z]$|_?\d+$")
_PERSON = re.compile(
    r"(?:^|[._])(?:author|speaker|user|writer|annotator|worker|participant|interlocutor|sender|recipient|addressee"
    r"|character|creator|created_by|nickname)s?(?:_?\d+|_[ab])?(?:[._]?(?:[a-z]+_?)?names?)?$"
)
_DECLARED = re.compile(r"credit|attribution|citation|licen[cs]e|origin|culture|country|community|lang|language|locale")
_PLACEHOLDER = re.compile(r"<[A-Z]+>")
_LONGEST, _MOST_WORDS = 80, 6


@cache
def _roles() -> frozenset[str]:
    packs = [load_pack(code) for code in pack_languages()]
    terms = (term for pack in packs for term in (*pack.speech.roles, *pack.marks.kin_terms, *pack.marks.honorifics))
    return frozenset(map(_key, (*ROLES.split(), *terms)))


def _key(name: str) -> str:
    spaced = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in normalize("NFC", name))
    return "_".join(spaced.casefold().split())


@lru_cache(maxsize=1024)
def is_name(speaker: str) -> bool:
    """False for a role, a letter or a number, such as `user`, `Guru`, `A` or `Speaker 2`."""
    if _PLACEHOLDER.fullmatch(speaker):
        return False
    role = _INDEX.sub("", _key(speaker))
    is_label = not role or role in _roles() or len(role) == 1 and role.isascii()
    return not is_label or bool(mask(speaker)[1])


class Cast:
    """A dialogue's speakers, numbered in the order in which they first speak, and then the people its labels name."""

    def __init__(self, speakers: Iterable[str | None], labels: Iterable[Row]) -> None:
        named = [label["value"] for label in labels if _names_person(label)]
        people = [name for name in dict.fromkeys([*speakers, *named]) if name]
        self._taken = set(people)
        self._pseudonyms: dict[str, str] = {}
        self._names: dict[str, str] = {}
        self._count = 0
        for name in people:
            self._count += not is_name(name)
            self.speaker(name)

    def speaker(self, name: str | None) -> str | None:
        """The pseudonym for a name. A role stays as it is."""
        if not name or not is_name(name):
            return name and normalize("NFC", name)
        if (key := _key(name)) not in self._pseudonyms:
            self._count += 1
            while f"speaker_{self._count}" in self._taken:
                self._count += 1
            self._pseudonyms[key], self._names[key] = f"speaker_{self._count}", " ".join(name.split())
        return self._pseudonyms[key]

    @cached_property
    def _mentions(self) -> Lexicon | None:
        # A very short name is also a word, and an address gets a placeholder. Korean attaches particles to a name.
        terms = {
            key: [name.strip("*") + "*" * ("가" <= name[-1] <= "힣")]
            for key, name in self._names.items()
            if len(key) >= (4 if "ก" <= key[0] <= "๛" else 3 if key.isascii() else 2) and not mask(name)[1]
        }
        return Lexicon(terms) if terms else None

    def text(self, text: str) -> str:
        """Replaces full names. One word in lower case stays unless it follows `@`, as `will` is not `Will`."""
        pieces, done = [], 0
        for hit in self._mentions.find(text) if self._mentions else ():
            written = text[hit.start : hit.end]
            is_word = written.isalpha() and written.islower() and text[hit.start - 1 : hit.start] != "@"
            if hit.start >= done and not is_word and "\n" not in written:
                pieces += [text[done : hit.start], self._pseudonyms[hit.label]]
                done = hit.end
        return "".join([*pieces, text[done:]])

    def label(self, label: Row) -> Row:
        """The label with pseudonyms. One that declares a credit, a licence, a culture or a language stays."""
        if _DECLARED.fullmatch(label["name"]):
            return label
        value = self.speaker(label["value"]) if _names_person(label) else self.text(label["value"])
        return label | {"name": self._field(label["name"]), "value": value}

    def fields(self, value: Any, path: str = "") -> Any:
        """A JSON value with pseudonyms in its keys and strings, at any depth."""
        if isinstance(value, dict):
            return {self._field(key): self.fields(inner, f"{path}.{_key(key)}") for key, inner in value.items()}
        if isinstance(value, list):
            return [self.fields(inner, path) for inner in value]
        if not isinstance(value, str):
            return value
        return self.speaker(value) if _names_person({"turn": None, "name": path, "value": value}) else self.text(value)

    def turns(self, turns: Iterable[Row]) -> list[Row]:
        """The turns with pseudonyms."""
        return [turn | {"speaker": self.speaker(turn["speaker"]), "text": self.text(turn["text"])} for turn in turns]

    def _field(self, name: str) -> str:
        return ".".join(self._pseudonyms.get(_key(part), part) for part in name.split("."))


def _names_person(label: Row) -> bool:
    is_short = len(label["value"]) <= _LONGEST and len(label["value"].split()) <= _MOST_WORDS
    in_turn = label["turn"] is not None and label["name"] == "name"
    return is_short and label["value"] not in ("true", "false") and (in_turn or bool(_PERSON.search(label["name"])))
