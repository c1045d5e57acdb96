"""Brings a whole record into NFC. Most are in it already, which a pass over their UTF-8 shows at little cost."""

import unicodedata
from functools import cache

import numpy as np

from folkways.udfs.text.codepoints import LAST, Array, categories, changed_by, decode, leaf
from folkways.udfs.text.normal_forms import nfc

# A character's entry has its combining class in the lowest byte, and then these flags.
_NEVER, _JOINS_BACK, _TAKES_MORE = 0x100, 0x200, 0x400
_BLOCK = 64


def composed(text: str) -> tuple[str, bytes]:
    """The text in NFC, and its UTF-8."""
    encoded = text.encode("utf-8", "replace")
    if text.isascii() or _is_composed(np.frombuffer(encoded, np.uint8), _entries()) or (normal := nfc(text)) == text:
        return text, encoded
    return normal, normal.encode("utf-8", "replace")


@cache
def _entries() -> Array:
    entries = np.zeros(LAST + 1, np.uint16)
    marks = np.flatnonzero(categories().view(np.uint8)[::2] == ord("M"))
    entries[marks] = [unicodedata.combining(chr(mark)) for mark in marks.tolist()]
    entries[entries > 0] |= _TAKES_MORE
    entries[0x1161:0x11C3] = _JOINS_BACK  # Hangul's vowels and finals, which are composed by rule.
    entries[0x1100:0x11C3] |= _TAKES_MORE
    entries[0xAC00:0xD7A4] = _TAKES_MORE
    for character in changed_by(lambda text: unicodedata.normalize("NFD", text)):
        if not unicodedata.is_normalized("NFC", character):
            entries[ord(character)] |= _NEVER
        elif parts := unicodedata.decomposition(character).split():
            entries[ord(character)] |= _TAKES_MORE
            entries[int(parts[0], 16)] |= _TAKES_MORE
            entries[int(parts[1], 16)] |= _JOINS_BACK
    return entries


@leaf
def _is_composed(data: Array, entries: Array) -> bool:
    """Unicode's quick check, which also passes a character that could join the one before it but has none to join."""
    at = earlier = 0
    while at < len(data):
        stop, high = min(at + _BLOCK, len(data)), 0
        if stop - at == _BLOCK:
            for place in range(_BLOCK):
                high |= data[np.uint64(at + place)]
            if high < 0x80:
                at, earlier = stop, entries[data[stop - 1]]
                continue
        while at < stop:
            point, at = decode(data, at)
            entry = entries[np.uint64(point)]
            is_joined = (entry & _JOINS_BACK != 0) & (earlier & _TAKES_MORE != 0)
            if is_joined | (entry & _NEVER != 0) | ((entry & 0xFF != 0) & (entry & 0xFF < earlier & 0xFF)):
                return False
            earlier = entry
    return True
