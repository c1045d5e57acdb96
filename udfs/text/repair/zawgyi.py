"""Converts Burmese from Zawgyi, a font that gives Myanmar code points other glyphs, to Unicode.

Zawgyi stores glyphs from left to right, and Unicode stores each syllable's signs after its letter in a fixed order.
Which character each glyph stands for follows Unicode CLDR's Zawgyi transform.
"""

import math
import re
from functools import cache, lru_cache

import numpy as np

from folkways.udfs.text.codepoints import Array, code_points

SURE = 0.95
"""The probability from which the detector is believed, either way."""

_MYANMAR = re.compile("[\u1000-\u109f]")
# Impossible in Unicode, in any language of the script: the vowel e or a medial with no letter before it, or a virama
# with no letter after it.
_MISPLACED = re.compile(
    "[\u1031\u103b](?<![\u1000-\u102a\u1031\u103a-\u103f\u1050-\u1082\u108e\ua9e0-\ua9ff\uaa60-\uaa7f].)"
    "|\u1039(?![\u1000-\u102a\u1050-\u105d\u1075-\u1081])"
)

_KINZI = "\ue000"  # Stands for the three code points of a kinzi while a syllable is sorted.
_STACKED = dict(
    zip(
        "\u1060\u1061\u1062\u1063\u1065\u1066\u1067\u1068\u1069\u106c\u106d\u1070\u1071"
        "\u1072\u1073\u1074\u1075\u1076\u1077\u1078\u1079\u107a\u107b\u107c\u1085\u1093",
        "ကခဂဃစဆဆဇဈဋဌဏတတထထဒဓနပဖဗဘမလဘ",
        strict=True,
    )
)
_LETTERS = {
    "\u104e": "၎င်း", "\u106a": "ဉ", "\u106b": "ည", "\u106e": "ဍ္ဍ", "\u106f": "ဍ္ဎ", "\u1086": "ဿ",
    "\u108f": "န", "\u1090": "ရ", "\u1091": "ဏ္ဍ", "\u1092": "ဋ္ဌ", "\u1097": "ဋ္ဋ",
}  # fmt: skip
_MEDIAL_RA = "\u103b\u107e\u107f\u1080\u1081\u1082\u1083\u1084"
_SIGNS = {sign: sign for sign in "\u102b\u102c\u102d\u102e\u102f\u1030\u1031\u1032\u1036\u1037\u1038"} | {
    "\u1033": "\u102f", "\u1034": "\u1030", "\u1039": "\u103a", "\u103a": "\u103b", "\u103c": "\u103d",
    "\u103d": "\u103e", "\u105a": "\u102b\u103a", "\u107d": "\u103b", "\u1087": "\u103e", "\u1088": "\u103e\u102f",
    "\u1089": "\u103e\u1030", "\u108a": "\u103d\u103e", "\u108e": "\u102d\u1036", "\u1094": "\u1037",
    "\u1095": "\u1037", "\u1064": _KINZI, "\u108b": _KINZI + "\u102d", "\u108c": _KINZI + "\u102e",
    "\u108d": _KINZI + "\u1036", "\u1096": "\u1071\u103d",
} | dict.fromkeys(_MEDIAL_RA, "\u103c") | {glyph: glyph for glyph in _STACKED}  # fmt: skip
_ORDER = (
    "".join(_STACKED)
    + "\u103b\u103c\u103d\u103e\u1031\u102d\u102e\u1032\u102f\u1030\u102b\u102c\u1036\u1037\u103a\u1038"
)
_BEFORE = f"\u1031{_MEDIAL_RA}"
_AFTER = "".join(sign for sign in _SIGNS if sign not in _BEFORE)
# Typists leave spaces before a sign, where it looks the same.
_SYLLABLE = re.compile(
    f"((?:[{_BEFORE}]\u200b?){{0,4}})([\u1000-\u102a\u1040\u1047{''.join(_LETTERS)}])((?:[ \u200b]?[{_AFTER}])*)"
    f"|[{_BEFORE}{_AFTER}]"
)
_DIGITS_AS_LETTERS = {"\u1040": "ဝ", "\u1047": "ရ"}
_ZERO_AS_WA = re.compile("(?<![၀-၉][.,:/])(?<![၀-၉])၀(?=[က-အ])|(?<=[က-အ\u102b-\u103e])၀(?![၀-၉]|[.,:/][၀-၉])")
_SPELLINGS = {
    "၄င်း": "၎င်း", "၎င်းင်း": "၎င်း", "ဥ\u103a": "ဉ\u103a", "ဥ\u1037\u103a": "ဉ\u1037\u103a", "ဥ\u1039": "ဉ\u1039",
    "ဥ\u102c": "ဉ\u102c", "စ\u103b": "ဈ", "\u102d\u102e": "\u102e", "\u102f\u1030": "\u102f",
    "ယောကျာ်း": "ယောက်ျား", "နု\u103aပ်": "န\u103a\u102fပ်",
}  # fmt: skip
"""Glyphs that are typed because they look like others, and the two common words whose asat comes early."""


