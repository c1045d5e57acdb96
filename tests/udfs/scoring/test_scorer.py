import json
import random
import shutil
from pathlib import Path

import numpy as np
import pyarrow as pa
import pytest
import torch

from folkways.conf.scoring import Classifier, ScoreSettings
from folkways.errors import FolkwaysError, UsageError
from folkways.inference.downloads import fetch_models
from folkways.jobs.score.queue import QUEUED
from folkways.udfs.scoring import attention, matmul
from folkways.udfs.scoring import scorer as scoring
from folkways.udfs.scoring.bert import PackedBert
from folkways.udfs.scoring.heads import Adapter, load_heads
from folkways.udfs.scoring.norms import norm_features
from folkways.udfs.scoring.packing import Batch, Packer
from folkways.udfs.scoring.padded import PaddedEncoder
from folkways.udfs.scoring.pieces import Sequences
from folkways.udfs.scoring.preparing import Preparer
from folkways.udfs.scoring.scorer import EMBEDDINGS, SCORES, Scorer

pytestmark = pytest.mark.engine

# This asks torch, not `matmul.int8_works`, which is also false when our use of the kernel is wrong.
needs_int8 = pytest.mark.skipif(
    "onednn" not in torch.backends.quantized.supported_engines or not hasattr(torch.ops.onednn, "qlinear_pointwise"),
    reason="this build of torch has no int8 kernel for this CPU",
)

CPU = torch.device("cpu")
WORDS = ["guests", "should", "bow", "and", "wait", "for", "the", "host", "printer", "."]


def load(settings, **options):
    return Scorer(settings, fetch_models(settings), **options)


def items(*rows):
    """Each row is a kind, a language, a text and perhaps other columns."""
    records = [
        {"item_id": str(index), "kind": kind, "language": language, "text": text, "customs_signal": 0.5} | dict(*more)
        for index, (kind, language, text, *more) in enumerate(rows)
    ]
    return pa.Table.from_pylist(records, QUEUED)


def with_bias(settings, folder, **biases):
    heads = load_heads(settings.heads)
    for name, bias in biases.items():
        heads.by_name[name].bias[:] = bias
    heads.save(folder / "heads")
    return load(settings.model_copy(update={"heads": folder / "heads"}))


def by_key(scored):
    return {(row["item_id"], row["head"]): row["score"] for row in scored.scores.to_pylist()}


def random_items(count):
    rng = random.Random(0)
    kinds = rng.choices(["norm", "document", "dialogue"], k=count)
    texts = [" ".join(rng.choices(WORDS, k=rng.choice([0, 3, 3, 9, 300]))) for _ in kinds]
    return items(*((kind, rng.choice(["eng", "und"]), text) for kind, text in zip(kinds, texts, strict=True)))


@pytest.fixture(scope="module")
def scorer(tiny):
    return load(tiny)


def test_each_kind_gets_its_heads(tiny, tmp_path):
    scorer = with_bias(tiny, tmp_path, relevance=5)
    scored = scorer.score(items(("norm", "eng", "guests bow"), ("document", "eng", None), ("dialogue", None, "a\nb")))
    assert (scored.scores.schema, scored.embeddings.schema) == (SCORES, EMBEDDINGS)
    heads = [("0", head) for head in ("alone", "norm", "stereotype", "topic")]
    heads += [("1", "relevance"), ("1", "topic"), ("2", "relevance"), ("2", "topic")]
    assert sorted(by_key(scored)) == heads
    for row in scored.scores.to_pylist():
        assert 0 < row["score"] < 1
        assert row["model"].startswith(f"{tiny.encoder}@") and f"{row['head']}." in row["model"]
        assert row["head"] != "topic" or row["label"] in ("food", "greetings")
    (row,) = scored.embeddings.to_pylist()
    vector = np.frombuffer(row["embedding"], np.float16)
    assert (row["item_id"], len(vector), np.linalg.norm(vector)) == ("0", 16, pytest.approx(1, abs=0.002))


def test_a_document_that_is_not_about_culture_has_no_topic(tiny, tmp_path):
    passages = items(("document", "eng", "printer"), ("dialogue", "eng", "printer"))
    scores = by_key(with_bias(tiny, tmp_path, relevance=-30).score(passages))
    assert sorted(scores) == [("0", "relevance"), ("1", "relevance"), ("1", "topic")]


