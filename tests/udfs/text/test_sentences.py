import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from folkways.udfs.text.sentences import CHUNK, split_sentences


def split(text, language):
    return [text[start:end] for start, end in split_sentences(text, language)]


@pytest.mark.parametrize(
    ("language", "joiner", "sentences"),
    [
        ("eng", " ", ["Dr. Lee paid 3.5 dollars.", "Was it enough?", "It was."]),
        ("ind", " ", ["Kami tinggal di Jl. Mawar.", "1. Jangan duduk di pintu.", "Itu pamali."]),
        ("jav", "", ["Aku lunga menyang pasar.", "Dene adhiku turu."]),
        ("zho", "", ["不要送钟。", "为什么？", "因为不吉利！"]),
        ("jpn", "", ["玄関で靴を脱ぐ。", "それから上がる。"]),
        ("hin", " ", ["जूते बाहर उतारें।", "फिर अंदर आएँ।"]),
        ("khm", " ", ["ខ្ញុំញ៉ាំបាយ។", "គាត់ទិញស្វាយ ចេក ។ល។ នៅផ្សារ។"]),
        ("deu", " ", ["Sie feiert ihren 75. Ehrentag im 3. Stock.", "Wir waren 12.", "Kinder kamen auch."]),
        ("deu", " ", ["Am 1. und 2. Weihnachtstag ruht man.", "Es geschah 1990.", "Platz war genug."]),
        ("fra", " ", ["Saluez M. Roux et Mme. Petit.", "Cela date de 50 av. J.-C. environ.", "Merci."]),
        ("arb", " ", ["وصل أ.د. خالد مع د. ليلى صباحا.", "ثم جلسوا."]),
        ("hin", " ", ["डॉ. वर्मा और पं. जोशी आए।", "सब खड़े हुए।"]),
        ("tam", " ", ["திரு. மு. ராமன் வந்தார்.", "அனைவரும் எழுந்தனர்."]),
        ("spa", " ", ["Dña. Rosa y D. Luis llegan el 1.º de mayo.", "Traen pan."]),
        ("por", " ", ["A Sra. Lima e D. Rita moram no 2.º andar.", "Elas recebem bem."]),
        ("rus", " ", ["Проф. Орлов живёт на ул. Мира, т. е. рядом.", "Мы рады им.", "Они тоже."]),
        ("kor", " ", ["잔치는 2021. 5. 8. 오후에 열렸다.", "모두 왔다."]),
        ("kor", "", ["먼저 인사를 한다.", "그 뒤에 앉는다."]),
        ("swh", " ", ["Bw. Juma na Dkt. Asha walifika.", "Tuliwasalimu."]),
        ("tgl", " ", ["Dumating sina G. Cruz at Gng. Reyes.", "Nagmano kami."]),
        ("vie", " ", ["PGS. Lan sống ở TP. Huế.", "Bà dạy sử."]),
        ("zsm", " ", ["En. Ali dan Pn. Siti membawa kuih dll. ke surau.", "Kami makan."]),
        ("ind", " ", ["Ny. Sari membawa kue, teh, dll.", "Kami senang."]),
        ("eng", " ", ["Ito et al. [12] found that hosts bow.", "So say Ito et al.", "Others differ."]),
        ("eng", " ", ["Ito et al.[4] agree.[5][a]", "Hosts bow.²", 'We say "welcome."[6]', "Children wait.7", "Go."]),
        ("zho", "", ["长辈先坐。¹²", "晚辈后坐。[注 1]", "然后上菜。"]),
        ("zho", "", ["长辈先坐。[来源请求]", "晚辈后坐。［2］", "然后上菜。"]),
        ("fra", " ", ["Roux et coll. [3] le disent.[réf. nécessaire]", "On a salué.3,4", "Élise entre."]),
        ("ind", " ", ["Nabi saw. menjamu tamunya.", "Moh. Ali dan H. Umar menyambut."]),
        ("und", "\n", ["A heading", "A line with no stop"]),
        ("not a code", "\r\n", ["One line.", "Another line."]),
    ],
)
def test_splits(language, joiner, sentences):
    assert split(joiner.join(sentences), language) == sentences


def test_thai_splits_at_spaces_but_not_at_conjunctions_or_abbreviations():
    first = "เมื่อเข้าไปในวัดทุกคนควรถอดรองเท้าไว้ที่หน้าประตูโบสถ์ให้เรียบร้อยก่อนเสมอทุกครั้ง และไม่ส่งเสียงดัง"
    second = "วัดแห่งนี้สร้างขึ้นเมื่อ พ.ศ. 2400 โดยชาวบ้านในหมู่บ้านริมแม่น้ำ"
    assert split(f"{first} {second}", "tha") == [first, second]


def test_one_endless_line_is_cut():
    spans = split_sentences("word " * 5000, "eng")
    assert max(end - start for start, end in spans) <= CHUNK
    assert sum(end - start + 1 for start, end in spans) == 25000


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.lists(st.sampled_from('aB1³[] .?"\n。។กแ😀\ud800'), max_size=120).map("".join),
    st.sampled_from(["eng", "tha", "zho", "khm"]),
)
def test_spans_are_ordered_trimmed_and_lose_only_space(text, language):
    spans = split_sentences(text, language)
    assert all(one[1] <= two[0] for one, two in zip(spans, spans[1:], strict=False))
    sentences = [text[start:end] for start, end in spans]
    assert all(sentence and sentence == sentence.strip() and "\n" not in sentence for sentence in sentences)
    assert "".join("".join(sentences).split()) == "".join(text.split())