def without_zawgyi(text: str) -> str:
    """Converts the lines that are in Zawgyi. A line that could be in either encoding goes with most of the text."""
    if not ("\u1031" in text or "\u103b" in text or "\u1039" in text) or not _MISPLACED.search(text):
        return text
    lines = text.split("\n")
    odds = {line: zawgyi_chance(line) for line in lines if _MYANMAR.search(line)}
    zawgyi = {line for line, chance in odds.items() if chance > SURE and _MISPLACED.search(line)}
    unicode = {line for line, chance in odds.items() if chance < 1 - SURE}
    if sum(map(len, zawgyi)) > sum(map(len, unicode)):
        zawgyi = odds.keys() - unicode
    return "\n".join(to_unicode(line) if line in zawgyi else line for line in lines)


def to_unicode(zawgyi: str) -> str:
    """Converts a text that is known to be in Zawgyi."""
    text = _ZERO_AS_WA.sub("ဝ", _SYLLABLE.sub(lambda match: _syllable(match[0]), zawgyi))
    for typed, meant in _SPELLINGS.items():
        text = text.replace(typed, meant)
    return text


@lru_cache(maxsize=4096)
def _syllable(glyphs: str) -> str:
    match = _SYLLABLE.fullmatch(glyphs)
    before, letter, after = match.groups() if match and match[2] else ("", "", glyphs)
    signs = {sign for glyph in before + after for sign in _SIGNS.get(glyph, "")}
    letter = _LETTERS.get(letter) or (signs - {"\u1038"} and _DIGITS_AS_LETTERS.get(letter)) or letter
    ordered = sorted(signs - {_KINZI}, key=_ORDER.index)
    written = "".join("\u1039" + _STACKED[sign] if sign in _STACKED else sign for sign in ordered)
    return ("\u1004\u103a\u1039" if _KINZI in signs else "") + letter + written


def zawgyi_chance(line: str) -> float:
    """What myanmartools' detector gives, from its model of pairs of characters. Its own loop is far slower."""
    states, odds = _model()
    path = states.take(code_points(f" {line} "), mode="clip")
    if not path.any():
        return -math.inf
    return (1 - math.tanh(odds[path[:-1], path[1:]].sum() / 2)) / 2


@cache
def _model() -> tuple[Array, Array]:
    """Each code point's state, which is 0 outside the script, and the log odds of Unicode for each pair of states."""
    from myanmartools import ZawgyiDetector

    detector, states = ZawgyiDetector(), np.zeros(1 << 16, np.intp)
    size = len(detector._chars) + 1
    for character in detector._chars:
        states[ord(character)] = detector._state(character)
    return states, np.nan_to_num(np.array(detector._params, np.float64)).reshape(size, size)
