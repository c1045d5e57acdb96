"""Mining's shortcuts give what the plain ways give."""

import random
import re

import pytest

from folkways.udfs.mining import lockstep
from folkways.udfs.mining.dialogues import utterances
from folkways.udfs.mining.dialogues.speech_cues import speech_cues_of
from folkways.udfs.mining.dialogues.vocatives import called_in, is_called
from folkways.udfs.mining.norms import find_norms
from folkways.udfs.mining.norms.attribution import Attribution, _verdict
from folkways.udfs.mining.norms.paragraphs import Paragraphs
from folkways.udfs.signals.culture.finder import mentions
from folkways.udfs.signals.culture.subject import About, _pick, weigh
from folkways.udfs.text import hard_wraps, inline_markup, plain, sentences
from folkways.udfs.text.codepoints import alphabetic
from folkways.udfs.text.masking import mask, masked_among
from folkways.udfs.text.sieve import Sieve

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


def test_pages_take_each_step_together_and_end_in_order(monkeypatch):
    taken = []

    def work(name, steps):
        for step in range(steps):
            taken.append(f"{name}{step}")
            yield
        return name

    monkeypatch.setattr(lockstep, "AT_ONCE", 3)
    assert list(lockstep.in_lockstep(map(work, "abcd", [3, 0, 2, 1]))) == [*"abcd"]
    assert taken == ["a0", "c0", "a1", "c1", "a2", "d0"]


def test_the_sieve_skips_no_cut_between_sentences(monkeypatch):
    pieces = [*"..!?。។”) \n*†²⁽", "[1]", "［注］", "^2", "12", "٣", "слово", "word", "Word ", "กขคง จฉชซ " * 9, *WORDS]
    pages = texts(pieces, 1500, 9)
    found = [sentences.split_sentences(page, "eng") for page in pages]
    monkeypatch.setattr(Sieve, "find", lambda self, text: self._names)
    assert [sentences.split_sentences(page, "eng") for page in pages] == found


def test_texts_are_masked_together_as_they_are_alone():
    pieces = texts(["ana@mail.org", " call ", "+62 812", "-3456-7890", "1999", "é😀", " "], 300, 5)
    changed = {piece: mask(piece)[0] for piece in pieces if mask(piece)[1]}
    assert changed
    assert masked_among([None, *pieces]) == changed
    assert masked_among([]) == {}


def test_letters_are_counted_as_python_does():
    for text in texts([*"aÉ1_ กั客😀\ud800\U000e0041ʰ²"], 200, 12):
        assert alphabetic(text) == sum(map(str.isalpha, text))


def test_one_name_is_weighed_as_several_are():
    for text in texts(["Japan, ", "Bali, ", "Muslims, ", "the Javanese, "], 60, 4):
        names = mentions(text, "eng")
        assert weigh(names) == _pick(((name, 1.0) for name in names), least=0)


@pytest.mark.parametrize("name", ["Ibu", "Sari", "Pak Budi"])
def test_a_speech_is_searched_for_calls_whenever_it_may_call_the_name(name):
    cues, key = speech_cues_of("ind"), name.lower()
    for words in texts(["Hai ", "Bu", "ibu", "Sari", "Pak  Budi", ", ", "! ", " pergi "], 300, 6):
        called = called_in(words, cues)
        is_clipped = " " not in key and cues.is_person(key) and key.endswith(tuple(called & cues.address_terms))
        assert is_called(name, words, cues) == (key in called or is_clipped)


def test_the_ends_of_narrated_sentences():
    twin = re.compile(r"(?<!\b[A-Z])(?<!Mr|Ms|Dr|Sr|St)(?<!Mrs|Sra)[.!?؟।]+(?=\s|$|[A-Z])|[。！？]+|\n")
    for text in texts([*WORDS, *"..!?।。！\n "], 500, 12):
        assert [*map(re.Match.span, utterances.SENTENCE_END.finditer(text))] == [
            *map(re.Match.span, twin.finditer(text))
        ]
