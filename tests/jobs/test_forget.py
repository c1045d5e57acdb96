"""Which pages a takedown finds, and what `forget` and `explain` say about them."""

from datetime import UTC, datetime

import pytest

from folkways.jobs.forget import erasure
from folkways.jobs.forget.job import Forget
from folkways.jobs.pipeline import preview
from folkways.lake.ledger import Work
from folkways.lake.older_takedowns import reopen_takedowns
from folkways.lake.releases import read_takedowns
from folkways.lake.system_tables import EXPORTS, RELEASES, TAKEDOWNS
from folkways.lake.tables import CURATED, DOCUMENTS, DUPLICATES, PLACEMENTS, SCORES
from folkways.udfs.extract.sites import host_of
from folkways.udfs.identity import fingerprint
from tests.driving import document, everything_stored, prose

URLS = (
    "https://xn--lgenda-bva.example:443/caf%C3%A9",
    "https://a.example/",
    "https://www.b.example/",
    "http://c.example",
)
RELEASED_PAGE, RELEASED_NORM, PRUNED_PAGE = "d" * 32, "e" * 32, "f" * 32


def row(doc_id, url, **more):
    return {"doc_id": doc_id, "item_id": doc_id, "url": url, "host": host_of(url), "text": f"text of {doc_id}"} | more


@pytest.fixture
def lake(empty_lake):
    """Four pages; a page and a norm that only r0002 holds; and r0001, whose pruning was interrupted."""
    now, settings = datetime.now(UTC), '{"release": {"blind_test": false}}'
    empty_lake.write(DOCUMENTS, [row(str(number) * 32, url, batch=1) for number, url in enumerate(URLS)])
    live = {"release": "r0002", "split": "train"}
    pruned = row(PRUNED_PAGE, "https://pruned.example/", release="r0001", split="train")
    empty_lake.write(CURATED["document"], [row(RELEASED_PAGE, "https://gone.example/é", **live), pruned])
    empty_lake.write(CURATED["norm"], [row("9" * 32, "https://norm.example/", item_id=RELEASED_NORM, **live)])
    counts = {"documents": 1, "dialogues": 0, "norms": 1, "settings": settings}
    empty_lake.write(RELEASES, [counts | {"release": "r0001", "pruned_at": now}, counts | {"release": "r0002"}])
    empty_lake.write(EXPORTS, [{"release": name, "destination": f"/exports/{name}"} for name in ("r0001", "r0002")])
    return empty_lake


@pytest.mark.parametrize(
    ("asked", "found", "only_released"),
    [
        ("https://légenda.example/café", "0" * 32, False),
        ("b.example", "2" * 32, False),
        (RELEASED_PAGE, RELEASED_PAGE, True),
        ("gone.example/%C3%A9", RELEASED_PAGE, True),
        (RELEASED_NORM.upper(), RELEASED_NORM, True),
        ("https://norm.example", RELEASED_NORM, True),
    ],
)
def test_explain_finds_other_spellings_and_what_only_a_release_holds(folkways, lake, asked, found, only_released):
    said = folkways("explain", asked).out
    assert said.split()[1] == found and "text of" in said
    assert ("only a release holds it" in said) == ("r0002 (train)" in said) == only_released


def test_explain_does_not_read_a_pruned_release(folkways, lake):
    assert "No item" in folkways("explain", PRUNED_PAGE, status=2).err


def test_every_request_is_recorded_and_those_without_a_page_are_returned(folkways, lake):
    missing = [("host", "xa.example"), ("url", "https://a.example/other"), ("id", "8" * 32)]
    found = [("host", "www.b.example"), ("url", "https://légenda.example/café"), ("id", RELEASED_NORM)]
    assert Forget(preview(lake, {})).request(found + missing) == missing
    assert set(folkways.column("takedowns", "value")) == {
        *("b.example", "xn--lgenda-bva.example/caf%C3%A9", "9" * 32),
        *("xa.example", "a.example/other", "8" * 32),
    }


