import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from types import SimpleNamespace

import numpy as np
import pytest

from folkways.jobs.annotate import job, queue
from folkways.jobs.annotate.pool import Asker
from folkways.jobs.pipeline import JOBS, NEEDS, preview
from folkways.lake.tables import DECISIONS, DIALOGUES, EMBEDDINGS, NORMS
from folkways.udfs.identity import content_id
from tests.udfs.annotation.scripted import DIALOGUE, NORM, TURNS, Answer, completion, data_of, serving, sound_reply

AXES = np.eye(8, dtype=np.float16)
TALK = content_id("talk")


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
            ask = Asker(settings.annotate, key).ask
            yield SimpleNamespace(ask=lambda item: pool.submit(ask, item), embed=lambda texts: ("encoder", AXES[[2]]))

    monkeypatch.setattr(job, "ray_pool", threads)
    norms = [NORM | {"item_id": content_id(str(n)), "text": f"Adat {n}: {NORM['text']}", "batch": 1} for n in range(6)]
    norms[0] |= {"language": "jpn", "culture": None, "region": "JP"}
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
    return lambda *more, status=0: folkways("annotate", "--url", server.url, "--model", "tiny", *more, status=status)


def test_answers_are_cached_until_the_question_changes(annotate, folkways, server, monkeypatch):
    monkeypatch.setattr(queue, "PAGE_ITEMS", 3)
    assert sum(annotate("--limit", 4, "--json").worked["annotate"].values()) == 4
    annotate()
    assert "Nothing to ask" in annotate().out and len(server.requests) == 6
    changed = annotate("--set", "annotate.norms=1", "--set", "annotate.max_turns=3", "--json")
    assert changed.worked["annotate"] == {"dialogues": 1, "read_in_part": 1}
    assert folkways.column("annotations", "labelled_by") == ["model"] * 6
    (row,) = folkways.rows("annotations", "kind = 'dialogue'")
    assert (row["norms"], row["turns_unread"], len(row["turn_labels"])) == ([content_id("2")], 1, 3)
    assert (row["url"], row["doc_id"]) == (DIALOGUE["url"], "d1")
    assert annotate("--dry-run", "--json").json == {"dialogues": 1, "norms": 0}
    assert annotate("--dry-run", "--json", "--model", "other").json == {"dialogues": 1, "norms": 5}


def test_filters_choose_the_items(annotate, server):
    def waiting(*options):
        return tuple(annotate("--dry-run", "--json", *options).json.values())

    assert waiting("--kind", "norm", "--culture", "id") == (0, 4)
    assert waiting("--culture", "ID-SB", "--culture", "JP") == (0, 2)
    assert waiting("--languages", "ja-JP,th") == (0, 1) and not server.requests


def test_a_stopped_run_keeps_its_answers_and_no_secret(annotate, folkways, server, monkeypatch):
    monkeypatch.setenv("TEST_KEY", "s3cret")
    sound = server.script
    server.queued = [completion("No.")]
    server.script = lambda data: sound(data) if len(server.requests) < 4 else Answer(b"s3cret has expired", 401)
    one_by_one = ("--set", "annotate.concurrency=1", "--set", "annotate.api_key_variable=TEST_KEY")
    stopped = annotate(*one_by_one, "--json", status=1)
    assert "answers 401" in stopped.json["error"] and "*** has expired" in stopped.err and "not_json 1" in stopped.err
    assert folkways.column("annotations", "failure") == [None, None, "not_json"]
    recorded = str([folkways.rows(table) for table in ("runs", "ledger", "annotations")]) + stopped.out
    assert server.requests[0]["key"] == "Bearer s3cret" and "s3cret" not in recorded and "127.0.0.1" not in recorded
    server.script = sound
    annotate("--redo", "failed")
    assert folkways.column("annotations", "failure") == [None] * 6 and len(server.requests) == 4 + 4


def test_a_model_that_gets_nothing_right_is_stopped(annotate, server, monkeypatch):
    monkeypatch.setattr(job, "HOPELESS", 2)
    server.script = lambda data: completion("No.")
    assert "first 2 items all failed" in annotate("--set", "annotate.concurrency=1", status=1).err
    assert len(server.requests) < 6


def test_wrong_usage_names_its_remedy(folkways, server):
    named = ("annotate", "--url", server.url, "--model", "tiny")
    assert "no lake" in folkways(*named, status=2).err
    assert "did you mean" in folkways(*named, "--languages", "javanese", status=2).err
    folkways.lake.create()
    assert "--url" in folkways("annotate", status=2).err
    assert "holds no key" in folkways(*named, "--set", "annotate.api_key_variable=UNSET_KEY", status=2).err
    assert "--until decide" in folkways(*named, status=2).err and not server.requests


def test_the_sample_is_annotated_through_ray(copy, server):
    lock, crowded, flying = threading.Lock(), threading.Event(), [0]

    def script(data):
        with lock:
            flying.append(flying[-1] + 1)
            if flying[-1] == 3:
                crowded.set()
        crowded.wait(120)
        with lock:
            flying.append(flying[-1] - 1)
        return completion(sound_reply(data))

    server.script = script
    named = ("annotate", "--url", server.url, "--model", "tiny", "--json")
    counts = copy(*named, "--set", "annotate.concurrency=3", "--set", "annotate.norms=2").worked["annotate"]
    kept = {row["item_id"]: row for row in copy.rows("decisions", "kept and kind != 'document'")}
    rows = copy.rows("annotations")
    assert sorted(row["item_id"] for row in rows) == sorted(kept) and "failed" not in counts and max(flying) == 3
    shown = [(row["culture"], kept[norm]) for row in rows for norm in row["norms_offered"] or []]
    assert shown and all(culture[:2] == (norm["culture"] or norm["region"])[:2] for culture, norm in shown)
    assert max(len(data_of(request).get("norms", [])) for request in server.requests) == 2
    assert json.loads(copy.rows("runs", "job = 'annotate'")[0]["versions"])["annotator"] == "tiny"
    assert copy(*named, "--set", "annotate.norms=2").worked == {} and len(server.requests) == len(kept)

    copy("export", "--format", "scenarios", "--to", copy.folder / "kits")
    lines = [line for path in copy.folder.glob("kits/scenarios/*/scenarios.jsonl") for line in path.open("rb")]
    placed = copy.column("curated_dialogues", "item_id", "coalesce(culture, region) is not null")
    assert placed and sorted(json.loads(line)["item_id"] for line in lines) == placed
