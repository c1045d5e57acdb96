import random

import pytest

from folkways.conf.pack import load_pack
from folkways.conf.policy import Policy
from folkways.udfs.mining.norms import find_norms
from folkways.udfs.mining.norms.candidates import MAX_CANDIDATES
from folkways.udfs.signals.culture.subject import About
from folkways.udfs.signals.customs import ABOUT_CUSTOMS, customs_signal

NOBODY = About(None, None, ())
JAPAN = About("JP", None, ("country:Japan",))
GUIDE = """Table manners and etiquette
The eldest person starts the meal. Guests should wait for the host. Is it taboo to ask for a fork at dinner?
Visiting Thailand
A small bow goes with the greeting. In Korea the glass is held with both hands.
"""
MANUAL = "The driver package comes in two parts for this model. " * 20


def only(text, language="eng", page=NOBODY):
    (norm,) = find_norms(text, language, page)
    return norm


def test_an_ordinary_page_gives_its_cued_sentences_with_their_neighbours():
    text = f"{MANUAL}Open the lid. You must not touch the roller. Close it again."
    norm = only(text)
    assert text[norm.start : norm.end] == norm.text == "You must not touch the roller."
    assert (norm.before, norm.after) == ("Open the lid.", "Close it again.")
    assert (norm.kind, norm.cue, norm.negated, norm.stereotype) == ("forbidden", "must not", False, False)
    assert norm.page_customs == customs_signal(text, "eng") < ABOUT_CUSTOMS


def test_a_page_on_customs_gives_every_statement():
    norms = {norm.text: norm for norm in find_norms(GUIDE, "eng", NOBODY)}
    assert norms["The eldest person starts the meal."].kind is None
    assert norms["Guests should wait for the host."].kind == "expected"
    assert not any(text.endswith("?") for text in norms)


def test_culture_comes_from_the_sentence_then_the_section_then_the_page():
    found = {norm.text.split()[1]: (norm.culture, norm.culture_evidence) for norm in find_norms(GUIDE, "eng", JAPAN)}
    assert found["eldest"] == ("JP", ("page:country:Japan",))
    assert found["small"] == ("TH", ("section:country:Thailand",))
    assert found["Korea"][0] == "KR"
    assert found["Korea"][1][0].startswith("sentence:")


def test_a_faith_inherits_the_page_culture_but_another_country_does_not_inherit_the_faith():
    norm = only("Muslims should wash before they pray.", page=About("ID", None, ("country:Indonesia",)))
    assert (norm.culture, norm.community) == ("ID", "Muslim")
    norm = only("In Japan you should not leave a tip.", page=About("ID-BA", "Hindu", ("division:Bali",)))
    assert (norm.culture, norm.community) == ("JP", None)


def test_an_aside_about_others_gives_no_culture():
    assert only("Chinese guests should bring oranges.", page=About("SG", None, ("country:Singapore",))).culture is None
    text = "It is a gift. It is money. It is small. Children should thank the giver. China has one too."
    assert find_norms(text, "eng", About("CN", None, ("country:China",)))[0].culture is None


def test_no_evidence_means_no_culture():
    norm = only("Guests should wait for the host.")
    assert (norm.culture, norm.community, norm.culture_evidence, norm.before) == (None, None, (), None)


@pytest.mark.parametrize(
    ("language", "sentence", "kind", "negated"),
    [
        ("eng", "Slurping your soup is not considered rude here.", "forbidden", True),
        ("eng", "People usually must not sit on the doorstep.", "forbidden", False),
        ("eng", "If you are not hungry, you should still taste it.", "expected", False),
        ("ind", "Tamu tidak harus membawa buah tangan.", "expected", True),
        ("ind", "Anak gadis tidak boleh duduk di depan pintu.", "forbidden", False),
    ],
)
def test_kind_and_negation(language, sentence, kind, negated):
    norm = only(sentence, language)
    assert (norm.kind, norm.negated) == (kind, negated)


