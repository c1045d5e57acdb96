"""Reads prices and times of day, in digits or in words."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from folkways.compose.checks.wording import plain, wording
from folkways.conf.places import load_regions
from folkways.udfs.text.characters import continues_word

LEAST_BARE_PRICE = 100
"""A smaller number is a price only beside a currency."""
_DIGITS = r"\d{1,3}(?:(?:[.,]\d\d){0,2}[., ]\d{3}){1,3}(?:[.,]\d\d)?(?!\d)|\d{1,12}(?:[.,]\d\d?)?(?!\d)"
_FRACTION = re.compile(r"[.,](\d\d?)$")


class Quantity(NamedTuple):
    """A price or a time at `text[start:end]`."""

    start: int
    end: int
    kind: str
    amount: float
    """For a time, the minutes after twelve, since speakers leave out whether it is morning or evening."""


class _Patterns(NamedTuple):
    price: re.Pattern[str]
    time: re.Pattern[str]
    number_part: re.Pattern[str]
    worths: dict[str, str]
    """By number word, as `Wording.numbers` gives them."""


def quantities(text: str, language: str) -> Iterator[Quantity]:
    """Those of a `plain` text. A number that could be either is given as both."""
    patterns = _patterns(language)
    for match in patterns.price.finditer(text):
        amount = _worth(match["number"], language)
        if match["before"] or match["after"] or amount >= LEAST_BARE_PRICE:
            yield Quantity(*match.span(), "price", amount)
    for match in patterns.time.finditer(text):
        hour = _worth(match["hour"], language)
        if hour <= 24 and any(match.group("before", "after", "digits", "to", "ahead")):
            minutes = _worth(match["digits"] or match["minutes"] or "", language)
            minutes += 30 * (bool(match["ahead"] or match["past"]) - bool(match["to"]))
            yield Quantity(*match.span(), "time", (60 * hour + minutes) % 720)


def _worth(number: str, language: str) -> float:
    patterns = _patterns(language)
    worths = patterns.worths
    terms: list[float] = []
    for part in patterns.number_part.findall(number):
        if part not in worths:
            fraction = _FRACTION.search(part)
            whole = re.sub(r"\D", "", part[: fraction.start()] if fraction else part)
            terms.append(float(f"{whole}.{fraction[1] if fraction else 0}"))
        elif worths[part].endswith("x"):
            factor, smaller = float(worths[part][:-1]), 0.0
            while terms and terms[-1] < factor:
                smaller += terms.pop()
            terms.append((smaller or (terms.pop() if terms and factor >= 1000 else 1)) * factor)
        else:
            terms.append(float(worths[part]))
    return round(sum(terms), 2)


def _any(terms: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(set(terms), key=lambda term: (-len(term), term)))) or "(?!)"


def _whole(terms: Iterable[str]) -> str:
    """A term in a script with spaces must end its word, unless it ends in `*`."""
    terms = list(terms)
    closed = [term for term in terms if continues_word(term[-1])]
    return rf"(?:{_any(closed)})(?![^\W\d])|{_any(term.rstrip('*') for term in terms if term not in closed)}"


@cache
def _patterns(language: str) -> _Patterns:
    words = wording(language)
    worths = dict(entry.rsplit(" ", 1) for entry in words.numbers)
    signs = [plain(sign, language) for signs in load_regions().currencies.values() for sign in signs]
    units = [*words.money, *(sign for sign in signs if sign not in worths), "$", "¥"]
    word = _any(worths)
    # A number neither starts nor ends inside a word of an alphabet. Korean and the unspaced scripts attach words to it.
    letter = "a-z\u00df-\u052f\u0621-\u064a\u0900-\u0963\u0b80-\u0bff\u1e00-\u1eff"
    start, end = rf"(?<![{letter}\d])", f"(?![{letter}])"
    more = rf"[ -]?(?:(?:{_any(words.joiners)}) ?)?(?:{word})|(?<=[^\d ]) ?\d{{1,4}}(?=[^\d .,:{letter}])"
    number = rf"(?:{_DIGITS}|{word})(?:{more}){{0,12}}"
    before = _any(unit.rstrip("*") for unit in units)
    prices = rf"{start}(?:(?P<before>{before})\.? ?)?(?P<number>{number})(?: ?(?P<after>{_whole(units)})|{end})"
    clock, past = _whole(words.clock), _whole(words.half_past)
    spelt = rf"(?:{word})(?: ?(?:{word})){{0,2}}"
    times = (
        rf"{start}(?P<before>(?:(?:{clock}) ?){{1,2}})?(?:(?P<to>{_any(words.half_to)}) |(?P<ahead>{past}) )?"
        rf"(?P<hour>\d\d?|{spelt}?)(?:[:.h](?P<digits>[0-5]\d))?(?![.,]?\d)"
        rf"(?: ?(?P<after>{clock})|{end}(?! ?(?:{word}){end})|(?= ?(?:{past})))"
        rf"(?: ?(?P<past>{past})| ?(?P<minutes>\d\d?|{spelt}) ?(?:{_whole(words.minutes)}))?(?: (?:{clock}))?"
    )
    return _Patterns(re.compile(prices), re.compile(times), re.compile(f"{_DIGITS}|{word}"), worths)
