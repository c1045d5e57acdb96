import random
import unicodedata

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from folkways.udfs.dedupe import minhash
from folkways.udfs.dedupe.components import contract
from folkways.udfs.dedupe.normal_keys import normal_keys
from folkways.udfs.text import codepoints
from tests.twins import MIXED_TEXT, jaccard, plain_shingles


def estimate(one, other):
    bins = minhash.as_bins(minhash.signatures(pa.array([one, other])))
    return minhash.similarity(bins[:1], bins[1:])[0]


@settings(derandomize=True, deadline=None, max_examples=100)
@given(MIXED_TEXT)
def test_shingle_hashes_are_equal_where_the_plain_shingles_are(text):
    data, _ = codepoints.utf8(pa.array([text * 2]))
    hashes = codepoints.shingles(data, 0, len(data), minhash.SHINGLE_WIDTH, *codepoints.tables()).tolist()
    plain = plain_shingles(text * 2)
    assert [hashes.index(value) for value in hashes] == [plain.index(shingle) for shingle in plain]


@pytest.mark.parametrize("alphabet", ["abcdefgh ", "กขคงจ่้าีู", "天地人日月山水火木金"])
@pytest.mark.parametrize("length", [80, 3000])
def test_the_estimate_is_near_the_true_jaccard(alphabet, length):
    rng = random.Random(0)
    for rate in (0, 0.003, 0.02, 0.1):
        one = "".join(rng.choices(alphabet, k=length))
        other = "".join(rng.choice(alphabet) if rng.random() < rate else char for char in one)
        assert estimate(one, other) == pytest.approx(jaccard(one, other), abs=0.09)


def test_combining_marks_matter_and_unicode_form_does_not():
    keys = [minhash.exact_key(text) for text in ("ข้าว", "ข่าว", "má", "mà", "பல்", "பல")]
    assert len(set(keys)) == 6
    assert minhash.exact_key(unicodedata.normalize("NFD", " MÁ\n")) == keys[2]
    assert estimate("ข้าว" * 20, "ข่าว" * 20) == 0


def test_short_empty_and_null_texts_have_no_bins():
    assert minhash.signatures(pa.array(["skipped", "Terima kasih", "", None]).slice(1)).to_pylist() == [b"", b"", None]
    assert minhash.exact_key(" \n") is None


def test_short_copies_share_a_bucket_and_unrelated_texts_do_not():
    sentence = "Guests take off their shoes before they enter the house of an elder"
    texts = pa.array([sentence, sentence + " too", "The bridge was painted green in the summer of that year"])
    buckets = minhash.bands(minhash.as_bins(minhash.signatures(texts)), minhash.band_width(0.75))
    assert np.any(buckets[0] == buckets[1]) and not np.any(buckets[0] == buckets[2])


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(*[st.sampled_from("abcdefghijkl")] * 2), min_size=1, max_size=14))
def test_components_agree_with_label_propagation(links):
    labels = {node: node for link in links for node in link}
    for one, other in links * len(labels):
        labels[one] = labels[other] = min(labels[one], labels[other])
    found = contract(pa.table({"node": [link[0] for link in links], "root": [link[1] for link in links]}))
    assert {row["node"]: row["root"] for row in found.to_pylist()} == {n: r for n, r in labels.items() if n != r}


@settings(derandomize=True, deadline=None)
@given(st.lists(st.none() | st.text() | st.text("aA \n\x1c\xa0\u3000\0ßΐİΣก𐐀\U000e0001"), max_size=4))
def test_a_columns_keys_are_those_of_its_texts(texts):
    assert normal_keys(pa.array(texts, pa.string())).to_pylist() == [minhash.normal_key(text or "") for text in texts]


def test_every_character_is_folded_as_python_folds_it():
    text = "".join(chr(point) for point in range(0x110000) if not 0xD800 <= point < 0xE000)
    assert normal_keys(pa.array([text])).to_pylist() == [minhash.normal_key(text)]
