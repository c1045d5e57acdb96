"""Clues in how a text is written: its pack's regional words, its script, and the variety model."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from folkways.conf.pack import load_pack
from folkways.conf.places import load_regions
from folkways.udfs.culture import mentions
from folkways.udfs.culture.archive import standard_of
from folkways.udfs.lexicon import Lexicon
from folkways.udfs.region.clue import Clue
from folkways.udfs.region.ngrams import NEUTRAL, variety_model
from folkways.udfs.region.speakers import shares

WORD = 1.5
MAX_WORDS = 4.0
MODEL = 3.0
MODEL_DOUBT = 0.5
"""Taken off the model's points, since it has seen only news and Wikipedia sentences."""
SCRIPT = 3.5
DIALECT = 1.0
PLACE = 1.1
MAX_PLACES = 2.2
MIN_LENGTH = 20
HAN_SAMPLE = 500


def _with_kin(language: str, label: str) -> list[str]:
    """The countries of a label, and those that write much like them."""
    named = label.split("+")
    norms = load_regions().norms.get(language, {})
    return list(dict.fromkeys(named + [kin for country in named for kin in norms.get(country, ())]))


@cache
def _regional_words(language: str) -> Lexicon:
    return Lexicon(load_pack(language).varieties)


def _word_clues(text: str, language: str) -> Iterator[Clue]:
    terms = defaultdict(set)
    for hit in _regional_words(language).find(text):
        terms[hit.label].add(hit.term)
    for label, found in terms.items():
        countries = label.split("+")
        evidence = f"words:{label}" if len(countries) <= 3 else f"words:{'+'.join(countries[:2])}+…"
        yield Clue(evidence, dict.fromkeys(countries, min(MAX_WORDS, WORD * len(found) ** 0.75)))


def _model_clues(text: str, language: str) -> Iterator[Clue]:
    model = variety_model(language)
    if model is None or len(text) < MIN_LENGTH:
        return
    logits = model.logits(text)
    best = max(logits, key=logits.__getitem__)
    if best == NEUTRAL:
        return
    # The model has not seen a variety's kin, so it cannot speak against them.
    countries = _with_kin(language, best)
    rival = max(logit for label, logit in logits.items() if label.split("+")[0] not in countries)
    if (points := min(MODEL, logits[best] - rival - MODEL_DOUBT)) > 0:
        yield Clue(f"variety:{best}", dict.fromkeys(countries, points))


def _han_clues(text: str, script: str | None) -> Iterator[Clue]:
    if script not in ("Hans", "Hant"):
        # Each legacy charset lacks the other's forms of a character.
        lead = len(text[:HAN_SAMPLE].encode("gb2312", "ignore")) - len(text[:HAN_SAMPLE].encode("big5", "ignore"))
        if abs(lead) < 4:
            return
        script = "Hans" if lead > 0 else "Hant"
    yield Clue(f"script:{script}", dict.fromkeys(_with_kin("zho", "CN" if script == "Hans" else "TW"), SCRIPT))


def variety_clues(text: str, language: str, script: str | None) -> Iterator[Clue]:
    """What the wording says."""
    standard = standard_of(language)
    yield from _word_clues(text, standard)
    yield from _model_clues(text, standard)
    if standard == "zho":
        yield from _han_clues(text, script)
    if hinted := load_regions().dialects.get(standard, {}).get(language):
        yield Clue(f"language:{language}", dict.fromkeys(hinted, DIALECT))


def place_clues(text: str, language: str) -> Iterator[Clue]:
    """Places that the text names within its language's countries. Alone they say whom it is about, and no more."""
    names = defaultdict(set)
    for mention in mentions(text, language):
        if mention.culture:
            names[mention.culture[:2]].add(mention.name)
    total = sum(len(found) for found in names.values())
    for country, found in names.items():
        if country in shares(language):
            yield Clue(f"places:{country}", {country: min(MAX_PLACES, PLACE * len(found)) * len(found) / total})
