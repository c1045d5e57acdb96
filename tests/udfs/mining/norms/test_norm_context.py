import pytest

from folkways.lake.tables import DOCUMENTS, NORMS
from folkways.udfs.batches import assemble
from folkways.udfs.mining import candidates
from folkways.udfs.mining.norms import find_norms
from folkways.udfs.signals.culture.subject import About

NOBODY = About(None, None, ())
RULE = "Guests should wait for the host."


def test_a_norm_has_its_headings_and_three_sentences_on_each_side():
    text = f"What a guest should know\nOne. Two. Three.\nAt the table\nFour. {RULE} Five.\nLeaving\nSix. Seven."
    (norm,) = find_norms(text, "eng", NOBODY)
    assert norm.headings == ("What a guest should know", "At the table")
    assert norm.nearby == ("Two.", "Three.", "Four.", "Five.", "Leaving", "Six.")


@pytest.mark.parametrize(
    ("text", "title", "headings"),
    [
        (RULE[:-1], None, ()),
        (RULE, "Dinner", ("Dinner",)),
        (f"Dinner\n{RULE}", "Dinner", ("Dinner",)),
        (f"Seating\n{RULE}", "Dinner", ("Dinner", "Seating")),
        (f"Why should a guest wait for the host.\n{RULE}", "Why should a guest wait for the host.", 1),
        (f"Dinner (1922)\nAT THE TABLE.\n{RULE}", None, ("Dinner (1922)", "AT THE TABLE.")),
        (f"Dinner\nIt is long.\nSit\nEat\n{RULE[:-1]}\nThat is all.", None, ("Dinner",)),
    ],
)
def test_titles_and_headings(text, title, headings):
    (norm,) = find_norms(text, "eng", NOBODY, title)
    assert norm.headings == ((title,) if headings == 1 else headings)


def test_thai_prose_is_no_heading():
    lines = ["ผู้มาเยือนไม่ควรสวมหมวกหรือรองเท้าเข้าโบสถ์", "เด็กควรไหว้ผู้ใหญ่ก่อนเสมอเมื่อพบกันที่บ้านหรือที่วัดในตอนเช้า"]
    assert [norm.text for norm in find_norms("\n".join(lines), "tha", NOBODY)] == lines
    assert find_norms("\n".join(["มารยาทไทย", *lines]), "tha", NOBODY)[0].headings == ("มารยาทไทย",)


@pytest.mark.parametrize("line", ["12/03/2024, 10:15 - {}: {}", "{}_88: {}"])
def test_a_chats_names_stay_out(line):
    said = ["are you coming tonight?", "yes I am", f"Good, I am glad. {RULE}", "thank you, I will", "see you", "ok"]
    text = "\n".join(line.format(("mirela", "tobias")[number % 2], words) for number, words in enumerate(said))
    found = repr(find_norms(text, "eng", NOBODY))
    assert "mirela" not in found and "tobias" not in found and "speaker_2" in found


def test_the_context_is_masked_once_its_markup_is_gone():
    address = "mira@**example**.org"
    text = f"Dinner with {address}\nAsk {address} first. {RULE} Tell {address} too. Guests must not sing."
    page = {"doc_id": "page", "media": "html", "language": "eng", "text": text}
    rows = candidates.mine_norms(assemble(DOCUMENTS.schema, [page]), NORMS.schema).to_pylist()
    (norm,) = (row for row in rows if row["text"] == RULE)
    assert (norm["before"], norm["after"]) == ("Ask <EMAIL> first.", "Tell <EMAIL> too.")
    assert (norm["headings"], norm["occasion"]) == (["Dinner with <EMAIL>"], "Dinner with <EMAIL>")
    assert norm["nearby"] == [norm["before"], norm["after"], "Guests must not sing."]
