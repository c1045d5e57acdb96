"""Splits text into the words that the language model reads, both in training and in prediction."""

import re
from codecs import utf_32_le_decode
from functools import cache

import numpy as np
from numba import njit

from folkways.udfs.text.codepoints import LAST, Array, categories, code_points
from folkways.udfs.text.normal_forms import normalize

NAME_WEIGHT = 0.3
"""The weight of a capitalised word. It is low because names and menu labels are shared between languages."""

# Thai to Burmese, Khmer, kana, Han and Hangul touch Latin words with no space between.
TOUCHING = ((0x0E00, 0x109F), (0x1780, 0x17FF), (0x3000, 0xD7AF), (0xF900, 0xFAFF), (0x20000, 0x323AF))
_OTHER, _LETTER, _TOUCHING_LETTER = range(3)
_NOT_LANGUAGE = re.compile(r"<(?:EMAIL|PHONE|IP|CARD|ID|SECRET)>|https?://[!-~]*|www\.[!-~]+|@[A-Za-z0-9_.]+")
# Joiners, and the Arabic vowel marks that only some texts write.
_INVISIBLE = re.compile("[\u00ad\u0640\u064b-\u0652\u200b-\u200d\u2060\ufe00-\ufe0f\u20e3]")


def split_words(text: str) -> list[str]:
    """The words in their original case, without numbers, addresses, handles or masking placeholders."""
    if "<" in text or "@" in text or "://" in text or "www." in text:
        text = _NOT_LANGUAGE.sub(" ", text)
    if not text.isascii():
        # NFKC reads full-width, decorative and Arabic presentation forms as the plain letters.
        text = normalize("NFKC", _INVISIBLE.sub("", text).replace("’", "'").replace("™", " "))
    spaced = np.empty(2 * len(text) + 1, np.uint32)
    return utf_32_le_decode(spaced[: _space_out(code_points(text), _kinds(), spaced)].data)[0].split()


@cache
def _kinds() -> Array:
    kinds = np.isin(categories().astype("S1"), [b"L", b"M"]).astype(np.uint8)
    for low, high in TOUCHING:
        kinds[low : high + 1] *= _TOUCHING_LETTER
    return kinds


@njit(cache=True)
def _space_out(points: Array, kinds: Array, out: Array) -> int:
    """Writes the words with spaces between. An apostrophe or a hyphen between two letters is part of its word."""
    count, previous = 0, _OTHER
    for at in range(len(points)):
        point = points[at]
        kind = int(np.int64(kinds[min(point, LAST)]))
        may_join = (point == 39 or point == 45) and previous == _LETTER and at + 1 < len(points)
        if may_join and kinds[min(points[at + 1], LAST)] == _LETTER:
            kind = _LETTER
        out[count] = 32
        count += kind != previous
        out[count] = point if kind else 32
        count += kind != _OTHER
        previous = kind
    return count
