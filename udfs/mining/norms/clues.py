"""Gathers what a page shows about whose custom each of its sentences is."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from folkways.conf.places import load_hallmarks
from folkways.udfs.mining.norms.headings import Headings
from folkways.udfs.mining.norms.paragraphs import Paragraphs, Position
from folkways.udfs.mining.norms.peoples import culture_of, people_speaking, with_people
from folkways.udfs.signals.culture.finder import Mention, mentions
from folkways.udfs.signals.culture.subject import About, subjects
from folkways.udfs.signals.places.speakers import shares
from folkways.udfs.text.lexicon import Hit, Lexicon

REACH = 1500
"""How many characters on each side of a sentence count as near it."""
HEADING_REACH = 25
"""A heading applies to at most this many sentences, because the next heading may not have been recognised."""
LEADING = 0.25
"""A name that starts in this first share of a sentence sets its scene."""
LATE = 0.6
"""How much a name late in an earlier sentence counts, against one that sets its scene."""
ONE_COUNTRY = 0.6
"""A language belongs to a country that has this share of its pages."""
MOST_NAMES = 3
OPENING, FOREIGN_OPENING = 3, 40
"""One mention sets a page's culture within its first sentences or, against its language, its first characters."""
REGION_BY_SCRIPT = ("zho",)
"""A Chinese page gets a region from its characters alone, which says little about whom it describes."""

Names = tuple[Mention, ...]


class Clue(NamedTuple):
    """One reason to think that a sentence is about a country."""

    country: str
    kind: str
    strength: float
    evidence: str


class Scopes(NamedTuple):
    """The names that bear on a sentence, from the narrowest scope outwards."""

    sentence: Names
    previous: Names
    """Those of the last sentence that names a country, earlier in the same paragraph."""
    heading: Names
    title: Names
    near: Names
    hallmarks: tuple[Hit, ...]
    """Those that are near it."""


