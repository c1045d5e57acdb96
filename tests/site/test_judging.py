"""Judging, correcting and adding, as plain forms."""

import random
import re

import pytest

from folkways.lake.contributions import CONTRIBUTIONS
from folkways.lake.reviews import REVIEWS
from folkways.site import translations
from folkways.site.reviewer import clipping, posted
from tests.site.reviewing import DIALOGUE, NORM, Reviewer, form_of, put, saved

CORRECT = "/review/items/i0/correct"
BETTER = "Dalam makan bajamba, tamu menunggu dipersilakan."


def answers(review):
    return {answer["question"]: answer["answer"] for answer in review["answers"]}


def test_an_item_comes_with_its_context_and_without_its_source(bare):
    put(bare, NORM | {"text": "<b>Jangan</b> berdiri."})
    page = Reviewer(bare).page.text
    wanted = ["Adat makan bajamba", "baralek", "Sumatera Barat, Indonesia", "Food and drink", "0 of 1 answered"]
    assert all(words in page for words in wanted) and "source.example" not in page
    assert "bersila. Hidangan sudah tersaji. <mark>&lt;b&gt;Jangan&lt;/b&gt; berdiri.</mark> Tuan rumah" in page


@pytest.mark.parametrize(
    ("typed", "accepted", "qualifier"),
    [
        ({"true_for_you": "yes"}, True, None),
        ({"true_for_you": "some"}, True, "some"),
        ({"true_for_you": "no_longer"}, False, "no_longer"),
        ({"true_for_you": "no"}, False, None),
        ({"true_for_you": "cannot"}, None, None),
        ({"true_for_you": "yes", "offensive": "1"}, False, None),
        ({"true_for_you": "yes", "reasons": "too_vague"}, False, None),
    ],
)
def test_an_answer_is_a_row_of_reviews_and_is_shown_again(bare, typed, accepted, qualifier):
    put(bare, NORM)
    reviewer = Reviewer(bare)
    assert "That is all" in reviewer.fill("/review/", **typed, justification="Tanya ani@example.org").text
    [review] = saved(bare)
    assert (review["accepted"], review["qualifier"], review["reviewer"]) == (accepted, qualifier, "rusa")
    assert set(review) == {column.name for column in REVIEWS.columns} - {"sequence", "run_id"}
    assert review["justification"].startswith("Tanya") and "ani@" not in review["justification"]
    assert typed.items() <= form_of(reviewer.get(CORRECT))[1].items()


def test_a_repeated_or_late_request_changes_nothing(bare, monkeypatch):
    put(bare, NORM)
    reviewer = Reviewer(bare)
    action, fields = form_of(reviewer.page)
    start = int(fields["at"])
    monkeypatch.setattr(posted, "now", lambda: start + 9000)

    def answer(choice, after):
        reviewer.post(action, **fields | {"true_for_you": choice, "at": start + after})
        [row] = bare.store.rows("select id, version, accepted from answers")
        return row

    first = answer("yes", 1000)
    assert answer("yes", 1000) == first
    changed = answer("no", 2000)
    assert changed == {"id": first["id"], "version": 2, "accepted": 0}
    assert answer("yes", 1000) == changed


def test_the_script_gets_an_acknowledgement_that_it_can_check(bare):
    put(bare, NORM)
    reviewer = Reviewer(bare)
    action, fields = form_of(reviewer.page)
    reply = reviewer.client.post(action, data=fields | {"true_for_you": "no"}, headers={"Accept": "application/json"})
    assert reply.json == {"next": "/review/"} and saved(bare)


def test_skipping_going_back_and_resuming(bare):
    put(bare, NORM, NORM)
    reviewer = Reviewer(bare)
    assert form_of(reviewer.get("/"))[0] == "/review/items/i0"
    second = reviewer.post("/review/items/i0/skip")
    assert form_of(second)[0] == "/review/items/i1" and 'href="/review/items/i0"' in second.text
    assert "See what you skipped" in reviewer.fill("/review/", true_for_you="yes").text
    assert form_of(reviewer.post("/review/skipped"))[0] == "/review/items/i0"
    assert "See what you skipped" not in reviewer.fill("/review/", true_for_you="no").text


def test_only_ones_own_items_and_answers_can_be_reached(bare):
    put(bare, NORM, NORM)
    first, second = Reviewer(bare), Reviewer(bare, "kancil")
    assert first.get("/review/items/i1").status_code == 404
    assert first.post("/review/items/i1", true_for_you="yes").status_code == 404
    action, fields = form_of(first.page)
    assert second.post(action, **fields, true_for_you="yes").status_code == 403
    first.fill("/review/", true_for_you="no", justification="Rahasia")
    assert "Rahasia" not in second.get(action).text


def test_a_correction_outlasts_a_changed_answer_until_it_is_deleted(bare):
    put(bare, NORM)
    reviewer = Reviewer(bare)
    reviewer.fill(CORRECT, true_for_you="some", text=BETTER, culture="ID-RI", topic="hospitality")
    [made] = saved(bare, "contribution")
    of_briefs = {"origin", "task", "brief_id", "draft", "grounds"}
    assert set(made) == {column.name for column in CONTRIBUTIONS.columns} - {"run_id"} - of_briefs
    assert [made[name] for name in ("text", "culture", "topic", "parent_id")] == [BETTER, "ID-RI", "hospitality", "i0"]
    reviewer.fill("/review/items/i0", true_for_you="yes")
    reviewer.fill(CORRECT)
    assert saved(bare, "contribution") == [made]
    reviewer.fill(CORRECT, undo="1")
    assert not saved(bare, "contribution") and answers(saved(bare)[0]) == {"true_for_you": True}


