"""The ISO 15924 script of a letter, and the variants of Han."""

from contextlib import suppress
from functools import cache

import numpy as np
import regex
from numpy.typing import NDArray

HAN = "Hani"
"""Han and kana together, until the language is known."""

_KANA = regex.compile(r"[\p{sc=Hira}\p{sc=Kana}]")
_SPECIAL = regex.compile("Q|Z[^a]")  # The codes for private use, symbols, and letters that scripts share.
# A syllable or a morpheme in one character carries as much information as several letters.
_DENSITY = {HAN: 2.5, "Hang": 2.0, "Ethi": 1.5}


@cache
def script_table() -> tuple[list[str | None], NDArray[np.uint8]]:
    """The scripts, and for each code point the index of its own. A mark or a symbol has the first, which is None."""
    from folkways.udfs.text.codepoints import categories  # Imported here, since it loads numba.

    names: list[str | None] = [None, "Latn"]
    table = np.zeros(len(categories()), np.uint8)
    letters = np.flatnonzero(categories().view(np.uint8)[::2] == ord("L"))
    for run in _runs().finditer(letters.astype("<u4").tobytes().decode("utf-32-le")):
        if (script := HAN if run.lastgroup in ("Hira", "Kana") else run.lastgroup) not in names:
            names.append(script)
        table[letters[run.start() : run.end()]] = names.index(script)
    table[:0x80] = table[0x2B0:0x300] = names.index("Latn")
    return names, table


def _runs() -> regex.Pattern[str]:
    """Matches a run of letters in one script, in a group of that name."""
    import pycountry

    groups = []
    for code in sorted(script.alpha_4 for script in pycountry.scripts if not _SPECIAL.match(script.alpha_4)):
        with suppress(regex.error):  # Unicode has not encoded every script of ISO 15924.
            groups.append(regex.compile(rf"(?P<{code}>\p{{sc={code}}}+)").pattern)
    return regex.compile("|".join(groups))


def script_of(char: str) -> str | None:
    """The script of a letter; None for a mark or a symbol."""
    if char.isascii():
        return "Latn"
    names, table = script_table()
    return names[table[min(ord(char), len(table) - 1)]]


def script_named(label: str) -> str | None:
    """The script in a model's label, such as `__label__ind_Latn`."""
    script = label.removeprefix("__label__")[4:8]
    return script if script.istitle() and len(script) == 4 else None


def density(script: str) -> float:
    """How many letters of an alphabet one character is worth."""
    return _DENSITY.get(script, 1.0)


def han_variant(text: str, language: str) -> str:
    """`Jpan`, `Hans` or `Hant`. Chinese is `Hant` if Big5 can encode more of it than GB2312 can."""
    if language == "jpn" or len(_KANA.findall(text)) * 5 > len(text):
        return "Jpan"
    lead = len(text.encode("big5", "ignore")) - len(text.encode("gb2312", "ignore"))
    return "Hant" if lead > 0 or lead == 0 and language == "yue" else "Hans"
