"""Compares each compiled pass over text with a plain Python version of it."""

import re
import unicodedata

import pyarrow as pa
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

from folkways.udfs.signals.language.words import TOUCHING, split_words
from folkways.udfs.text.characters import continues_word, fold
from folkways.udfs.text.codepoints import changed_by
from folkways.udfs.text.composed import composed
from folkways.udfs.text.indexed import Indexed, indexed_texts
from folkways.udfs.text.lexicon import Hit, Lexicon
from folkways.udfs.text.masking.digit_clusters import digit_clusters
from folkways.udfs.text.matching import LONGEST_TERM, Matcher, Term
from folkways.udfs.text.statistics import statistics, word_counts
from tests.twins import MIXED_TEXT

seeded = settings(derandomize=True, deadline=None, max_examples=200)
TERMS = st.lists(st.text("abAéΩ'ก天𐐀 -*", min_size=1, max_size=6), max_size=6)


def plain_find(terms, text):
    folded, found = fold(text), set()
    for label, group in terms.items():
        for term in group:
            bare = fold(term).strip("*")
            for start in (at for at in range(len(text)) if bare and folded.startswith(bare, at)):
                end = start + len(bare)
                left = term[0] != "*" and continues_word(bare[0]) and continues_word(f" {folded}"[start])
                right = term[-1] != "*" and continues_word(bare[-1]) and continues_word(f"{folded} "[end])
                if not (left or right):
                    found.add(Hit(start, end, label, bare))
    hits = []
    for hit in sorted(found, key=lambda hit: (hit.start, -hit.end, hit.label)):
        if not hits or hit.start >= hits[-1].end or hit[:2] == hits[-1][:2]:
            hits.append(hit)
    return hits


@seeded
@given(TERMS, TERMS, st.data())
def test_a_lexicon_agrees_with_plain_python(first, second, data):
    pieces = st.sampled_from([*(term.strip("*") for term in first + second), *"aB ’.ก1İ\0\ud800\U000e0001"])
    terms, text = {"y": first, "x": second}, "".join(data.draw(st.lists(pieces, max_size=20)))
    assert Lexicon(terms).find(text) == Lexicon(terms).find(Indexed(text)) == plain_find(terms, text)


@seeded
@given(st.lists(st.text("aAé ", min_size=1, max_size=4), unique=True, max_size=8), st.text("aAé ", max_size=30))
def test_a_matcher_can_keep_case_and_report_overlaps(terms, text):
    found = Matcher((Term(term, term, open_left=True, open_right=True) for term in terms), overlapping=True).find(text)
    places = [(at, at + len(term), term) for term in terms for at in range(30) if text.startswith(term, at)]
    assert found == sorted(places)


def test_a_large_lexicon_matches_whole_words_only():
    lexicon = Lexicon({"name": [f"name{number}" for number in range(5000)]})
    assert lexicon.find("Name49 xname7 name50000 (NAME4999)") == [
        Hit(0, 6, "name", "name49"),
        Hit(25, 33, "name", "name4999"),
    ]


def test_invisible_characters_and_no_break_spaces_hide_no_term():
    lexicon = Lexicon({"cue": ["must not", "\u200b"], "word": ["us"]})
    assert lexicon.find("m\u00adus\u200bt\u00a0not go") == [Hit(0, 10, "cue", "must not")]


def test_a_long_term_is_told_from_those_that_start_as_it_does():
    lexicon = Lexicon({"short": ["a", "ke"], "long": ["kebiasaan lama", "kebiasaan baru*"]})
    text = "Kebiasaan lain, ke\u00adbiasaan barunya, ke\u200b a"
    assert [(text[hit.start : hit.end], hit.label) for hit in lexicon.find(text)] == [
        ("ke\u00adbiasaan baru", "long"),
        ("ke\u200b", "short"),
        ("a", "short"),
    ]


def test_a_term_of_any_length_costs_a_bounded_walk():
    name = "a " * 100_000 + "b"
    assert Lexicon({"name": [name]}).find("a " * 100_000)[0][:2] == (0, LONGEST_TERM)


def test_only_the_same_column_shares_its_texts():
    column = pa.array(["adat", None, "sopan"])
    texts = indexed_texts(column)
    assert texts == ["adat", "", "sopan"] and indexed_texts(column.cast(pa.string())) is texts
    assert [indexed_texts(part) for part in (column[:1], column[2:], column[:0])] == [["adat"], ["sopan"], []]


def test_a_final_sigma_matches_in_either_case():
    assert [hit[:2] for hit in Lexicon({"word": ["οδός"]}).find("ΟΔΌΣ οδός")] == [(0, 4), (5, 9)]


@seeded
@given(st.text("12๓９a -", max_size=40))
def test_digit_clusters_agree_with_a_regex(text):
    assert digit_clusters(text) == [run.span() for run in re.finditer(r"\d(?:\D{0,3}\d){3,}", text)]


@seeded
@given(st.text("aBéक\u093f'- 1.ก่天한😀\ud800", max_size=30))
def test_split_words_agrees_with_a_regex(text):
    touching = "".join(f"{chr(low)}-{chr(high)}" for low, high in TOUCHING)
    letter = rf"[[\p{{L}}\p{{M}}]--[{touching}]]"
    word = rf"(?V1){letter}+(?:['\-]{letter}+)*|[[{touching}]&&[\p{{L}}\p{{M}}]]+"
    assert split_words(text) == regex.findall(word, unicodedata.normalize("NFKC", text))


@seeded
@given(st.lists(MIXED_TEXT, max_size=3))
def test_word_counts_agree_with_the_statistics(texts):
    column = pa.array(texts, pa.string())
    assert word_counts(column) == statistics(column)["words"]


@seeded
@given(
    st.text("ae<é\u0301\u0323\u0338â\u212b\u0958ก\u0e38\u0e48க\u0bc6\u0bbe\u1100\u1161\u11a8가😀\ud800", max_size=6),
    st.integers(0, 130),
)
def test_a_record_is_composed_as_unicodedata_does_it(text, padding):
    text = "a" * padding + text + "a" * 64
    normal = unicodedata.normalize("NFC", text)
    assert composed(text) == (normal, normal.encode("utf-8", "replace"))


def test_every_character_that_has_parts_is_composed():
    for whole in changed_by(lambda text: unicodedata.normalize("NFD", text)):
        parts = unicodedata.normalize("NFD", whole)
        for text in (whole, parts, unicodedata.normalize("NFC", parts[:-1]) + parts[-1]):
            assert composed(text)[0] == unicodedata.normalize("NFC", text)
