"""Undoes mojibake, which is UTF-8 that was read in a one-byte encoding. ftfy does it, where a quick test sees any."""

import re
from functools import cache

import regex

from folkways.udfs.text.sieve import Sieve, Sign

_PIECE = re.compile(r"[^\n<>]+")  # A page's template and its content are often in different encodings.
# These could be mojibake, but are ordinary writing too: a word in capitals before a closing mark (“IRMÃ”), or a letter
# that is named (chữ Â là). They are repaired only in a text that has other mojibake.
_AMBIGUOUS = regex.compile(r"(?<=\p{Lu})[^\P{Lu}Â](?=[”’»›…—–®™ \xa0](?!\p{Ll}))|(?<!\w)[ÃÂ](?=[ ”’])")
_STARTS_TWO, _STARTS_MORE, _CONTINUES = bytes(range(0xC2, 0xE0)), bytes(range(0xE0, 0xF5)), bytes(range(0x80, 0xC0))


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
    return not text.isascii() and bool(_sieve().find(text))


@cache
def _sieve() -> Sieve:
    """Finds a UTF-8 sequence in any of the encodings."""
    from ftfy.chardata import CHARMAP_ENCODINGS

    # A control character from Windows-1252's range, and a sequence whose no-break space has become a space.
    signs: list[Sign] = [[_CONTINUES[:0x20].decode("latin-1")], ["ÂÃ", " "]]
    for encoding in CHARMAP_ENCODINGS:
        continues = _CONTINUES.decode(encoding) + "\ufffd"  # That is a byte that the encoding has no character for.
        signs += [[_STARTS_TWO.decode(encoding), continues], [_STARTS_MORE.decode(encoding), continues, continues]]
    return Sieve({"mojibake": signs})
