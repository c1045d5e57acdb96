"""A page's paragraphs. They are split into sentences on demand, because most contain no candidate."""

from bisect import bisect_right
from collections.abc import Collection, Iterator
from itertools import accumulate, islice

from folkways.udfs.text.sentences import Span, split_sentences

NEARBY = 3
"""How many sentences on each side of a norm are stored with it."""

Position = tuple[int, int]
"""A sentence's position: the index of its paragraph, and its index within that paragraph."""


class Paragraphs:
    """A page's non-blank lines, each treated as a paragraph."""

    def __init__(self, text: str, language: str) -> None:
        self.text, self.language = text, language
        lines = text.split("\n")
        starts = accumulate((len(line) + 1 for line in lines), initial=0)
        self._starts = [start for start, line in zip(starts, lines, strict=False) if line.strip()]
        self.lines = list(filter(str.strip, lines))
        self._sentences: dict[int, list[Span]] = {}

    def sentences(self, number: int) -> list[Span]:
        """A paragraph's sentences, by their offsets in the page."""
        if number not in self._sentences:
            offset, spans = self._starts[number], split_sentences(self.lines[number], self.language)
            self._sentences[number] = [(offset + start, offset + end) for start, end in spans]
        return self._sentences[number]

    def positions(self) -> list[Position]:
        """The position of every sentence."""
        return [(number, index) for number in range(len(self.lines)) for index in range(len(self.sentences(number)))]

    def position_of(self, offset: int) -> Position:
        """The position of the sentence that contains this character offset."""
        number = max(bisect_right(self._starts, offset) - 1, 0)
        return number, max(bisect_right(self.sentences(number), (offset, len(self.text))) - 1, 0)

    def span(self, position: Position) -> Span:
        """A sentence's offsets."""
        return self.sentences(position[0])[position[1]]

    def sentence(self, position: Position) -> str:
        """A sentence's text."""
        start, end = self.span(position)
        return self.text[start:end]

    def neighbours(self, position: Position) -> tuple[str | None, str | None]:
        """The sentences before and after."""
        number, index = position
        before = (number, index - 1) if index else (number - 1, -1)
        after = (number, index + 1) if index + 1 < len(self.sentences(number)) else (number + 1, 0)
        return (
            self.sentence(before) if before[0] >= 0 else None,
            self.sentence(after) if after[0] < len(self.lines) else None,
        )

    def nearby(self, position: Position, without: Collection[str]) -> list[str]:
        """Up to `NEARBY` sentences on each side, in order. The lines in `without` are skipped."""
        before, after = ([*islice(self._walk(position, step, without), NEARBY)] for step in (-1, 1))
        return before[::-1] + after

    def _walk(self, position: Position, step: int, without: Collection[str]) -> Iterator[str]:
        own, index = position
        for number in range(own, len(self.lines) if step > 0 else -1, step):
            count = len(self.sentences(number))
            if number == own:
                yield from (self.sentence((own, at)) for at in range(index + step, count if step > 0 else -1, step))
            elif self.lines[number].strip() not in without:
                yield from (self.sentence((number, at)) for at in range(count)[::step])

    def is_within(self, reach: int, first: int, position: Position) -> bool:
        """Whether at most `reach` sentences come between the start of paragraph `first` and this position."""
        number, index = position
        if number - first + index > reach:
            return False
        return index + sum(len(self.sentences(between)) for between in range(first, number)) <= reach
