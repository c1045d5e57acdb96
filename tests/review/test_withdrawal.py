"""What a withdrawal deletes and hides at once, and which corrections a takedown reaches. The words are made up."""

import pytest

from folkways.errors import FolkwaysError
from folkways.exports.subset import choose_subset
from folkways.jobs.export.watching import ReleaseWatch
from folkways.jobs.forget.job import Forget
from folkways.jobs.pipeline import preview
from folkways.lake.contributions import CONTRIBUTIONS
from folkways.lake.releases import read_takedowns
from folkways.lake.reviews import REVIEWS
from folkways.lake.system_tables import RELEASES, TAKEDOWNS
from folkways.lake.tables import CURATED, DOCUMENTS
from folkways.review.cards import shown_items
from folkways.review.contributing import addition, correction
from tests.driving import everything_stored
from tests.review.reviewers import mine, norm

URL, HOST = "https://adat.example/tamu", "adat.example"
PARENT = norm("Tamu melepas sepatu.", url=URL, host=HOST)


def corrected(lake, item_id, author, text):
    """A correction, with the item that a run would make of it."""
    [shown] = shown_items(lake, [item_id])
    row = correction(shown, author, {"text": text})
    lake.write(CONTRIBUTIONS, [row])
    mine(lake, [item := norm(text, method="contributed") | row])
    return item


@pytest.fixture
def family(empty_lake):
    """A mined norm with two corrections, the first of which is corrected twice more, and an added norm."""
    empty_lake.write(DOCUMENTS, [PARENT | {"batch": 1}])
    mine(empty_lake, [PARENT])
    items = {"parent": PARENT}
    for author, of in (("melati", "parent"), ("budi", "parent"), ("sari", "melati"), ("wayan", "sari")):
        items[author] = corrected(empty_lake, items[of]["item_id"], author, f"Kata {author}, tamu melepas alas kaki.")
    items["added"] = addition(norm("Jangan bersiul di dapur.", community=None), "melati")
    empty_lake.write(CONTRIBUTIONS, [items["added"]])
    return items


def hidden(lake, family):
    takedowns = read_takedowns(lake)
    return {
        name for name, item in family.items() if takedowns.covers(item["doc_id"], item.get("url"), item.get("host"))
    }


def test_a_withdrawal_deletes_a_reviewers_rows_and_hides_what_derives_from_them(folkways, empty_lake, family):
    reasons = {"melati": "Nenek saya bilang begitu.", "budi": "Di kampung saya juga."}
    verdicts = [{"sequence": n, "reviewer": name, "justification": reasons[name]} for n, name in enumerate(reasons)]
    empty_lake.write(REVIEWS, verdicts)
    assert not Forget(preview(empty_lake, {})).due()
    assert "1 verdicts and 2 contributions" in folkways("review", "withdraw", "--reviewer", " Melati").out
    assert folkways.column("reviews", "reviewer") == ["budi"]
    assert folkways.column("contributions", "author") == ["budi", "sari", "wayan"]
    stored = everything_stored(empty_lake)
    assert reasons["budi"] in stored and reasons["melati"] not in stored and "bersiul" not in stored
    assert hidden(empty_lake, family) == {"melati", "added", "sari", "wayan"}
    shown = shown_items(empty_lake, [item.get("item_id") for item in family.values()])
    assert {item["author"] for item in shown} == {None, "budi"}
    assert Forget(preview(empty_lake, {})).due() and not folkways.rows("takedowns")
    assert "nothing by the reviewer 'melati'" in folkways("review", "withdraw", "--reviewer", "melati", status=3).err


@pytest.mark.parametrize(
    ("scope", "value", "gone"),
    [
        ("host", HOST, "parent melati budi sari wayan"),
        ("url", URL, "parent melati budi sari wayan"),
        ("url", "https://adat.example/tamu/lain", ""),
        ("id", "parent", "parent melati budi sari wayan"),
        ("id", "sari", "sari wayan"),
        ("id", "added", "added"),
    ],
)
def test_a_takedown_reaches_corrections_at_any_depth_and_later_ones(empty_lake, family, scope, value, gone):
    shown = shown_items(empty_lake, [family["parent"]["item_id"], family["wayan"]["item_id"]])
    late = {item["author"] or "parent": correction(item, "eka", {"text": "Terlambat."}) for item in shown}
    if scope == "id":
        value = family[value].get("item_id") or family[value]["doc_id"]
    assert bool(Forget(preview(empty_lake, {})).request([(scope, value)])) == (not gone)
    assert hidden(empty_lake, family) == set(gone.split())
    empty_lake.write(CONTRIBUTIONS, [*late.values()])
    assert hidden(empty_lake, late) == late.keys() & gone.split()


def test_withdrawing_what_no_run_has_read_leaves_forget_nothing_to_do(folkways, empty_lake):
    empty_lake.write(CONTRIBUTIONS, [addition(norm("Jangan bersiul di dapur.", community=None), "melati")])
    folkways("review", "withdraw", "--reviewer", "melati")
    assert "bersiul" not in everything_stored(empty_lake) and not Forget(preview(empty_lake, {})).due()


def test_a_withdrawal_stops_an_export_only_if_its_release_holds_the_contribution(folkways, empty_lake, family):
    empty_lake.write(RELEASES, [{"release": "r0001", "settings": '{"release": {"blind_test": false}}'}])
    empty_lake.write(CURATED["norm"], [family["wayan"] | {"release": "r0001", "split": "train"}])
    source = ReleaseWatch(preview(empty_lake, {}), choose_subset(empty_lake, None))
    folkways("review", "withdraw", "--reviewer", "budi")
    source.require_unchanged()
    folkways("review", "withdraw", "--reviewer", "sari")
    with pytest.raises(FolkwaysError, match="a contribution to it was withdrawn"):
        source.require_unchanged()


def test_a_correction_that_is_stored_after_its_page_was_erased_makes_forget_due(empty_lake):
    mine(empty_lake, [PARENT])
    [shown] = shown_items(empty_lake, [PARENT["item_id"]])
    empty_lake.write(TAKEDOWNS, [{"scope": "id", "value": PARENT["doc_id"]}])
    run = preview(empty_lake, {})
    run.record("done", *Forget(run).work())
    assert not Forget(run).due()
    empty_lake.write(CONTRIBUTIONS, [correction(shown, "eka", {"text": "Terlambat."})])
    assert Forget(run).due()
