import json
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import numpy as np
import pytest

from folkways.jobs.annotate import batches, job, queue
from folkways.jobs.annotate.pool import Asker
from folkways.jobs.forget.job import Forget
from folkways.jobs.pipeline import JOBS, NEEDS, preview
from folkways.lake.lock import hold
from folkways.lake.store import Lake
from folkways.lake.system_tables import TAKEDOWNS
from folkways.lake.tables import DECISIONS, DIALOGUES, EMBEDDINGS, NORMS
from folkways.udfs.identity import content_id
from tests.inference.scripted import (
    DIALOGUE,
    NORM,
    TURNS,
    Answer,
    batch_line,
    completion,
    data_of,
    serving,
    valid_reply,
)
from tests.report.lakes import item, publish
from tests.waiting import logged

AXES = np.eye(8, dtype=np.float16)
TALK = content_id("talk")
ONE_BY_ONE = ("--set", "annotate.concurrency=1")


@pytest.fixture
def server():
    with serving() as started:
        yield started


@pytest.fixture
def annotate(folkways, empty_lake, server, monkeypatch):
    """The command, with threads for Ray's actors, on a decided lake of a dialogue and five kept norms."""

    @contextmanager
    def threads(settings, key):
        with ThreadPoolExecutor(settings.annotate.concurrency) as pool:
            ask = settings.annotate.url and Asker(settings.annotate, key).ask
            yield SimpleNamespace(ask=lambda item: pool.submit(ask, item), embed=lambda texts: ("encoder", AXES[[2]]))

    monkeypatch.setattr(job, "ray_pool", threads)
    norms = [NORM | {"item_id": content_id(str(n)), "text": f"Adat {n}: {NORM['text']}", "batch": 1} for n in range(6)]
    norms = [norm | {"doc_id": f"page{n}"} for n, norm in enumerate(norms)]
    norms[0] |= {"language": "jpn", "culture": None, "region": "JP", "headings": ["Bertamu"], "nearby": ["Ini adat."]}
    norms[0] |= {"occasion": "kenduri"}
    norms[1] |= {"culture": "ID-SB"}
    norms[5] |= {"kept": False}
    talk = DIALOGUE | {"item_id": TALK, "turns": TURNS * 2, "batch": 1}
    empty_lake.write(NORMS, norms)
    empty_lake.write(DIALOGUES, [talk])
    empty_lake.write(DECISIONS, [{"kept": True} | row for row in (*norms, talk)])
    vectors = [row | {"embedding": axis.tobytes(), "model": "encoder"} for row, axis in zip(norms, AXES, strict=False)]
    empty_lake.write(EMBEDDINGS, vectors)
    run = preview(empty_lake, {})
    for name in NEEDS["release"]:
        run.record("done", *JOBS[name](run).work())

    def command(*more, model="tiny", status=0):
        return folkways("annotate", "--url", server.url, "--model", model, *more, status=status)

    return command


def test_answers_are_cached_until_the_question_changes(annotate, folkways, server, monkeypatch):
    monkeypatch.setattr(queue, "PAGE_ITEMS", 3)
    assert sum(annotate("--limit", 4, "--json").worked["annotate"].values()) == 4
    annotate()
    assert "Nothing to annotate" in annotate().out and len(server.requests) == 6
    changed = annotate("--set", "annotate.norms=1", "--set", "annotate.max_turns=3", "--json")
    assert changed.worked["annotate"] == {"dialogues": 1, "read_in_part": 1}
    assert folkways.column("annotations", "labelled_by") == ["model"] * 6
    (row,) = folkways.rows("annotations", "kind = 'dialogue'")
    assert (row["norms"], row["turns_unread"], len(row["turn_labels"])) == ([content_id("2")], 1, 3)
    assert (row["url"], row["doc_id"]) == (DIALOGUE["url"], "d1")
    assert annotate("--dry-run", "--json").json == {"dialogues": 1, "norms": 0}
    assert annotate("--dry-run", "--json", model="other").json == {"dialogues": 1, "norms": 5}


