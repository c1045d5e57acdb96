"""Builds the record of which short words each language has seen."""

from collections import defaultdict

import numpy as np

from folkways.udfs.signals.language.script import HAN, script_of
from folkways.udfs.signals.language.vocabulary import LONGEST, PIECES, Vocabulary
from training.language.corpus import without_diacritics
from training.language.packing import PRIORS

MIN_COUNT = 0.45
"""This leaves out a name that occurs once."""
ONCE = 1.25
"""The most that one occurrence counts, together with its copy without diacritics."""
NEW_SUBJECT = 1.5
"""The chance is raised to this power: the more forms a language's words take, the more it loses on a new subject."""
COMMON = 0.85
"""Less is expected of the web's common languages: an odd text near one is more often its slang than a relative."""
ARABIC = {"arb", "acm", "acq", "aeb", "ajp", "apc", "ars", "ary", "arz"}
DIGLOSSIC = 0.7
"""Less still is expected of Arabic, whose writers mix the standard with dialects that have no fixed spelling."""


def build(labels: list[str], counts: list[dict[str, float]]) -> Vocabulary:
    """From each label's count of each word."""
    expected, seen = np.zeros((len(labels), LONGEST + 1), np.float32), []
    for row, (label, words) in enumerate(zip(labels, counts, strict=True)):
        units = _units(words, HAN if label[4:] in ("Hans", "Hant", "Jpan") else label[4:])
        lengths, weights = np.array([*map(len, units)], int), np.array([*units.values()])
        # Good-Turing: a new word is unseen about as often as a training word occurs only once.
        repeated = np.bincount(lengths, weights * (weights > ONCE), LONGEST + 1)
        expected[row] = (repeated / (np.bincount(lengths, weights, LONGEST + 1) + 5)) ** NEW_SUBJECT
        expected[row] *= DIGLOSSIC if label[:3] in ARABIC else COMMON if PRIORS.get(label, 0) > 0 else 1
        kept = {unit for unit, count in units.items() if count >= MIN_COUNT}
        seen.append(kept | {*map(without_diacritics, kept)} if label[4:] == "Latn" else kept)
    return Vocabulary.of(expected, seen)


def _units(words: dict[str, float], script: str) -> dict[str, float]:
    """The counts of the short words in this script, or of every piece of its words."""
    units: dict[str, float] = defaultdict(float)
    size, scripts = PIECES.get(script), {initial: script_of(initial) for initial in {word[0] for word in words}}
    for word, count in words.items():
        if scripts[word[0]] != script:
            continue
        if size:
            for at in range(len(word) - size + 1):
                units[word[at : at + size]] += count
        elif len(word) <= LONGEST:
            units[word.replace("i\u0307", "i")] += count  # `lower` makes two characters of İ, and `fold` one.
    return units
