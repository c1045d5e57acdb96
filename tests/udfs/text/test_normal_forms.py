import random
import unicodedata

import pytest

from folkways.udfs.text.normal_forms import normalize
from folkways.udfs.text.plain import plain_text

MARKS = "\u0301\u0316\u0323\u0344\u0345\u05b0\u0e48\u0e38\u0f71\u0f73\u0f77\uff9e\U0001d165"
OTHERS = "aeệ ｶᄀ\u1161\u034f\u09c7\u09be\ud800"


@pytest.mark.parametrize("form", ["NFC", "NFD", "NFKC", "NFKD"])
def test_it_agrees_with_the_standard_library(form):
    draw = random.Random(form)
    for _ in range(100):
        weights = [draw.choice([1, 500])] * len(MARKS) + [1] * len(OTHERS)
        text = "".join(draw.choices(MARKS + OTHERS, weights, k=draw.randrange(600)))
        assert normalize(form, text) == unicodedata.normalize(form, text)


@pytest.mark.parametrize(("form", "pair"), [("NFC", "\u0301\u0316"), ("NFC", "\u0f73\u0f73"), ("NFKC", "\u0301\uff9e")])
def test_the_standard_library_is_given_no_long_run_to_sort(form, pair, monkeypatch):
    given, real = [], unicodedata.normalize
    monkeypatch.setattr(unicodedata, "normalize", lambda form, text: given.append(text) or real(form, text))
    normalize(form, "a" + pair * 200)
    assert unicodedata.is_normalized("NFKD", given[-1])


def test_marks_that_invisible_characters_kept_apart_are_sorted_first(monkeypatch):
    given, real = [], unicodedata.normalize
    monkeypatch.setattr(unicodedata, "normalize", lambda form, text: given.append(text) or real(form, text))
    plain_text("a" + "\u0301\u200b\u0316\u200b" * 200, "eng")
    assert "\u0301\u0316" not in max(given, key=len)
