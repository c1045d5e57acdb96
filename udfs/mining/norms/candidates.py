"""Picks a page's candidate sentences, and describes each."""

import re
from dataclasses import dataclass

from folkways.conf.pack import pack_languages
from folkways.udfs.mining.norms.attribution import Sections
from folkways.udfs.mining.norms.chats import chat_handles
from folkways.udfs.mining.norms.headings import Headings
from folkways.udfs.mining.norms.paragraphs import Paragraphs, Position
from folkways.udfs.mining.norms.stereotypes import is_stereotype
from folkways.udfs.signals.culture.finder import mentions
from folkways.udfs.signals.culture.subject import About
from folkways.udfs.signals.customs import ABOUT_CUSTOMS, letters, signal_of, subject_terms
from folkways.udfs.text.caps import NORM_CHARS
from folkways.udfs.text.lexicon import Hit
from folkways.udfs.text.norm_cues import cue_terms, is_negated, strongest
from folkways.udfs.text.plain import offsets_in, plain_text

MAX_CANDIDATES = 300
"""The most candidates from one page."""
SHORTEST, LONGEST = 25, 900
"""A candidate's length, in letters."""

_QUESTION_OR_LEAD_IN = re.compile(r"[?？؟][\"”’»」)]*$|[:：]$")


@dataclass(frozen=True, slots=True)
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
    """Each entry starts with where it was found: `sentence:`, `section:` or `page:`."""
    stereotype: bool
    negated: bool
    """Whether the cue is negated, in which case `kind` may be the opposite of what is meant."""
    page_customs: float
    nearby: tuple[str, ...] | None = None
    """The sentences around it, in order, without the lines in `headings`."""
    headings: tuple[str, ...] | None = None
    """The page's title, then the nearest heading above it, as far as it has them."""
    is_capped: bool = False
    """Whether its page has more than `MAX_CANDIDATES` candidates."""


def find_norms(text: str, language: str, page: About, title: str | None = None) -> list[Norm]:
    """The candidates in page order: sentences with a cue or a customs term, or all on a page about customs."""
    if language not in pack_languages():
        return []
    stored = text[:NORM_CHARS]
    text, title = plain_text(stored, language), title and plain_text(title, language)
    if handles := chat_handles(stored, language):
        text, title = plain_text(handles.replaced(stored), language), title and handles.replaced(title)
    subjects, cues = subject_terms(language).find(text), cue_terms(language).find(text)
    signal = signal_of(text, subjects + cues)
    customs = [hit for hit in subjects if hit.label == "customs"]
    if not (cues or customs or signal >= ABOUT_CUSTOMS):
        return []
    paragraphs = Paragraphs(text, language)
    headings = Headings(paragraphs, title)
    sections = Sections(paragraphs, page)
    norms = []
    ranked = _rank(paragraphs, headings, cues, customs, everything=signal >= ABOUT_CUSTOMS)
    for position in sorted(ranked[:MAX_CANDIDATES]):
        (start, end), (before, after) = paragraphs.span(position), paragraphs.neighbours(position)
        sentence = text[start:end]
        offsets = offsets_in(stored, sentence, start)
        own_cues = cue_terms(language).find(sentence)
        cue = strongest(own_cues)
        named = mentions(sentence, language)
        about = sections.about(position, named)
        above = headings.of(position[0])
        norms.append(
            Norm(
                text=sentence,
                start=offsets[0],
                end=offsets[1],
                before=before and before[:LONGEST],
                after=after and after[:LONGEST],
                kind=cue.label if cue else None,
                cue=cue.term if cue else None,
                culture=about.culture,
                community=about.community,
                culture_evidence=about.evidence,
                stereotype=is_stereotype(sentence, language, own_cues, named),
                negated=cue is not None and is_negated(sentence, cue, language),
                page_customs=signal,
                nearby=tuple(other[:LONGEST] for other in paragraphs.nearby(position, above)),
                headings=above,
                is_capped=len(ranked) > MAX_CANDIDATES,
            )
        )
    return norms


def is_statement(sentence: str) -> bool:
    """Whether the sentence looks like a statement: not a fragment, question, lead-in or row of numbers."""
    if not SHORTEST <= letters(sentence) <= LONGEST or _QUESTION_OR_LEAD_IN.search(sentence):
        return False
    # The threshold is low because `str.isalpha` is false for vowel signs, such as those of Thai and Hindi.
    return sum(map(str.isalpha, sentence)) >= 0.4 * len(sentence)


def _rank(
    paragraphs: Paragraphs, headings: Headings, cues: list[Hit], customs: list[Hit], everything: bool
) -> list[Position]:
    """The candidates' positions, without repeats. Sentences with cues and customs terms come first."""
    cued, on_subject = ({paragraphs.position_of(hit.start) for hit in hits} for hits in (cues, customs))
    first: dict[str, Position] = {}
    for position in paragraphs.positions() if everything else sorted(cued | on_subject):
        if position[0] not in headings and is_statement(sentence := paragraphs.sentence(position)):
            first.setdefault(sentence, position)
    return sorted(first.values(), key=lambda position: -(position in cued) - (position in on_subject))
