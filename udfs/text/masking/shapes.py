"""The formats of personal numbers, each with the check or the cue that confirms it."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import phonenumbers

from folkways.udfs.text.masking import checksums
from folkways.udfs.text.masking.cues import ID_CUE, IP_CUE, PHONE_CUE, THAI_CUE
from folkways.udfs.text.masking.placeholders import CARD, ID, IP, PHONE

DAY, MONTH, YEAR = r"(?:0[1-9]|[12]\d|3[01])", r"(?:0[1-9]|1[0-2])", r"(?:19|20)\d\d"
NOT_A_PHONE = re.compile(
    rf"""[0-3]?\d([-./])[0-3]?\d\1(?:{YEAR}|\d\d(?![-./]))(?!\d) | {YEAR}([-./])[01]?\d\2[0-3]?\d(?!\d)  # dates
    | {YEAR}\ ?[-/]\ ?{YEAR}$ | [0-2]?\d\.[0-5]\d\ ?-\ ?[0-2]?\d\.[0-5]\d(?!\d)  # years, opening hours
    | (?:\d\d?\ )?\d\d?(?:\.\d\d?){{1,2}}\ ?[-/ ]\ ?\d\d?\.\d\d?(?!\d)  # rows of times, verses or sections
    | (?:[0-2]\d-[0-5]\d\ ){{2}} | (?:(?:[01]\d|2[0-3])[0-5][05](?:\ |$)){{3}}  # rows of 06-15 or 0615
    | (?:\d\d\ ){{5}} | 0\d\ 0\d\ 0\d | (?:0\d\.){{4}} | [^1-9]*$  # counting
    | \+?\d{{1,3}}\.\d{{4,9}}$ | \+?\d{{1,3}}(?:[. ]\d{{3}})*[. ]000$ | \+?\d(?:\.\d{{3}})+$  # decimals, amounts""",
    re.VERBOSE,
)


def _clearly_an_address(number: str) -> bool:
    """Whether a dotted quad is unlikely to be a version, a verse, a section number or an amount.

    In any language those have mostly small parts, which few addresses do.
    """
    first, *others = map(int, number.split("."))
    lowest, middle, highest = sorted(others)
    is_numbering = first <= 50 and middle <= 30 or first < 127 and highest <= 15 or number.endswith(".0.0")
    is_amount = first < 10 and lowest >= 100
    return not (is_numbering or is_amount) or number.startswith("10.0.0.") and highest > 0


@lru_cache(maxsize=16)
def _dialable(number: str) -> bool:
    number = number.upper().replace("%2B", "+")
    try:
        parsed = phonenumbers.parse("+" + re.sub(r"\D", "", number).removeprefix("00"))
    except phonenumbers.NumberParseException:
        return False
    if "+" not in number or re.fullmatch(r"\+\d{1,3}(?:[. ]\d{3})+", number):
        return phonenumbers.is_valid_number(parsed)
    return phonenumbers.is_possible_number_with_reason(parsed) == phonenumbers.ValidationResult.IS_POSSIBLE


class Rule(NamedTuple):
    """One format of personal number. A match of `shape` is masked if it passes `check` and follows `cue`."""

    placeholder: str
    shape: re.Pattern[str]
    check: Callable[[str], bool]
    cue: re.Pattern[str] | None
    """Words that must come just before the number."""


def _rule(
    placeholder: str, shape: str, check: Callable[[str], bool] = bool, cue: re.Pattern[str] | None = None
) -> Rule:
    # A match must not be part of a longer number, or the digits after a decimal separator.
    bounded = rf"(?<!\d)(?<!\d[-.:])(?!(?<=\d,)(?<!\d{{4}},)\d{{4}})(?:{shape})(?![\dA-Za-z]|[-.]\d)"
    return Rule(placeholder, re.compile(bounded, re.ASCII), check, cue)


def _length(low: int, high: int) -> Callable[[str], bool]:
    return lambda number: low <= len(checksums.digits(number)) <= high