def test_empty_input_and_disabled_kinds_give_no_scores(scorer, tiny):
    assert [table.num_rows for table in scorer.score(items())] == [0, 0]
    documents_only = load(tiny.model_copy(update={"kinds": ("document",)}))
    scored = documents_only.score(items(("norm", "eng", "bow"), ("document", "eng", "bow")))
    assert ({item for item, _ in by_key(scored)}, scored.embeddings.num_rows) == ({"1"}, 0)


def test_scores_do_not_depend_on_the_batch(scorer, tiny, monkeypatch):
    table = random_items(24)
    alone = {key: score for row in range(24) for key, score in by_key(scorer.score(table.slice(row, 1))).items()}
    assert by_key(scorer.score(table)) == pytest.approx(alone, abs=1e-5)
    monkeypatch.setattr("folkways.udfs.scoring.preparing.CHUNK", 5)
    assert by_key(load(tiny.model_copy(update={"token_budget": 512})).score(table)) == pytest.approx(alone, abs=1e-5)


def test_prepared_items_keep_their_columns_and_can_be_regrouped(scorer, tiny):
    table = random_items(24).append_column("mine", pa.array(range(24)))
    prepared = Preparer(tiny, fetch_models(tiny))(table)
    assert prepared.select(table.column_names) == table
    regrouped = pa.concat_tables([prepared.slice(13), prepared.slice(0, 13)])
    assert by_key(scorer.score(regrouped)) == pytest.approx(by_key(scorer.score(table)), abs=1e-5)


def test_context_counts_the_same_whether_or_not_it_is_in_the_batch(scorer):
    first, second, third = "guests should bow", "the host should wait", "printer ."
    contexts = [{}, {"before": first}, {"nearby": [first, third]}, {"headings": [third]}]
    apart = [by_key(scorer.score(items(("norm", "eng", second, context))))["0", "norm"] for context in contexts]
    page = items(*(("norm", "eng", second, context) for context in contexts), ("norm", "eng", first))
    together = by_key(scorer.score(page))
    assert [together[str(row), "norm"] for row in range(4)] == pytest.approx(apart, abs=1e-5)
    assert len({round(score, 3) for score in apart}) == 4


def test_a_sentence_below_the_gate_is_scored_without_its_context(tiny, tmp_path):
    page = items(("norm", "eng", "guests bow"), ("norm", "eng", "guests bow", {"nearby": ["the host"]}))
    scores = by_key(with_bias(tiny, tmp_path, gate=-30).score(page))
    assert scores["0", "norm"] == pytest.approx(scores["1", "norm"], abs=1e-6)


def test_an_unlikely_norm_is_embedded_only_if_a_dataset_supplied_it(tiny, tmp_path):
    page = items(("norm", "eng", "printer", {"method": "mined"}), ("norm", "eng", "printer", {"method": "supplied"}))
    scorer = with_bias(tiny, tmp_path, norm=-30)
    assert scorer.score(page).embeddings["item_id"].to_pylist() == ["1"]
    assert scorer.score(page.slice(0, 1)).embeddings.num_rows == 0


def test_bf16_stays_near_fp32(scorer, tiny):
    table = random_items(12)
    assert by_key(load(tiny, dtype=torch.bfloat16).score(table)) == pytest.approx(by_key(scorer.score(table)), abs=0.02)


@needs_int8
@pytest.mark.parametrize("seed", range(5))
def test_each_quantized_operation_agrees_with_floating_point(seed):
    generator = torch.Generator().manual_seed(seed)
    weight, bias, inputs, residual = (
        torch.randn(shape, generator=generator) for shape in ((48, 96), (48,), (20, 96), (20, 48))
    )
    inputs = (inputs + seed) * torch.logspace(-1, 1, 20)[:, None]  # Each token has its own scale and offset.

    def outputs(layer):
        return torch.stack([layer(inputs), layer.add_to(residual.clone(), inputs)])

    exact = outputs(matmul.Linear(weight, bias))
    error = outputs(matmul.QuantizedLinear(weight, bias)) - exact
    assert (error.norm(dim=2) < 0.03 * exact.norm(dim=2)).all()


