from hypothesis import given, settings
from hypothesis import strategies as st

from folkways.udfs.scoring.lexical import TermCounter
from folkways.udfs.scoring.windows import windows
from folkways.udfs.text.lexicon import Lexicon

GROUPS = [["adat", "pantang*"], ["*n't", "禁忌"], ["adat"], []]
PIECES = ["Adat", "pantang", "an", "don’t", "禁忌", " ", " ", ".", "İ", "😀", "\n"]


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), max_size=5))
def test_the_batch_counter_agrees_with_the_lexicon(texts):
    expected = [[len(Lexicon({"term": terms}).find(text)) for terms in GROUPS] for text in texts]
    assert TermCounter(GROUPS).count(texts).tolist() == expected


def test_a_short_text_is_one_window():
    assert windows("One line.\nAnother.", 96, 3) == ["One line.\nAnother."]
    assert windows("", 96, 3) == [""]


def test_windows_spread_over_a_long_text_and_start_at_sentences():
    text = "".join(f"Sentence {number:03} is here. " for number in range(300))
    assert [(window[:12], len(window)) for window in windows(text, 96, 3)] == [
        ("Sentence 000", 384),
        ("Sentence 101", 384),
        ("Sentence 201", 384),
    ]


def test_chinese_windows_hold_fewer_characters():
    assert [len(window) for window in windows("客人应该先向主人问好。" * 200, 96, 2)] == [128, 128]
