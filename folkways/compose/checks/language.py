"""The text is in the brief's language and script."""

from collections.abc import Iterator
from functools import cache

import regex

from folkways.compose.checks.case import Case
from folkways.compose.checks.wording import word_lists
from folkways.compose.writing import Fault
from folkways.conf.pack import load_pack
from folkways.review.cards import language_name
from folkways.udfs.signals.language.identifier import Guess, Identifier
from folkways.udfs.signals.language.script import HAN, script_of
from folkways.udfs.signals.places.archive import standard_of
from folkways.udfs.signals.places.speakers import is_official, is_spoken
from folkways.udfs.text.lexicon import Lexicon

TEXT_BYTES, TURN_BYTES = 60, 60
"""A shorter text or turn is not judged."""
TEXT_SCORE, TURN_SCORE = 0.6, 0.99
"""How sure the identifier must be of the other language."""
OWN_SHARE = 0.3
"""A text passes if the brief's language has this share of it, or is the runner-up with this score."""
_HAN_WRITTEN = {"Hans", "Hant", "Jpan"}
_CHINESE = {"CN": "Hans", "SG": "Hans", "TW": "Hant", "HK": "Hant", "MO": "Hant"}


def wrong_language(case: Case, identifier: Identifier) -> Iterator[Fault]:
    """A language that the identifier lacks is not judged."""
    language = case.brief["language"]
    if (scripts := identifier.scripts.get(language)) is None or len(case.text.encode()) < TEXT_BYTES:
        return
    name, guess = language_name(language), identifier.identify(case.text.replace("\n", " "))
    if language == "zho" and case.country in _CHINESE:
        scripts = {_CHINESE[case.country]}
    if _is_other(guess, language, TEXT_SCORE):
        detail = f"It reads as {language_name(guess.language)}. Write it in {name}."
        yield Fault("language", detail, term=guess.language, certain=False)
        return
    if scripts and guess.script and guess.script not in scripts:
        detail = f"Write it in the script that {name} is usually written in there ({', '.join(sorted(scripts))})."
        yield Fault("script", detail, term=guess.script, certain=False)
        return
    for turn, text in enumerate(case.texts):
        stray = _stray_letters(frozenset(scripts)).search(text) if scripts and not text.isascii() else None
        if stray and script_of(stray[0][0]) and stray[0] not in case.given:
            yield Fault("script", f'"{stray[0]}" is in another script. Write it in {name}.', turn, stray[0], False)
        elif _is_suspect(text, case.language) and _is_other(guess := identifier.identify(text), language, TURN_SCORE):
            # People switch between the languages of their country, and one turn is too short to tell those apart.
            if _is_local(guess.language, case.country) or text in case.given:
                continue
            detail = f"This turn reads as {language_name(guess.language)}. Write it in {name}."
            yield Fault("turn_language", detail, turn, guess.language, False)


def _is_suspect(turn: str, language: str) -> bool:
    """Identifying every turn would take most of the checks' time, so the language's stop words vouch for most."""
    if len(turn.encode()) < TURN_BYTES:
        return False
    labels = [hit.label for hit in _stop_words(language).find(turn)]
    return labels.count(language) <= (labels.count("eng") if language != "eng" else 1)


@cache
def _stop_words(language: str) -> Lexicon:
    return Lexicon({code: load_pack(code).stop_words for code in (language, "eng")})


def _is_other(guess: Guess, language: str, score: float) -> bool:
    own = sum(share for code, share in guess.shares if _are_close(language, code))
    doubt = (guess.runner_up_score or 0) if guess.runner_up == language else 0
    return guess.score >= score and max(own, doubt) < OWN_SHARE


@cache
def _are_close(language: str, other: str) -> bool:
    groups = (group.split() for group in word_lists("speech.yaml")["close"])
    return standard_of(language) == standard_of(other) or any(language in group and other in group for group in groups)


def _is_local(language: str, country: str) -> bool:
    return is_official(language, country) if language == "eng" else is_spoken(language, country)


@cache
def _stray_letters(scripts: frozenset[str]) -> regex.Pattern[str]:
    """Latin letters are in every language's brand names. One letter of an alphabet is a symbol or part of a smiley."""
    own = {"Latn", "Zyyy"} | scripts - _HAN_WRITTEN
    own |= {HAN, "Hira", "Kana", "Bopo"} if scripts & _HAN_WRITTEN else {HAN} if "Hang" in scripts else set()
    others = r"[\p{L}--[" + "".join(rf"\p{{sc={script}}}" for script in sorted(own)) + "]]"
    return regex.compile(rf"{others}(?:\p{{M}}*{others})+\p{{M}}*|[{others}&&\p{{Han}}]", regex.V1)
