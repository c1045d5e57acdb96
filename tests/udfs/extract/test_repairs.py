"""A repaired record is flagged, keeps its id, and stays forgotten."""

import pyarrow as pa
import pytest

from folkways.lake.tables import DOCUMENTS, NORMS
from folkways.report.audit import audit
from folkways.report.page import render
from folkways.udfs.batches import assemble
from folkways.udfs.dedupe.minhash import exact_key, signatures
from folkways.udfs.extract.page import Label, Post, Supplied
from folkways.udfs.identity import content_id
from folkways.udfs.mining.candidates import mine_norms
from folkways.udfs.selection.forgotten_texts import ForgottenTexts, TextHashes
from folkways.udfs.selection.takedowns import Takedowns
from tests.driving import document
from tests.report.lakes import write
from tests.udfs.text.test_repair import BURMESE, ZAWGYI, misread

VIETNAMESE = "Ngày giỗ, cả nhà cùng làm cơm và mời bà con hàng xóm đến dùng bữa."
RULE = "Guests must never open a host’s fridge without asking, because it’s rude."


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_a_page_is_repaired_before_its_spaces_are_collapsed(encoding):
    html = misread(f"<html><title>Ngày giỗ</title><body><article><p>{VIETNAMESE}</p></article></body></html>")
    html = html.encode(encoding, "xmlcharrefreplace").decode()
    row = document(html, media="html")
    assert (row["title"], row["text"], row["repairs"]) == ("Ngày giỗ", VIETNAMESE, ["mojibake"])
    assert row["doc_id"] == content_id(None, None, html)


def test_posts_are_converted():
    post = '<div class="comment"><span class="author">user{0}</span><time>2020-01-0{0}</time><p>{1} {0}</p></div>'
    posts = "".join(post.format(number, ZAWGYI) for number in (1, 2, 3))
    row = document(f'<article><p>{ZAWGYI}</p></article><div id="comments">{posts}</div>', media="html")
    assert [post["text"] for post in row["thread"]] == [f"{BURMESE} {number}" for number in (1, 2, 3)]
    assert (row["language"], row["repairs"]) == ("mya", ["zawgyi"])


def test_a_datasets_turns_labels_and_names_are_repaired_together():
    turns = (Post(misread("Inés"), misread("¿Qué tal?\nPasa.")), Post("Pablo", misread("Bien, Inés.")))
    supplied = Supplied(turns, (Label(None, "topic", misread("cortesía")),))
    row = document("\n".join(turn.text for turn in turns), media="dialogue", supplied=supplied)
    assert [turn["text"] for turn in row["thread"]] == ["¿Qué tal?\nPasa.", "Bien, speaker_1."]
    assert (row["labels"][0]["value"], row["repairs"]) == ("cortesía", ["mojibake"])


def test_candidates_inherit_the_flag_and_the_audit_counts_it(empty_lake):
    pages = [document(misread(RULE)), document(RULE), document(ZAWGYI)]
    norms = mine_norms(assemble(DOCUMENTS.schema, pages), NORMS.schema).to_pylist()
    assert [(row["text"], row["repairs"]) for row in norms] == [(RULE, ["mojibake"]), (RULE, None)]
    write(empty_lake, "documents", pages, batch=1)
    found = audit(empty_lake, None)
    assert found.funnel.repairs == {"mojibake": 1, "zawgyi": 1}
    assert "<code>zawgyi</code>, 1 page" in render(found)


@pytest.mark.parametrize("text", [misread(VIETNAMESE), ZAWGYI, "میزبان یک سینی کوچک شیرینی برای همسایه‌ها می‌برد"])
def test_a_text_that_was_forgotten_as_written_stays_gone_with_its_near_copies(text):
    hashes = TextHashes(None, exact_key(text), signatures(pa.array([text]))[0].as_py())
    takedowns = Takedowns(texts=ForgottenTexts(frozenset({hashes})))
    rows = [document(copy, takedowns=takedowns) for copy in (text, f"{text} 1", RULE)]
    assert [row["withheld"] for row in rows] == ["takedown", "takedown", None]
