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
from folkways.udfs.text.lexicon import Lexicon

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


class Clue(NamedTuple):
    """One reason to think that a sentence is about a country."""

    country: str
    kind: str
    strength: float
    evidence: str


class Scopes(NamedTuple):
    """The names that bear on a sentence, from the narrowest scope outwards."""

    sentence: Sequence[Mention]
    previous: Sequence[Mention]
    """Those of the last sentence that names a country, earlier in the same paragraph."""
    heading: Sequence[Mention]
    title: Sequence[Mention]
    near: Sequence[Mention]


class Clues:
    """A page's names and hallmarks, found once and looked up by sentence."""

    def __init__(self, paragraphs: Paragraphs, headings: Headings, page: About, region: str | None) -> None:
        self._paragraphs, self._headings = paragraphs, headings
        text, self.language = paragraphs.text, paragraphs.language
        self._names = [with_people(name) for name in subjects(text, self.language)]
        self._starts = [name.start for name in self._names]
        self._hallmarks = _hallmarks().find(text)
        self._hallmark_starts = [hit.start for hit in self._hallmarks]
        self._title = self._in_heading(headings.title or "")
        self._region = None if self.language in REGION_BY_SCRIPT else region
        self.page = self._without_asides(page._replace(culture=None) if self._is_passing(page) else page)
        """Whom the page is about."""
        self._heading: dict[int, list[Mention]] = {}

    def scopes(self, position: Position) -> Scopes:
        """The names in and around a sentence."""
        start, end = self._paragraphs.span(position)
        opening = max(self._paragraphs.span((position[0], 0))[0], start - REACH)
        located = [name for name in self._between(opening, start) if name.culture]
        last = self._paragraphs.span(self._paragraphs.position_of(located[-1].start)) if located else (0, 0)
        above, heading = self._headings.above(position[0]), []
        if above is not None and self._paragraphs.is_within(HEADING_REACH, above, position):
            if above not in self._heading:
                self._heading[above] = self._in_heading(self._headings.line(above))
            heading = self._heading[above]
        near = self._between(start - REACH, end + REACH)
        return Scopes(self._between(start, end), self._between(*last), heading, self._title, near)

    def of(self, position: Position, scopes: Scopes) -> Iterator[Clue]:
        """Every clue to a sentence's country."""
        start, end = self._paragraphs.span(position)
        places = [name for name in scopes.sentence if name.kind not in ("people", "faith")]
        yield from _shared("sentence", "sentence", scopes.sentence)
        yield from _shared("scene", "sentence", [*filter(self._leads, places)])
        for clue in _shared("previous", "section", scopes.previous):
            yield clue if self._leads(scopes.previous[0]) else clue._replace(strength=clue.strength * LATE)
        yield from _shared("heading", "section", scopes.heading)
        yield from _shared("title", "page", scopes.title)
        yield from _counted("names", [(one.culture, f"page:{one.kind}:{one.name}") for one in scopes.near], free=1)
        first, stop = (bisect_right(self._hallmark_starts, edge) for edge in (start - REACH, end + REACH))
        yield from _counted(
            "hallmarks", [(hit.label, f"page:hallmark:{hit.term}") for hit in self._hallmarks[first:stop]]
        )
        if self.page.culture:
            yield Clue(self.page.culture[:2], "page", 1, f"page:{(*self.page.evidence, self.page.culture)[0]}")
        home = _home(self.language)
        if home and self._region in (None, home):
            kind = "regional language" if people_speaking(self.language) else "language"
            yield Clue(home, kind, 1, f"language:{self.language}")
        if self._region and self._region != home:
            yield Clue(self._region, "region", 1, f"region:{self._region}")

    def is_aside(self, names: Sequence[Mention]) -> bool:
        """Whether the names are all in one sentence after the page's opening, and none is in its title."""
        positions = {self._paragraphs.position_of(name.start) for name in (*names[:1], *names[-1:])}
        if len(positions) != 1 or {name.name for name in names} & {name.name for name in self._title}:
            return False
        return not self._paragraphs.is_within(OPENING - 1, 0, *positions)

    def _without_asides(self, page: About) -> About:
        """A province or a people that the page names only in passing is not what the page is about."""
        is_province = "-" in (page.culture or "")
        if is_province and self.is_aside([name for name in self._names if name.culture == page.culture]):
            page = page._replace(culture=str(page.culture)[:2])
        named = [name for name in self._names if name.kind != "faith" and name.community == page.community]
        return page._replace(community=None) if page.community and self.is_aside(named) else page

    def _is_passing(self, page: About) -> bool:
        """Whether the page's culture rests on one sentence after its opening."""
        named = [name.start for name in self._names if page.culture and (name.culture or "")[:2] == page.culture[:2]]
        if len({self._paragraphs.position_of(start) for start in (*named[:1], *named[-1:])}) != 1:
            return False
        if _home(self.language) not in (None, (page.culture or "")[:2]):
            return named[0] > FOREIGN_OPENING
        return not self._paragraphs.is_within(OPENING - 1, 0, self._paragraphs.position_of(named[0]))

    def _leads(self, name: Mention) -> bool:
        start, end = self._paragraphs.span(self._paragraphs.position_of(name.start))
        return name.start - start < LEADING * (end - start)

    def _between(self, start: int, end: int) -> list[Mention]:
        return self._names[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def _in_heading(self, line: str) -> list[Mention]:
        # Some sites write their titles in lower case, where a name looks like an ordinary word.
        named = subjects(line, self.language) or (mentions(line.title(), self.language) if line.islower() else [])
        return [with_people(name) for name in named]


def _shared(kind: str, scope: str, names: Sequence[Mention]) -> Iterator[Clue]:
    """The countries that are named share one clue between them."""
    located = [name for name in names if name.culture]
    for name in located:
        yield Clue((name.culture or "")[:2], kind, 1 / len(located), f"{scope}:{name.kind}:{name.name}")


def _counted(kind: str, found: Sequence[tuple[str | None, str]], free: int = 0) -> Iterator[Clue]:
    """A clue for each of a country's first few different terms, after the first `free` of them."""
    terms: dict[str, list[str]] = defaultdict(list)
    for culture, evidence in dict.fromkeys(found):
        if culture:
            terms[culture[:2]].append(evidence)
    for country, evidences in terms.items():
        yield from (Clue(country, kind, 1, evidence) for evidence in evidences[free:MOST_NAMES])


@cache
def _home(language: str) -> str | None:
    """The one country that a language belongs to. CLDR does not count the speakers of some regional languages."""
    if not shares(language) and (people := people_speaking(language)):
        return (culture_of(people) or "")[:2] or None
    return next((country for country, share in shares(language).items() if share >= ONE_COUNTRY), None)


@cache
def _hallmarks() -> Lexicon:
    return Lexicon(load_hallmarks())
