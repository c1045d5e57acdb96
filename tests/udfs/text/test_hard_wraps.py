import random
import textwrap

import pytest

from folkways.udfs.text.plain import plain_text

PROSE = {
    "eng": "When a stranger comes to one of the upland villages of Sumba, the head of the house spreads a mat for him. "
    "He should not refuse the betel that is offered, even if he does not chew it, and Mr. Umbu says that a well-bred "
    "guest never states his errand before the meal.",
    "deu": "Wer in den Dörfern am See zu einer Hochzeit geladen ist, darf der Braut vor der Trauung keine Blumen "
    "bringen. Die Nachbarn stellen am Abend vorher einen Kranz vor die Tür, und der Vater der Braut schenkt Wein aus.",
    "arb": "إذا نزل الغريب في إحدى قرى الجبل فرش له صاحب البيت بساطا وقدم له القهوة والتمر قبل أن يسأله عن اسمه أو عن "
    "حاجته. ولا يليق بالضيف أن يرد الفنجان الأول حتى لو كان لا يشرب القهوة في بيته، كما أن أهل القرية يرون في "
    "الاستعجال بالرحيل إهانة لصاحب الدار ولأهله وجيرانه جميعا.",
}


@pytest.mark.parametrize("language", PROSE)
@pytest.mark.parametrize("width", [60, 70, 80])
@pytest.mark.parametrize(("first", "rest"), [("", ""), ("> ", "> "), ("- ", "  "), ("    ", "")])
def test_a_wrapped_paragraph_is_joined_and_its_heading_is_not(language, width, first, rest):
    wrapped = textwrap.fill(PROSE[language], width, initial_indent=first, subsequent_indent=rest)
    lines = plain_text(f"Chapter 2\r\n{wrapped}\n{wrapped}\n\nThe end", language).split("\n")
    assert " ".join(" ".join(lines[1:-2]).split()) == f"{PROSE[language]} {PROSE[language]}"
    assert (lines[0], lines[-2:]) == ("Chapter 2", ["", "The end"])
    assert all(line.endswith(".") for line in lines[1:-2])


def test_one_sentence_on_two_lines_is_joined():
    text = "A guest in these villages is expected to leave a little of the\nrice on the plate."
    assert plain_text(text, "eng") == text.replace("\n", " ")


@pytest.mark.parametrize(
    "lines",
    [
        [
            "Down from the hills in the evening the herders came slowly singing",
            "Leading the goats by the river where women were washing the linen",
            "Greeting the eldest among them and waiting until she had answered.",
        ],
        ["kalau ada jarum yang patah", "jangan simpan di dalam peti", "kalau ada kata yang salah", "maafkan kami."],
        [
            "1. take off your shoes before you step on the mat in the front room",
            "2. greet the eldest person there before you greet anybody younger.",
        ],
        [
            "mira: are we meant to bring something for the hosts tomorrow night",
            "tomas: some fruit will do, and they like it if you come on time.",
        ],
        [
            "12/03/24 20.15 - Mira: are we meant to bring something for the hosts",
            "12/03/24 20.16 - Tomas: some fruit will do, and do come on time.",
        ],
        ["name: make sure that the guest list is at its latest version", "guests.update:", "state: latest"],
        ["What Every Visitor Ought To Know Before A Wedding In The Hill Country", "Guests bring rice and sugar."],
        ["things that i learned about weddings while i lived in the hills", PROSE["eng"]],
        [
            "take off your shoes before you step on the mat in the front room",
            "greet the eldest person there before you greet anybody younger",
        ],
    ],
)
def test_verse_lists_chats_and_headings_keep_their_lines(lines):
    assert plain_text("\n".join(lines), "eng").split("\n") == lines


@pytest.mark.parametrize(
    ("language", "first", "second"),
    [
        ("eng", "take off your shoes before you step on the mat, whether it is wet or not", "greet the eldest."),
        ("zho", "过年的时候，晚辈要先向家里的长辈问好", "不要空着手去别人家里拜年。"),
    ],
)
@pytest.mark.parametrize("marks", [("- ", "- "), ("## ", "")])
def test_markdown_items_and_headings_keep_their_lines(language, first, second, marks):
    assert plain_text(f"{marks[0]}{first}\n{marks[1]}{second}", language) == f"{first}\n{second}"


def test_joining_changes_only_space():
    rng = random.Random(0)
    for _ in range(200):
        words = rng.choices(["the", "Host", "pours.", "tea,", "well-known", "شاي", "a:", "\n", "\n\n"], k=60)
        text = "\n".join(textwrap.fill(line, rng.randrange(50, 80)) for line in " ".join(words).split("\n"))
        assert "".join(plain_text(text, "eng").split()) == "".join(text.split())
