import itertools
import math
import random

import numpy as np
import pytest

from folkways.udfs.signals.language import vocabulary
from folkways.udfs.signals.language.sample import Sample
from folkways.udfs.signals.language.vocabulary import LONGEST, Vocabulary
from folkways.udfs.signals.language.words import find_words
from folkways.udfs.text.codepoints import code_points

CHANCES = np.linspace(1, 0.6, 2 * (LONGEST + 1), dtype=np.float32).reshape(2, -1)
TRIPLES = ["".join(letters) for letters in itertools.product("abcdefghijklmnopq", repeat=3)]


def plausibility(known, label, words, script):
    text = " ".join(words)
    sample = Sample(text, code_points(text), code_points(text.lower()), find_words(code_points(text)), 0)
    return known.plausibility(label, sample, sample.words, script)


def invented(rng, count):
    return ["".join(rng.choices("aeiknrtéñж", k=rng.randint(1, 9))) for _ in range(count)]


def twin(seen, chances, words):
    short = [(word.lower(), 0.3 if word[0].isupper() else 1) for word in set(words) if len(word) <= LONGEST]
    expected = sum(weight * chances[len(word)] for word, weight in short)
    missing = vocabulary.FAIR_SHARE * expected - sum(weight for word, weight in short if word in seen)
    return 1 / (1 + math.exp(vocabulary.STEEPNESS * (missing / math.sqrt(expected + 1) - vocabulary.SHORTFALL)))


def test_the_kernel_agrees_with_sets():
    rng = random.Random(0)
    own = [invented(rng, 50), invented(rng, 50)]
    # Repeats make the filter so large that no other word passes for seen.
    known = Vocabulary.from_bytes(Vocabulary.of(CHANCES, [words * 200 for words in own]).to_bytes(), 2)
    for _ in range(200):
        label = rng.randrange(2)
        words = rng.choices(own[0] + own[1], k=rng.randint(1, 100))
        words = [word.capitalize() if rng.random() < 0.2 else word for word in words]
        wanted = twin(own[label], CHANCES[label], words)
        assert plausibility(known, label, words, "Latn") == pytest.approx(wanted, abs=1e-4)


def test_few_other_words_pass_for_seen():
    known = Vocabulary.of(CHANCES, [[f"a{word}" for word in TRIPLES], []])
    assert plausibility(known, 0, [f"a{word}" for word in TRIPLES], "Latn") > 0.99
    assert plausibility(known, 0, [f"b{word}" for word in TRIPLES], "Latn") < 0.01
    assert plausibility(known, 1, [f"a{word}" for word in TRIPLES], "Latn") < 0.01


def test_a_script_without_spaces_is_read_in_pieces():
    text = "ก่อนเข้าบ้านแขกมักจะถอดรองเท้าเพื่อแสดงความเคารพต่อเจ้าของบ้าน"
    known = Vocabulary.of(CHANCES, [[text[at : at + 3] for at in range(len(text))], []])
    assert plausibility(known, 0, [text[1:]], "Thai") > 0.99
    assert plausibility(known, 0, [text[::-1]], "Thai") < 0.01


def test_pieces_are_taken_at_even_steps_within_words():
    rng = random.Random(0)
    for _ in range(100):
        words = ["".join(rng.choices("กขคงจ", k=rng.randint(1, 12))) for _ in range(rng.randint(1, 150))]
        text, seen = " ".join(words), {"".join(rng.choices("กขคงจ", k=3)) for _ in range(90)}
        pieces = [text[at : at + 3] for at in range(0, len(text) - 2, 3 * (1 + len(text) // 360))]
        wanted = twin(seen, CHANCES[0], [piece for piece in pieces if " " not in piece])
        known = Vocabulary.of(CHANCES, [[*seen] * 200, []])
        assert plausibility(known, 0, words, "Thai") == pytest.approx(wanted, abs=1e-4)
