"""From a record to its verdict, without an engine."""

import math
import unicodedata

import pyarrow as pa
import pytest

from folkways.conf.loading import build_settings, read_layer
from folkways.lake.tables import ITEMS
from folkways.udfs.batches import assemble
from folkways.udfs.selection.forgotten_texts import ForgottenTexts, hashes_of
from folkways.udfs.selection.policy import Judge, main_scores
from folkways.udfs.selection.takedowns import Takedowns, clean_url
from tests import driving
from tests.driving import prose

URL = "https://news.site.example/a"
SCORES = pa.list_(pa.struct({"head": pa.string(), "score": pa.float32()}))
NOTHING = Takedowns()


def document(text, url=URL, **options):
    return driving.document(text, url, **options)


def reason(row, *assignments, kind="document", robots=None, takedowns=NOTHING, **scores):
    heads = [{"head": head, "score": score} for head, score in ({"relevance": 0.1} | scores).items()]
    batch = assemble(ITEMS[kind].schema, [row]).append_column("scores", pa.array([heads], SCORES))
    judge = Judge(build_settings(read_layer((), assignments)), takedowns)
    return judge.reasons(kind, batch.append_column("robots", pa.array([robots], pa.string())))[0].as_py()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (prose(1), None),
        (" \n", "empty"),
        ("12345 67890 " * 40, "quality_letter_share"),
        (prose(1, sentences=2), "too_short"),
        ((prose(1, sentences=2) + "\n") * 6, "quality_repeated_line_share"),
        (prose(1, sentences=2) * 6, "quality_repeated_phrase_share"),
        (prose(1).replace(" ", "\n").replace(".", ""), "quality_stop_words quality_repeated_line_share"),
        (prose(1) + "\ufffd" * 40, "quality_garbled_share"),
    ],
)
def test_a_documents_reason(text, expected):
    assert reason(document(text)) in (expected.split() if expected else [None])


def test_ids_come_from_content_in_any_unicode_form():
    text = prose(1, "por")
    assert document(text)["doc_id"] == document(unicodedata.normalize("NFD", text))["doc_id"]
    assert document(text)["doc_id"] != document(text, url=URL + "b")["doc_id"]


def test_text_is_withheld_outside_the_languages_and_under_a_takedown():
    other = document(prose(1), languages=frozenset(["ind"]))
    assert (other["language"], other["text"], other["signature"], reason(other)) == ("eng", None, None, "language")
    takedowns = Takedowns.of([("host", "site.example")])
    gone = document(prose(1), takedowns=takedowns)
    assert (gone["text"], reason(gone, takedowns=takedowns)) == (None, "takedown")


@pytest.mark.parametrize(
    ("host", "url", "near", "gone"),
    [
        ("example.org", "https://print.example.org/1", True, [True, True, False]),
        ("a.example", "https://a.example/1", False, [True, False, False]),
        ("a.example", "https://b.example/1", True, [False, False, False]),
        ("a.example", None, True, [False, False, False]),
        (None, None, True, [True, True, False]),
        (None, "https://a.example/1", True, [False, False, False]),
    ],
)
def test_a_forgotten_text_is_kept_out_of_its_own_site(host, url, near, gone):
    takedowns = Takedowns(texts=ForgottenTexts(frozenset([hashes_of(host, prose(1), near)])))
    rows = [document(text, url, takedowns=takedowns) for text in (prose(1).upper(), f"{prose(1)} Print.", prose(2))]
    assert [row["text"] is None for row in rows] == [reason(row) == "takedown" for row in rows] == gone


def test_takedowns_match_subdomains_and_spellings_but_not_lookalikes():
    takedowns = Takedowns.of([("host", "site.example"), ("url", clean_url("HTTP://WWW.Other.example/Page/#top"))])
    assert takedowns.covers("", None, "a.b.site.example") and not takedowns.covers("", None, "mysite.example")
    assert takedowns.covers("", "https://other.example/Page", None)
    assert not takedowns.covers("", "https://other.example/Page/2", None)


def test_a_locale_is_selected_by_region():
    row = document(prose(1, "por"), region="BR")
    assert [reason(row, f"languages={tag}") for tag in ("pt-BR", "pt", "pt-PT", "id")] == [
        None,
        None,
        "locale",
        "language",
    ]


def test_opt_outs_are_honoured_unless_switched_off():
    row = document(f'<meta name="robots" content="noai"><p>{prose(1)}</p>', media="html")
    assert (reason(row), reason(row, "policy.honour_opt_outs=false")) == ("opt_out", None)
    rules = ["User-agent: GPTBot\nDisallow: /", "User-agent: *\nDisallow: /private"]
    assert [reason(document(prose(1)), robots=text) for text in rules] == ["opt_out", None]


