import numpy as np
import pytest

from folkways.conf.settings import GroupSettings
from folkways.udfs.dedupe.grouping import Leaders, nearest_elsewhere
from folkways.udfs.dedupe.sameness import statement_of
from folkways.udfs.mining.norms import find_norms
from folkways.udfs.mining.norms.stance import stance_of, without_denial
from folkways.udfs.signals.culture.subject import About


def at(*degrees):
    return np.array([[np.cos(angle), np.sin(angle)] for angle in np.radians(degrees)], np.float32)


def test_leaders_agree_with_an_exhaustive_search():
    rng = np.random.default_rng(0)
    vectors = (rng.normal(size=(40, 32))[rng.integers(0, 40, 600)] + rng.normal(size=(600, 32)) * 0.4).astype(
        np.float32
    )
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    leaders, plain = Leaders(32, GroupSettings(threshold=0.8)), []
    for number, vector in enumerate(vectors):
        nearest = max(plain, key=lambda leader: vectors[leader] @ vector, default=None)
        if nearest is None or vectors[nearest] @ vector < 0.8:
            plain.append(nearest := number)
        assert leaders.place(str(number), statement_of("Bow.", "eng", "for"), vector)[0] == str(nearest)
    assert 40 <= len(plain) < 200


def leaders_of(statements, **settings):
    leaders = Leaders(2, GroupSettings(threshold=0.9, translated_threshold=0.72, opposed_threshold=0.8, **settings))
    return "".join(leaders.place(name, statement_of(name, *rest), at(angle)[0])[0] for name, *rest, angle in statements)


def test_small_differences_do_not_chain():
    assert leaders_of([("a", "eng", "for", 0), ("b", "eng", "for", 20), ("c", "eng", "for", 40)]) == "aac"


def test_translations_and_opposites_have_settings_of_their_own():
    others = [("b", "ind", "for", 40), ("c", "eng", "against", 33), ("d", "ind", "against", -40)]
    assert leaders_of([("a", "eng", "for", 0), *others]) == "aaad"


def test_a_norm_passes_over_a_nearer_leader_that_says_something_else():
    leaders = Leaders(2, GroupSettings())
    texts = ["Guests bow twice.", "Guests bow once.", "Guests must bow twice!"]
    placed = [
        leaders.place(text, statement_of(text, "eng", "for"), vector)[0]
        for text, vector in zip(texts, at(0, 10, 9), strict=True)
    ]
    assert placed == [texts[0], texts[1], texts[0]]


def test_existing_leaders_still_take_members_after_max_groups():
    statements = [(name, "eng", "for", angle) for name, angle in zip("abcd", (0, 90, 90, 5), strict=True)]
    assert leaders_of(statements, max_groups=1) == "abca"


def test_a_negation_is_removed_from_the_behaviour():
    assert without_denial("Tamu tidak boleh memakai sepatu.", "ind") == "Tamu memakai sepatu."


def test_distinctiveness_ignores_a_cultures_own_country_and_provinces():
    found = nearest_elsewhere(at(0, 0), ["ID-SB", "ID"], at(0, 0, 60, 90), ["ID-SB", "ID", "ID-BA", "JP"])
    assert found == [("ID-BA", pytest.approx(0.5)), ("JP", pytest.approx(1))]
    assert nearest_elsewhere(at(0), ["JP"], at(0), ["JP"]) == [(None, None)]


@pytest.mark.parametrize(
    ("text", "language", "stance"),
    [
        ("Guests should take off their shoes at the door.", "eng", "for"),
        ("Guests should not take off their shoes at the door.", "eng", "against"),
        ("It is not considered rude to slurp your noodles here.", "eng", "for"),
        ("Tamu tidak boleh memakai sepatu di dalam rumah.", "ind", "against"),
    ],
)
def test_stance(text, language, stance):
    [norm] = find_norms(text, language, About(None, None, ()))
    assert stance_of(norm, language) == stance