def test_decisions_are_scanned_again_only_if_they_change(annotate, folkways, monkeypatch):
    monkeypatch.setattr(queue, "PAGE_ITEMS", 2)
    scans, scan = [], queue.Queue._waiting
    monkeypatch.setattr(queue.Queue, "_waiting", lambda *arguments: scans.append(arguments) or scan(*arguments))
    run = preview(folkways.lake, {"annotate": {"model": "tiny"}})
    waiting = queue.Queue(run, run.settings.annotate, queue.ItemFilter())
    first, second, third = waiting.pages()
    assert len(scans) == 1
    pages = waiting.pages()
    assert next(pages) == first
    folkways.lake.write(DECISIONS, [], replacing=f"item_id = '{second[0]['item_id']}'")
    assert [row for page in pages for row in page] == [second[1], *third]


def test_a_statement_is_queried_beside_its_quotation(annotate, folkways, server):
    annotate("--culture", "JP")
    assert {"headings": ["Bertamu"], "nearby": ["Ini adat."]}.items() <= data_of(server.requests[0]).items()
    assert data_of(server.requests[0])["occasion"] == "kenduri"
    query = "select text, statement, model from norms join annotations using (item_id) where statement is not null"
    row = json.loads(folkways("sql", query, "--format", "jsonl").out)
    assert row == {"text": f"Adat 0: {NORM['text']}", "statement": valid_reply(NORM)["statement"], "model": "tiny"}


def test_a_composed_dialogue_is_not_annotated(annotate, folkways):
    before = annotate("--dry-run", "--json").json
    folkways.lake.delta(DIALOGUES).update({"brief_id": "'b'"})
    assert (before["dialogues"], annotate("--dry-run", "--json").json) == (1, before | {"dialogues": 0})


def test_filters_choose_the_items(annotate, server):
    def waiting(*options):
        return tuple(annotate("--dry-run", "--json", *options).json.values())

    assert waiting("--kind", "norm", "--culture", "id") == (0, 4)
    assert waiting("--culture", "ID-SB", "--culture", "JP") == (0, 2)
    assert waiting("--languages", "ja-JP,th") == (0, 1) and not server.requests


def test_a_stopped_run_keeps_its_answers_and_no_secret(annotate, folkways, server, monkeypatch):
    monkeypatch.setenv("TEST_KEY", "s3cret")
    valid = server.script
    server.queued = [completion("No.")]
    server.script = lambda data: valid(data) if len(server.requests) < 4 else Answer(b"s3cret has expired", 401)
    one_by_one = ("--set", "annotate.concurrency=1", "--set", "annotate.api_key_variable=TEST_KEY")
    stopped = annotate(*one_by_one, "--json", status=1)
    assert "answers 401" in stopped.json["error"] and "*** has expired" in stopped.err and "not_json 1" in stopped.err
    assert folkways.column("annotations", "failure") == [None, None, "not_json"]
    recorded = str([folkways.rows(table) for table in ("runs", "ledger", "annotations")]) + stopped.out
    assert server.requests[0]["key"] == "Bearer s3cret" and "s3cret" not in recorded and "127.0.0.1" not in recorded
    server.script = valid
    annotate("--redo", "failed")
    assert folkways.column("annotations", "failure") == [None] * 6 and len(server.requests) == 4 + 4


def test_a_model_that_gets_nothing_right_is_stopped(annotate, server, monkeypatch):
    monkeypatch.setattr(job, "MAX_INITIAL_FAILURES", 2)
    server.script = lambda data: completion("No.")
    assert "first 2 items all failed" in annotate("--set", "annotate.concurrency=1", status=1).err
    assert len(server.requests) < 6


@pytest.mark.parametrize("again", [("--redo", "all"), ("--set", "annotate.options={temperature: 0.5}")])
def test_labels_stay_until_a_new_answer_is_good(annotate, folkways, server, again):
    annotate()
    before, valid = {row["item_id"]: row for row in folkways.rows("annotations")}, server.script
    server.script = lambda data: completion("No.")
    failed = annotate(*again, "--json")
    assert failed.worked["annotate"] == {"failed": 6} and "6 of the items that failed keep" in failed.err
    assert {row["item_id"]: row for row in folkways.rows("annotations")} == before
    server.script, server.queued = valid, [completion("No.")] * 2
    annotate(*again)
    after = folkways.rows("annotations")
    assert [row["failure"] for row in after] == [None] * 6
    assert sum(row == before[row["item_id"]] for row in after) == 2


