import pycountry
import pytest

from folkways.conf.places import load_hallmarks, load_peoples
from folkways.lake.conditions import in_cultures
from folkways.lake.tables import DECISIONS
from folkways.udfs.annotation.retrieval import NormIndex
from folkways.udfs.mining.norms import find_norms
from folkways.udfs.mining.norms.peoples import provinces_of
from folkways.udfs.signals.culture.subject import About, about
from folkways.udfs.text.lexicon import Lexicon

JAVA = ("ID-JT", "ID-YO", "ID-JI")
RULE = "Guests should wait for the host."


def last(text, language, region=None):
    return find_norms(text, language, about(text, language), region=region)[-1]


@pytest.mark.parametrize(
    ("text", "language", "whose"),
    [
        ("Dalam adat Jawa, tamu tidak boleh duduk di pintu.", "ind", ("ID", "Javanese", JAVA)),
        ("Miturut tradisi, bocah kudu salim marang wong tuwa.", "jav", ("ID", "Javanese", JAVA)),
        ("Numutkeun tradisi, budak kudu sasalaman ka kolot.", "sun", ("ID-JB", "Sundanese", ("ID-JB", "ID-BT"))),
        ("Orang Minang tidak boleh menikah sesuku.", "ind", ("ID-SB", "Minangkabau", ("ID-SB",))),
        ("Miturut tradisi, wong Batak kudu nggawa ulos.", "jav", ("ID-SU", "Batak", ("ID-SU",))),
        ("Ing Indonesia, tamu kudu nyopot sepatu miturut tradisi.", "jav", ("ID", None, None)),
        ("Ing Jepang, tamu kudu nyopot sepatu miturut tradisi.", "jav", ("JP", None, None)),
        ("Tamu tidak boleh duduk di pintu.", "ind", ("ID", None, None)),
    ],
)
def test_a_people_is_not_its_country(text, language, whose):
    norm = last(text, language)
    assert (norm.culture, norm.community, norm.provinces) == whose


@pytest.mark.parametrize(
    ("text", "language", "culture"),
    [
        ("Luego Virginia dijo que los invitados deben esperar, según la tradición.", "spa", None),
        ("Pamali diuk dina coét anu dijieun ti Batu mah.", "sun", "ID-JB"),
        ("Sejak zaman Belanda warga berkumpul di sini. Tamu tidak boleh duduk di pintu.", "ind", "ID"),
        ("Kakek saya dulu pernah lama bekerja untuk orang Belanda. Tamu tidak boleh duduk di pintu.", "ind", "ID"),
        ("Es tradición saltar la hoguera en San Juan Bautista.", "spa", None),
        (f"Unlike France, we eat early. {RULE}", "eng", None),
    ],
)
def test_names_words_and_passing_mentions_give_no_culture(text, language, culture):
    assert last(text, language).culture == culture


def test_weak_evidence_is_named_and_yields_to_any_doubt():
    assert last("お葬式では派手な服を着てはいけません。", "jpn").culture_evidence == ("language:jpn",)
    assert last("韓国では目上の人より先に食べてはいけません。", "jpn").culture == "KR"
    assert last(RULE, "eng", "AU").culture_evidence == ("region:AU",)
    assert last(f"Hanukkah is a Jewish feast. {RULE}", "eng", "AU").culture is None
    assert last("Guests should not step on the edge of the tatami.", "eng").culture == "JP"


def test_the_codes_of_peoples_and_hallmarks_exist():
    for people in load_peoples().values():
        assert all(pycountry.subdivisions.get(code=code) for code in people.provinces), people
        assert people.culture in (None, *people.provinces)
    assert all(pycountry.countries.get(alpha_2=code) for code in load_hallmarks())


NORMS = [
    {"item_id": "javanese", "culture": "ID", "provinces": list(JAVA)},
    {"item_id": "national", "culture": "ID", "provinces": None},
    {"item_id": "sundanese", "culture": "ID-JB", "provinces": ["ID-JB", "ID-BT"]},
]


@pytest.mark.parametrize(
    ("culture", "own"), [("ID-YO", {"javanese"}), ("ID-BT", {"sundanese"}), ("ID-AC", set()), ("ID", None)]
)
def test_a_peoples_norm_is_found_and_offered_only_at_home(empty_lake, culture, own):
    everything = {norm["item_id"] for norm in NORMS}
    index = NormIndex([norm | {"text": "", "verified": False} for norm in NORMS], 5)
    assert {norm["item_id"] for norm in index.nearest(culture)} == (everything if own is None else own | {"national"})
    empty_lake.write(DECISIONS, [norm | {"kind": "norm"} for norm in NORMS])
    found = empty_lake.rows(DECISIONS, in_cultures("culture", [culture]))
    assert {row["item_id"] for row in found} == (everything if own is None else own)


def test_a_people_at_home_in_all_of_a_country_has_no_provinces_there():
    assert provinces_of("Bengali", "BD") is None
    assert provinces_of("Bengali", "IN") == ("IN-WB", "IN-TR")


@pytest.mark.parametrize(
    "text",
    [
        "Miturut tradisi, wong tuwa kudu milih jodo lan nggawa kanji.",
        "Mengikut adat, tetamu mesti memakai batik, membawa keris dan makan ketupat pada hari Deepavali.",
        "Según la tradición, los novios deben perdonarse sus fallas y regalar lana merina.",
    ],
)
def test_ordinary_words_and_shared_things_are_no_hallmarks(text):
    assert not Lexicon(load_hallmarks()).find(text)


RULES = [f"By custom, guests should never refuse the {dish} that a host offers." for dish in ("tea", "rice", "soup")]


def test_a_province_named_in_passing_keeps_to_its_paragraph():
    text = "\n".join(["In Indonesia, guests should wait to be seated.", *RULES, "In Bali, guests should wear a sash."])
    cultures = [norm.culture for norm in find_norms(text, "eng", About("ID-BA", None, ("division:Bali",)))]
    assert cultures == ["ID"] * 4 + ["ID-BA"]


def test_a_people_named_in_passing_keeps_to_its_paragraph_and_does_not_take_the_writers_region():
    text = "\n".join([*RULES, "Among the Hausa, guests should not eat while standing."])
    *earlier, aside = find_norms(text, "eng", About(None, "Hausa", ("people:Hausa",)), region="US")
    assert [norm.community for norm in earlier] == [None] * 3 and aside.community == "Hausa" and aside.culture != "US"
