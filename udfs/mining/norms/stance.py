"""Finds whether a norm is for or against the behaviour that it names, and reduces it to that behaviour."""

from folkways.udfs.mining.norms.candidates import Norm
from folkways.udfs.text.norm_cues import denials


def stance_of(norm: Norm, language: str) -> str:
    """`against` for a prohibition, a negated expectation, or a negation with no cue; otherwise `for`."""
    against = (norm.kind == "forbidden") != norm.negated if norm.kind else bool(denials(norm.text, language))
    return "against" if against else "for"


def without_denial(text: str, language: str) -> str:
    """Removes negations and prohibitions from a sentence, so that an encoder reads "don't do X" like "do X"."""
    bare = text
    for hit in reversed(denials(text, language)):
        bare = bare[: hit.start] + bare[hit.end :]
    return " ".join(bare.split()) or text
