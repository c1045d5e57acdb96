"""Splits text into the words that the language model reads, both in training and in prediction."""

import re
from functools import cache

import numpy as np

from folkways.udfs.text.codepoints import LAST, Array, categories, code_points, leaf
from folkways.udfs.text.normal_forms import normalize

NAME_WEIGHT = 0.3
"""The weight of a capitalised word. It is low because names and menu labels are shared between languages."""
WORD = np.dtype(
    [("start", "i4"), ("end", "i4"), ("weight", "f4"), ("features", "i4"), ("script", "u1"), ("group", "u1")],
    align=True,
)
"""A word's place in its text. `passages` adds its weight, script and group, and `word_scores` its known features."""

# Thai to Burmese, Khmer, kana, Han and Hangul touch Latin words with no space between.
TOUCHING = ((0x0E00, 0x109F), (0x1780, 0x17FF), (0x3000, 0xD7AF), (0xF900, 0xFAFF), (0x20000, 0x323AF))
_OTHER, _LETTER, _TOUCHING_LETTER = range(3)
_NOT_LANGUAGE = re.compile(r"<(?:EMAIL|PHONE|IP|CARD|ID|SECRET)>|https?://[!-~]*|www\.[!-~]+|@[A-Za-z0-9_.]+")
# Joiners, and the Arabic vowel marks that only some texts write.
_INVISIBLE = re.compile("[\u00ad\u0640\u064b-\u0652\u200b-\u200d\u2060\ufe00-\ufe0f\u20e3]")


def split_words(text: str) -> list[str]:
    """The words in their original case, without numbers, addresses, handles or masking placeholders."""
    text = cleaned(text)
    return spelled(text, find_words(code_points(text)))


def cleaned(text: str) -> str:
    """The text in plain letters, without addresses, handles or masking placeholders."""
    if "<" in text or "@" in text or "://" in text or "www." in text:
        text = _NOT_LANGUAGE.sub(" ", text)
    if text.isascii():
        return text
    # NFKC would split Thai's sara am too, but it is many times as fast on a text in which it finds nothing to do.
    text = _INVISIBLE.sub("", text).replace("’", "'").replace("™", " ").replace("\u0e33", "\u0e4d\u0e32")
    # It reads full-width, decorative and Arabic presentation forms as the plain letters.
    return normalize("NFKC", text)


def find_words(points: Array) -> Array:
    """A `WORD` for each run of letters. An apostrophe or a hyphen between two letters is part of its word."""
    words = np.empty(len(points), WORD)
    return words[: _find(points, _kinds(), words)]


def spelled(text: str, words: Array) -> list[str]:
    """The words of this text as strings."""
    return [text[start:end] for start, end in zip(words["start"].tolist(), words["end"].tolist(), strict=True)]


@cache
def _kinds() -> Array:
    kinds = np.isin(categories().view(np.uint8)[::2], list(b"LM")).astype(np.uint8)
    for low, high in TOUCHING:
        kinds[low : high + 1] *= _TOUCHING_LETTER
    return kinds


@leaf
def _find(points: Array, kinds: Array, words: Array) -> int:
    count, previous = 0, _OTHER
    for at in range(len(points)):
        point = points[at]
        kind = int(np.int64(kinds[np.uint32(min(point, LAST))]))
        may_join = (point == 39 or point == 45) and previous == _LETTER and at + 1 < len(points)
        if may_join and kinds[min(points[at + 1], LAST)] == _LETTER:
            kind = _LETTER
        if kind != _OTHER:
            if kind != previous:
                words[count]["start"] = at
                count += 1
            words[count - 1]["end"] = at + 1
        previous = kind
    return count