_OCTET = r"(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)"
_QUAD = rf"{_OCTET}(?:\.{_OCTET}){{3}}"
_BORN = rf"\d\d{MONTH}{DAY}"
_SEP = r"(?: ?- ?|[. ]| ?\) ?-?| ?\()"
# Where matches overlap, the earlier rule wins.
RULES = (
    _rule(IP, _QUAD, _clearly_an_address),
    _rule(IP, _QUAD, cue=IP_CUE),
    # As a URL's host, with a port or a network's size, or before the word IP.
    _rule(IP, rf"(?<=://){_QUAD}|(?<=@){_QUAD}|{_QUAD}(?=:(?:22|80|\d{{3,5}})\b|/(?:16|24|32)\b|\D{{1,10}}\bIP\b)"),
    _rule(PHONE, rf"(?:\(?\+ ?\(?|%2[Bb]|00)[1-9]\d{{0,14}}(?:(?:{_SEP}|/)\d{{1,12}}){{0,6}}", _dialable),
    _rule(ID, r"[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?\d{1,3})?", checksums.iban),
    _rule(ID, rf"[1-8]\d{{5}} ?{YEAR}{MONTH}{DAY} ?\d{{3}}[\dXx]", checksums.chinese),
    _rule(CARD, r"(?:[3-6]\d|2[2-7])\d\d([- ]?)\d{4}\1\d{4}\1\d{4}(?:\1\d{3})?", checksums.luhn),
    _rule(CARD, r"3[04678]\d\d([- ]?)\d{6}\1\d{4,5}", checksums.luhn),
    # Indonesia's NIK: a province, and a date of birth with 40 added to the day for women.
    _rule(ID, rf"(?:1[1-9]|21|3[1-6]|5[1-3]|6[1-5]|7[1-6]|8[12]|9[1-6])\d{{4}}[0-7]\d{MONTH}\d{{6}}"),
    _rule(ID, r"[1-8]([- ])\d{4}\1\d{5}\1\d\d\1\d", checksums.thai),
    _rule(ID, r"[1-8]\d{12}", checksums.thai, THAI_CUE),
    _rule(ID, r"\d{3}\.?\d{3}\.?\d{3}-\d\d", checksums.brazilian),
    _rule(ID, r"[2-9]\d{3}([- ])\d{4}\1\d{4}(?! \d{4})(?<!\d{4} .{14})", checksums.verhoeff),
    _rule(ID, r"(?:\d{8}|\d\d\.\d{3}\.\d{3}|[XYZ]-?\d{7})-?[A-Z]", checksums.spanish),
    _rule(ID, r"\d{1,2}\.\d{3}\.\d{3}-[\dKk]", checksums.chilean),
    _rule(ID, r"[STFGM]\d{7}[A-Z]", checksums.singaporean),
    _rule(ID, r"[A-Z][1289]\d{8}", checksums.taiwanese),
    # Korea, Malaysia and the United States have a fixed shape, and no checksum to rely on.
    _rule(ID, rf"{_BORN}-[1-8]\d{{6}}|{_BORN}-\d\d-\d{{4}}|(?!000|666)[0-8]\d\d-(?!00)\d\d-(?!0000)\d{{4}}"),
    _rule(ID, r"[A-Z]{0,2}\d{2,18}(?:[-. ]\d{1,8}){0,5}", _length(7, 18), ID_CUE),
    # With a trunk prefix, or an area code in brackets.
    _rule(PHONE, rf"\(?0[1-9]\d{{0,4}}(?:(?:{_SEP}|/)\d{{2,9}}){{1,5}}|0[- ][2-9]\d{{3}}[- ]\d{{4}}", _length(9, 13)),
    _rule(PHONE, r"0[1-9]\d{8,11}|628[1-9]\d{7,10}|601\d{8,9}"),
    _rule(PHONE, r"(?:[18][- ]?)?\(\d{2,3}\) ?(?:9 )?\d{3,5}(?:[-. ]?\d{4}|[- ]\d\d[- ]\d\d)"),
    # North America, China, Russia, India, Brazil and Spain.
    _rule(PHONE, r"(?:1[-. ])?[2-9]\d\d([-.])\d{3}\1\d{4}|1[3-9]\d([- ]?)\d{4}\2\d{4}|400-\d{3}-\d{4}"),
    _rule(PHONE, r"8[- ]?[3489]\d\d[- ]\d{3}[- ]\d\d[- ]\d\d|89\d{9}|[6-9]\d{4}[- ]\d{5}(?! \d)(?<!\d .{11})"),
    _rule(PHONE, r"[1-9]\d 9\d{4}-\d{4}|[679]\d\d(?: \d\d){3}(?! \d)(?<!\d .{12})"),
    _rule(PHONE, rf"(?:\(?\+|\()?\d{{1,15}}(?:{_SEP}\d{{2,9}}){{0,5}}", _length(7, 15), PHONE_CUE),
)
NEXT_IN_LIST = {PHONE: RULES[-1]._replace(cue=None), IP: _rule(IP, _QUAD)}
"""The next number in a list needs no cue of its own."""