def test_a_masked_address_stands_for_one_real_address(folkways, lake):
    urls = [
        "https://m.example/?to=ani@a.example",
        "https://m.example/?to=budi@a.example",
        "https://m.example/x?to=c@a.example",
    ]
    lake.write(DOCUMENTS, [row(str(number) * 32, url, batch=1) for number, url in enumerate(urls, 4)])
    assert "2 addresses" in folkways("forget", "--url", "https://m.example/?to=<EMAIL>", status=2).err
    assert Forget(preview(lake, {})).request([("url", "https://m.example/x?to=<EMAIL>")]) == []
    assert folkways.column("takedowns", "value") == ["m.example/x?to=c@a.example"]


@pytest.mark.parametrize("malformed", [("--id", "17"), ("--host", "localhost"), ("--url", " ")])
def test_one_malformed_request_records_none(folkways, lake, malformed):
    assert f"`{malformed[0]}` needs" in folkways("forget", "--host", "a.example", *malformed, status=2).err
    assert not folkways.rows("takedowns")


@pytest.mark.parametrize(("stored", "due"), [("désa.example/café", False), ("légenda.example/café", True)])
def test_a_takedown_from_format_1_is_due_only_if_it_missed_a_page(lake, stored, due):
    lake.write(TAKEDOWNS, [{"scope": "url", "value": stored}])
    run = preview(lake, {})
    run.record("done", Work("forget", inputs=fingerprint([], [stored], [])))
    assert not Forget(run).due()
    reopen_takedowns(lake, lambda: None)
    assert bool(Forget(preview(lake, {})).due()) == due


def test_a_route_that_format_1_erased_stays_forgotten(lake):
    urls = ("https://app.example/#/post/1", "https://app.example/#/post/2")
    lake.write(DOCUMENTS, [row("4" * 32, urls[0], batch=1, text=None, withheld="takedown")])
    lake.write(TAKEDOWNS, [{"scope": "url", "value": "app.example"}])
    for _ in range(2):
        reopen_takedowns(lake, lambda: None)
    assert [read_takedowns(lake).covers("new", url, "app.example") for url in urls] == [True, False]
    assert lake.count(TAKEDOWNS) == 2


@pytest.mark.usefixtures("spark")
def test_forget_erases_all_that_is_asked_and_says_what_matched_nothing(folkways, lake):
    lake.delta(CURATED["document"]).delete("release = 'r0001'")
    placed = {"3" * 32: "c.example", "9" * 32: "norm.example", "pruned": "a.example"}
    signed = {"release": "r0002", "signature": b"signature"}
    lake.write(PLACEMENTS, [signed | {"doc_id": page, "site": site} for page, site in placed.items()])
    requests = ["--host", "a.example", "--host", "b.example", "--url", "https://légenda.example/café"]
    requests += ["--id", RELEASED_NORM, "--url", "gone.example/é"]
    lake.write(EXPORTS, [{"format": "requests", "destination": "/batches/ask.jsonl"}])
    for batch, pages in ((1, "13"), (2, "1"), (2, "3")):
        lake.write(SCORES, [{"doc_id": page * 32, "label": f"text of {page}", "batch": batch} for page in pages])
    scored = set(lake.files(SCORES))
    first = folkways("forget", *requests, "--host", "typo.example", status=3)
    assert "/batches/ask.jsonl may still hold" in first.err
    assert "Erased 5 pages" in first.out and "typo.example" not in first.out
    assert "matches:\n  --host typo.example\nCheck" in first.err and "future crawls" in first.err
    assert "/exports/r0001 may still hold" in first.err and "/exports/r0002 may still hold" in first.err
    stored = everything_stored(lake)
    assert [digit for digit in "01239d" if f"text of {digit}" in stored] == ["3"]
    assert folkways.column("placements", "doc_id", "signature is not null") == ["3" * 32]
    assert len(folkways.rows("placements")) == 3
    assert folkways.column("scores", "batch") == [1, 2] and len(scored & set(lake.files(SCORES))) == 1

    assert "already erased" in folkways("forget", *requests).out
    assert not folkways("forget", "--host", "typo.example", status=3).out
    assert len(folkways.rows("takedowns", "derived_from is null")) == 6


