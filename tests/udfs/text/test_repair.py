import random

import pytest
from myanmartools import ZawgyiDetector

from folkways.udfs.text.repair import repair
from folkways.udfs.text.repair.zawgyi import to_unicode, zawgyi_chance

ZAWGYI = "ေက်ာင္းသားမ်ားသည္ ဆရာကို ႐ိုေသစြာ ႏႈတ္ဆက္ၾကသည္။"
BURMESE = "ကျောင်းသားများသည် ဆရာကို ရိုသေစွာ နှုတ်ဆက်ကြသည်။"
SHAN = "မႂ်ႇသုင်ၶႃႈ ၵူၼ်းမိူင်းတႆး ႁဵတ်းပွႆးပီႊမႂ်ႇ ယူႇလီၵိၼ်ဝၢၼ် သေၵမ်း"
MON = "မၞိဟ်ဂမၠိုၚ် ကၠုၚ်ဘာ တ္ၚဲဏအ် ဒၟံၚ် ပ္ဍဲဍုၚ်မန် ဂှ်ရ။ ကျေဝ်"
KAREN = "ပှၤကညီဖိသ့ၣ်တဖၣ် လဲၤဆူကၠိ ဒီးမၤလိလံာ်လဲၢ် န့ၣ်လီၤ"


def misread(text, encoding="cp1252"):
    return "".join(bytes([byte]).decode(encoding, "ignore") or chr(byte) for byte in text.encode())


@pytest.mark.parametrize("encoding", ["cp1252", "latin-1", "mac-roman"])
@pytest.mark.parametrize(
    "text", ["Después del almuerzo, ¿quién friega?", "Mời ông bà dùng cơm trước.", "Don’t point — it’s rude."]
)
def test_mojibake_is_decoded(text, encoding):
    assert repair([misread(text, encoding)]) == ([text], ["mojibake"])


@pytest.mark.parametrize("encoding", ["cp1251", "cp437"])
def test_cyrillic_mojibake_is_decoded(encoding):
    text = "Гости снимают обувь в прихожей."
    assert repair([misread(text, encoding)]) == ([text], ["mojibake"])


def test_only_the_damaged_part_of_a_text_changes():
    given = ["“Olá” &amp; ﬁm\n" + misread(misread("ไหว้ผู้ใหญ่ก่อน")), "", "“Olá”, cafÃ© \x93forte\x94"]
    assert repair(given) == (["“Olá” &amp; ﬁm\nไหว้ผู้ใหญ่ก่อน", "", "“Olá”, café “forte”"], ["mojibake"])


@pytest.mark.parametrize(
    "text",
    [
        "Ela gritou “ATÉ AMANHÃ” e saiu com a IRMÃ…",
        "A letra Ã tem til, e a letra Â tem acento.",
        "Вітаємо, Ніно! Сі",
        "نامه\u200cها क्\u200dष 👩\u200d🍳",
        BURMESE,
        SHAN,
        MON,
        KAREN,
        f"ေ {BURMESE}\n{SHAN}\n{MON}\n{KAREN}",
    ],
)
def test_sound_text_stays(text):
    assert repair([text]) == ([text], [])


@pytest.mark.parametrize(
    ("zawgyi", "unicode"),
    [
        (ZAWGYI, BURMESE),
        ("မဂၤလာ သေဘၤာ အဂၤါ", "မင်္ဂလာ သင်္ဘော အင်္ဂါ"),
        ("ဗုဒၶ ပစၥည္း ကမာၻ", "ဗုဒ္ဓ ပစ္စည်း ကမ္ဘာ"),
        ("၀င္ ဘ၀ ၂၀၁၀ ခု ၁၀ရက္", "ဝင် ဘဝ ၂၀၁၀ ခု ၁၀ရက်"),
        ("ေယာက္်ား ကၽြႏ္ုပ္ ေပၚ ၎ ယာဥ္", "ယောက်ျား ကျွန်ုပ် ပေါ် ၎င်း ယာဉ်"),
    ],
)
def test_zawgyi_is_converted(zawgyi, unicode):
    assert to_unicode(zawgyi) == unicode


def test_a_short_title_goes_with_its_page_and_other_lines_stay():
    given = [f"{ZAWGYI}\n{ZAWGYI} {ZAWGYI}\n{BURMESE}\n{SHAN}", "မဂၤလာပါ"]
    assert repair(given) == ([f"{BURMESE}\n{BURMESE} {BURMESE}\n{BURMESE}\n{SHAN}", "မင်္ဂလာပါ"], ["zawgyi"])
    assert repair([misread(ZAWGYI)]) == ([BURMESE], ["mojibake", "zawgyi"])


def test_any_text_keeps_its_lines():
    draw = random.Random(1)
    alphabet = [*map(chr, range(0x1000, 0x10A0)), *"\n\n \u200bÃÂâ€™©\x85\x8a<À" * 8]
    for _ in range(300):
        texts = ["".join(draw.choices(alphabet, k=draw.randrange(40))) for _ in range(3)]
        assert [text.count("\n") for text in repair(texts)[0]] == [text.count("\n") for text in texts]
        assert to_unicode(texts[0]).count("\n") == texts[0].count("\n")


def test_the_chance_of_zawgyi_is_the_detectors():
    rng, detect = random.Random(0), ZawgyiDetector().get_zawgyi_probability
    lines = ["".join(rng.choices(f"{ZAWGYI}{BURMESE}{SHAN}a😀\u200b", k=rng.randrange(9))) for _ in range(300)]
    for line in (*lines, "a", ZAWGYI * 99, BURMESE * 99):
        assert zawgyi_chance(line) == pytest.approx(detect(line), abs=1e-9)
