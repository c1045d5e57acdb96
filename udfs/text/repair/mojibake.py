"""Undoes mojibake, which is UTF-8 that was read in a one-byte encoding. ftfy does it, where a quick test sees any."""

import re
from functools import cache

import numpy as np
import regex
from numba import njit

from folkways.udfs.text.codepoints import LAST, Array, code_points

_PIECE = re.compile(r"[^\n<>]+")  # A page's template and its content are often in different encodings.
# These could be mojibake, but are ordinary writing too: a word in capitals before a closing mark (“IRMÃ”), or a letter
# that is named (chữ Â là). They are repaired only in a text that has other mojibake.
_AMBIGUOUS = regex.compile(r"(?<=\p{Lu})[^\P{Lu}Â](?=[”’»›…—–®™ \xa0](?!\p{Ll}))|(?<!\w)[ÃÂ](?=[ ”’])")
_STARTS_TWO, _STARTS_MORE, _CONTINUES = range(3)


def without_mojibake(text: str) -> str:
    """The text with its mojibake decoded. Line breaks, ASCII and all other characters stay."""
    if not _is_suspect(text):
        return text
    fixes = {piece: fixed for piece in set(_PIECE.findall(text)) if (fixed := _fixed(piece)) != piece}
    unambiguous = (_AMBIGUOUS.sub("A", piece) for piece in fixes)
    if all(_fixed(piece) == piece for piece in unambiguous):
        return text
    return _PIECE.sub(lambda piece: fixes.get(piece[0], piece[0]), text)


def _fixed(piece: str) -> str:
    from ftfy import fix_encoding

    if not _is_suspect(piece):
        return piece
    return fix_encoding(piece).replace("\ufeff", "").replace("\0", "")


def _is_suspect(text: str) -> bool:
    return not text.isascii() and _has_sequence(code_points(text), _roles())


@cache
def _roles() -> Array:
    """For each code point and each role of a byte in UTF-8, one bit for each encoding that gives it that role."""
    from ftfy.chardata import CHARMAP_ENCODINGS

    roles = np.zeros((LAST + 1, 3), np.uint16)
    spans = {_STARTS_TWO: range(0xC2, 0xE0), _STARTS_MORE: range(0xE0, 0xF5), _CONTINUES: range(0x80, 0xC0)}
    for number, encoding in enumerate(CHARMAP_ENCODINGS):
        for role, span in spans.items():
            roles[code_points(bytes(span).decode(encoding)), role] |= 1 << number
    roles[0xFFFD, _CONTINUES] = 0xFFFF  # A byte that the encoding has no character for.
    return roles


@njit(cache=True)
def _has_sequence(points: Array, roles: Array) -> bool:
    """Whether it has a UTF-8 sequence in any of the encodings, or a control character from Windows-1252's range."""
    needs_one = needs_two = previous = 0
    for point in points:
        role = roles[min(point, LAST)]
        was_no_break_space = point == 0x20 and 0xC2 <= previous <= 0xC3
        if needs_one & role[_CONTINUES] or was_no_break_space or 0x80 <= point < 0xA0:
            return True
        needs_one = needs_two & role[_CONTINUES] | role[_STARTS_TWO]
        needs_two, previous = role[_STARTS_MORE], point
    return False
