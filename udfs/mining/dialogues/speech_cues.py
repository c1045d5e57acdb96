"""The words that signal conversation in a language, compiled once from its pack and `cues.yaml`."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from folkways.conf.pack import Speech, load_pack
from folkways.udfs.mining.packs import speech_language
from folkways.udfs.text.characters import fold
from folkways.udfs.text.lexicon import Lexicon

QUESTION = re.compile(r"[?？؟](?![a-z0-9_]{1,30}=)")
END_MARKS = ".!?…。！？؟।॥။។۔"
NOT_WORDS = re.compile(r"[\d=_{}<>|\\/$%]")
# Thai and Lao end a sentence with a space.
UNPUNCTUATED = re.compile("[\u0e00-\u0eff]")


def asks_or_exclaims(words: str) -> bool:
    """Whether the words contain a question or an exclamation."""
    return "!" in words or "！" in words or (any(sign in words for sign in "?？؟") and bool(QUESTION.search(words)))


@cache
def shared_cues() -> dict[str, Any]:
    """The contents of `cues.yaml`."""
    source = (files("folkways.udfs.mining.dialogues") / "cues.yaml").read_text("utf-8")
    return dict(yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


@dataclass(frozen=True, slots=True)
class SpeechCues:
    """One language's cues for conversation."""

    speech: Speech
    verbs: Lexicon
    pronouns: Lexicon
    address: Lexicon
    faq: Lexicon
    roles: frozenset[str]
    fields: frozenset[str]
    function_words: frozenset[str]
    tag_words: Lexicon
    """The words that speech tags are made of, labelled by their part."""
    pronoun_suffixes: tuple[tuple[str, str], ...]
    """Endings that stand for a pronoun, each with `third` or `narrator`."""
    calls: Lexicon
    """Words beside a name that is called: hey, dear, Vietnamese `ơi`."""
    address_terms: frozenset[str]
    """The pack's kin terms and honorifics."""
    ranks: frozenset[str]
    """Titles that a person's name may come with or without."""

    def is_person(self, name: str) -> bool:
        """Whether the name has a noun for a person in it, or a word for "I"."""
        return any(hit.label in ("person", "narrator") for hit in self.tag_words.find(name))

    def is_field(self, label: str) -> bool:
        """Whether the label names a field, such as `Price` or `Step 2`, rather than a speaker."""
        key = fold(label).strip("0123456789 .#")
        return key in self.fields and key not in self.roles

    def is_role(self, label: str) -> bool:
        """Whether the label is a role in a conversation, such as `Q1` or `Host`."""
        return fold(label).strip("0123456789 .") in self.roles

    def engages(self, words: str) -> bool:
        """Whether the words ask, exclaim or address a listener."""
        return asks_or_exclaims(words) or bool(self.address.find(words))

    def speaks_of_self(self, words: str) -> bool:
        """Whether the words contain one of the pack's pronouns other than a word of address, such as `you`."""
        addresses = {hit.start for hit in self.address.find(words)}
        return any(hit.start not in addresses for hit in self.pronouns.find(words))

    def is_personal(self, words: str) -> bool:
        """Whether the words ask, exclaim, address a listener or speak in the first person."""
        return self.engages(words) or bool(self.pronouns.find(words))


@cache
def speech_cues_of(language: str) -> SpeechCues:
    """The language's speech cues. A language with no pack gets only punctuation and the cues in `cues.yaml`."""
    shared = shared_cues()
    language = speech_language(language)
    pack = load_pack(language)
    speech = pack.speech
    pronouns = {"third": speech.third_person, "narrator": speech.narrator}
    tag_words = {
        "verb": speech.verbs + speech.tag_verbs,
        "person": speech.people,
        "article": speech.articles,
        "aside": speech.asides + speech.quotatives,
        "addressee": speech.addressee_marks,
        "possessive": speech.possessive_marks,
        **{label: tuple(term for term in terms if term[0] != "*") for label, terms in pronouns.items()},
    }
    return SpeechCues(
        tag_words=Lexicon(tag_words),
        pronoun_suffixes=tuple((term[1:], key) for key, terms in pronouns.items() for term in terms if term[0] == "*"),
        speech=speech,
        calls=Lexicon({"call": shared["calls"].get(language, ())}),
        address_terms=frozenset(map(fold, (*pack.marks.kin_terms, *pack.marks.honorifics))),
        ranks=frozenset(shared["ranks"].get(language, ())),
        verbs=Lexicon({"verb": speech.verbs}),
        pronouns=Lexicon({"pronoun": speech.pronouns}),
        address=Lexicon({"address": shared["address"].get(language, ())}),
        faq=Lexicon({"faq": shared["faq"]}),
        roles=frozenset(fold(term).strip("*") for term in (*speech.roles, *shared["roles"])),
        fields=frozenset(fold(term).strip("*") for term in (*speech.fields, *shared["fields"])),
        function_words=frozenset(map(fold, pack.stop_words)),
    )
