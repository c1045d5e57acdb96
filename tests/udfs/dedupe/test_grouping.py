import numpy as np
import pytest

from folkways.conf.settings import GroupSettings
from folkways.udfs.dedupe import grouping, norm_index
from folkways.udfs.dedupe.distinctiveness import Reference
from folkways.udfs.dedupe.grouping import Leaders, Norm, Placement
from folkways.udfs.dedupe.norm_index import SCALE, rounded
from folkways.udfs.dedupe.sameness import Statement, belong_together, least_cosine, statement_of
from folkways.udfs.mining.norms import find_norms
from folkways.udfs.mining.norms.stance import stance_of, without_denial
from folkways.udfs.signals.culture.subject import About


def at(*degrees):
    return np.array([[np.cos(angle), np.sin(angle)] for angle in np.radians(degrees)], np.float32)


def scattered(rng, count):
    """Unit vectors around a few points, some of them equal."""
    vectors = rng.normal(size=(6, 8))[rng.integers(0, 6, count)] + rng.normal(size=(count, 8)) * 0.3
    vectors[::7] = vectors[rng.integers(0, count, len(vectors[::7]))]
    return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float32)


def made_up(rng, count):
    languages, stances = rng.choice(["eng", "ind", "spa", "jav"], count).tolist(), rng.choice(["for", "against"], count)
    wordings = [letter * 5 for letter in rng.choice(list("abcdefghijkl"), count)]
    statements = zip(languages, stances.tolist(), wordings, rng.integers(0, 2, count).tolist(), strict=True)
    return [Norm(str(number), Statement(*each, frozenset())) for number, each in enumerate(statements)]


def one_at_a_time(norms, vectors, settings):
    leaders, cosines = [], rounded(vectors).astype(float) @ rounded(vectors).T / SCALE**2
    for row, (item_id, own, *_) in enumerate(norms):
        nearest = [
            (norms[other], cosine)
            for other in sorted(leaders, key=lambda other: -cosines[row, other])
            for cosine, theirs in [(cosines[row, other], norms[other].statement)]
            if own.words == theirs.words or cosine >= least_cosine(own.language, theirs.language, settings)
        ]
        for leader, cosine in nearest[: grouping.NEIGHBOURS]:
            if belong_together(own, leader.statement, cosine, settings):
                yield Placement(leader.item_id, min(cosine, 1), own.stance == leader.statement.stance)
                break
        else:
            leaders += [row] * (len(leaders) < settings.max_groups)
            yield Placement(item_id)


@pytest.mark.parametrize("chosen", [{}, {"max_groups": 15}, {"threshold": 0.9, "opposed_threshold": 0.95}])
def test_blocks_and_increments_give_the_groups_of_a_plain_search(monkeypatch, chosen):
    monkeypatch.setattr(norm_index, "SHELF", 5)
    monkeypatch.setattr(grouping, "NEIGHBOURS", 3)
    settings, moved = GroupSettings(**chosen), 0
    for seed in range(8):
        monkeypatch.setattr(grouping, "BLOCK", (9, 100)[seed % 2])
        rng, earlier = np.random.default_rng(seed), {}
        norms, vectors, kept = made_up(rng, 80), scattered(rng, 80), rng.random(80) < 0.7
        for _ in range(4):
            kept ^= rng.random(80) < 0.05
            rows = [row for row in range(80) if kept[row] or row in earlier and earlier[row].group_id == str(row)]
            given = [norms[row]._replace(earlier=earlier.get(row), is_kept=kept[row]) for row in rows]
            placed = zip(rows, Leaders(settings).place(given, vectors[rows]), strict=True)
            now = {row: placement for row, placement in placed if kept[row]}
            assert list(now.values()) == list(one_at_a_time([norms[row] for row in now], vectors[kept], settings))
            moved += sum(earlier.get(row, placement) != placement for row, placement in now.items())
            earlier = now
    assert moved > 20


def placed(statements, vectors, **settings):
    norms = [Norm(text, statement_of(text, language, stance)) for text, language, stance in statements]
    return [placement.group_id for placement in Leaders(GroupSettings(**settings)).place(norms, vectors)]


def leaders_of(statements, **settings):
    settings |= {"threshold": 0.9, "translated_threshold": 0.72, "opposed_threshold": 0.8}
    return "".join(placed([each[:3] for each in statements], at(*(each[3] for each in statements)), **settings))


def test_small_differences_do_not_chain():
    assert leaders_of([("a", "eng", "for", 0), ("b", "eng", "for", 20), ("c", "eng", "for", 40)]) == "aac"


def test_translations_and_opposites_have_settings_of_their_own():
    others = [("b", "ind", "for", 40), ("c", "eng", "against", 33), ("d", "ind", "against", -40)]
    assert leaders_of([("a", "eng", "for", 0), *others]) == "aaad"


def test_a_norm_passes_over_a_nearer_leader_that_says_something_else():
    texts = ["Guests bow twice.", "Guests bow once.", "Guests must bow twice!"]
    assert placed([(text, "eng", "for") for text in texts], at(0, 10, 9)) == [texts[0], texts[1], texts[0]]


def test_existing_leaders_still_take_members_after_max_groups():
    statements = [(name, "eng", "for", angle) for name, angle in zip("abcd", (0, 90, 90, 5), strict=True)]
    assert leaders_of(statements, max_groups=1) == "abca"


def test_a_negation_is_removed_from_the_behaviour():
    assert without_denial("Tamu tidak boleh memakai sepatu.", "ind") == "Tamu memakai sepatu."


def test_distinctiveness_ignores_a_cultures_own_country_and_provinces():
    found = Reference(at(0, 0, 60, 90), ["ID-SB", "ID", "ID-BA", "JP"]).nearest_elsewhere(at(0, 0), ["ID-SB", "ID"])
    assert found == [("ID-BA", pytest.approx(0.5)), ("JP", pytest.approx(1))]
    assert Reference(at(0), ["JP"]).nearest_elsewhere(at(0), ["JP"]) == [(None, None)]


def test_updated_distinctiveness_is_that_of_a_new_search():
    rng = np.random.default_rng(0)
    vectors, cultures, chosen = scattered(rng, 60), rng.choice(["ID", "ID-SB", "JP", "TH"], 60), np.zeros(60, bool)
    found = [(None, None)] * 60
    for _ in range(40):
        chosen ^= (changed := rng.random(60) < 0.05)
        reference, changes = (Reference(vectors[rows], cultures[rows].tolist()) for rows in (chosen, changed))
        found = reference.updated(vectors, cultures.tolist(), found, changes)
        assert found == reference.nearest_elsewhere(vectors, cultures.tolist())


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
