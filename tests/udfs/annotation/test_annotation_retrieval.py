import numpy as np

from folkways.udfs.annotation.retrieval import NormIndex

AXES = np.eye(4, dtype=np.float16)


def norm(name, culture, axis=None, verified=False):
    embedding = None if axis is None else AXES[axis].tobytes()
    return {"item_id": name, "text": name, "culture": culture, "verified": verified, "embedding": embedding}


def found(index, culture, *axes):
    return [row["item_id"] for row in index.nearest(culture, AXES[list(axes)] if axes else None)]


def test_a_dialogue_is_shown_no_foreign_norm():
    index = NormIndex([norm(code, code) for code in ("ID", "ID-SB", "ID-BA", "JP")], 8)
    assert found(index, "ID-SB") == ["ID", "ID-SB"]
    assert found(index, "ID") == ["ID", "ID-BA", "ID-SB"]
    assert found(index, "TH") == found(index, None) == []
    assert not index.needs_vectors("ID")


def test_the_nearest_to_any_turn_are_chosen():
    index = NormIndex([norm("a", "ID", 0), norm("b", "ID", 1), norm("c", "ID"), norm("d", "ID", 3)], 2)
    assert index.needs_vectors("ID") and found(index, "ID", 3, 1) == ["b", "d"]


def test_verified_norms_fill_half_of_the_limit_however_distant():
    index = NormIndex([norm("a", "ID", 0), norm("b", "ID", 0), norm("v", "ID", 1, True), norm("w", "ID", 2, True)], 2)
    assert found(index, "ID", 0) == ["v", "a"]


def test_norms_with_no_embedding_are_still_offered():
    index = NormIndex([norm("a", "ID"), norm("b", "ID"), norm("v", "ID", verified=True)], 2)
    assert not index.needs_vectors("ID") and found(index, "ID") == ["v", "a"]
    assert found(NormIndex([norm("a", "ID", 0), norm("b", "ID", 1), norm("v", "ID", None, True)], 2), "ID", 1) == [
        "v",
        "b",
    ]