def test_a_blocklist_may_be_a_hosts_file(tmp_path):
    (tmp_path / "hosts").write_text("# ours\r\n0.0.0.0 SITE.example\r\n", "utf-16")
    assert reason(document(prose(1)), f"policy.blocklist={tmp_path / 'hosts'}") == "blocked_host"


def test_origin_is_never_native_from_silence():
    assert document(prose(1))["origin"] == "unknown"
    assert document(prose(1), origin="native")["origin_evidence"] == ["declared:native"]
    row = document("As an AI language model, I cannot say. " + prose(1), origin="native")
    assert (row["origin"], reason(row, "policy.drop_origins=[synthetic]")) == ("synthetic", "origin")


def test_a_candidate_is_not_judged_by_its_pages_length():
    short = document(prose(1, sentences=1))
    assert reason(short | {"marks": [{"kind": "dish", "term": "rendang"}]}, kind="dialogue") is None
    unusable = short | {"marks": [{"kind": "dish", "term": "rendang"}], "usable": 0.2}
    assert reason(unusable, kind="dialogue") == "unusable"
    assert reason(unusable | {"method": "supplied"}, kind="dialogue") is None
    assert reason(short, kind="dialogue") == "not_cultural"
    assert reason(short, kind="dialogue", relevance=0.9) is None
    assert reason(short | {"opt_outs": ["noai"]}, kind="norm", norm=0.9) == "opt_out"


def test_a_norm_needs_its_score_or_with_scoring_off_a_cue():
    row = document(prose(1))
    assert [reason(row, kind="norm", norm=score) for score in (0.5, 0.49)] == [None, "not_a_norm"]
    assert reason(row | {"stereotype": True}, kind="norm", norm=0.9) == "stereotype"
    assert reason(row, kind="norm") == "unscored"
    assert [reason(row | {"cue": cue}, "score.kinds=[]", kind="norm") for cue in ("must", None)] == [None, "not_a_norm"]


def test_a_classifier_can_be_filtered_on():
    toxicity = ("score.classifiers.toxicity={model: any, label: toxic}", "policy.max_scores.toxicity=0.5")
    row = document(prose(1))
    assert [reason(row, *toxicity, toxicity=score) for score in (0.2, 0.8)] == [None, "score_toxicity"]
    assert reason(row, *toxicity) == "unscored"


def test_a_document_that_the_encoder_did_not_read_has_an_estimate_and_not_a_zero():
    rows = [document(prose(1)) | {"customs_signal": signal} for signal in (0, 0.09, 0.09, None)]
    scores = pa.array([[], None, [{"head": "relevance", "score": 0.75}], []], SCORES)
    batch = assemble(ITEMS["document"].schema, rows).append_column("scores", scores)
    (lowest, low, scored, unknown), estimated = main_scores("document", batch)
    assert 0 < lowest < low < 0.1 and scored == 0.75 and math.isnan(unknown)
    assert list(estimated) == [True, True, False, False]
    judge = Judge(build_settings({"policy": {"min_document_relevance": 0.05}}), NOTHING)
    assert judge.reasons("document", batch).to_pylist() == ["not_cultural", None, None, "unscored"]


def test_a_score_is_an_estimate_if_the_cascade_gave_the_main_head():
    marks = [("norm", True), ("norm", False), ("norm", None), ("topic", True)]
    scores = pa.array([[{"head": head, "score": 0.25, "estimated": mark}] for head, mark in marks])
    assert list(main_scores("norm", pa.record_batch({"scores": scores}))[1]) == [True, False, False, False]


def test_only_what_can_admit_an_item_to_scoring_is_in_the_scoring_terms():
    def terms(*assignments, takedowns=NOTHING):
        return Judge(build_settings(read_layer((), assignments)), takedowns).scoring_terms()

    on_scores = ("min_norm_score", "min_dialogue_usable", "min_dialogue_relevance", "min_document_relevance")
    assert terms() == terms(*(f"policy.{name}=0.9" for name in on_scores), takedowns=Takedowns(ids=frozenset("a")))
    admitting = ["honour_opt_outs=false", "drop_stereotypes=false", "drop_origins=[synthetic]", "min_customs_signal=0"]
    admitting += ["blocked_hosts=[a.example]", "thresholds.min_words=3", "by_language.tha.min_words=3"]
    for assignment in ("languages=[ind]", "score.kinds=[norm]", *(f"policy.{one}" for one in admitting)):
        assert terms(assignment) != terms(), assignment
    toxicity = "score.classifiers.toxicity={model: any, label: toxic}"
    filtered = [terms(toxicity, f"policy.max_scores.toxicity={most}") for most in (0.2, 0.8)]
    assert filtered[0] == filtered[1] != terms(toxicity)
