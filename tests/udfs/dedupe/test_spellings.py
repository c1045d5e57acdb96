import pyarrow as pa
import pytest

from folkways.lake.tables import DOCUMENTS
from folkways.udfs.batches import assemble
from folkways.udfs.dedupe.minhash import copy_hashes, exact_key
from folkways.udfs.extract.page import Supplied
from folkways.udfs.selection.forgotten_texts import ForgottenTexts, hashes_of
from folkways.udfs.signals.builtin import tag_stored
from folkways.udfs.signals.hashes import hashes
from tests.driving import document
from tests.udfs.text.test_repair import BURMESE, ZAWGYI, misread


def compared(*texts):
    rows = pa.table(copy_hashes(pa.array(texts))).to_pylist()
    assert [row["text_hash"] for row in rows] == list(map(exact_key, texts))
    return {(row["spelling_hash"] or row["text_hash"], row["signature"]) for row in rows}


@pytest.mark.parametrize(
    "spellings",
    [
        ("น้ำ", "น\u0e49\u0e4d\u0e32", "น\u0e4d\u0e49\u0e32", "น\u0e33\u0e49"),
        ("แดง", "\u0e40\u0e40ดง", "แ\u200bดง"),
        ("ที่", "ท\u0e48\u0e35", "ที่\u0e48"),
        ("ฤๅษี", "ฤาษี"),
        ("ນ້ຳ", "ນ\u0ecd\u0ec9\u0eb2"),
        ("ແໜມ", "\u0ec0\u0ec0ຫນມ"),
        ("کتابی ۱۲", "كتابي ١٢", "كتـــابى ۱۲", "\u200f\ufedb\ufe98\ufe8e\ufe91\ufbfd ١٢"),
        ("سلام", "\ufeb3\ufefc\ufee1"),
        ("അവൻ", "അവന\u0d4d\u200d"),
        ("fiesta", "\ufb01es\xadta", "ｆｉｅｓｔａ"),
        ("canción", misread("canción")),
        (BURMESE, ZAWGYI),
    ],
)
@pytest.mark.parametrize("times", [1, 12])
def test_look_alikes_are_copies(spellings, times):
    assert len(compared(*(" ".join([text] * times) for text in spellings))) == 1


@pytest.mark.parametrize("pair", [("เพ", "แพ"), ("นา", "นำ"), ("کاه", "گاه"), ("بھار", "بہار"), ("10³", "103")])
def test_other_words_are_not(pair):
    assert len(compared(*pair)) == 2


def test_a_forgotten_text_takes_its_other_spellings_along():
    assert ForgottenTexts(frozenset({hashes_of(None, "\u0e40\u0e40ดง")})).has_copy(None, "แดง")


@pytest.mark.parametrize("more", [{}, {"media": "norm", "supplied": Supplied((), ())}])
def test_tag_gives_stored_rows_the_same_hashes(more):
    new = document("\u0e40\u0e40ดง" * 20, **more)
    old = assemble(DOCUMENTS.schema, [new | {"spelling_hash": None, "signature": b""}])
    [row] = [row for batch in tag_stored(old, [hashes], None) for row in batch.to_pylist()]
    assert new["spelling_hash"] and all(row[name] == new[name] for name in ("text_hash", "spelling_hash", "signature"))
