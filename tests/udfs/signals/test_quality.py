import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from folkways.conf.pack import load_pack
from folkways.udfs.text.characters import fold
from folkways.udfs.text.statistics import statistics
from folkways.udfs.text.stop_words import count_stop_words
from tests.twins import MIXED_TEXT, plain_statistics


def measured(text):
    return {name: column[0].as_py() for name, column in statistics(pa.array([text], pa.string())).items()}


@settings(derandomize=True, deadline=None, max_examples=150)
@given(MIXED_TEXT, st.integers(1, 4))
def test_the_kernel_agrees_with_its_twin(text, times):
    found = measured(text * times)
    for name, value in plain_statistics(text * times).items():
        assert found[name] == pytest.approx(value, abs=1e-5), name


@pytest.mark.parametrize(
    ("text", "words", "length"),
    [
        ("Two small words, 12 more.", 5, 3.8),
        ("नमस्ते दुनिया", 2, 6),
        ("我们今天去公园散步吧", 6, None),
        ("เราถอดรองเท้าก่อนเข้าบ้าน", 5, None),
    ],
)
def test_words_are_counted_in_any_script(text, words, length):
    assert (measured(text)["words"], measured(text)["word_length"]) == (words, pytest.approx(length))


def test_a_null_has_no_statistics():
    assert set(measured(None).values()) == {None}


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(["yang", "DAN", "Di", "itu", "x", " ", " ", "\n", "\xa0", ",", "\0", "天"]), max_size=30)
)
def test_stop_words_are_counted_as_in_plain_python(pieces):
    text = " " * 300 + "".join(pieces)
    assert count_stop_words(text, "ind") == len(set(fold(text).split()) & set(load_pack("ind").stop_words))
