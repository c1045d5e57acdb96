"""The `customs` signal: how much of a page's vocabulary is about customs."""

import math
from collections import Counter
from functools import cache

import pyarrow as pa

from folkways.conf.pack import load_pack, pack_languages
from folkways.udfs.columns import FLOAT, Column
from folkways.udfs.signals.interface import Resources, Values, signal
from folkways.udfs.text.characters import letters
from folkways.udfs.text.indexed import ends, indexed_texts
from folkways.udfs.text.lexicon import Hit, Lexicon
from folkways.udfs.text.norm_cues import cue_terms

ABOUT_CUSTOMS = 0.2
"""At this value or above, every sentence of a page is a norm candidate."""
MAX_CHARS = 200_000
"""How many characters of a page are read."""

WEIGHTS = {"customs": 1.0, "festival": 0.5, "dish": 0.25, "topic": 0.25}
WEIGHTS |= {"forbidden": 0.2, "customary": 0.2, "expected": 0.1}
# The evidence that a text of 1,000 letters needs for a signal of 0.63.
SCALE = 3.0
# Under 1, because a long text repeats its terms.
LENGTH_POWER = 0.85


@signal(
    version=2,
    columns=[Column("customs_signal", FLOAT, "How much the page is about customs, from 0 to 1; null with no pack.")],
    reads=("text", "language"),
    pack=("customs", "marks", "topics", "norm_cues"),
)
def customs(batch: pa.RecordBatch, resources: Resources) -> Values:
    """A cheap estimate of whether a page is about customs. It decides which documents the encoder scores."""
    return {"customs_signal": list(map(customs_signal, indexed_texts(batch["text"]), batch["language"].to_pylist()))}


def customs_signal(text: str, language: str) -> float | None:
    """From 0 to 1; None where the language has no pack."""
    if language not in pack_languages():
        return None
    text = ends(text, MAX_CHARS)
    return signal_of(text, subject_terms(language).find(text) + cue_terms(language).find(text))


def signal_of(text: str, hits: list[Hit]) -> float:
    """Many different terms count for more than one repeated, and a long text needs more of them."""
    counts = Counter((hit.label, hit.term) for hit in hits)
    evidence = sum(WEIGHTS[label] * (1 + math.log(count) / 2) for (label, _), count in counts.items())
    return 1 - math.exp(-evidence / (SCALE * (max(letters(text), 500) / 1000) ** LENGTH_POWER))


@cache
def subject_terms(language: str) -> Lexicon:
    """The pack's words for customs and for the occasions that have them."""
    pack = load_pack(language)
    topics = {term for terms in pack.topics.values() for term in terms}
    marks = pack.marks
    return Lexicon({"customs": pack.customs, "festival": marks.festivals, "dish": marks.dishes, "topic": topics})
