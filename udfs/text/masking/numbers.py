"""Finds runs of digits that are long enough to be personal data, and classifies each by its format and context."""

import re
import unicodedata
from collections.abc import Iterator

from folkways.udfs.text.codepoints import members
from folkways.udfs.text.masking.cues import ID_CUE, IN_URL, IP_CUE, NOT_PERSONAL, NUMBERING, UNIT
from folkways.udfs.text.masking.digit_clusters import digit_clusters
from folkways.udfs.text.masking.placeholders import CARD, ID, IP, PHONE, Span
from folkways.udfs.text.masking.shapes import NEXT_IN_LIST, NOT_A_PHONE, RULES, YEAR, Rule

_CONTEXT = 48
MAX_CHECKED = 150_000
"""Checking is slow, so after this many characters of long numbers in one text, the rest are masked unchecked."""
_DIGITS, _SEPARATORS = members(r"\d"), "-‐‑‒–—―−－ー.．()（）/ \u00a0\u202f\u3000"
_RUN = re.compile(rf"\d(?:(?:[{_SEPARATORS}]{{0,3}}+\d){{6,}}+|\d{{0,2}}+(?:\.\d{{1,3}}+){{3}})")
NUMBER_SIGNS = ([_DIGITS, *[_DIGITS + _SEPARATORS] * 6],)
# Most long numbers are dates, which are skipped without further checks.
_DATE = re.compile(rf"(?:{YEAR}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]{YEAR})(?: \d\d?)?|{YEAR}[-–]{YEAR}")
_GROUP_END = re.compile(r"\d(?=[ /(])")
_PLAIN = str.maketrans("‐‑‒–—―−－ー．（）＋\u00a0\u202f\u3000İ", "---------.()+   I") | {
    ord(digit): str(unicodedata.decimal(digit)) for digit in _DIGITS if not digit.isascii()
}


def _confirmed_end(rule: Rule, text: str, start: int, end: int) -> int | None:
    """The end of the personal number at `start`, or None if the match is not one.

    The end can be before `end`, because the pattern may also have matched the next number.
    """
    if rule.cue and text[max(0, start - 3) : start].strip(" /(-.").isdigit():
        return None  # Skips the slow search for a cue inside a table of numbers.
    before = text[max(0, start - _CONTEXT) : start].lower()
    if rule.cue and not rule.cue.search(before):
        return None
    ends = [end]
    if rule.placeholder == PHONE or rule.cue:
        ends += [gap.end() for gap in _GROUP_END.finditer(text, start + 6, end)][::-1]
    elif rule.placeholder == CARD and text[end - 4] == " ":
        ends.append(end - 4)
    stop = next((stop for stop in ends if rule.check(text[start:stop])), None)
    if stop is None or UNIT.match(text[stop : stop + 10].lower()) or NOT_PERSONAL.search(before[-16:]):
        return None
    if (rule.placeholder == PHONE or rule.cue is ID_CUE) and NOT_A_PHONE.match(text[start:stop]):
        return None
    if "." in text[start:stop] and text[start] != "+" and NUMBERING.search(before[-16:]):
        return None
    if rule.placeholder == IP:
        return None if re.search(r"[a-z][-/_]\Z", before) and not IP_CUE.search(before) else stop
    part_of_code = re.search(r"[a-z_]\Z", before) or IN_URL.search(before)
    return None if part_of_code and not rule.cue and text[start] not in "+(%" else stop


def number_spans(text: str, mask_all: bool) -> Iterator[Span]:
    """The personal numbers in order. With `mask_all`, every long number counts as personal."""
    done, listed, checked = 0, "", 0
    for run in (run for span in digit_clusters(text) for run in _RUN.finditer(text, *span)):
        if not mask_all and _DATE.fullmatch(run[0]):
            continue
        checked += run.end() - run.start()
        if mask_all or checked > MAX_CHECKED:
            yield *run.span(), ID
            continue
        offset = max(done, run.start() - _CONTEXT)
        near = text[offset : run.end() + 16].translate(_PLAIN)
        first, last = run.start() - offset, run.end() - offset
        claimed, spans = bytearray(len(near)), []
        is_next = run.start() - done < 8 and (listed == IP or not text[done : run.start()].strip(" ,;/|(、，或"))
        for rule in (*RULES, NEXT_IN_LIST[listed]) if is_next and listed in NEXT_IN_LIST else RULES:
            position = max(0, first - 12)
            while (match := rule.shape.search(near, position)) and match.start() < last:
                start, position = match.span()
                end = _confirmed_end(rule, near, start, position) if position > first and not claimed[start] else None
                if end and not any(claimed[start:end]):
                    claimed[start:end] = b"\1" * (end - start)
                    # A bracket that the number doesn't close belongs to the sentence.
                    start += near[start] == "(" and near.count("(", start, end) > near.count(")", start, end)
                    spans.append((offset + start, offset + end, rule.placeholder))
                    position = end
        for span in sorted(spans):
            _, done, listed = span
            yield span
