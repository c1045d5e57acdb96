from itertools import permutations

import pytest

from folkways.conf.pack import load_pack, pack_languages
from folkways.conf.settings import GroupSettings
from folkways.udfs.dedupe.sameness import belong_together, measured_threshold, statement_of

SHOES = ("Guests must take off their shoes.", "eng", "for")
SEPATU = ("Tamu harus melepas sepatu.", "ind", "for")
REGALO = ("Un regalo se debe recibir con las dos manos.", "spa", "for")
KEMBANG = ("Wong nggawa kembang nalika layat.", "jav", "for")
FIETS = ("Gasten zetten hun fiets in de tuin.", "nld", "for")


def together(one, other, cosine=0.99, **settings):
    pair = statement_of(*one), statement_of(*other)
    [verdict] = {belong_together(*order, cosine, GroupSettings(**settings)) for order in permutations(pair)}
    return verdict


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (SHOES, ("guests should take off their shoes", "eng", "for")),
        (SHOES, ("Guests must not take off their shoes.", "eng", "against")),
        (KEMBANG, ("Wong ora kena nggawa kembang nalika layat!", "jav", "against")),
        (FIETS, ("GASTEN zetten hun fiets, in de tuin", "nld", "for")),
    ],
)
def test_the_same_wording_merges_in_any_language(one, other):
    assert together(one, other, 0.5)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (SHOES, SEPATU),
        (SHOES, ("Tamu tidak boleh melepas sepatu.", "ind", "against")),
        (REGALO, ("Los obsequios se aceptan usando ambas palmas.", "spa", "for")),
    ],
)
def test_measured_languages_merge_by_meaning(one, other):
    assert together(one, other, 0.91) and not together(one, other, 0.87)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (KEMBANG, ("Bayi dicukur ing dina kapitu.", "jav", "for")),
        (KEMBANG, ("Orok dibéré ngaran dina poé katujuh.", "sun", "for")),
        (KEMBANG, SEPATU),
        (FIETS, SHOES),
        (FIETS, ("Gasten zetten hun fiets niet in de tuin.", "nld", "for")),
        (REGALO, ("Un regalo se debe entregar con las dos manos.", "spa", "for")),
        (SHOES, ("Guests must take off their hats.", "eng", "for")),
        (SHOES, ("Guests must take off none of their shoes.", "eng", "for")),
        (("Guests must come.", "eng", "for"), ("Guests must never come.", "eng", "for")),
        (("Ein Gast sollte keine Schuhe ausziehen.", "deu", "for"), SHOES),
        (("Mourners bow 2 times.", "eng", "for"), ("Pelayat membungkuk 3 kali.", "ind", "for")),
        (("Give 1.5 cups.", "eng", "for"), ("Give 15 cups.", "eng", "for")),
    ],
)
def test_nearness_alone_merges_nothing(one, other):
    assert not together(one, other)


@pytest.mark.parametrize(
    ("setting", "other"),
    [
        ("threshold", ("Bayi dicukur.", "jav", "for")),
        ("translated_threshold", FIETS),
        ("opposed_threshold", ("Aja mangan.", "jav", "against")),
    ],
)
def test_a_threshold_that_is_set_decides_alone(setting, other):
    assert together(KEMBANG, other, 0.7, **{setting: 0.6})
    assert not together(KEMBANG, other, 0.5, **{setting: 0.6})


def test_packs_list_each_other():
    for language in pack_languages():
        assert all(measured_threshold(language, other) for other in load_pack(language).grouping.translations)