@pytest.mark.usefixtures("spark")
def test_forgotten_text_stays_gone_through_a_crash(folkways, empty_lake, monkeypatch):
    gone = {
        "by id": document(prose(1), "https://a.example/1"),
        "other fetch": document(prose(2), "http://www.a.example/1/"),
        "near copy": document(f"{prose(1)} Print.", "https://a.example/print/1"),
        "clustered": document(prose(3), "https://a.example/3"),
        "by url": document(prose(4), "https://b.example/4"),
        "exact copy": document(prose(4), "https://b.example/print/4"),
        "no address": document(prose(5)),
        "its copy": document(prose(5).upper()),
        "recrawl of an erased page": document(prose(6), "https://old.example/6"),
    }
    kept = [document(prose(1), "https://other.example/"), document(prose(7), "https://a.example/7"), document(prose(8))]
    # One address may stand for a whole corpus, or for every page of an application.
    gone["of a corpus"] = document(prose(10), "https://corpus.example/") | {"source_uri": "corpus"}
    gone["of an app"] = document(prose(11), "https://app.example/#/post/1")
    kept.append(document(prose(12), "https://corpus.example/") | {"source_uri": "corpus"})
    kept.append(document(prose(13), "https://app.example/#/post/2"))
    erased = row("6" * 32, "https://old.example/6", text=None, withheld="takedown")
    empty_lake.write(DOCUMENTS, [page | {"batch": 1} for page in (*gone.values(), *kept, erased)])
    cluster = (gone["by id"], gone["clustered"], kept[0])
    empty_lake.write(DUPLICATES, [{"item_id": page["doc_id"], "cluster_id": "c"} for page in cluster])
    empty_lake.write(TAKEDOWNS, [{"scope": "id", "value": erased["doc_id"]}])
    run = preview(empty_lake, {})
    run.record("done", Work("forget", inputs=fingerprint([], [], [erased["doc_id"]])))
    reopen_takedowns(empty_lake, lambda: None)
    assert Forget(preview(empty_lake, {})).due()

    def crash(*arguments, erase=erasure.erase):
        erase(*arguments)
        raise OSError("the disk is full")

    requests = ["--id", gone["by id"]["doc_id"], "--id", gone["no address"]["doc_id"], "--url", "b.example/4"]
    requests += ["--id", gone["of a corpus"]["doc_id"], "--id", gone["of an app"]["doc_id"]]
    with monkeypatch.context() as patch:
        patch.setattr(erasure, "erase", crash)
        folkways("forget", *requests, status=1)
    takedowns = read_takedowns(empty_lake)
    folkways("forget", *requests)
    assert read_takedowns(empty_lake) == takedowns and not Forget(preview(empty_lake, {})).due()
    assert folkways.column("documents", "doc_id", "text is not null") == sorted(page["doc_id"] for page in kept)
    stored = everything_stored(empty_lake)
    assert [seed for seed in range(1, 9) if prose(seed)[:60] in stored] == [1, 7, 8]

    def is_stored(text, url):
        return document(text, url, takedowns=takedowns)["text"] is not None

    assert not is_stored(prose(9), "https://a.example/1") and not is_stored(prose(9), "https://old.example/6")
    assert not is_stored(prose(3), "https://a.example/new") and not is_stored(f"Again. {prose(5)}", None)
    assert not is_stored(f"Again. {prose(4)}", "https://b.example/new")
    assert is_stored(prose(4), "https://a.example/new") and is_stored(prose(9), "https://b.example/new")
