"""Picks a page's candidate sentences, and describes each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from folkways.udfs.mining.lockstep import Steps, in_lockstep
from folkways.udfs.mining.norms.attribution import Attribution
from folkways.udfs.mining.norms.chats import chat_handles
from folkways.udfs.mining.norms.clues import Clues
from folkways.udfs.mining.norms.fragments import SHORTEST, Fragments
from folkways.udfs.mining.norms.headings import Headings
from folkways.udfs.mining.norms.occasions import Occasion, occasion_above, occasion_in, occasion_terms
from folkways.udfs.mining.norms.paragraphs import Paragraphs, Position
from folkways.udfs.mining.norms.peoples import provinces_of
from folkways.udfs.mining.norms.stereotypes import is_stereotype, stereotype_terms
from folkways.udfs.mining.norms.wording import Wording, wording_of
from folkways.udfs.signals.culture.finder import mentions
from folkways.udfs.signals.culture.subject import About
from folkways.udfs.text.caps import NORM_CHARS
from folkways.udfs.text.characters import letters
from folkways.udfs.text.codepoints import alphabetic
from folkways.udfs.text.indexed import Indexed
from folkways.udfs.text.norm_cues import cue_terms, is_negated, strongest
from folkways.udfs.text.plain import offsets_in, plain_text

MAX_CANDIDATES = 300
"""The most candidates from one page."""
LONGEST = 1200
"""The most letters in a candidate."""
SHORTEST_LEAD_IN = 50
"""A shorter sentence that ends in a colon only announces what follows."""

_QUOTED_QUESTION = re.compile(r"\W*[\"“‘«「(].*[?？؟][\"”’»」)]+$")


@dataclass(slots=True)
class Norm:
    """A sentence that may state a norm: the page's `text[start:end]`, unless the page writes it with markup."""

    text: str
    start: int | None
    end: int | None
    before: str | None
    after: str | None
    kind: str | None
    """`expected`, `forbidden` or `customary`; null with no cue."""
    cue: str | None
    culture: str | None
    community: str | None
    culture_evidence: tuple[str, ...]
    """Each entry starts with where it was found: `sentence:`, `section:`, `page:`, `language:` or `region:`."""
    stereotype: bool
    negated: bool
    """Whether the cue is negated, in which case `kind` may be the opposite of what is meant."""
    page_customs: float
    provinces: tuple[str, ...] | None = None
    """Where its community is at home."""
    occasion: str | None = None
    occasion_from: str | None = None
    nearby: tuple[str, ...] | None = None
    """The sentences around it, in order, without the lines in `headings`."""
    headings: tuple[str, ...] | None = None
    """The page's title, then the nearest heading above it, as far as it has them."""
    is_capped: bool = False
    """Whether its page has more than `MAX_CANDIDATES` candidates."""


def find_norms(
    text: str, language: str, page: About, title: str | None = None, region: str | None = None
) -> list[Norm]:
    """The candidates in page order: sentences with a cue or a customs term, or all on a page about customs."""
    return next(in_lockstep([norm_steps(text, language, page, title, region)]))


