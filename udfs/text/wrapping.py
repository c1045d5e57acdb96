"""Rejoins sentences that a fixed line width has cut, chiefly in scripts that are written without spaces."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from functools import cache
from itertools import accumulate

from folkways.conf.pack import load_pack
from folkways.udfs.text.characters import CJK_CLASS, UNSPACED_CLASS
from folkways.udfs.text.lexicon import Lexicon

NARROWEST, WIDEST = 36, 160
"""The widths at which text is wrapped, in columns. A Chinese or Japanese character takes two."""
FULL = 0.85
"""A Thai line is full at this share of the widest line's width."""

_CJK = re.compile(f"[{CJK_CLASS}]")
_UNSPACED = re.compile(f"[{UNSPACED_CLASS}]")
_STOP = re.compile(r"[。！？!?…][”’」』）)]*$")
_OPEN_END = re.compile(r"[\w，、；,“「『（《》）」』”]$")
_PAUSE = re.compile("[，、。]")
_LIST_ITEM = re.compile(r"\W*(?:\d+|[一二三四五六七八九十]+)[、.．)）]|[・●■◆※]|[-*+#]+\s")
_LINE_GAP = re.compile(r"\n(?<=[^\n.!?。]\n)[ \t\u3000]*(?=\w)")
_CJK_GAP = re.compile(  # It starts with a class, so that the search can skip to one of those characters.
    rf"[ \u3000\n](?:(?<=[{CJK_CLASS}].) *(?=[{CJK_CLASS}])|(?<=[^\n.!?。]\n)[ \t\u3000]*(?=\w))"
)
_ZERO_WIDTH_GAP = re.compile(rf"\u200b(?<=[^\W{UNSPACED_CLASS}]\u200b)(?=\w)")


def unwrapped(text: str, language: str) -> str:
    """The text without the line breaks that wrap an unspaced script, or that split a prohibition in any script."""
    is_unspaced = not text.isascii() and _UNSPACED.search(text) is not None
    if is_unspaced:
        text = _join_full_lines(text)
    return _join_prohibitions(text, _CJK_GAP if is_unspaced else _LINE_GAP, language)


def spaced_prohibitions(text: str, language: str) -> str:
    """The text with a space wherever only a zero-width one parts the words of a prohibition."""
    spaced, count = _ZERO_WIDTH_GAP.subn(" ", text)
    if not count:
        return text
    letters = list(text)
    for hit in _denials(language).find(spaced):
        letters[hit.start : hit.end] = spaced[hit.start : hit.end]
    return "".join(letters)


def _join_full_lines(text: str) -> str:
    lines = text.split("\n")
    bare = [line.strip() for line in lines]
    if max(map(len, bare)) > 2 * WIDEST or any(_width(line) > WIDEST for line in bare if 2 * len(line) > WIDEST):
        return text
    widest = max(widths := list(map(_width, bare)))
    # Thai has no full stop, so only a page whose lines mostly have one width shows that it is wrapped.
    full = [NARROWEST <= width >= FULL * widest for width in widths]
    is_wrapped = sum(full) >= max(3, 0.6 * sum(map(bool, bare)))
    joined = [False] * len(lines)
    for number in reversed(range(len(lines) - 1)):
        line, following, width = bare[number], bare[number + 1], widths[number]
        if not (line and following) or _LIST_ITEM.match(following) or line.startswith("#"):
            continue
        if _CJK.match(line[-1]) or _CJK.match(following):
            # A heading is shorter than the line below it, and a list does not lead to a full stop.
            is_long = width >= (NARROWEST // 2 if _PAUSE.search(line) else NARROWEST)
            goes_on = joined[number + 1] or _STOP.search(following) or is_wrapped and "。" in following
            joined[number] = bool(is_long and goes_on and widths[number + 1] <= width + 4 and _OPEN_END.match(line[-1]))
        else:
            joined[number] = is_wrapped and full[number] and all(map(_UNSPACED.match, (line[-1], following)))
    parts = []
    for number, line in enumerate(lines):
        rest = line.lstrip() if number and joined[number - 1] else line
        parts.append(rest.rstrip() if joined[number] else f"{rest}\n")
    return "".join(parts)[:-1]


def _width(line: str) -> int:
    return len(line) + len(_CJK.findall(line)) - list(map(unicodedata.category, line)).count("Mn")


def _join_prohibitions(text: str, pattern: re.Pattern[str], language: str) -> str:
    """Closes every gap, searches the result, and reopens the gaps that are not inside a prohibition or a negation."""
    starts = [0, *(gap.end() for gap in pattern.finditer(text) if not text[gap.end()].isupper())]
    if len(starts) == 1:
        return text
    written = [text[start:end] for start, end in zip(starts, starts[1:], strict=False)]
    closed = [
        piece.rstrip() + ("" if _UNSPACED.match(text[end]) else " ")
        for piece, end in zip(written, starts[1:], strict=True)
    ]
    ends, rest = list(accumulate(map(len, closed))), text[starts[-1] :]
    for hit in _denials(language).find("".join([*closed, rest])):
        if hit.label == "denial":
            inside = slice(bisect_right(ends, hit.start), bisect_left(ends, hit.end))
            written[inside] = closed[inside]
    return "".join([*written, rest])


@cache
def _denials(language: str) -> Lexicon:
    pack = load_pack(language)
    # An ending starts before the negation in it, so it wins the match.
    return Lexicon({"denial": pack.norm_cues.forbidden + pack.negations, "ending": pack.sentences.endings})
