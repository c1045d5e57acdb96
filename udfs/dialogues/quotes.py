"""Finds what stands between quotation marks or after a speech dash, in any language's convention."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from folkways.udfs.dialogues.blocks import Block
from folkways.udfs.dialogues.voice import STOPS, Voice
from folkways.udfs.lexicon import is_unspaced

# Crawled text mixes conventions, so an opening mark takes any of the closing marks in use with it.
CLOSERS = {"“": '”"“', '"': '"”“', "„": '“”"', "”": '”"', "«": "»", "»": "«»", "「": "」", "『": "』", "＂": "＂"}
SINGLE = re.compile(r"(?<![^\s(—-])['‘‚›](?=[^\W\d_])((?:[^'‘’‹]|(?<=\w)['’](?=\w)){1,1500}?[,.!?…—-])['’‘‹](?!\w)")
DASH = re.compile(r"(?:[—–―]|--?)\s*(?=[^\W\d_]|[¿¡….])")
TAG_DASH = re.compile(r"\s(?:[—–―]|--?\s)\s*|[—―](?=[.,;:]?\s)[.,;:]?\s*")
OPENS_INWARD = re.compile(r"(?<!\S)»\w")
OPENS_OUTWARD = re.compile(r"(?<!\S)«\s?\w")
MAX_QUOTE_CHARS = 4000


class Quote(NamedTuple):
    """Quoted words at `text[start:end]`; `before` and `after` are the offsets just outside the marks."""

    before: int
    start: int
    end: int
    after: int


@cache
def _marks(pairs: tuple[tuple[str, str], ...]) -> tuple[re.Pattern[str], dict[str, str]]:
    doubles = {left: right for left, right in pairs if len(left + right) == 2 and left not in "'‘‚’›‹《〈"}
    closers = doubles | CLOSERS
    return re.compile(f"[{re.escape(''.join(closers) + ''.join(closers.values()))}]"), closers


class QuoteReader:
    """Reads one page's quotations. Marks are paired within a paragraph, so that a lost one spoils no other."""

    def __init__(self, text: str, voice: Voice) -> None:
        self._text, self._voice = text, voice
        self._pattern, self._closers = _marks(voice.speech.quotes)
        self._inward = "»" in text and len(OPENS_INWARD.findall(text)) > len(OPENS_OUTWARD.findall(text))

    def marked(self, block: Block) -> list[Quote]:
        """The outermost quotations; those in single marks count only in a paragraph that they lead."""
        text = self._text
        doubles = list(self._doubles(block))
        singles = [Quote(m.start(), *m.span(1), m.end()) for m in SINGLE.finditer(text, *block)]
        return singles if singles and (not doubles or singles[0].before < doubles[0].before) else doubles

    def dashed(self, block: Block) -> list[Quote]:
        """The speech of a paragraph that opens with a dash, less the narrator's words between further dashes."""
        text = self._text
        if not (dash := DASH.match(text, *block)):
            return []
        quotes, before, start, speaking = [], block.start, dash.end(), True
        for cut in TAG_DASH.finditer(text, start, block.end):
            if not speaking:
                before, start, speaking = cut.start(), cut.end(), True
            elif cut.start() > start and self._opens_tag(cut):
                quotes.append(Quote(before, start, cut.start(), cut.end()))
                speaking = False
        if speaking and start < block.end:
            quotes.append(Quote(before, start, block.end, block.end))
        return quotes

    def _opens_tag(self, dash: re.Match[str]) -> bool:
        tag = self._text[dash.end() : dash.end() + 30]
        after_pause = self._text[dash.start() - 1] in STOPS + ","
        return after_pause or not dash[0][-1].isspace() or bool(self._voice.verbs.find(tag))

    def _doubles(self, block: Block) -> Iterator[Quote]:
        text, opened, first = self._text, -1, True
        for match in self._pattern.finditer(text, *block):
            at, mark = match.start(), match[0]
            opens = self._may_open(at, block)
            if opened >= 0 and mark in self._closers[text[opened]] and not (opens and self._must_open(at, block)):
                if at - opened <= MAX_QUOTE_CHARS:
                    yield Quote(opened, opened + 1, at, at + 1)
                opened = -1
            elif opens and (opened < 0 or mark == text[opened] and mark != "「"):
                opened = at
            elif first and at > block.start and text[at - 1] in STOPS + "," and at - block.start < 1000:
                # The speech began in an earlier paragraph.
                yield Quote(block.start, block.start, at, at + 1)
            first = False
        # Speech that goes on in the next paragraph is left open.
        if opened >= 0 and text[block.end - 1] in STOPS and block.end - opened <= MAX_QUOTE_CHARS:
            yield Quote(opened, opened + 1, block.end, block.end)

    def _may_open(self, at: int, block: Block) -> bool:
        text = self._text
        mark = text[at]
        if mark not in self._closers or at + 1 == block.end:
            return False
        if mark in "«»":
            return (mark == "»") == self._inward
        if mark not in '"“”':
            return True
        left = text[at - 1] if at > block.start else " "
        if is_unspaced(left) or left in "：，":
            return mark != "”"
        return (left.isspace() or left in "([:—–-" or left in ",." and text[at + 1].isalpha()) and (
            mark == "“" or at == block.start or not text[at + 1].isspace()
        )

    def _must_open(self, at: int, block: Block) -> bool:
        """Whether the mark hugs the word after it and not the one before."""
        return self._text[at - 1].isspace() and self._text[at + 1].isalpha()
