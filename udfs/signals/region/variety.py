"""Clues in how a text is written: its pack's regional words, its script, and the variety model."""

from collections import defaultdict
from collections.abc import Iterator, Set
from functools import cache

from folkways.conf.pack import load_pack
from folkways.conf.places import load_regions
from folkways.udfs.signals.places.archive import standard_of
from folkways.udfs.signals.region.clue import Clue
from folkways.udfs.signals.region.ngrams import NEUTRAL, variety_model
from folkways.udfs.text.lexicon import Lexicon

WORD, MAX_WORDS = 2.2, 4.5
MODEL, MAX_MODEL = 2.0, 4.0
"""Points for each unit of the variety model's margin, and the most points that the model can give."""
MODEL_DISCOUNT = 0.3
"""Subtracted from the model's points, since it was trained only on news and Wikipedia sentences."""
SCRIPT = 3.5
DIALECT = 1.5
RELATED, UNSEEN = 0.8, 0.6
"""The share of a variety's points given to the related countries under `norms` and `unseen` in `regions.yaml`."""
MIN_LENGTH = 20
HAN_SAMPLE = 500


def _spread(language: str, label: str, points: float) -> dict[str, float]:
    """Points for the countries of a label, and nearly as many for those that write much like them."""
    named = label.split("+")
    norms = load_regions().norms.get(language, {})
    return {related: RELATED * points for country in named for related in norms.get(country, ())} | dict.fromkeys(
        named, points
    )


@cache
def _regional_words(language: str) -> Lexicon:
    return Lexicon(load_pack(language).varieties)


def _word_clues(text: str, language: str) -> Iterator[Clue]:
    if not (hits := _regional_words(language).find(text)):
        return
    terms = defaultdict(set)
    for hit in hits:
        terms[hit.label].add(hit.term)
    most = max(map(len, terms.values()))
    # All labels share one scale, so that one stray word of another variety cannot cancel ten words.
    each = min(MAX_WORDS, WORD * most**0.75) / most
    for label, found in terms.items():
        yield Clue(f"words:{label}", _spread(language, label, each * len(found)))


def _model_clues(text: str, language: str, named: Set[str]) -> Iterator[Clue]:
    model = variety_model(language)
    if model is None or len(text) < MIN_LENGTH:
        return
    logits = model.logits(text)
    best = max(logits, key=logits.__getitem__)
    if best == NEUTRAL:
        return
    unseen = load_regions().unseen.get(language, {}).get(best, ())
    rival = max(logit for label, logit in logits.items() if label != best and label not in unseen)
    if (points := min(MAX_MODEL, MODEL * (logits[best] - rival) - MODEL_DISCOUNT)) > 0:
        favoured = dict.fromkeys(unseen, UNSEEN * points) | _spread(language, best, points)
        yield Clue(f"variety:{best}", favoured)
        # The model knows only a few countries, so it must not count against another one that the page names.
        unmodelled = named - {country for label in model.classes for country in label.split("+")}
        yield Clue("", {country: points - favoured.get(country, 0) for country in sorted(unmodelled)})


def _han_clues(text: str, script: str | None) -> Iterator[Clue]:
    # GB2312 lacks traditional characters and Big5 lacks simplified ones. Some texts use only characters in both.
    lead = len(text[:HAN_SAMPLE].encode("gb2312", "ignore")) - len(text[:HAN_SAMPLE].encode("big5", "ignore"))
    written = "Hans" if lead > 0 else "Hant"
    if abs(lead) >= (2 if script == written else 4):
        yield Clue(f"script:{written}", _spread("zho", "CN" if lead > 0 else "TW", SCRIPT))


def variety_clues(text: str, language: str, script: str | None, named: Set[str]) -> Iterator[Clue]:
    """The clues in the text's wording. `named` is the countries that other clues favour."""
    standard = standard_of(language)
    yield from _word_clues(text, standard)
    yield from _model_clues(text, standard, named)
    if standard == "zho":
        yield from _han_clues(text, script)
    if hinted := load_regions().dialects.get(standard, {}).get(language):
        yield Clue(f"language:{language}", dict.fromkeys(hinted, DIALECT))
