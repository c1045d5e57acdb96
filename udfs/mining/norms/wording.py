"""Finds the wording on a page that shows it to be about customs, in languages with and without a pack."""

from collections import defaultdict
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import yaml

from folkways.conf.pack import load_pack, pack_languages
from folkways.udfs.mining.packs import borrowed_terms
from folkways.udfs.signals.customs import ABOUT_CUSTOMS, signal_of, subject_terms
from folkways.udfs.signals.places.archive import standard_of
from folkways.udfs.text.characters import letters
from folkways.udfs.text.lexicon import Hit, Lexicon
from folkways.udfs.text.norm_cues import cue_terms

BORROWED = 7
"""A pack's term of this many letters seldom means something else in another language."""
FEWEST_TERMS = 2
"""A page with none of its own language's words for customs needs this many different terms."""


class Wording(NamedTuple):
    """A page's customs signal, and where it has norm cues and words for customs."""

    signal: float
    cues: list[Hit]
    customs: list[Hit]

    @property
    def is_about_customs(self) -> bool:
        """Whether every sentence of the page is a candidate."""
        return self.signal >= ABOUT_CUSTOMS


class Words(NamedTuple):
    """One language's entries in `customs_words.yaml`."""

    customs: list[str]
    occasions: list[str]


def wording_of(text: str, language: str) -> Wording:
    """Without a pack there are no cues, so only the signal is given, and the page is taken whole or not at all."""
    if language in pack_languages():
        subjects, cues = subject_terms(language).find(text), cue_terms(language).find(text)
        customs = [hit for hit in subjects if hit.label == "customs"]
        return Wording(signal_of(text, subjects + cues + _further_terms(language).find(text)), cues, customs)
    standard = standard_of(language)
    own = (subject_terms(standard) if standard in pack_languages() else _own_terms(language)).find(text)
    hits = list({hit.start: hit for hit in _borrowed_terms().find(text) + own}.values())
    is_shown = any(hit.label == "customs" for hit in own) or len({hit.term for hit in hits}) >= FEWEST_TERMS
    return Wording(signal_of(text, hits) if is_shown else 0.0, [], [])


@cache
def listed_words() -> dict[str, Words]:
    """The contents of `customs_words.yaml`, by language."""
    source = (files(__package__) / "customs_words.yaml").read_text("utf-8")
    found: dict[str, Words] = defaultdict(lambda: Words([], []))
    for languages, entry in yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader)).items():
        for language in languages.split(", "):
            for terms, listed in zip(found[language], entry.split("|"), strict=True):
                terms += map(str.strip, listed.split(","))
    return dict(found)


@cache
def _further_terms(language: str) -> Lexicon:
    pack = load_pack(language)
    return Lexicon({"customs": pack.manners, "topic": pack.occasions.specific})


@cache
def _own_terms(language: str) -> Lexicon:
    words = listed_words().get(language, Words([], []))
    return Lexicon({"customs": words.customs, "festival": words.occasions})


@cache
def _borrowed_terms() -> Lexicon:
    terms = borrowed_terms()
    return Lexicon({label: [one for one in own if letters(one.strip("*")) >= BORROWED] for label, own in terms.items()})
