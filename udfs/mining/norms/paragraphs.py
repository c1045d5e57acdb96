"""A page's paragraphs and their sentences."""

from bisect import bisect_right
from collections.abc import Collection, Iterable

from folkways.udfs.text.lexicon import Hit
from folkways.udfs.text.sentences import split_sentences

NEARBY = 3
"""How many sentences on each side of a norm are stored with it."""
QUOTED = 1200
"""How many characters of each."""

Position = int
"""A sentence's index in its page."""


class Paragraphs:
    """A page's non-blank lines, each treated as a paragraph."""

    def __init__(self, text: str, language: str) -> None:
        self.text, self.language = text, language
        self.lines = list(filter(None, map(str.strip, text.split("\n"))))
        self.spans = split_sentences(text, language)
        self.sentences = [text[start:end] for start, end in self.spans]
        self._quoted = tuple([sentence[:QUOTED] for sentence in self.sentences])
        self.numbers: list[int] = []
        """The index of each sentence's paragraph."""
        self.firsts: list[Position] = []
        """Each paragraph's first sentence, and then the number of sentences."""
        line_end = -1
        for position, (start, end) in enumerate(self.spans):
            if start > line_end:
                self.firsts.append(position)
                line_end = found if (found := text.find("\n", end)) >= 0 else len(text)
            self.numbers.append(len(self.firsts) - 1)
        self.firsts.append(len(self.spans))
        self._starts = [start for start, _ in self.spans]

    def position_of(self, offset: int) -> Position:
        """The position of the sentence that contains this character offset."""
        return (bisect_right(self._starts, offset) or 1) - 1

    def touched_by(self, hits: Iterable[Hit]) -> set[Position]:
        """The sentences that overlap any of a lexicon's hits in the page. No other has a hit of its own."""
        position_of = self.position_of
        return {at for start, end, _, _ in hits for at in range(position_of(start), position_of(end - 1) + 1)}

    def neighbours(self, position: Position) -> tuple[str | None, str | None]:
        """The sentences before and after."""
        sentences, following = self._quoted, position + 1
        return (
            sentences[position - 1] if position else None,
            sentences[following] if following < len(sentences) else None,
        )

    def nearby(self, position: Position, without: Collection[str]) -> tuple[str, ...]:
        """Up to `NEARBY` sentences on each side, in order. Other paragraphs that are in `without` are skipped."""
        first, stop = max(position - NEARBY, 0), min(position + NEARBY + 1, len(self.spans))
        if not without or set(without).isdisjoint(self.lines[self.numbers[first] : self.numbers[stop - 1] + 1]):
            return self._quoted[first:position] + self._quoted[position + 1 : stop]
        return *self._walk(position, -1, -1, without)[::-1], *self._walk(position, len(self.spans), 1, without)

    def _walk(self, position: Position, stop: Position, step: int, without: Collection[str]) -> list[str]:
        found, own = [], self.numbers[position]
        for other in range(position + step, stop, step):
            if (number := self.numbers[other]) == own or self.lines[number] not in without:
                found.append(self._quoted[other])
                if len(found) == NEARBY:
                    break
        return found