def test_a_blind_test_is_sent_only_by_name(annotate, folkways, server):
    publish(folkways.lake, [item("held", item_id="page2", split="test")], blind_test=True)
    assert annotate("--dry-run", "--json").json == {"dialogues": 1, "norms": 4}
    annotate()
    assert len(server.requests) == 5 and "Adat 3" in str(server.requests) and "Adat 2" not in str(server.requests)
    assert annotate("--split", "test", "--json").worked["annotate"] == {"norms": 1}
    assert "Adat 2" in str(server.requests[5:])


def on_first_request(server, action):
    """Runs `action` while the job is waiting for its first answer. Returns a future of the result."""
    script, first, result = server.script, threading.Lock(), Future()

    def act_and_answer(data):
        if first.acquire(blocking=False):
            try:
                result.set_result(action())
            except BaseException as error:
                result.set_exception(error)
        return script(data)

    server.script = act_and_answer
    return result


def test_other_commands_run_meanwhile_but_not_the_same_model(annotate, folkways, server):
    def others():
        folkways("maintain", "--retain-hours", 0)
        annotate(model="other")
        return annotate(status=5).err

    refusal = on_first_request(server, others)
    annotate()
    assert "The model tiny is locked by `folkways annotate`" in refusal.result()
    assert folkways.column("annotations", "model") == ["other"] * 6 + ["tiny"] * 6


def test_answers_wait_for_a_long_writer_and_those_that_it_forgot_are_dropped(annotate, folkways, server):
    lock = ExitStack()
    on_first_request(server, lambda: lock.enter_context(hold(folkways.lake, "forget")))
    with ThreadPoolExecutor() as threads, lock, logged("locked by `folkways forget`") as waiting:
        annotating = threads.submit(annotate, "--json", *ONE_BY_ONE)
        waiting()
        assert folkways.rows("annotations") == []
        folkways.lake.write(TAKEDOWNS, [{"scope": "id", "value": page} for page in ("d1", "page3")])
    assert annotating.result().worked["annotate"] == {"norms": 4}
    assert folkways.column("annotations", "doc_id") == ["page0", "page1", "page2", "page4"]


def test_after_a_commit_no_forgotten_text_is_sent(annotate, folkways, server, monkeypatch):
    monkeypatch.setattr(job, "COMMIT_ROWS", 1)
    late = DIALOGUE | {"item_id": "f" * 32, "kept": True, "batch": 1}  # It is sent last.
    for table in (DIALOGUES, DECISIONS):
        folkways.lake.write(table, [late])
    every_norm = [{"scope": "id", "value": f"page{n}"} for n in range(6)]
    on_first_request(server, lambda: folkways.lake.write(TAKEDOWNS, every_norm))
    annotate(*ONE_BY_ONE)
    assert folkways.column("annotations", "kind") == ["dialogue"] * 2
    assert len(server.requests) <= 4 and not any("Adat" in str(request) for request in server.requests[2:])


def test_a_read_whose_files_were_vacuumed_is_repeated(annotate, folkways, monkeypatch):
    folkways.lake.write(NORMS, [NORM | {"item_id": "in-a-second-file", "batch": 1}])
    delta, stale = Lake.delta, [folkways.lake.delta(NORMS)]
    folkways("maintain", "--retain-hours", 0)
    monkeypatch.setattr(Lake, "delta", lambda lake, t: stale.pop() if t is NORMS and stale else delta(lake, t))
    assert annotate("--json").worked["annotate"] == {"dialogues": 1, "norms": 5} and not stale


def test_a_norm_that_a_run_has_just_removed_is_skipped(annotate, folkways):
    folkways.lake.write(NORMS, [], replacing="doc_id = 'page2'")
    assert annotate("--json").worked["annotate"] == {"dialogues": 1, "norms": 4}


