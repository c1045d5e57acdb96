"""Unicode normalisation in linear time. Use it for any text that comes from outside."""

import unicodedata
from itertools import groupby
from typing import Literal

import regex

_MARK = r"[\p{M}\uff9e\uff9f]"  # The two half-width kana signs are letters that decompose into marks.
_STRIDE, _SAMPLES = 16, 8
_SAMPLED_RUN = regex.compile(f"{_MARK}{{{_SAMPLES}}}")
_RUN = regex.compile(f"{_MARK}{{{_STRIDE},}}")


def normalize(form: Literal["NFC", "NFD", "NFKC", "NFKD"], text: str) -> str:
    """What `unicodedata.normalize` returns. That sorts combining marks in quadratic time, so long runs come sorted."""
    if text.isascii():
        return text
    if _SAMPLED_RUN.search(text[::_STRIDE]):
        text = _RUN.sub(lambda run: _in_order("NFKD" if "K" in form else "NFD", run[0]), text)
    return unicodedata.normalize(form, text)


def nfc(text: str) -> str:
    """The text in the form in which it is hashed and stored."""
    return normalize("NFC", text)


def _in_order(form: Literal["NFD", "NFKD"], marks: str) -> str:
    decomposed = "".join(unicodedata.normalize(form, mark) for mark in marks)
    runs = groupby(decomposed, lambda mark: unicodedata.combining(mark) > 0)
    return "".join("".join(sorted(run, key=unicodedata.combining)) for _, run in runs)
