"""Nobody pays in another country's money."""

import re
from collections.abc import Iterator
from functools import cache

from babel import Locale, localedata
from babel.numbers import get_territory_currencies

from folkways.compose.checks.case import Case
from folkways.compose.checks.wording import word_lists
from folkways.compose.writing import Fault
from folkways.conf.places import load_regions
from folkways.udfs.signals.places.archive import cldr_code, countries
from folkways.udfs.text.lexicon import Lexicon

_DIGIT = re.compile(r"\d")


def foreign_currency(case: Case) -> Iterator[Fault]:
    """A sign or a code counts beside a number, and a name anywhere."""
    if not _currencies(case.country):
        return
    pattern, own = _signs(case.country)
    signs = pattern.finditer(case.text) if _DIGIT.search(case.text) else ()
    spans = [match.span(match.lastindex or 0) for match in signs if (match[1] or match[2]) not in own]
    spans += [hit[:2] for hit in _names(case.language, case.country).find(case.text) if hit.label == "foreign"]
    for start, end in sorted(spans):
        if not case.gives(term := case.text[start:end]):
            detail = f'"{term}" is another country\'s money. Give prices in {" or ".join(_currencies(case.country))}.'
            yield Fault("foreign_currency", detail, case.turn_at(start), term, False)


@cache
def _currencies(country: str) -> list[str]:
    return get_territory_currencies(country)


def _locale(*names: str) -> Locale:
    return Locale.parse(next((name for name in names if localedata.exists(name)), "en"))


@cache
def _in_use() -> set[str]:
    return {code for country in countries() for code in _currencies(country)}


@cache
def _signs(country: str) -> tuple[re.Pattern[str], set[str]]:
    """A pattern for all signs, so that `R$` is not read as `$`, and those of them that are the country's."""
    lists, english = word_lists("foreign.yaml"), Locale("en")
    users = {sign: key for key, signs in load_regions().currencies.items() for sign in signs}
    own = {sign for sign, key in users.items() if country in key.split("+")}
    for code in _currencies(country):
        symbol = english.currency_symbols.get(code, code)
        own |= {code, symbol, symbol[-1] if symbol != code else code}
    own |= {sign for sign, name in lists["signs"].items() if _is_called(country, name.split(", "))}
    signs = {*users, *lists["signs"], *_in_use(), *(english.currency_symbols.get(code, code) for code in _in_use())}
    signs -= set(lists["not_money"].split(", "))
    any_sign = "|".join(map(re.escape, sorted(signs, key=lambda sign: (-len(sign), sign))))
    return re.compile(
        rf"(?<![A-Za-z])(?=\D{{1,12}}\d)({any_sign})\.? ?(?=\d)|(?<=\d) ?({any_sign})(?![A-Za-zа-я])"
    ), own


def _is_called(country: str, units: list[str]) -> bool:
    names = " ".join(Locale("en").currencies.get(code, "") for code in _currencies(country))
    return not set(units).isdisjoint(names.lower().split())


@cache
def _names(language: str, country: str) -> Lexicon:
    lists, locale = word_lists("foreign.yaml"), _locale(cldr_code(language))
    names: dict[str, set[str]] = {"own": set(), "foreign": set()}
    for code in _in_use() & locale.currencies.keys():
        names["own" if code in _currencies(country) else "foreign"].add(locale.currencies[code].lower())
    for unit, words in lists["units"].items():
        names["own" if _is_called(country, [unit]) else "foreign"].update(words.split(", "))
    names["own"].update(lists["not_money"].lower().split(", "))
    return Lexicon({"own": names["own"], "foreign": names["foreign"] - names["own"]})