def test_a_better_topic_neither_rejects_nor_contributes(bare):
    put(bare, NORM)
    Reviewer(bare).fill(CORRECT, true_for_you="yes", topic="hospitality")
    [review] = saved(bare)
    assert (review["accepted"], review["better_topic"], answers(review)["right_topic"]) == (True, "hospitality", False)
    assert not saved(bare, "contribution")


@pytest.mark.parametrize("odd", [{"text": "panjang " * 900}, {"culture": "XK", "topic": "farming"}, {"topic": None}])
def test_an_untouched_form_corrects_nothing(bare, odd):
    put(bare, NORM | odd)
    Reviewer(bare, cultures=()).fill(CORRECT, true_for_you="yes")
    assert answers(saved(bare)[0]) == {"true_for_you": True} and not saved(bare, "contribution")


@pytest.mark.parametrize("wrong", [{"true_for_you": ""}, {"culture": "ID-ZZ"}, {"justification": "x" * 5001}])
def test_a_mistake_keeps_what_was_typed(bare, wrong):
    put(bare, NORM)
    page = Reviewer(bare).fill(CORRECT, **{"true_for_you": "no", "text": BETTER, "reasons": "too_vague"} | wrong)
    assert page.status_code == 422 and 'id="mistake"' in page.text and not saved(bare)
    assert {"text": BETTER, "reasons": "too_vague"}.items() <= form_of(page)[1].items()


def test_a_long_dialogue_is_corrected_part_by_part(bare):
    put(bare, DIALOGUE | {"turns": DIALOGUE["turns"] * 15})
    reviewer = Reviewer(bare)
    assert "Uni membuka pintu." in reviewer.page.text
    second = reviewer.fill(CORRECT, natural="yes", plausible="no", speaker1="Tamu", label0="adherence")
    action, fields = form_of(second)
    reviewer.post(action, **fields | {"speaker29": "Tamu", "label29": "repair"})
    [made] = saved(bare, "contribution")
    assert [index for index, turn in enumerate(made["turns"]) if turn["speaker"] == "Tamu"] == [1, 29]
    assert [(label["turn"], label["value"]) for label in made["labels"]] == [
        (0, "offer"),
        (0, "adherence"),
        (29, "repair"),
    ]
    assert answers(saved(bare)[0]) == {"natural": True, "plausible": False}


def test_an_addition_is_saved_once_and_only_its_author_deletes_it(bare):
    author, other = Reviewer(bare), Reviewer(bare, "kancil")
    action, fields = form_of(author.get("/review/add"))
    assert author.post(action, **fields).status_code == 422
    fields |= {"text": BETTER, "topic": "food"}
    assert all(BETTER in author.post(action, **fields).text for _ in range(2))
    [made] = saved(bare, "contribution")
    assert [made[name] for name in ("language", "culture", "author", "parent_id")] == ["ind", "ID", "rusa", None]
    deleting = f"/review/add/{made['answer_id']}/delete"
    assert BETTER not in other.post(deleting).text and saved(bare, "contribution")
    author.post(deleting)
    author.post(action, **fields)
    assert not saved(bare, "contribution")


def test_parts_keep_every_turn_in_order_and_within_the_limit():
    chance = random.Random(1)
    turns = [{"speaker": "ก", "text": chance.choice('aก"😀') * int(10 ** chance.uniform(0, 5))} for _ in range(200)]
    cut = clipping.parts_of(turns)
    assert [turn["index"] for part in cut for turn in part] == list(range(200))
    assert all(0 < sum(len(turn["text"].encode()) for turn in part) <= clipping.PART_BYTES for part in cut)


def test_the_heaviest_pages_weigh_under_100_kb(bare):
    long = "ก" * 50_000
    norm = NORM | {"text": long, "before": long, "nearby": [long] * 6, "headings": [long] * 2, "occasion": long}
    turns = [{"speaker": "ก" * 20, "text": "ก" * 380}] * 500
    put(bare, norm | {"culture": "GB"}, DIALOGUE | {"turns": turns})
    reviewer = Reviewer(bare, cultures=["GB", "SI", "ID"])
    reviewer.fill("/review/", true_for_you="yes", justification="ก" * 1000)
    for number in range(6):
        reviewer.fill("/review/add", text="ก" * (1000 - number))
    paths = ["/review/add", *(f"/review/items/i{number}{end}" for number in (0, 1) for end in ("", "/correct"))]
    for language in translations.offered():
        reviewer.post("/review/language", interface=language)
        for path in paths:
            page = reviewer.get(path)
            assets = set(re.findall(r'"(/static/[^"]+)"', page.text))
            weight = len(page.data) + sum(len(reviewer.get(asset).data) for asset in assets)
            assert page.status_code == 200 and weight < 100_000, (language, path)
