"""Whose norm a sentence states: it may say so itself, or else its section does, or else its page."""

from bisect import bisect_right
from functools import cached_property

from folkways.udfs.culture import About, Mention, mentions, weigh
from folkways.udfs.norms.customs import letters
from folkways.udfs.sentences import Span

LONGEST_HEADING = 70
# A heading speaks for this many sentences at most, since the next one may have gone unrecognised.
REACH = 25
# Sentences that open a page, and the characters of a page short enough for one aside to decide its subject.
OPENING, SHORT_PAGE = 3, 3000
NOBODY = About(None, None, ())
STOPS = tuple('.!?,;"”»)。！？」।។။')


class Sections:
    """A page's sentences under their headings and paragraph openings."""

    def __init__(self, text: str, language: str, spans: list[Span], page: About) -> None:
        self._text, self._language, self._spans, self._stated = text, language, spans, page
        self._subjects: dict[int, About] = {}

    def about(self, index: int, named: list[Mention]) -> About:
        """The subject of the sentence at `index`, whose own mentions are `named`."""
        opening = self._openings[bisect_right(self._openings, index) - 1]
        place = bisect_right(self._headings, index - 1)
        heading = self._headings[place - 1] if place else None
        own = weigh(named) if named else NOBODY
        paragraph = self._subject(opening) if 0 < index - opening <= REACH else NOBODY
        section = self._subject(heading) if heading is not None and index - heading <= REACH else NOBODY
        # "The Chinese" on a page about Singapore may live in either country, and a paragraph may open with an aside.
        placed = any(mention.kind not in ("people", "faith") for mention in named)
        near = own if own.culture else paragraph
        if _differ(near, section if section.culture else self._page) and not (own.culture and placed):
            return _merge([("sentence", own._replace(culture=None))])
        return _merge([("sentence", own), ("section", paragraph), ("section", section), ("page", self._page)])

    @cached_property
    def _page(self) -> About:
        """The page's subject, unless all that speaks for it is one sentence after the opening."""
        country = (self._stated.culture or "")[:2]
        if not country or len(self._text) > SHORT_PAGE:
            return self._stated
        starts = [start for start, _ in self._spans]
        named = [mention for mention in mentions(self._text, self._language) if (mention.culture or "")[:2] == country]
        places = {bisect_right(starts, mention.start) - 1 for mention in named}
        return NOBODY if len(places) == 1 and min(places) >= OPENING else self._stated

    def _subject(self, index: int) -> About:
        if index not in self._subjects:
            self._subjects[index] = weigh(mentions(self._text[slice(*self._spans[index])], self._language))
        return self._subjects[index]

    @cached_property
    def _openings(self) -> list[int]:
        gaps = zip(self._spans, self._spans[1:], strict=False)
        return [0] + [index for index, (one, two) in enumerate(gaps, 1) if "\n" in self._text[one[1] : two[0]]]

    @cached_property
    def _headings(self) -> list[int]:
        """Short lines of one sentence with no closing stop."""
        lines = zip(self._openings, self._openings[1:], strict=False)
        alone = [(index, self._text[slice(*self._spans[index])]) for index, after in lines if after == index + 1]
        return [index for index, line in alone if not line.endswith(STOPS) and letters(line) <= LONGEST_HEADING]


def _differ(one: About, other: About) -> bool:
    return bool(one.culture and other.culture and one.culture[:2] != other.culture[:2])


def _merge(scopes: list[tuple[str, About]]) -> About:
    """The first culture and the first community, from the narrowest scope outwards."""
    found = NOBODY
    for scope, about in scopes:
        if _differ(found, about):
            break  # The wider text is about someone else, so its community is not this sentence's either.
        # "In Indonesia" on a page about Bali is a claim about Indonesia: a culture is never narrowed.
        culture = found.culture or about.culture
        community = found.community or (about.community if about.culture in (None, culture) else None)
        if (culture, community) != found[:2]:
            evidence = found.evidence + tuple(f"{scope}:{entry}" for entry in about.evidence)
            found = About(culture, community, tuple(dict.fromkeys(evidence)))
    return found