@pytest.mark.parametrize(("locked", "saved"), [(False, 1), (True, 0)])
def test_an_interrupt_saves_the_answers_unless_a_long_writer_has_the_lake(
    annotate, folkways, monkeypatch, locked, saved
):
    for module in ("annotate.job", "run"):
        monkeypatch.setattr(f"folkways.jobs.{module}.EXIT_WAIT_SECONDS", 0)

    def note_and_terminate(*arguments, note=job.Annotate._note):
        note(*arguments)
        if locked:
            lock.enter_context(hold(folkways.lake, "run"))
        raise SystemExit(143)

    monkeypatch.setattr(job.Annotate, "_note", note_and_terminate)
    with ExitStack() as lock:
        assert ("1 answers were not saved" in annotate(status=143).err) == locked
    assert len(folkways.rows("annotations")) == saved


def test_wrong_usage_names_its_remedy(folkways, server):
    named = ("annotate", "--url", server.url, "--model", "tiny")
    assert "no lake" in folkways(*named, status=2).err
    assert "did you mean" in folkways(*named, "--languages", "javanese", status=2).err
    folkways.lake.create()
    assert "--url" in folkways("annotate", status=2).err
    assert "holds no key" in folkways(*named, "--set", "annotate.api_key_variable=UNSET_KEY", status=2).err
    assert "--until decide" in folkways(*named, status=2).err and not server.requests


def test_the_sample_is_annotated_through_ray(copy, server):
    lock, crowded, in_flight = threading.Lock(), threading.Event(), [0]

    def script(data):
        with lock:
            in_flight.append(in_flight[-1] + 1)
            if in_flight[-1] == 3:
                crowded.set()
        crowded.wait(120)
        with lock:
            in_flight.append(in_flight[-1] - 1)
        return completion(valid_reply(data))

    server.script = script
    named = ("annotate", "--url", server.url, "--model", "tiny", "--json")
    counts = copy(*named, "--set", "annotate.concurrency=3", "--set", "annotate.norms=2").worked["annotate"]
    kept = {row["item_id"]: row for row in copy.rows("decisions", "kept and kind != 'document'")}
    rows = copy.rows("annotations")
    assert sorted(row["item_id"] for row in rows) == sorted(kept) and "failed" not in counts and max(in_flight) == 3
    shown = [(row["culture"], kept[norm]) for row in rows for norm in row["norms_offered"] or []]
    assert shown and all(culture[:2] == (norm["culture"] or norm["region"])[:2] for culture, norm in shown)
    assert max(len(data_of(request).get("norms", [])) for request in server.requests) == 2
    assert json.loads(copy.rows("runs", "job = 'annotate'")[0]["versions"])["annotator"] == "tiny"
    assert copy(*named, "--set", "annotate.norms=2").worked == {} and len(server.requests) == len(kept)

    copy("export", "--format", "scenarios", "--to", copy.folder / "kits")
    lines = [line for path in copy.folder.glob("kits/**/scenarios.jsonl") for line in path.open("rb")]
    placed = copy.column("curated_dialogues", "item_id", "coalesce(culture, region) is not null")
    assert placed and sorted(json.loads(line)["item_id"] for line in lines) == placed


def answers(requests, script=lambda data: completion(valid_reply(data))):
    """Writes a batch's output beside its requests, in reverse order."""
    lines = [json.loads(line) for line in requests.read_text().splitlines()]
    output = requests.with_suffix(".out")
    output.write_text("\n".join(batch_line(line["custom_id"], script(data_of(line["body"]))) for line in lines[::-1]))
    return output


@pytest.fixture
def batch(annotate, folkways):
    return lambda *more, model="tiny", status=0: folkways("annotate", "--model", model, *more, status=status)


