"""Tells a text that a spreadsheet program has damaged from one that a person has changed."""

import unicodedata

import regex

CODE_PAGES = ("cp1252", "cp932", "gb18030", "cp950", "cp949", "cp874", "cp1251", "cp1256", "cp1258", "cp1250")
_READ_AS = (*CODE_PAGES, "latin-1", "cp850", "cp437", "mac-roman")
_NO_LETTER = regex.compile(r"[^\p{L}\p{N}]+")
# What Windows puts for letters that have no accent to take off.
_NEAREST = str.maketrans("đłøı", "dloi")


def same_text(written: str, returned: str) -> bool:
    """Whether they differ only in spacing, case, punctuation and accents, or by a passage through a code page."""
    wanted, found = _letters(written), _letters(returned)
    if wanted == found or _is_remnant(written, returned):
        return True
    if written.isascii():
        return False
    saved = {written.encode(page, "replace") for page in ("utf-8", "mac-roman", "cp850", *CODE_PAGES)}
    return any(_letters(data.decode(page, "replace")) == found for data in saved for page in _READ_AS)


def is_damaged(text: str) -> bool:
    """Whether a name has lost characters to a code page."""
    return _losses(text) > 0


def _letters(text: str) -> str:
    return _NO_LETTER.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(_NEAREST)


def _losses(text: str) -> int:
    return text.count("?") + text.count("\ufffd")


def _is_remnant(written: str, returned: str) -> bool:
    """Whether question marks stand for some characters beyond ASCII, and the others are there."""
    sizes = [len("".join(text.split())) for text in (written, returned)]
    if _losses(returned) <= _losses(written) or abs(sizes[0] - sizes[1]) > 2 + sizes[0] // 20:
        return False
    found = _letters(returned)
    return _within(found, _letters(written)) and _within(_letters(written.encode("ascii", "ignore").decode()), found)


def _within(part: str, whole: str) -> bool:
    remaining = iter(whole)
    return all(letter in remaining for letter in part)
