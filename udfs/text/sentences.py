"""Splits text into sentences, by their offsets, in scripts with and without full stops."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from itertools import pairwise
from string import ascii_lowercase, ascii_uppercase
from typing import TYPE_CHECKING

import langcodes
import sentencex

from folkways.udfs.text.false_stops import REACH, goes_on, shared_words

if TYPE_CHECKING:
    from folkways.udfs.text.sieve import Sieve

Span = tuple[int, int]

# sentencex gets at most this many characters at once, which limits the effect of an unclosed quotation mark.
CHUNK = 4000
# A space ends a Thai or Lao sentence after this many characters, or four times as many next to a linking word.
CLAUSE = 70

_LINE = re.compile(r"[^\n\r\u2028\u2029]+")
_THAI_OR_LAO = re.compile(r"[\u0e01-\u0eff]")
_CLAUSE_GAP = re.compile(r"(?<=[\u0e01-\u0eff)”]) +(?=[\u0e01-\u0eff])")
# Stops that sentencex misses: Khmer's (but not its "etc."), and one with no space before the next capital.
_MISSED_STOP = re.compile(r"[។៕.!?](?:(?<=[។៕])(?<!។ល។)(?!ល។)|(?<=[a-z]{3}[.!?])(?=[A-Z][a-z]+ ))")
_STOPS, _CLOSERS = ".!?。！？।؟", '"”“’»」』)'
_RAISED = "[⁰¹²³⁴-⁹⁽][⁰¹²³⁴-⁹⁽⁾⁻,]*"
_BRACKETED = r"\[\^?(?:\d[\d,;–\- ]{0,20}|[a-z]|[^\W\d]{1,10} ?\d{1,3})\]"
_NOTE = r"[\[［][^\[\]［］]{1,40}[\]］]"  # Such as "[citation needed]". It must touch the stop.
# A stop with its closing quotation marks, then its footnote marks. Bare digits count only between a word and a capital.
_FOOTNOTES = re.compile(
    rf"""([{_STOPS}][{_CLOSERS}]{{0,3}})((?: ?{_BRACKETED}|{_RAISED}|{_NOTE}| {_RAISED}(?= |$))+"""
    r"|(?:[*†‡]{1,3}|\^\d{1,3})(?= |$)|(?<=[a-zß-ÿа-я]{4}\.)\d{1,3}(?:[,–]\d{1,3}){0,5}(?= [A-ZÀ-ÞА-Я¿¡]))"
)


def split_sentences(text: str, language: str) -> list[Span]:
    """The sentences in order, without the space around them. None crosses a line."""
    spans: list[Span] = []
    signs = _sieve().find(text)
    for line in _LINE.finditer(text):
        spans += _split_line(line[0], line.start(), language, signs)
    return spans


@cache
def _sieve() -> "Sieve":
    """Tells which of the patterns above a text may need."""
    # Imported here, so that commands which split nothing need not load numba.
    from folkways.udfs.text.codepoints import members
    from folkways.udfs.text.sieve import Sieve

    ends, marks, small = _STOPS + _CLOSERS, "[［⁰¹²³⁴⁵⁶⁷⁸⁹⁽", ascii_lowercase
    return Sieve(
        {
            "footnote": [[ends, marks + "*†‡^"], [ends, " ", marks], [members("[a-zß-ÿа-я]"), ".", members(r"\d")]],
            "missed": [["។៕"], [small, small, ".!?", ascii_uppercase, small]],
            "thai": [[members(_THAI_OR_LAO.pattern)]],
        }
    )


def _split_line(line: str, offset: int, language: str, signs: Collection[str]) -> list[Span]:
    # Footnote marks hide a stop from sentencex, so they are blanked. They stay with the sentence before them.
    blanked = _FOOTNOTES.sub(_without_marks, line) if "footnote" in signs else line
    spans: list[Span] = []
    first = stop = 0
    for start, end in pairwise(_cuts(blanked, _short_code(language), signs)):
        piece = blanked[start:end].lstrip()
        if bare := piece.rstrip():
            start = end - len(piece)
            has_dot = spans and line[stop - 1] == "."
            if has_dot and goes_on(line[max(first, stop - REACH) : stop], line[stop:start], bare, language):
                spans.pop()
            else:
                first = start
            stop = start + len(bare)
            spans.append((offset + first, offset + stop))
    if blanked == line:
        return spans
    bounds = pairwise([*(start - offset for start, _ in spans), len(line)])
    return [(offset + start, offset + start + len(line[start:limit].rstrip())) for start, limit in bounds]


def _without_marks(footnote: re.Match[str]) -> str:
    return footnote[1] + " " * len(footnote[2])


def _cuts(line: str, code: str, signs: Collection[str]) -> list[int]:
    """The offsets at which a sentence may end, after 0."""
    if len(line) <= CHUNK:
        return _cuts_in_chunk(line, code, signs)
    return [offset + cut for offset, chunk in _chunks(line) for cut in _cuts_in_chunk(chunk, code, signs)]


def _cuts_in_chunk(chunk: str, code: str, signs: Collection[str]) -> list[int]:
    length = len(chunk)
    found = [end for boundary in _boundaries(chunk, code) if (end := boundary["end_index"]) < length]
    if "missed" in signs:
        found += map(re.Match.end, _MISSED_STOP.finditer(chunk))
    cuts = sorted({0, length, *found})
    if "thai" not in signs or not _THAI_OR_LAO.search(chunk):
        return cuts
    # Here a full stop marks an abbreviation or a list's number.
    cuts = [cut for cut in cuts if cut == length or not _is_thai_dot(chunk, cut)]
    return sorted(cuts + [gap for span in pairwise(cuts) for gap in _clause_cuts(chunk, *span)])


def _boundaries(chunk: str, code: str) -> list[dict[str, int]]:
    try:
        return list(sentencex.get_sentence_boundaries(code, chunk))
    except UnicodeEncodeError:  # A lone surrogate. Replacing it with "?" keeps the offsets.
        return _boundaries(chunk.encode(errors="replace").decode(), code)


def _chunks(text: str) -> Iterator[tuple[int, str]]:
    start, stop = 0, len(text)
    while start < stop:
        end = min(start + CHUNK, stop)
        if end < stop:
            late = start + CHUNK // 2
            sentence_end = max(text.rfind(mark, late, end) for mark in (". ", "。", "। "))
            end = sentence_end + 1 or text.rfind(" ", late, end) + 1 or end
        yield start, text[start:end]
        start = end


def _clause_cuts(chunk: str, start: int, end: int) -> Iterator[int]:
    words = shared_words()
    for gap in _CLAUSE_GAP.finditer(chunk, start, end):
        length = gap.start() - start
        linked = chunk.startswith(words["continuations"], gap.end()) or chunk.endswith(
            words["openings"], start, gap.start()
        )
        if length >= (4 * CLAUSE if linked else CLAUSE) and end - gap.end() >= CLAUSE // 2:
            start = gap.end()
            yield start


def _is_thai_dot(chunk: str, cut: int) -> bool:
    before = chunk[max(cut - 8, 0) : cut].rstrip()
    return before.endswith(".") and bool(_THAI_OR_LAO.search(before))


@cache
def _short_code(language: str) -> str:
    try:
        return langcodes.Language.get(language).prefer_macrolanguage().language or "en"
    except ValueError:
        return "en"