def test_a_batch_gives_the_same_rows_as_a_server(annotate, batch, folkways, server, tmp_path, monkeypatch):
    monkeypatch.setattr(batches, "PAGE_ITEMS", 4)
    ask = tmp_path / "ask.jsonl"
    assert "Wrote 6 requests for tiny" in batch("--requests", ask).out and not server.requests
    output = answers(ask)
    assert "nothing was stored" in batch("--replies", output, model="other", status=2).err
    assert "holds requests" in batch("--replies", ask, status=2).err
    assert "not a file of requests" in batch("--requests", output, status=2).err
    assert batch("--replies", output, "--replies", output, "--json").json["replies"] == {"stored": 6, "repeated": 6}
    stored = folkways.rows("annotations", "true order by item_id")
    again = batch("--replies", output, "--requests", ask).out
    assert "6 stored before" in again and "Nothing more" in again and not ask.exists()
    assert folkways.rows("annotations", "true order by item_id") == stored
    annotate("--redo", "all")

    def labels(rows):
        return {row["item_id"]: row | {"run_id": None, "annotated_at": None} for row in rows}

    assert labels(folkways.rows("annotations")) == labels(stored)
    assert batch("--replies", output, "--json").json["replies"] == {"repeated": 6}
    assert [(row["format"], row["destination"]) for row in folkways.rows("exports")] == [("requests", str(ask))]


def test_a_reply_is_read_against_what_was_sent(batch, folkways, tmp_path):
    ask, sent_with = tmp_path / "ask.jsonl", ("--set", "annotate.norms=1", "--set", "annotate.max_turns=3")
    batch("--requests", ask, "--kind", "dialogue", *sent_with)
    folkways.lake.write(DECISIONS, [], f"item_id = '{content_id('2')}'")
    batch("--replies", answers(ask), "--set", "annotate.norms=8", "--set", "annotate.max_turns=24")
    (row,) = folkways.rows("annotations")
    assert (row["norms"], row["turns_unread"], len(row["turn_labels"])) == ([content_id("2")], 1, 3)
    assert batch("--dry-run", "--json", *sent_with).json["dialogues"] == 0
    assert batch("--dry-run", "--json", "--set", "annotate.norms=8").json["dialogues"] == 1


def test_replies_about_what_has_gone_or_changed_are_not_stored(batch, folkways, tmp_path):
    ask = tmp_path / "ask.jsonl"
    batch("--requests", ask)
    folkways.lake.write(NORMS, [], "doc_id = 'page3'")  # The dialogue was shown this norm.
    folkways.lake.delta(NORMS).update({"occasion": "'pesta'"}, predicate="doc_id = 'page0'")
    report = batch("--replies", answers(ask), "--requests", ask, "--json").json
    assert report["replies"] == {"stored": 3, "gone": 1, "changed": 2}
    assert folkways.column("annotations", "doc_id") == ["page1", "page2", "page4"]
    assert report["files"][0]["requests"] == 2 and "Adat 3" not in ask.read_text()


def test_a_takedown_counts_before_its_page_is_erased(batch, folkways, tmp_path, monkeypatch):
    batch("--requests", ask := tmp_path / "ask.jsonl")
    monkeypatch.setattr(Forget, "due", lambda self: [])
    folkways.lake.write(TAKEDOWNS, [{"scope": "id", "value": "page3"}])
    assert batch("--replies", answers(ask), "--json").json["replies"] == {"stored": 4, "gone": 1, "changed": 1}


def test_a_service_error_is_asked_again_and_a_bad_reply_never_replaces_labels(batch, folkways, tmp_path):
    ask, first = tmp_path / "ask.jsonl", ("--kind", "norm", "--limit", 1)
    batch("--requests", ask, *first)
    report = batch("--replies", answers(ask, lambda data: Answer(status=500)), "--requests", ask, *first, "--json").json
    assert report["replies"] == {"failed": 1} and folkways.rows("annotations") == []
    batch("--replies", answers(ask, lambda data: completion("No.")))
    assert folkways.column("annotations", "failure") == ["not_json"]
    batch("--replies", answers(ask), "--requests", ask, "--redo", "all", *first)
    assert "1 unusable" in batch("--replies", answers(ask, lambda data: completion("No."))).out
    assert folkways.column("annotations", "failure") == [None]


def test_an_item_that_is_too_long_is_not_written_to_a_batch(batch, folkways, tmp_path):
    folkways.lake.delta(NORMS).update({"text": "repeat('adat ', 2000)"}, predicate="doc_id = 'page0'")
    assert "Wrote 5 requests" in batch("--requests", tmp_path / "ask.jsonl").out
    assert folkways.column("annotations", "failure") == ["too_long"]