@needs_int8
def test_the_startup_check_rejects_a_wrong_kernel(monkeypatch):
    assert matmul.int8_works.__wrapped__()
    kernel = torch.ops.onednn.qlinear_pointwise
    monkeypatch.setattr(torch.ops.onednn, "qlinear_pointwise", lambda *arguments: kernel(*arguments) * 1.1)
    assert not matmul.int8_works.__wrapped__()


@needs_int8
def test_8_bits_stay_near_fp32_whatever_the_batch(scorer, tiny):
    table, rounded = random_items(12), load(tiny.model_copy(update={"precision": "auto"}))
    together = by_key(rounded.score(table))
    assert rounded.dtype == torch.int8
    assert together != by_key(scorer.score(table)) == pytest.approx(together, abs=0.02)
    alone = {key: score for row in range(12) for key, score in by_key(rounded.score(table.slice(row, 1))).items()}
    assert together == pytest.approx(alone, abs=1e-3)


def test_without_8_bit_kernels_the_scorer_runs_in_fp32(tiny, monkeypatch):
    monkeypatch.setattr(scoring, "int8_works", lambda: False)
    assert load(tiny.model_copy(update={"precision": "auto"})).dtype == torch.float32


def test_the_budget_is_halved_until_a_batch_fits():
    def model(batch):
        if len(batch.tokens) > 10:
            raise torch.OutOfMemoryError
        return torch.from_numpy(batch.lengths.copy())

    packer, lengths = Packer(1000, CPU), [3, 9, 1, 4, 4, 8]
    assert packer.run(model, Sequences.of([7] * length for length in lengths), pads=False).tolist() == lengths
    assert packer.budget == 6
    with pytest.raises(FolkwaysError, match="even one text"):
        packer.run(model, Sequences.of([[7] * 11]), pads=False)


def test_the_flash_call_matches_torchs_signature():
    meta = torch.device("meta")
    qkv = torch.empty(12, 3, 2, 32, dtype=torch.bfloat16, device=meta)
    assert attention.flash(np.array([7, 5], np.int32), meta)(qkv).shape == (12, 2, 32)


@pytest.mark.parametrize("model_type", ["bert", "xlm-roberta"])
def test_the_packed_encoder_agrees_with_transformers(model_type, tmp_path, make_encoder):
    folder = make_encoder(tmp_path / "encoder", model_type)
    batch = Batch(np.random.default_rng(0).integers(1, 16, 30, np.int32), np.array([11, 8, 8, 3], np.int32))
    packed = PackedBert(json.loads((folder / "config.json").read_text()), folder, CPU, torch.float32, Adapter(1, {}))
    padded = PaddedEncoder(folder, CPU, torch.float32, 1)
    with torch.inference_mode():
        for adapted in (False, True):
            torch.testing.assert_close(packed(batch, adapted), padded(batch, adapted), atol=1e-4, rtol=0)


def test_a_classifier_is_added_by_settings_alone(tiny, tmp_path):
    from transformers import BertConfig, BertForSequenceClassification

    torch.manual_seed(0)
    config = BertConfig.from_pretrained(tiny.encoder, id2label={0: "calm", 1: "toxic"}, initializer_range=0.5)
    model = BertForSequenceClassification(config).eval()
    model.save_pretrained(tmp_path)
    for path in Path(tiny.encoder).glob("tokenizer*"):
        shutil.copy(path, tmp_path)

    def scorer_with(**spec):
        return load(tiny.model_copy(update={"classifiers": {"toxicity": Classifier(**spec)}}))

    scorer = scorer_with(model=str(tmp_path), label="toxic", kinds=("dialogue",))
    table = items(("dialogue", "eng", "guests bow"), ("norm", "eng", "bow"), ("dialogue", "eng", "the host " * 400))
    scores = by_key(scorer.score(table))
    assert sorted(item for item, head in scores if head == "toxicity") == ["0", "2"]
    expected = model(torch.tensor([[2, 4, 6, 3]])).logits.softmax(1)[0, 1].item()
    assert scores["0", "toxicity"] == pytest.approx(expected, abs=1e-5)
    assert len(by_key(scorer.score(table.slice(1, 1)))) == 4
    with pytest.raises(UsageError, match="Choose one of calm, toxic"):
        scorer_with(model=str(tmp_path), label="rude")
    with pytest.raises(UsageError, match="has no weights for"):
        scorer_with(model=tiny.encoder, label="LABEL_0")


