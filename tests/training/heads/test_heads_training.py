import random

import numpy as np
import pyarrow as pa
import pytest
import torch

from folkways.conf.pack import pack_languages
from folkways.conf.scoring import ScoreSettings
from folkways.udfs.scoring.encoder import Encoder
from folkways.udfs.scoring.heads import Card, Heads
from folkways.udfs.scoring.model_files import ModelFolders
from folkways.udfs.scoring.norms import layers_on, norm_features
from folkways.udfs.scoring.preparing import Preparer
from tests.udfs.scoring.conftest import TOPICS, write_encoder
from training.heads import pages, passages
from training.heads.passages import Label, Passage
from training.heads.texts import text_hash
from training.heads.tuning import NormModel, tune


def guides_and_tales(count):
    """A sentence is a norm if it says "should" and its heading is "guests"."""
    draw = random.Random(0)
    for number in range(count):
        heading = draw.choice(["guests", "printer"])
        texts = [f"the host {draw.choice(['should', 'is'])} {draw.choice(['bow', 'wait'])} ." for _ in range(5)]
        labels = [
            Label(1, False, "food", True) if "should" in text and heading == "guests" else Label(0) for text in texts
        ]
        yield Passage("written", str(number), "eng", 0.3, (heading,), tuple(texts), tuple(labels))


@pytest.mark.engine
def test_training_learns_from_context_and_the_scorer_reproduces_it(tmp_path):
    torch.manual_seed(0)
    folder, corpus = write_encoder(tmp_path / "encoder"), list(guides_and_tales(240))
    model = NormModel(folder, TOPICS, corpus)
    assert list(tune(model, corpus[20:], 4)) == [1, 2, 3, 4]
    logits = model.predict(corpus[:20])
    assert (logits["norm"][:, 0] > 0).tolist() == [label.norm == 1 for each in corpus[:20] for label in each.labels]

    heads = Heads(
        Card(encoder="", revision="", weights_digest="", topics=TOPICS), model.heads(), model.encoder.adapter()
    )
    assert all(np.abs(update.up).max() > 0 for update in heads.adapter.updates.values()) and heads.adapter.updates
    encoder = Encoder(folder, torch.device("cpu"), torch.float32, 512, heads.adapter)
    layers, prepare = layers_on(encoder.device, heads), Preparer(ScoreSettings(), ModelFolders(folder, {}), TOPICS)
    rows = [
        {"kind": "norm", "text": text, "language": "eng", "customs_signal": 0.3, "headings": each.headings}
        | {"before": each.sentences[at - 1] if at else None}
        | {"nearby": each.sentences[max(at - 3, 0) : at] + each.sentences[at + 1 : at + 4]}
        for each in corpus[:20]
        for at, text in enumerate(each.sentences)
    ]
    features = norm_features(prepare(pa.Table.from_pylist(rows)), encoder, layers)[:, :-2]
    above_gate = logits["gate"][:, 0] > -4
    assert above_gate.sum() > 20
    for name in ("norm", "alone", "topic", "stereotype"):
        torch.testing.assert_close(layers[name](features)[above_gate], logits[name][above_gate], atol=0.05, rtol=0)


@pytest.mark.parametrize(
    ("token", "label"),
    [
        ("-", Label(0)),
        ("-?", Label(0.25)),
        ("s", Label(0, True)),
        ("+.gifts", Label(1, False, "gifts")),
        ("i.food.n.KR?", Label(0.75, False, "food", False)),
    ],
)
def test_the_notation(token, label):
    assert passages.parse_label(token) == label


def test_every_pack_language_has_written_norms_stereotypes_and_pages():
    labelled = [(each.language, label) for each in passages.written() for label in each.labels]
    assert {language for language, label in labelled if label.stereotype} == set(pack_languages())
    assert {language for language, label in labelled if label.alone} == set(pack_languages())
    assert {page.language for page in pages.written_pages() if page.is_cultural} == set(pack_languages())


def test_the_label_files_hold_only_hashes_and_labels():
    assert text_hash("a b\nc") == text_hash("abc")
    readings = passages.readings()
    assert {len(bytes.fromhex(key)) for key in [*readings, *pages.page_labels()]} == {8}
    spans = [(each, len(passes)) for page in readings.values() for each, passes in page.items()]
    assert sum(len(each) for each, _ in spans) > 15_000 and sum(len(each) for each, count in spans if count > 1) > 1500
