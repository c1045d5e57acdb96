"""The texts are model-written."""

import random
import re

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.short_lines import written
from folkways.udfs.signals.junk import MAX_SCORE
from folkways.udfs.signals.junk.features import BUCKETS, MEASURES, MOST_WINDOWS, windows
from folkways.udfs.signals.junk.model import junk_scores
from tests.driving import document, prose
from tests.twins import MIXED_TEXT, is_wide

RNG = random.Random(0)
TERMS = [
    "download",
    "lagu",
    "mp3",
    "gratis",
    "terbaru",
    "video",
    "full",
    "album",
    "dangdut",
    "koplo",
    "remix",
    "lirik",
    "2019",
    "dj",
]
JUNK = {
    "keywords": ", ".join(" ".join(RNG.sample(TERMS, 4)) for _ in range(40)),
    "prices": "\n".join(f"Kaos Polos Pria Ukuran {n} - Rp {n * 7}.000 | Stok: {n % 9} | Beli" for n in range(20, 50)),
    "timetable": "\n".join(f"{n:02}:15 Hamburg Hbf - Bremen Hbf RE {n * 3} Gleis {n % 7}" for n in range(24)),
}
NATURAL = {
    "verse": "Pulau Pandan tampak di seberang,\nperahu kecil pulang petang.\nIbu menunggu di pintu terang,\n"
    "anak di rantau belum datang.\n\nPadi merunduk di tepi kali,\nburung pipit hinggap sebentar.\n"
    "Kalau rindu datang kembali,\nkirimlah surat walau selembar.",
    "chat": "Sari: udah makan belum?\nBudi: belum nih, masih di jalan\nSari: yaudah aku tungguin ya\nBudi: wkwk oke, "
    "mau nitip apa?\nSari: martabak aja deh\nBudi: manis apa telor?\nSari: manis dong, jangan lama-lama",
    "Thai": "เมื่อวานฉันไปตลาดกับยาย เราซื้อปลาและผักมาทำแกงส้ม ยายบอกว่าสมัยก่อนตลาดนี้อยู่ริมคลอง "
    "แม่ค้าพายเรือมาขายของกันตั้งแต่เช้ามืด ตอนนี้เหลือเรืออยู่เพียงไม่กี่ลำเท่านั้น",
}


def score(text):
    return junk_scores(pa.array([text], pa.string()))[0].as_py()


@pytest.mark.parametrize("kind", [*JUNK, *NATURAL])
def test_junk_is_told_from_verse_chat_and_prose(kind):
    assert (document((JUNK | NATURAL)[kind])["junk_score"] > MAX_SCORE) == (kind in JUNK)


@pytest.mark.parametrize("kind", ["verse", "chat"])
def test_short_lines_that_it_was_not_trained_on_are_spared(kind):
    lost = [row["form"] for row in written(kind) if score(row["text"]) > MAX_SCORE]
    assert len(lost) <= len(written(kind)) // 10, lost


def test_line_breaks_do_not_hide_junk():
    lines = JUNK["prices"].splitlines()[:15]
    assert score("\n".join(lines)) == score(" \n\n".join(lines)) == score(" ".join(lines)) > MAX_SCORE


def test_a_long_page_is_judged_by_its_body():
    menu, body = JUNK["timetable"], prose(1, sentences=300)
    assert score(f"{menu}\n{body}\n{menu}") < MAX_SCORE < score(f"{body[:800]}\n{menu * 20}")
    assert len(windows(pa.array([body * 100])).owners) == MOST_WINDOWS


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.lists(st.none() | st.text(max_size=30) | MIXED_TEXT.map(lambda text: text * 60), max_size=5))
def test_a_score_does_not_depend_on_its_batch(texts):
    scores, found = junk_scores(pa.array(texts, pa.string())).to_pylist(), windows(pa.array(texts, pa.string()))
    assert scores == list(map(score, texts))
    assert all(0 <= value <= 1 if text else value is None for text, value in zip(texts, scores, strict=True))
    assert np.all((found.buckets >= 0) & (found.buckets < 2 * BUCKETS))


@settings(max_examples=100, derandomize=True, deadline=None)
@given(MIXED_TEXT.filter(bool))
def test_the_measures_of_characters_agree_with_plain_python(text):
    def size(chars):
        return sum(3 if is_wide(char) else 1 for char in chars)

    [measures] = (dict(zip(MEASURES, row, strict=True)) for row in windows(pa.array([text])).measures)
    text = re.sub(r"\s+", " ", text)
    counted = {"digits": "1", "spaces": " ", "commas": ",", "stops": ".…"}
    plain = {name: (sum(map(text.count, chars)) / size(text)) ** 0.5 for name, chars in counted.items()}
    assert {name: measures[name] for name in plain} == pytest.approx(plain, abs=1e-6)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["ab", "Ab", "abc", "b", "CA"]), min_size=1, max_size=40))
def test_the_measures_of_words_agree_with_plain_python(words):
    text = " ".join(words)
    measures = dict(zip(MEASURES, windows(pa.array([text, text])).measures[1], strict=True))
    small, fours = text.lower().split(), [text.lower()[at : at + 4] for at in range(len(text) - 3)]
    plain = {
        "capitalized": sum(not word.islower() for word in words) / len(words),
        "new_words": len(set(small)) / len(words),
        "new_pairs": len({(small[at - 1], word) for at, word in enumerate(small)}) / len(words),
        "top_word": max(map(small.count, small)) / len(words),
        "new_fours": len(set(fours)) / max(len(fours), 1),
    }
    assert {name: measures[name] for name in plain} == pytest.approx(plain, abs=1e-6)
