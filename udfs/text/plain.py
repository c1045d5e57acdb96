"""A page's text as a person reads it, which is the text that norms are found in."""

import re

from folkways.udfs.text.composed import composed
from folkways.udfs.text.hard_wraps import without_hard_wraps
from folkways.udfs.text.inline_markup import without_line_marks, without_markup
from folkways.udfs.text.masking import mask
from folkways.udfs.text.signs import has_any
from folkways.udfs.text.wrapping import spaced_prohibitions, unwrapped

# A soft hyphen at the end of a line takes the line break with it. Direction marks are kept for display.
_INVISIBLE = re.compile("\u00ad\n?|[\u200b\u2060\ufeff]")
# Joiners carry meaning in Arabic and Indic scripts and in emoji, but not after a Latin, Cyrillic, Thai or CJK letter.
_IDLE_JOINER = re.compile("[\u200c\u200d](?<=[ -\u052f\u0e01-\u0e5b\u1e00-\u1eff\u3041-\ud7a3].)[\u200c\u200d]*")
_IDLE_NON_JOINER = re.compile("\u200c(?<=[\u0621-\u06d3].)(?= )")  # A space parts Arabic letters by itself.
_WIDE_SPACE = re.compile(r"[ \xa0](?<=\S.)[ \xa0]+")


def plain_text(text: str, language: str) -> str:
    """The text without markup, invisible characters, doubled spaces and wrapped lines."""
    plain = without_markup(without_hard_wraps(text.replace("\r\n", "\n") if "\r" in text else text, language))
    if has_any(plain, "\u00ad\u200b\u200c\u200d\u2060\ufeff"):
        plain = _IDLE_JOINER.sub("", _INVISIBLE.sub("", spaced_prohibitions(plain, language)))
        plain = _IDLE_NON_JOINER.sub("", plain)
    if "\xa0" in plain or "  " in plain:
        plain = _WIDE_SPACE.sub(" ", plain)
    plain = without_line_marks(unwrapped(plain, language))  # Bullets keep a list's items apart.
    # What was removed may have hidden an address or a number from masking.
    return text if plain == text else mask(composed(plain)[0])[0]


def offsets_in(page: str, sentence: str, near: int) -> tuple[int, int] | tuple[None, None]:
    """Where the page has this very sentence, which starts at `near` in its plain text. Nulls if it does not."""
    start = page.find(sentence, near)
    if start < 0:
        start = page.find(sentence)
    return (start, start + len(sentence)) if start >= 0 else (None, None)
