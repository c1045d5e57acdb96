"""Whose norm a sentence states: it may say so itself, or else its section does, or else its page."""

from bisect import bisect_right
from functools import cached_property

from folkways.udfs.culture import About, Mention, mentions, weigh
from folkways.udfs.norms.customs import letters
from folkways.udfs.sentences import Span

LONGEST_HEADING = 70
# A heading speaks for this many sentences at most, since the next one may have gone unrecognised.
HEADING_REACH = 25
STOPS = tuple('.!?,;"”»)。！？」।។။')


class Sections:
    """A page's sentences under their headings and paragraph openings."""

    def __init__(self, text: str, language: str, spans: list[Span], page: About) -> None:
        self._text, self._language, self._spans, self._page = text, language, spans, page
        self._subjects: dict[int, About] = {}

    def about(self, index: int, named: list[Mention]) -> About:
        """The subject of the sentence at `index`, whose own mentions are `named`."""
        scopes = [("sentence", weigh(named))] if named else []
        scopes += [("section", self._subject(leader)) for leader in self._leaders(index)]
        scopes.append(("page", self._page))
        culture = community = None
        evidence: list[str] = []
        for scope, about in scopes:
            if culture and about.culture and about.culture[:2] != culture[:2]:
                break  # The wider text is about someone else, so its community is not this sentence's either.
            # "In Indonesia" on a page about Bali is a claim about Indonesia: a culture is never narrowed.
            adds_culture = about.culture and not culture
            adds_community = about.community and not community and about.culture in (None, culture or about.culture)
            if adds_culture:
                culture = about.culture
            if adds_community:
                community = about.community
            if adds_culture or adds_community:
                evidence += [f"{scope}:{entry}" for entry in about.evidence]
        return About(culture, community, tuple(dict.fromkeys(evidence)))

    def _leaders(self, index: int) -> list[int]:
        """The sentences that set the subject for this one: its paragraph's first, then its heading."""
        opening = self._openings[bisect_right(self._openings, index) - 1]
        place = bisect_right(self._headings, index - 1)
        leaders = [opening] if opening != index else []
        leaders += self._headings[place - 1 : place] if place else []
        return [leader for leader in leaders if index - leader <= HEADING_REACH]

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
