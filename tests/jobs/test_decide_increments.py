"""An increment of `decide` gives the rows of a full run."""

import random
from collections import Counter, defaultdict
from datetime import UTC, datetime

import pytest

from folkways.jobs.decide import job, size
from folkways.jobs.decide.basis import Changes, basis_of, changes_since, last_basis
from folkways.jobs.decide.opinions import NO_OPINIONS
from folkways.jobs.ingest.memory import MEMORY
from folkways.jobs.ingest.plan import CONTRIBUTION_BATCH
from folkways.jobs.pipeline import execute, preview
from folkways.lake.ledger import KEPT_RULES, Ledger, Work
from folkways.lake.reviews import REVIEWS
from folkways.lake.system_tables import TALLIES
from folkways.lake.tables import DECISIONS, DUPLICATES
from tests.report.lakes import write

SETTINGS = {"score": {"kinds": []}, "pictures": {"enabled": True}}
BARRED, OPEN = "user-agent: *\ndisallow: /", "user-agent: *\ndisallow:"
RESCORED, CONTRIBUTED = 8, 9


def page(name, host=None, year=2020, **columns):
    host = host or f"{name}.example"
    place = {"doc_id": name, "url": f"https://{host}/", "host": host, "site": host.removeprefix("www.")}
    usual = {"language": "eng", "origin": "native", "text_hash": name, "words": 100}
    return "documents", place | usual | {"fetched_at": datetime(year, 1, 1, tzinfo=UTC)} | columns


def candidate(table, name, on=None, **columns):
    usual = {"item_id": name, "method": "mined", "cue": "must", "marks": [{"kind": "dish", "term": "rendang"}]}
    return table, page(on or f"page-of-{name}")[1] | usual | columns


def norm(name, on=None, **columns):
    return candidate("norms", name, on, **columns)


def picture(name, host="pictures.example", **columns):
    place = {"media_url": f"https://{host}/a.jpg", "media_host": host, "address_hash": name}
    return candidate("pictures", name, **place | columns)


def robots(host, rules, year=2020, **columns):
    return "robots", {"host": host, "rules": rules, "fetched_at": datetime(year, 1, 1, tzinfo=UTC)} | columns


def copies(*names):
    return "copies", names


def verdicts(name, accepted):
    given = {"item_id": name, "accepted": accepted, "subject": "item", "reviewed_at": datetime.now(UTC)}
    return [("reviews", given | {"reviewer": reviewer}) for reviewer in ("ani", "budi", "citra")]


def stories():
    """Each has some rows, later rows that change a verdict on those, and the reasons in the end."""
    corrects = {"method": "contributed", "ancestors": ["wrong"], "page_id": "page-of-wrong", "batch": CONTRIBUTED}
    composed = {"doc_id": "page-of-composed", "brief_id": "b", "grounds": [{"kind": "norm", "item_id": "ground"}]}
    return [
        ([page("bystander"), robots("bystander.example", OPEN)], [page("newcomer")], {"bystander": None}),
        ([page("ruled"), norm("its-norm", "ruled")], [robots("ruled.example", BARRED)], {"its-norm": "opt_out"}),
        ([page("freed"), robots("freed.example", BARRED)], [robots("freed.example", OPEN, 2021)], {"freed": None}),
        (
            [page("led"), robots("led.example", None, redirects_to="target")],
            [robots("elsewhere.example", BARRED, address="target")],
            {"led": "opt_out"},
        ),
        ([page("early")], [page("late", "www.early.example", 2021, opt_outs=["noai"])], {"early": "opt_out"}),
        ([page("seen")], [("sightings", page("seen", year=2021, opt_outs=["noai"])[1])], {"seen": "opt_out"}),
        ([picture("hosted", "cdn.example")], [robots("cdn.example", BARRED)], {"hosted": "picture_opt_out"}),
        (
            [picture("shown", site="s")],
            [picture("refused", site="s", address_hash="shown", media_opt_outs=["noimageai"])],
            {"shown": "picture_opt_out"},
        ),
        ([page("short")], [page("long", words=200), copies("short", "long")], {"short": "duplicate"}),
        (
            [page("a1"), page("a2"), page("b1"), page("b2"), copies("a1", "a2"), copies("b1", "b2")],
            [page("c"), copies("a1", "a2", "b1", "b2", "c")],
            {"a1": None, "b1": "duplicate"},
        ),
        ([page("d1"), page("d2"), copies("d1", "d2")], [copies("d1"), copies("d2")], {"d2": None}),
        ([page("e1"), page("e2"), copies("e1", "e2")], [robots("e1.example", BARRED)], {"e2": None}),
        ([norm("bad"), norm("bad2"), copies("bad", "bad2")], verdicts("bad2", False), {"bad": "rejected"}),
        ([norm("old", outdated=True), norm("heir", replaces=["old"])], verdicts("old", True), {"heir": "superseded"}),
        (
            [norm("wrong"), norm("wrong2"), copies("wrong", "wrong2")],
            [norm("right", **corrects), *verdicts("right", True)],
            {"wrong": "superseded", "wrong2": "superseded", "right": None},
        ),
        (
            [
                norm("ground"),
                norm("ground2"),
                copies("ground", "ground2"),
                ("contributions", composed),
                candidate("dialogues", "composed", brief_id="b", method="composed", batch=CONTRIBUTED),
            ],
            verdicts("ground2", False),
            {"composed": "ground_rejected"},
        ),
        ([norm("spared"), *verdicts("spared", False)], [("deleted", "spared")], {"spared": None}),
        (
            [norm("weak", batch=RESCORED)],
            [("scores", {"item_id": "weak", "head": "norm", "score": 0.1, "batch": RESCORED})],
            {"weak": "not_a_norm"},
        ),
    ]


