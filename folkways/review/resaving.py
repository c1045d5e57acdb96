"""Distinguishes text that a spreadsheet program damaged on saving from text that a person changed."""

import regex

from folkways.udfs.text.normal_forms import normalize

CODE_PAGES = ("cp1252", "cp932", "gb18030", "cp950", "cp949", "cp874", "cp1251", "cp1256", "cp1258", "cp1250")
_READ_AS = (*CODE_PAGES, "latin-1", "cp850", "cp437", "mac-roman")
_NO_LETTER = regex.compile(r"[^\p{L}\p{N}]+")
# The ASCII letters that Windows substitutes for these, which Unicode does not decompose.
_NEAREST = str.maketrans("đłøı", "dloi")


def same_text(written: str, returned: str) -> bool:
    """Whether two texts differ only in spacing, case, punctuation, accents or damage from a legacy code page."""
    wanted, found = _letters(written), _letters(returned)
    if wanted == found or _is_lossy_copy(written, returned):
        return True
    if written.isascii():
        return False
    saved = {written.encode(page, "replace") for page in ("utf-8", "mac-roman", "cp850", *CODE_PAGES)}
    return any(_letters(data.decode(page, "replace")) == found for data in saved for page in _READ_AS)


def is_damaged(text: str) -> bool:
    """Whether a name has `?` or U+FFFD in it, which suggests that it lost characters to a code page."""
    return _losses(text) > 0


def _letters(text: str) -> str:
    return _NO_LETTER.sub("", normalize("NFKD", text).casefold()).translate(_NEAREST)


def _losses(text: str) -> int:
    return text.count("?") + text.count("\ufffd")


def _is_lossy_copy(written: str, returned: str) -> bool:
    """Whether `returned` is `written` with some of its non-ASCII characters replaced by question marks."""
    sizes = [len("".join(text.split())) for text in (written, returned)]
    if _losses(returned) <= _losses(written) or abs(sizes[0] - sizes[1]) > 2 + sizes[0] // 20:
        return False
    found = _letters(returned)
    return _is_subsequence(found, _letters(written)) and _is_subsequence(
        _letters(written.encode("ascii", "ignore").decode()), found
    )


def _is_subsequence(part: str, whole: str) -> bool:
    remaining = iter(whole)
    return all(letter in remaining for letter in part)