class Clues:
    """A page's names and hallmarks, found once and looked up by sentence."""

    def __init__(self, paragraphs: Paragraphs, headings: Headings, page: About, region: str | None) -> None:
        self._paragraphs, self._headings = paragraphs, headings
        text, self.language = paragraphs.text, paragraphs.language
        self._names = tuple(map(with_people, subjects(text, self.language)))
        self._starts = [name.start for name in self._names]
        self._hallmarks = tuple(_hallmarks().find(text))
        self._hallmark_starts = [hit.start for hit in self._hallmarks]
        self._title = self._in_heading(headings.title) if headings.title else ()
        self.page = self._without_asides(page._replace(culture=None) if self._is_passing(page) else page)
        """Whom the page is about."""
        self._of_page = [*self._page_clues(None if self.language in REGION_BY_SCRIPT else region)]
        self._heading: dict[int, Names] = {}

    def scopes(self, position: Position) -> Scopes:
        """The names in and around a sentence."""
        paragraphs, starts = self._paragraphs, self._hallmark_starts
        (start, end), number = paragraphs.spans[position], paragraphs.numbers[position]
        own: Names = ()
        previous: Names = ()
        if near := self._between(start - REACH, end + REACH):
            own, opening = self._between(start, end), paragraphs.spans[paragraphs.firsts[number]][0]
            for name in reversed(self._between(max(opening, start - REACH), start)):
                if name.culture:
                    previous = self._between(*paragraphs.spans[paragraphs.position_of(name.start)])
                    break
        above, heading = self._headings.above[number], Names()
        if above is not None and position - paragraphs.firsts[above] <= HEADING_REACH:
            if above not in self._heading:
                self._heading[above] = self._in_heading(self._headings.line(above))
            heading = self._heading[above]
        hallmarks = self._hallmarks[bisect_right(starts, start - REACH) : bisect_right(starts, end + REACH)]
        return Scopes(own, previous, heading, self._title, near, hallmarks)

    def of(self, scopes: Scopes) -> list[Clue]:
        """Every clue to a sentence's country."""
        clues = []
        if scopes.sentence:
            leading = [name for name in scopes.sentence if name.kind not in ("people", "faith") and self._leads(name)]
            clues += _shared("sentence", "sentence", scopes.sentence) + _shared("scene", "sentence", leading)
        if scopes.previous:
            clues += _shared("previous", "section", scopes.previous, 1 if self._leads(scopes.previous[0]) else LATE)
        if scopes.heading or scopes.title:
            clues += _shared("heading", "section", scopes.heading) + _shared("title", "page", scopes.title)
        if len(scopes.near) > 1:
            clues += _counted("names", [(one.culture, one.kind, one.name) for one in scopes.near], free=1)
        if scopes.hallmarks:
            clues += _counted("hallmarks", [(hit.label, "hallmark", hit.term) for hit in scopes.hallmarks])
        return clues + self._of_page

    def _page_clues(self, region: str | None) -> Iterator[Clue]:
        if self.page.culture:
            yield Clue(self.page.culture[:2], "page", 1, f"page:{(*self.page.evidence, self.page.culture)[0]}")
        home = _home(self.language)
        if home and region in (None, home):
            kind = "regional language" if people_speaking(self.language) else "language"
            yield Clue(home, kind, 1, f"language:{self.language}")
        if region and region != home:
            yield Clue(region, "region", 1, f"region:{region}")

    def is_aside(self, names: Sequence[Mention]) -> bool:
        """Whether the names are all in one sentence after the page's opening, and none is in its title."""
        position = self._only_sentence(names)
        if position is None or position < OPENING:
            return False
        return {name.name for name in names}.isdisjoint(name.name for name in self._title)

    def _only_sentence(self, names: Sequence[Mention]) -> Position | None:
        position_of = self._paragraphs.position_of
        return first if names and (first := position_of(names[0].start)) == position_of(names[-1].start) else None

    def _without_asides(self, page: About) -> About:
        """A province or a people that the page names only in passing is not what the page is about."""
        is_province = "-" in (page.culture or "")
        if is_province and self.is_aside([name for name in self._names if name.culture == page.culture]):
            page = page._replace(culture=str(page.culture)[:2])
        named = [name for name in self._names if name.kind != "faith" and name.community == page.community]
        return page._replace(community=None) if page.community and self.is_aside(named) else page

    def _is_passing(self, page: About) -> bool:
        """Whether the page's culture rests on one sentence after its opening."""
        named = [name for name in self._names if page.culture and (name.culture or "")[:2] == page.culture[:2]]
        if (position := self._only_sentence(named)) is None:
            return False
        if _home(self.language) not in (None, (page.culture or "")[:2]):
            return named[0].start > FOREIGN_OPENING
        return position >= OPENING

    def _leads(self, name: Mention) -> bool:
        start, end = self._paragraphs.spans[self._paragraphs.position_of(name.start)]
        return name.start - start < LEADING * (end - start)

    def _between(self, start: int, end: int) -> Names:
        return self._names[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def _in_heading(self, line: str) -> Names:
        # Some sites write their titles in lower case, where a name looks like an ordinary word.
        named = subjects(line, self.language) or (mentions(line.title(), self.language) if line.islower() else [])
        return tuple(map(with_people, named))


def _shared(kind: str, scope: str, names: Sequence[Mention], strength: float = 1) -> list[Clue]:
    """The countries that are named share one clue between them."""
    located = [name for name in names if name.culture]
    return [
        Clue((name.culture or "")[:2], kind, 1 / len(located) * strength, f"{scope}:{name.kind}:{name.name}")
        for name in located
    ]


def _counted(kind: str, found: Sequence[tuple[str | None, str, str]], free: int = 0) -> list[Clue]:
    """A clue for each of a country's first few different terms, after the first `free` of them."""
    terms: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for culture, label, term in dict.fromkeys(found):
        if culture:
            terms[culture[:2]].append((label, term))
    return [
        Clue(country, kind, 1, f"page:{label}:{term}")
        for country, own in terms.items()
        for label, term in own[free:MOST_NAMES]
    ]


@cache
def _home(language: str) -> str | None:
    """The one country that a language belongs to. CLDR does not count the speakers of some regional languages."""
    if not shares(language) and (people := people_speaking(language)):
        return (culture_of(people) or "")[:2] or None
    return next((country for country, share in shares(language).items() if share >= ONE_COUNTRY), None)


@cache
def _hallmarks() -> Lexicon:
    return Lexicon(load_hallmarks())