def arrive(lake, batch, events, clusters):
    """Stores what the jobs before `decide` would."""
    given = defaultdict(list)
    for table, row in events:
        given[table].append(row)
    for members in given.pop("copies", ()):
        clusters |= dict.fromkeys(members, members)
    rows = [{"item_id": key, "cluster_id": min(of), "cluster_size": len(of)} for key, of in clusters.items() if of[1:]]
    lake.write(DUPLICATES, rows, replacing="item_id is not null")
    deleted, works = given.pop("deleted", ()), [Work(name, batch) for name in ("ingest", "mine", "score")]
    for table, rows in given.items():
        write(lake, table, rows, batch=batch)
    for name in deleted:
        lake.write(REVIEWS, [], replacing=f"item_id = '{name}'")
    if batch == 1:
        works += [Work(KEPT_RULES), Work(MEMORY, details={"languages": []})]
        works += [Work("ingest", RESCORED), Work("ingest", CONTRIBUTED), Work(CONTRIBUTION_BATCH, CONTRIBUTED)]
    Ledger(lake).record("done", "test", *works, *(Work("score", row["batch"]) for row in given["scores"]))


def decide(lake):
    run = preview(lake, SETTINGS)
    with run.cleanup:
        execute(job.Decide(run))
    return run.id, {row["item_id"]: row for row in lake.rows(DECISIONS)}


@pytest.mark.usefixtures("spark")
@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2, 3))])
def test_increments_in_any_order_give_the_decisions_of_a_full_run(empty_lake, monkeypatch, seed):
    rng, nights, clusters, lake = random.Random(seed), defaultdict(list), {}, empty_lake
    for number, (first, later, _) in enumerate(stories()):
        start = rng.choice((1, 1, 2)) if seed and number else 1
        nights[start] += first
        nights[rng.randint(start + 1, 4) if seed else 2] += later
    arrive(lake, 1, nights.pop(1), clusters)
    first_run, _ = decide(lake)
    with monkeypatch.context() as patch:
        patch.setattr(size, "SMALL_LAKE", 0)
        patch.setattr(job, "count_items", lambda _: 10**6)
        for batch, events in sorted(nights.items()):
            arrive(lake, batch, events, clusters)
            _, amended = decide(lake)

    assert amended["bystander"]["run_id"] == first_run and lake.count(DECISIONS) == len(amended)
    expected = {name: reason for _, _, reasons in stories() for name, reason in reasons.items()}
    assert {name: amended[name]["reason"] for name in expected} == expected
    tallies = {(row["kind"], row["reason"]): row["items"] for row in lake.rows(TALLIES, "job = 'decide'")}
    assert tallies == Counter((row["kind"], row["reason"]) for row in amended.values())

    Ledger(lake).record("started", "test", Work("decide"))
    last_run, full = decide(lake)
    assert full == {name: row | {"run_id": last_run} for name, row in amended.items()}


def changes_after(lake, *entries, state="done", given=None):
    """What `decide` finds when these jobs and batches are recorded after it has decided batch 1."""

    def basis(settings):
        decide = job.Decide(preview(lake, settings))
        [work] = decide.work()
        return work, decide.basis(work, NO_OPINIONS)

    Ledger(lake).record("done", "test", Work(KEPT_RULES), *(Work(name, 1) for name in ("ingest", "mine", "score")))
    Ledger(lake).record("done", "test", *basis({}))
    Ledger(lake).record(state, "test", *(Work(*entry) for entry in entries))
    run = preview(lake, given or {})
    return changes_since(run, last_basis(run.ledger), basis(given or {})[1])


def test_new_and_rescored_batches_make_an_increment(empty_lake):
    entries = [("ingest", 2), ("mine", 2), ("score", 2), ("score", 1), ("dedupe",), ("release",)]
    assert changes_after(empty_lake, *entries) == Changes(added={2}, redone={1})


@pytest.mark.parametrize("entry", [("ingest", 1), ("mine", 1), ("forget",), ("decide",)])
def test_other_items_in_an_old_batch_or_other_stored_decisions_need_a_full_run(empty_lake, entry):
    assert changes_after(empty_lake, entry) is None


def test_benchmarks_that_are_taken_away_need_a_full_run(empty_lake):
    searched = preview(empty_lake, {"policy": {"benchmarks": [{"path": "questions.txt"}]}})
    work = Work("decide")
    searched.ledger.record("done", "test", work, basis_of(searched, work, "rules"))
    run = preview(empty_lake, {})
    assert changes_since(searched, last_basis(run.ledger), basis_of(searched, work, "rules")) == Changes(set(), set())
    assert changes_since(run, last_basis(run.ledger), basis_of(run, work, "rules")) is None


def test_the_basis_does_not_grow_with_the_batches(empty_lake):
    run = preview(empty_lake, {})
    before = basis_of(run, Work("decide"), "rules").details
    run.ledger.record("done", "test", *(Work(name, batch) for name in ("ingest", "mine") for batch in range(1, 50)))
    after = basis_of(run, Work("decide"), "rules").details
    assert after != before and len(str(after)) == len(str(before))


def test_a_crash_or_other_rules_need_a_full_run(empty_lake):
    assert changes_after(empty_lake, ("decide",), state="started") is None
    for given in ({"policy": {"blocked_hosts": ["a.example"]}}, {"pictures": {"min_relevance": 0.99}}):
        assert changes_after(empty_lake, given=given) is None