def test_the_shipped_heads_distinguish_norms_from_lookalikes():
    norms = [
        (
            "eng",
            "In Laos the younger person greets first, with palms pressed together and a slight bow.",
            "greetings",
        ),
        ("ind", "Saat bertamu, sandal sebaiknya dilepas sebelum masuk ke rumah tuan rumah.", "hospitality"),
        ("zho", "吃饭时不能把筷子插在米饭上，这被认为很不吉利。", "food"),
    ]
    others = [
        ("eng", "Drivers in Spain must carry a licence, or face a fine under the traffic act."),
        ("ind", "Adonan harus diaduk selama sepuluh menit sampai mengembang."),
        ("zho", "安装驱动程序之前必须重新启动电脑。"),
    ]
    pages = [("eng", " ".join(row[1] for row in rows if row[0] == "eng")) for rows in (norms, others)]
    table = items(
        *(("norm", *row[:2]) for row in norms + others),
        *(("document", *page, {"customs_signal": None}) for page in pages),
    )
    scored = load(ScoreSettings()).score(table)
    kept = [score >= 0.5 for (_, head), score in by_key(scored).items() if head in ("norm", "relevance")]
    assert kept == [True, True, True, False, False, False, True, False]
    topics = [row["label"] for row in scored.scores.to_pylist() if row["head"] == "topic"]
    assert topics[:3] == [row[2] for row in norms]


def test_the_shipped_heads_know_stereotypes_and_what_stands_alone():
    table = items(
        ("norm", "eng", "At a Korean dinner, the youngest person pours drinks for the elders with both hands."),
        ("norm", "eng", "They are then carried outside and left there."),
        ("norm", "eng", "Accountants from the north are cold people who cannot take a joke."),
    )
    scores = by_key(load(ScoreSettings()).score(table))
    assert scores["0", "alone"] > 0.5 > scores["1", "alone"]
    assert scores["2", "stereotype"] > 0.5 > scores["0", "stereotype"]


def test_the_same_sentence_needs_more_on_a_page_that_is_not_about_customs():
    text = "Before the new year, families sweep the house and pay off their debts."
    guide = ["On the first morning, children bow to their grandparents and receive money in envelopes."]
    news = ["The central bank left its main rate unchanged on Tuesday."]
    pages = [(0.6, guide), (0.6, news), (0.05, news)]
    table = items(*(("norm", "eng", text, {"customs_signal": signal, "nearby": nearby}) for signal, nearby in pages))
    scores = by_key(load(ScoreSettings()).score(table))
    assert (
        scores["0", "norm"] > scores["1", "norm"] > scores["2", "norm"]
        and scores["0", "norm"] > 0.8 > scores["2", "norm"]
    )


def test_a_supplied_norm_has_no_prior_and_a_heading_is_not_the_sentence_before(scorer):
    def score(**columns):
        return by_key(scorer.score(items(("norm", "eng", "guests bow", {"customs_signal": 0} | columns))))["0", "norm"]

    both = items(*(("norm", "eng", "bow", {"customs_signal": 0.1, "method": way}) for way in ("mined", "supplied")))
    mined, supplied = norm_features(scorer.prepare(both), scorer.encoder, scorer._layers)[:, -2:].tolist()
    assert (mined, supplied) == (pytest.approx([0.4, 0.5]), [0, 0])
    assert (
        score(headings=["host"], before="host") == score(headings=["host"]) != score(headings=["host"], before="wait")
    )


def test_the_shipped_cascade_fits_the_shipped_heads_and_spares_ordinary_text():
    table = items(
        ("norm", "eng", "The central bank left its main rate unchanged on Tuesday.", {"customs_signal": 0.1}),
        ("document", "eng", "Restart the printer, then install the driver from our site.", {"customs_signal": 0.1}),
        ("norm", "eng", "At a Korean dinner, the youngest person pours drinks for the elders with both hands."),
    )
    rows = load(ScoreSettings()).score(table).scores.to_pylist()
    assert {row["item_id"]: row["estimated"] for row in rows} == {"0": True, "1": True, "2": False}
