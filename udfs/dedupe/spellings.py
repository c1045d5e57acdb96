"""Gives one spelling to texts that look the same but were typed with other characters. It is only for comparing."""

import re
from functools import cache

from folkways.udfs.text.codepoints import members
from folkways.udfs.text.normal_forms import normalize
from folkways.udfs.text.repair import repair
from folkways.udfs.text.sieve import Sieve

_INVISIBLE = "\xad\u034f\u061c\u0640\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff"
# Ligatures and presentation forms, full-width letters and digits, half-width kana, and mathematical letters.
_SHAPED = "\ufb00-\ufdff\ufe70-\ufefc\uff10-\uff19\uff21-\uff3a\uff41-\uff5a\uff66-\uff9f\U0001d400-\U0001d7ff"
_DRAWN = re.compile(f"[{_INVISIBLE}{_SHAPED}]")
_UNSEEN, _SHAPES = re.compile(f"[{_INVISIBLE}]"), re.compile(f"[{_SHAPED}]+")
_JOINED = {
    # Malayalam's chillus and Bengali's khanda ta, as they were written before they had code points.
    **{f"{letter}\u0d4d\u200d": chillu for letter, chillu in zip("ണനരലളക", "ൺൻർൽൾൿ", strict=True)},
    "ত\u09cd\u200d": "ৎ",
}
_LOOK_ALIKES = {
    # Thai and Lao: sara am and sara ae in two parts, and Lao's two ligatures.
    "\u0e4d\u0e32": "\u0e33", "\u0e40\u0e40": "\u0e41",
    "\u0ecd\u0eb2": "\u0eb3", "\u0ec0\u0ec0": "\u0ec1", "\u0edc": "\u0eab\u0e99", "\u0edd": "\u0eab\u0ea1",
    # Thai lakkhangyao, which is a long sara aa.
    "\u0e45": "\u0e32",
    # Khmer's subscript da and ta.
    "\u17d2\u178a": "\u17d2\u178f",
    # Yeh, kaf, heh and digits from Arabic, Persian and Urdu keyboards.
    "\u06cc": "\u064a", "\u0649": "\u064a", "\u06a9": "\u0643", "\u06c1": "\u0647", "\u06c3": "\u0629",
    "\u06c0": "\u0647\u0654", "\u06c2": "\u0647\u0654",
    **{chr(0x6F0 + digit): chr(0x660 + digit) for digit in range(10)},
    # Romanian's comma below, which older keyboards give as a cedilla.
    "ș": "ş", "ț": "ţ", "Ș": "Ş", "Ț": "Ţ",
}  # fmt: skip
# In Thai and Lao, a tone mark follows a vowel above the letter, and comes before sara am and its circle.
_TONES, _ABOVE = "\u0e48\u0e49\u0e4a\u0e4b\u0ec8\u0ec9\u0eca\u0ecb", "\u0e31\u0e34-\u0e37\u0eb1\u0eb4-\u0eb7\u0ebb"
_VOWELS, _SIGNS = "\u0e31\u0e34-\u0e39\u0e47\u0eb1\u0eb4-\u0eb9", f"{_TONES}\u0e4c\u0ecc"
_DOUBLED = re.compile(f"([{_VOWELS}{_SIGNS}])\\1+")  # They are drawn as one.
_MISORDERED = (
    re.compile(f"([\u0e4d\u0ecd])([{_TONES}])(?=[\u0e32\u0eb2])"),
    re.compile(f"([\u0e33\u0eb3])([{_TONES}])"),
    re.compile(f"([{_TONES}])([{_ABOVE}])"),
)


def plain_spelling(text: str) -> str:
    """An NFC text without invisible characters, and with one of each set of look-alikes.

    It is repaired too, so that a page that a lake holds in Zawgyi or as mojibake matches its repaired copy.
    """
    if text.isascii():
        return text
    [plain], _ = repair([text])
    if plain == text and not _sieve().find(text):
        return text
    if _DRAWN.search(plain):
        plain = _SHAPES.sub(lambda shapes: normalize("NFKC", shapes[0]), _replaced(plain, _JOINED))
        plain = _UNSEEN.sub("", plain)
    if any(tone in plain for tone in _TONES):
        plain = _DOUBLED.sub(r"\1", plain)
        for pair in _MISORDERED:
            plain = pair.sub(r"\2\1", plain)
    plain = _replaced(plain, _LOOK_ALIKES)
    return text if plain == text else normalize("NFC", plain)


@cache
def _sieve() -> Sieve:
    """Finds whatever one of the rules above could change."""
    vowels = members(f"[{_VOWELS}]")
    alone = members(_DRAWN.pattern) + "".join(typed for typed in _LOOK_ALIKES if len(typed) == 1)
    pairs = [(vowels, vowels), (_SIGNS, _SIGNS), ("\u0e4d\u0ecd\u0e33\u0eb3", _TONES), (_TONES, members(f"[{_ABOVE}]"))]
    return Sieve({"spelling": [[alone], *pairs, *(typed for typed in _LOOK_ALIKES if len(typed) > 1)]})


def _replaced(text: str, table: dict[str, str]) -> str:
    for typed, plain in table.items():
        if typed[0] in text:  # A search for one character is far faster than `replace`.
            text = text.replace(typed, plain)
    return text
