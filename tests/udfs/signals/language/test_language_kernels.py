"""Compares the kernels with fastText, which reads the same file, and with plain Python."""

import itertools
import math
import random
from collections import Counter

import fasttext
import numpy as np
import pytest
import regex

from folkways.udfs.signals.language import calibration, mixing, word_scores
from folkways.udfs.signals.language.model import embedded_model, load_model
from folkways.udfs.signals.language.model_file import EMBEDDED
from folkways.udfs.signals.language.passages import Passage, by_script
from folkways.udfs.signals.language.sample import sample_of
from folkways.udfs.signals.language.script import HAN, script_of
from folkways.udfs.signals.language.words import WORD, spelled, split_words


@pytest.fixture(scope="module")
def twin():
    """fastText, without the factor by which the file scales its logits."""
    model = fasttext.load_model(str(EMBEDDED))
    output = np.asarray(model.f.getOutputMatrix())
    output /= output[0, 0]
    return model


def evidence_of(scorer, text):
    sample = sample_of(text)
    return spelled(sample.text, sample.words), scorer.evidence(sample.lower, sample.words, "Latn")


def invented(rng, letters, count):
    return " ".join("".join(rng.choices(letters, k=rng.randint(1, 30))) for _ in range(count))


def test_word_scores_agree_with_fasttexts_word_vectors(twin):
    rng = random.Random(0)
    text = f"karena the a มาก 我們 anak-anak ᏣᎳᎩ {invented(rng, 'aeinkrtgéñж', 100)} {invented(rng, 'าก的𠀀', 20)}"
    output = np.asarray(twin.f.getOutputMatrix())
    for word, evidence in zip(*evidence_of(embedded_model().scorer, text), strict=True):
        assert evidence == pytest.approx(output @ twin.get_word_vector(word.lower()), abs=0.002)


def test_scores_do_not_depend_on_the_words_seen_before(monkeypatch):
    monkeypatch.setattr(word_scores, "RECENT_WORDS", 4)
    small, rng = load_model(EMBEDDED).scorer, random.Random(0)
    for _ in range(50):
        text = " ".join(rng.choices(["di", "ke", "dari", "the", "of", "and", "yang", "sa", "ng"], k=20))
        assert (evidence_of(small, text)[1] == evidence_of(embedded_model().scorer, text)[1]).all()


@pytest.mark.parametrize(
    "text", ["tamu masuk ke rumah", "la casa de Maria", "Hotel Central dan kamar", "ovo je dobro", "дом", "先脱鞋"]
)
def test_probabilities_are_fasttexts_predictions_weighted_by_letters(twin, text):
    passage, labels = by_script(embedded_model().scorer, sample_of(text))[0], embedded_model().labels
    logits = np.zeros(len(labels))
    for is_name in {word.istitle() for word in text.split()}:
        words = [word.lower() for word in text.split() if word.istitle() == is_name]
        letters = len("".join(words)) * (0.3 if is_name else 2.5 if passage.script == HAN else 1)
        for label, probability in zip(*twin.predict(" ".join(words), k=-1), strict=True):
            logits[labels.index(label)] += letters * math.log(max(probability - 1e-5, 1e-9))
    logits *= calibration.SHARPNESS / math.sqrt(passage.size)
    logits[-1] -= calibration.UNKNOWN_PENALTY
    odds = np.exp(logits - logits.max())
    found = calibration.likeliest(passage.words, passage.evidence)
    assert [label for label, _ in found[:3]] == (-odds).argsort()[:3].tolist()
    assert dict(found) == pytest.approx({label: odds[label] / odds.sum() for label, _ in found}, abs=0.005)


def plain_words(text):
    words = split_words(text)
    counts = Counter(word.lower() for word in words)
    if len(words) >= 24 and sum(count for _, count in counts.most_common(3)) >= 0.35 * len(words):
        words = [next(word for word in words if word.lower() == lower) for lower in counts]
    runs = itertools.groupby(words, lambda word: word.lower() in ("english", "deutsch", "日本語"))
    runs = [(is_name, list(run)) for is_name, run in runs]
    return [word for is_name, run in runs if not is_name or len(run) < 3 for word in run]


def test_a_sample_drops_what_plain_python_drops():
    rng = random.Random(0)
    for _ in range(500):
        pool = ["English", "deutsch", "日本語", "Buy", "buy", *(f"q{letter}" for letter in "abcdefghijkl")]
        heading, body = (" ".join(rng.choices(pool[: rng.randint(1, 17)], k=rng.randrange(60))) for _ in range(2))
        sample = sample_of(body, heading)
        assert spelled(sample.text, sample.words) == plain_words(heading) + plain_words(body)


def test_words_are_grouped_by_script_and_weighted():
    passages = by_script(embedded_model().scorer, sample_of("di 東京です Tokyo дом \u0301", "Kabar baru"))
    assert [(passage.script, passage.spelled(), passage.size) for passage in passages] == [
        (HAN, ["東京です"], 10),
        ("Latn", ["Kabar", "baru", "di", "Tokyo"], pytest.approx(0.35 * (1.5 + 4) + 2 + 1.5)),
        ("Cyrl", ["дом"], 3),
    ]


def test_a_letters_script_is_unicodes():
    for letter in filter(str.isalpha, map(chr, range(0x300, 0x32000, 37))):
        script = {HAN: r"\p{Han}\p{Hira}\p{Kana}", None: r"\p{Common}"}.get(name := script_of(letter))
        assert regex.match(f"[{script}]" if script else rf"\p{{sc={name}}}", letter)


def test_means_rivals_and_paths_agree_with_numpy():
    rng = np.random.default_rng(0)
    for _ in range(100):
        words = np.zeros(rng.integers(1, 9), WORD)
        weights = words["weight"] = rng.integers(1, 9, len(words))
        evidence = 4 * rng.random((len(words), 11), np.float32)
        passage, mean = Passage.of(None, "Latn", words, evidence), weights @ evidence / weights.sum()
        assert (passage.mean, passage.best) == (pytest.approx(mean, abs=1e-5), mean[:-1].argmax())
        gains = (weights @ (evidence - evidence[:, :1] - mixing.LOAN).clip(0))[:-1]
        assert mixing._rival(words, evidence, 0) == (gains.argmax(), pytest.approx(gains.max(), abs=1e-3))
        leads, path = weights * (evidence[:, 1] - evidence[:, 0] - mixing.LOAN / 2), np.empty(len(words), bool)
        paths = np.array([*itertools.product([0, 1], repeat=len(words))])
        best = paths[(paths @ leads - mixing.SWITCH * np.abs(np.diff(paths)).sum(1)).argmax()]
        assert (mixing._best_path(words, evidence, 0, 1, path), path.tolist()) == (best.sum(), best.tolist())
