"""Finds stereotypes in what was typed for the frame or written for a brief."""

from collections.abc import Iterator

from folkways.udfs.mining.norms.stereotypes import is_stereotype
from folkways.udfs.signals.culture.finder import mentions
from folkways.udfs.text.norm_cues import cue_terms
from folkways.udfs.text.sentences import split_sentences


def stereotypes_in(text: str, language: str) -> Iterator[str]:
    """The sentences that say what a people, a faith or a gender is like."""
    for start, end in split_sentences(text, language):
        sentence = text[start:end]
        if is_stereotype(sentence, language, cue_terms(language).find(sentence), mentions(sentence, language)):
            yield sentence
