"""Mining's shortcuts give what the plain ways give."""

import random
import re

import pytest

from folkways.udfs.mining.dialogues import utterances
from folkways.udfs.mining.norms import find_norms
from folkways.udfs.mining.norms.attribution import Attribution, _verdict
from folkways.udfs.mining.norms.paragraphs import Paragraphs
from folkways.udfs.signals.culture.subject import About
from folkways.udfs.text import hard_wraps, inline_markup, plain

SENTENCES = [
    "In Japan, guests must take off their shoes. ",
    "At a Balinese wedding, people usually wear a sarong. ",
    "Muslims do not eat before sunset in Ramadan. ",
    "Germans are always lazy and rude. ",
    "It is a custom, and a tradition, to bring a gift. ",
    "The rest of the afternoon is spent on the road. " * 12,
    "\nTable manners in Korea\n",
    "\n",
]
MARKS = [*"*_`=~<>[]&#+-.\n\n  \xa0\u00ad\u200b\u200c\u200d\u2060\ufeff", "**", "[s]", "[/s]", "<b>", "\n> ", "\n+ "]
WORDS = ["Mr", "Mrs", "St", "A", "must not", " guests bow ", "and then they sit down at the table for the"]


def texts(pieces, count, most):
    rng = random.Random(0)
    return ["".join(rng.choices(pieces, k=rng.randrange(most))) for _ in range(count)]


def test_what_a_pages_norms_share_is_what_each_would_get(monkeypatch):
    def mined():
        return [norm for page in texts(SENTENCES, 40, 14) for norm in find_norms(page, "eng", About(None, None, ()))]

    norms = mined()
    assert all(any(getattr(norm, name) for norm in norms) for name in ("cue", "occasion", "stereotype", "community"))
    monkeypatch.setattr(Paragraphs, "touched_by", lambda self, hits: set(range(len(self.spans))))
    monkeypatch.setattr(Attribution, "of", lambda self, at: _verdict(self._clues, self._clues.scopes(at)))
    assert mined() == norms


@pytest.mark.parametrize("language", ["eng", "und"])
def test_quick_tests_skip_no_change_to_the_plain_text(monkeypatch, language):
    pages = texts(MARKS + WORDS * 3, 400, 30)
    found = [plain.plain_text(page, language) for page in pages]
    for module, name in ((plain, "has_any"), (inline_markup, "has_any"), (hard_wraps, "_may_be_cut")):
        monkeypatch.setattr(module, name, lambda *_: True)
    assert [plain.plain_text(page, language) for page in pages] == found


def test_the_ends_of_narrated_sentences():
    twin = re.compile(r"(?<!\b[A-Z])(?<!Mr|Ms|Dr|Sr|St)(?<!Mrs|Sra)[.!?؟।]+(?=\s|$|[A-Z])|[。！？]+|\n")
    for text in texts([*WORDS, *"..!?।。！\n "], 500, 12):
        assert [*map(re.Match.span, utterances.SENTENCE_END.finditer(text))] == [
            *map(re.Match.span, twin.finditer(text))
        ]