@pytest.mark.parametrize(
    ("language", "sentence", "stereotype"),
    [
        ("eng", "Germans tend to be cold towards strangers.", True),
        ("eng", "The French are rude to anyone who visits.", True),
        ("eng", "Women are always emotional about such things.", True),
        ("ind", "Orang Padang itu biasanya pelit dan perhitungan.", True),
        ("eng", "In Japan it is rude to tip at restaurants.", False),
        ("eng", "Thais find it rude when you point your feet.", False),
        ("eng", "In Korea, women should never be loud at funerals.", False),
        ("ind", "Bagi orang Jawa, menunjuk dengan kaki dianggap kasar.", False),
    ],
)
def test_stereotypes_are_about_what_people_are(language, sentence, stereotype):
    assert only(sentence, language).stereotype is stereotype


def test_the_signal_ranks_pages_and_is_null_without_a_pack():
    assert (
        customs_signal(MANUAL, "eng") < Policy().min_customs_signal < ABOUT_CUSTOMS < customs_signal(GUIDE, "eng") < 1
    )
    assert customs_signal("", "eng") == 0
    assert customs_signal(GUIDE, "und") is None


def test_candidates_are_bounded_and_repeats_count_once():
    assert len(find_norms("Guests should wait for the host. " * 50, "eng", NOBODY)) == 1
    rules = "\n".join(f"Guests should bring parcel number {number} along." for number in range(400))
    assert len(find_norms(rules, "eng", NOBODY)) == MAX_CANDIDATES


def test_offsets_are_exact_in_random_text():
    rng = random.Random(0)
    words = ["should", "taboo", "Japan", "İstanbul", "guests", ". ", "\n", "😀", "\ud800", '"', "禁忌。", "rude", "not"]
    for _ in range(100):
        text = " ".join(rng.choices(words, k=rng.randrange(60)))
        for norm in find_norms(text, "eng", NOBODY):
            assert norm.text not in text if norm.start is None else text[norm.start : norm.end] == norm.text


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("eng", "You must not tip."),
        ("zho", "不应该空手去。"),
        ("eng", "A guest should greet the eldest person first, and then the others in this order:"),
        ("eng", 'On meeting, both should ask "Have you eaten?"'),
        ("tgl", "Houag cang mauunang umupo, at iyan ay pangit na caasalan."),
    ],
)
def test_short_sentences_lead_ins_quoted_questions_and_old_spellings_are_candidates(language, sentence):
    assert only(sentence, language).text == sentence


@pytest.mark.parametrize(
    ("language", "on_customs", "ordinary"),
    [
        ("pol", "Według zwyczaju zostawia się wolne miejsce przy stole.", "Sterownik drukarki ma dwie części."),
        ("arz", "من العادات والتقاليد إن الضيف ياكل الأول.", "الطابعة فيها جزئين ومحتاجة حبر جديد."),
        ("pcm", "Na our etiquette and traditions say make pikin greet first.", "Dis printer get two part inside."),
    ],
)
def test_a_language_without_a_pack_gives_norms_from_pages_on_customs(language, on_customs, ordinary):
    norm = only(on_customs, language)
    assert norm.page_customs >= ABOUT_CUSTOMS and norm.cue is None and customs_signal(on_customs, language) is None
    assert find_norms(ordinary, language, NOBODY) == []


@pytest.mark.parametrize(
    ("language", "lines", "scrap", "kept"),
    [
        ("jav", "Laras: Inggih, Bu.\nLaras: Tamu dipunaturi lenggah.", "Inggih", "Tamu dipunaturi"),
        ("por", "— Quer ajuda? — perguntou Bento.\n— tire os sapatos à porta.", "perguntou", "tire os"),
        ("eng", "Margaret: Yes, Mum.\nMargaret: Never point.\nTipping: ten percent.", "Yes", "Never point"),
        ("eng", "Margaret: Yes, Mum.\nMargaret: Never point.\nTipping: ten percent.", "Yes", "ten percent"),
    ],
)
def test_scraps_of_conversation_are_no_candidates(language, lines, scrap, kept):
    subject = ", ".join(term.strip("*") for term in load_pack(language).customs[:8])
    found = " ".join(norm.text for norm in find_norms(f"{subject}.\n{lines}", language, NOBODY))
    assert kept in found and scrap not in found
