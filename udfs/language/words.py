"""Cuts text into the words that a language model reads, in training and in use alike."""

import re
import unicodedata

import regex

NAME_WEIGHT = 0.3
"""What a capitalised word counts for: names and navigation travel between languages."""

# Thai to Burmese, Khmer, kana, Han and Hangul touch Latin words with no space between.
_TOUCHING = r"\u0e00-\u109f\u1780-\u17ff\u3000-\ud7af\uf900-\ufaff\U00020000-\U000323af"
_LETTER = rf"[[\p{{L}}\p{{M}}]--[{_TOUCHING}]]"
_WORD = regex.compile(rf"{_LETTER}++(?:['\-]{_LETTER}++)*+|[[{_TOUCHING}]&&[\p{{L}}\p{{M}}]]++", regex.V1)
_ASCII_WORD = re.compile(r"[A-Za-z]++(?:['-][A-Za-z]++)*+")
_NOT_LANGUAGE = re.compile(r"<(?:EMAIL|PHONE|IP|CARD|ID)>|https?://[!-~]*|www\.[!-~]+|@[A-Za-z0-9_.]+")
# Joiners, and the Arabic vowel marks that only some texts write.
_INVISIBLE = re.compile("[\u00ad\u0640\u064b-\u0652\u200b-\u200d\u2060\ufe00-\ufe0f\u20e3]")


def split_words(text: str) -> list[str]:
    """The words in their own case, without numbers, addresses, handles and masking's placeholders."""
    if "<" in text or "@" in text or "://" in text or "www." in text:
        text = _NOT_LANGUAGE.sub(" ", text)
    if text.isascii():
        return _ASCII_WORD.findall(text)
    # NFKC reads full-width, decorative and Arabic presentation forms as the plain letters.
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text).replace("’", "'").replace("™", " "))
    return _WORD.findall(plain)
