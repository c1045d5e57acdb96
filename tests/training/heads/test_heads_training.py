import numpy as np
import pytest

from training.heads import fit
from training.heads.corpus import written_articles
from training.heads.examples import read_labels, text_hash


@pytest.mark.engine
@pytest.mark.parametrize("most", [30, 1000])
def test_a_kernel_head_learns_a_ring_from_held_out_folds(most, monkeypatch):
    monkeypatch.setattr(fit, "MAX_CENTRES", most)
    points = np.random.default_rng(0).normal(size=(400, 2)).astype(np.float32)
    inside = (np.linalg.norm(points, axis=1) < 1).astype(np.int64)
    sample = fit.Sample(points, inside, np.ones(400, np.float32), np.arange(400) % 3)
    heads = fit.without_each_fold(sample, lambda part: fit.kernel(part, np.ones(2, np.float32), 3))
    assert all(len(head.centres) <= most for head in heads.values())
    assert np.mean((fit.held_out(heads, points, sample.folds)[:, 0] > 0) == inside) > 0.95


def test_written_sentences_keep_their_neighbours():
    first, second, third = list(written_articles())[:3]
    assert (first.neighbours, second.neighbours) == ((second.text,), (first.text, third.text))
    assert (first.positive, third.positive) == (False, True)


def test_the_label_files_hold_only_hashes_and_labels():
    assert text_hash("a b\nc") == text_hash("abc")
    for name in ("pages.tsv", "sentences.tsv"):
        labels = read_labels(name)
        assert {len(bytes.fromhex(key)) for key in labels} == {8}
        assert all(topic is None or (positive and topic.isalpha()) for positive, topic in labels.values())
