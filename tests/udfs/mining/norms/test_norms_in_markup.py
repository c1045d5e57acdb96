import random

import pytest

from folkways.udfs.mining.norms import find_norms
from folkways.udfs.mining.norms.stance import stance_of
from folkways.udfs.signals.culture.subject import About
from folkways.udfs.text.plain import plain_text

NOBODY = About(None, None, ())
RULE = "Visitors {} step on the threshold of a temple."
WRITTEN = """mu\u00adst not|must n\u200bot|must n\u200cot|must  not|must&nbsp;not|must **not**
must *not*|_must_ not|must __not__
***must*** not|**must _not_**|**must *not* ever**|must `not`|must <em>not</em>|<span class="a b">must</span> not
must [b][i]not[/i][/b]|must [not](https://example.org/a_(b))|must ~~always~~ not|must <del>always</del> not|must\tnot
must\u200bnot|must <kbd>not</kbd>|must ==not==|must [not][1]|must [[not]]|**must **not"""


@pytest.mark.parametrize("written", WRITTEN.replace("\n", "|").replace("\t", "\n").split("|"))
def test_a_prohibition_stays_one_however_it_is_written(written):
    (norm,) = find_norms(RULE.format(written), "eng", NOBODY)
    assert norm.text.replace("\xa0", " ").replace(" ever", "") == RULE.format("must not")
    assert (norm.kind, stance_of(norm, "eng"), norm.start, norm.end) == ("forbidden", "against", None, None)


@pytest.mark.parametrize("written", ["must² not", "must\u2009not", "must\u202c not"])
def test_a_mark_that_a_norm_keeps_hides_no_cue(written):
    (norm,) = find_norms(RULE.format(written), "eng", NOBODY)
    assert (norm.text, norm.kind) == (RULE.format(written), "forbidden")


def test_a_non_joiner_before_a_space_hides_no_arabic_cue():
    (norm,) = find_norms("لا\u200c يجوز للصغير أن يجلس في صدر المجلس قبل الكبار.", "arb", NOBODY)
    assert norm.kind == "forbidden"


def test_offsets_stay_true_after_markup_and_around_it():
    text = f"## A **short** guide\n- **{RULE.format('must not')}**"
    (norm,) = find_norms(text, "eng", NOBODY)
    assert text[norm.start : norm.end] == norm.text == RULE.format("must not")
    assert norm.before == "A short guide"


def test_an_address_that_markup_hid_is_masked():
    *_, norm = find_norms(f"Write to mira&#64;example.org today. {RULE.format('must not')}", "eng", NOBODY)
    assert "mira" not in norm.before


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("zho", "过年的时候晚辈不\n应该空着手去长辈家里拜年，也不要在午睡的时候敲门。"),
        ("zho", "过年的时候晚辈不 应该空着手去长辈家里拜年。"),
        ("zho", "过年的时候，晚辈到长辈家里去拜年，按照老\n家的说法，不应该空着手进门，也不应该在午\r\n睡的时候敲门。"),
        ("jpn", "お葬式に参列するときは、派手な服を着てはいけ\nません。"),
        ("tha", "เมื่อเข้าไปในโบสถ์ผู้มาเยือนไม่\nควรสวมหมวกหรือรองเท้า"),
    ],
)
def test_a_wrapped_prohibition_is_whole(language, text):
    (norm,) = find_norms(text, language, NOBODY)
    assert (norm.text, norm.kind, stance_of(norm, language)) == ("".join(text.split()), "forbidden", "against")


def test_thai_wrapped_at_one_width_is_joined():
    text = "ชาวบ้านจะมารวมตัวกันที่ศาลาวัดตั้งแต่เช้าเพื่อช่วยกันเตรียมอาหาร" * 3
    assert plain_text("\n".join(text[at : at + 60] for at in range(0, len(text), 60)), "tha") == text


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("eng", "Take 3 * 4 * 5 cups, or 3*4*5, or 2**3**4, if a <b and c> d, says <mira> of my_own_file.*"),
        ("deu", "Lehrer*innen und Schüler*innen [sic](!) grüßen."),
        ("zho", "拜年，有讲究\n过年的时候晚辈要先向长辈问好。\n带一些水果\n说几句吉利话\n好~~我们走~~ >_< >_<"),
        ("tha", "ใส่หมวกได้หรือไม่\nควรถอดหมวกก่อนเข้าโบสถ์ ใช่หรือไม่ ควรถาม"),
        ("hin", "क्\u200dष 👩\u200d👧 می\u200cرود"),
    ],
)
def test_what_only_looks_like_markup_or_wrapping_stays(language, text):
    assert plain_text(text, language) == text


def test_random_markup_loses_no_letter():
    rng = random.Random(0)
    pieces = ["天", "ก", "é", " ", "\n", "*", "**", "_", "`", "<b>", "</i>", "<", "[", "]", "\u00ad", "# ", "。", "不"]
    for _ in range(300):
        text = "".join(rng.choices(pieces, k=rng.randrange(40)))
        assert all(plain_text(text, "zho").count(letter) == text.count(letter) for letter in "天กé不")