def norm_steps(text: str, language: str, page: About, title: str | None, region: str | None) -> Steps[list[Norm]]:
    """`find_norms`, in steps that many pages can take together."""
    stored = text[:NORM_CHARS]
    text = Indexed(plain_text(stored, language))
    yield
    wording = wording_of(text, language)
    if not (wording.cues or wording.customs or wording.is_about_customs):
        return []
    yield
    title = title and plain_text(title, language)
    if handles := chat_handles(stored, language):
        text, title = Indexed(plain_text(handles.replaced(stored), language)), title and handles.replaced(title)
        wording = wording_of(text, language)
    yield
    paragraphs = Paragraphs(text, language)
    yield
    headings = Headings(paragraphs, title)
    if not (ranked := _rank(paragraphs, headings, wording)):
        return []
    yield
    attribution = Attribution(Clues(paragraphs, headings, page, region))
    yield
    subjects = {position: attribution.of(position) for position in sorted(ranked[:MAX_CANDIDATES])}
    yield
    # One search of the page spares most sentences their own.
    with_cue = paragraphs.touched_by(wording.cues)
    with_occasion = paragraphs.touched_by(occasion_terms(language).find(text))
    with_trait = paragraphs.touched_by([hit for hit in stereotype_terms(language).find(text) if hit.label == "traits"])
    yield
    norms = []
    for position, above, usual in _with_headings(list(subjects), paragraphs, headings):
        sentence, (before, after) = paragraphs.sentences[position], paragraphs.neighbours(position)
        start, end = offsets_in(stored, sentence, paragraphs.spans[position][0])
        cues = cue_terms(language).find(sentence) if position in with_cue else []
        cue = strongest(cues)
        about = subjects[position]
        occasion = (occasion_in(sentence, language) if position in with_occasion else None) or usual
        stereotype = position in with_trait and is_stereotype(sentence, language, cues, mentions(sentence, language))
        norms.append(
            Norm(
                text=sentence,
                start=start,
                end=end,
                before=before,
                after=after,
                kind=cue.label if cue else None,
                cue=cue.term if cue else None,
                culture=about.culture,
                community=about.community,
                culture_evidence=about.evidence,
                stereotype=stereotype,
                negated=cue is not None and is_negated(sentence, cue, language),
                page_customs=wording.signal,
                provinces=provinces_of(about.community, about.culture),
                occasion=occasion.text,
                occasion_from=occasion.source,
                nearby=paragraphs.nearby(position, above),
                headings=above,
                is_capped=len(ranked) > MAX_CANDIDATES,
            )
        )
    return norms


def _with_headings(
    positions: list[Position], paragraphs: Paragraphs, headings: Headings
) -> Iterator[tuple[Position, tuple[str, ...], Occasion]]:
    """Each position with its title and heading, as far as it has them, and the occasion that those name."""
    first = next(number for number in range(len(paragraphs.lines)) if number not in headings.numbers)
    opening, title = paragraphs.sentences[paragraphs.firsts[first]], headings.title
    for number, section in groupby(positions, lambda position: headings.above[paragraphs.numbers[position]]):
        heading = None if number is None else headings.line(number)
        above = tuple(filter(None, (title, heading)))
        occasion = occasion_above(heading, title, opening, paragraphs.language)
        for position in section:
            yield position, above, occasion


def is_statement(sentence: str) -> bool:
    """Whether the sentence looks like a statement: not a fragment, question, bare lead-in or row of numbers."""
    shortest = SHORTEST_LEAD_IN if sentence.endswith((":", "：")) else SHORTEST
    if not shortest <= letters(sentence) <= LONGEST:
        return False
    if sentence.endswith(("?", "？", "؟")) or _QUOTED_QUESTION.match(sentence):
        return False
    # The threshold is low because `str.isalpha` is false for vowel signs, such as those of Thai and Hindi.
    return alphabetic(sentence) >= 0.4 * len(sentence)


def _rank(paragraphs: Paragraphs, headings: Headings, wording: Wording) -> list[Position]:
    """The candidates' positions, without repeats. Sentences with cues and customs terms come first."""
    cued, on_subject = ({paragraphs.position_of(hit.start) for hit in hits} for hits in (wording.cues, wording.customs))
    first: dict[str, Position] = {}
    fragments = Fragments(paragraphs)
    for position in range(len(paragraphs.spans)) if wording.is_about_customs else sorted(cued | on_subject):
        sentence = paragraphs.sentences[position]
        if paragraphs.numbers[position] in headings.numbers or not is_statement(sentence):
            continue
        if position in cued or sentence not in fragments:
            first.setdefault(sentence, position)
    return sorted(first.values(), key=lambda position: -(position in cued) - (position in on_subject))
