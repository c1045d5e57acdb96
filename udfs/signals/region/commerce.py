"""Clues in prices and phone numbers."""

import re
from codecs import utf_32_le_decode
from collections import Counter
from collections.abc import Iterator
from functools import cache

import numpy as np
from babel.core import get_global

from folkways.conf.places import load_regions
from folkways.udfs.extract.page import Markup
from folkways.udfs.signals.region.clue import Clue, country_code, pointing_at
from folkways.udfs.text.characters import continues_word
from folkways.udfs.text.codepoints import DIGIT, LAST, Array, code_points, leaf, tables
from folkways.udfs.text.matching import Matcher, Term

OFFERED_CURRENCY = 2.5
QUOTED_CURRENCY = 1.8
LINKED_PHONE = 3.5
QUOTED_PHONE = 3.0
MAX_PHONES = 4
MAX_PRICES = 24
BEFORE_DIGIT, AFTER_DIGIT = 16, 32
"""The currency of a price lies within so many characters of a digit."""

PHONE = re.compile(r"\+\(?[1-9][0-9 ().\xa0-]{7,18}[0-9]")
# A word such as "million" may come between the number and the currency: 5 juta rupiah, 3 millones de pesos.
NUMBER_BEFORE = re.compile(r"\d\s?(?:\w{1,8} (?:de )?)?$")
NUMBER_AFTER = re.compile(r"\s?\d")


@cache
def _signs() -> tuple[Matcher[str], dict[str, list[str]]]:
    users = {sign: key.split("+") for key, signs in load_regions().currencies.items() for sign in signs}
    return Matcher(Term(sign, sign, open_left=True, open_right=True) for sign in users), users


@cache
def _currency_users() -> dict[str, list[str]]:
    users: dict[str, list[str]] = {}
    for country, history in get_global("territory_currencies").items():
        for currency, _, until, is_tender in history:
            # Shops everywhere price in dollars.
            if is_tender and until is None and currency != "USD" and country_code(country):
                users.setdefault(currency, []).append(country)
    return users


def near_digits(text: str) -> str:
    """The parts of the text that could hold a price. Searching only those saves most of the time."""
    kept = np.empty(len(text), np.uint32)
    return utf_32_le_decode(kept[: _keep_near_digits(code_points(text), tables()[0], kept)].data, "surrogatepass")[0]


@leaf
def _keep_near_digits(points: Array, classes: Array, kept: Array) -> int:
    count = copied = 0
    for at in range(len(points)):
        if classes[np.uint32(min(points[at], LAST))] == DIGIT:
            start, copied = max(copied, at - BEFORE_DIGIT), min(len(points), at + AFTER_DIGIT + 1)
            for index in range(start, copied):
                kept[count] = points[index]
                count += 1
    return count


def _is_price(text: str, start: int, end: int) -> bool:
    before, after = text[max(0, start - 16) : start], text[end : end + 2]
    if continues_word(text[start]) and before[-1:].isalpha() or continues_word(text[end - 1]) and after[:1].isalpha():
        return False
    return bool(NUMBER_AFTER.match(after) and not text[start].islower() or NUMBER_BEFORE.search(before))


def currency_clues(text: str, markup: Markup) -> Iterator[Clue]:
    """Clues from the currency of the page's JSON-LD offers, or else from the two commonest currencies in its text."""
    offered = {code.strip().upper() for code in markup.currencies[:MAX_PRICES]}
    if len(offered) == 1 and (code := offered.pop()) in _currency_users():
        yield pointing_at(_currency_users()[code], f"currency:{code}", OFFERED_CURRENCY)
        return
    if not (text := near_digits(text)):
        return
    matcher, users = _signs()
    hits = matcher.find(text)[: 4 * MAX_PRICES]
    if not (prices := [sign for start, end, sign in hits if _is_price(text, start, end)]):
        return
    signs = Counter(prices)
    for sign, count in signs.most_common(2):
        # Foreign prices are common in news and travel writing, so they do not name a country outright.
        yield Clue(f"currency:{sign}", dict.fromkeys(users[sign], QUOTED_CURRENCY * count / signs.total()))


def _calling_code(number: str) -> tuple[int, str] | None:
    import phonenumbers  # Imported here, since it loads slowly and few texts need it.

    try:
        parsed = phonenumbers.parse(number[:40])
    except phonenumbers.NumberParseException:
        return None
    if not parsed.country_code or not phonenumbers.is_possible_number(parsed):
        return None
    country = country_code(phonenumbers.region_code_for_number(parsed) or "")
    return (parsed.country_code, country) if country and phonenumbers.is_valid_number(parsed) else None


def phone_clues(text: str, markup: Markup) -> Iterator[Clue]:
    """Clues from the calling codes of valid international numbers. The rest of a number is never recorded."""
    numbers = markup.phones or (PHONE.findall(text) if "+" in text else ())
    if not numbers:
        return
    dialled = Counter(found for number in numbers[:MAX_PHONES] if (found := _calling_code(number)))
    for (code, country), count in dialled.items():
        points = LINKED_PHONE if markup.phones else QUOTED_PHONE
        yield pointing_at([country], f"phone:+{code}", points * count / dialled.total())
