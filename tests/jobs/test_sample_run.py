"""The sample, from crawl to release, with every engine and model real."""

import gzip
import hashlib
import io
import json
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pyarrow.parquet as pq

from folkways.lake.store import TABLES
from tests.driving import everything_stored, page

FORUM = "https://obrolan-keluarga.example/viewtopic.php?t=214"


def test_every_record_and_item_is_accounted_for(released):
    sources = {row["source_uri"].rpartition("/")[2]: row for row in released.rows("sources")}
    assert [sources["crawl.warc.gz"][key] for key in ("status", "documents", "quarantined", "ignored")] == [
        "partial",
        25,
        1,
        3,
    ]
    items = (
        released.column("documents", "doc_id")
        + released.column("dialogues", "item_id")
        + released.column("norms", "item_id")
    )
    assert released.column("decisions", "item_id") == sorted(items)
    dropped = released.column("decisions", "reason", "kind = 'document' and not kept")
    assert dropped == ["duplicate", "duplicate", "opt_out", "spam", "too_short"]
    for table in TABLES.values():
        assert released.lake.delta(table).protocol().min_reader_version == 1
        assert released.lake.count(table, "run_id is null") == 0


def test_provenance_leads_back_to_the_record(released):
    [row] = released.rows("curated_dialogues", f"url = '{FORUM}'")
    rest = Path(unquote(urlsplit(row["source_uri"]).path)).read_bytes()[row["source_offset"] :]
    with gzip.open(io.BytesIO(rest)) as member:
        assert FORUM.encode() in member.read(500)


def test_the_release_holds_what_a_researcher_would_look_for(released):
    assert {"forum", "interview", "prose"} <= set(released.column("curated_dialogues", "form"))
    assert released.column("decisions", "reason", "kind = 'dialogue' and not kept") == ["not_cultural"]
    norms = released.rows("curated_norms")
    assert {("ind", "ID-SB"), ("ind", "JP"), ("tha", "TH"), ("jpn", "JP")} <= {
        (n["language"], n["culture"]) for n in norms
    }
    texts = {row["doc_id"]: row["text"] for row in released.rows("documents")}
    assert all(
        texts[n["doc_id"]][n["start"] : n["end"]] == n["text"] and n["score"] >= 0.5 and n["topic"] for n in norms
    )
    assert "<EMAIL>" in str(texts) and "<PHONE>" in str(texts)


def test_what_the_policy_rejects_is_not_scored(released):
    rejected = released.column("decisions", "item_id", "reason in ('opt_out', 'spam', 'too_short')")
    assert rejected and not set(rejected) & set(released.column("scores", "item_id"))


def test_explain_and_status(released):
    story = released("explain", "kliping-nusantara.example/2024/makan-bajamba/").out
    assert "one of 2 copies" in story and "crawl.warc.gz at" in story and "ID-SB" in story
    [dropped] = released.rows("decisions", "kind = 'dialogue' and not kept")
    assert "dropped: not_cultural" in released("explain", dropped["item_id"]).out
    status = released("status", "--json").json
    assert {job["state"] for job in status["jobs"]} == {"done"} and status["files"] == {"partial": 1, "ok": 1}


def test_a_rerun_does_nothing_and_shows_the_funnel(released, copy):
    assert copy("run", "--input", released.input, "--json").worked == {}
    assert "spam 1" in copy("run").out and len(copy.rows("releases")) == 1


def test_a_looser_threshold_scores_only_what_it_admits(copy):
    copy("maintain")
    assert len(copy.lake.files(TABLES["documents"])) == 1
    before = copy.rows("scores")
    looser = ("--set", "policy.honour_opt_outs=false", "--set", "policy.min_customs_signal=0", "--until", "decide")
    assert [job for job, plans in copy("run", *looser, "--dry-run", "--json").json.items() if plans] == [
        "score",
        "decide",
    ]
    worked = copy("run", *looser, "--json").worked
    after = copy.rows("scores")
    assert list(worked) == ["score", "decide"] and all(row in after for row in before)
    assert 0 < worked["score"]["items"] == len({r["item_id"] for r in after} - {r["item_id"] for r in before})
    assert len({(row["item_id"], row["head"]) for row in after}) == len(after)
    assert copy("run", "--set", "policy.min_norm_score=0.9", "--until", "score", "--json").worked == {}


def test_an_export_is_whole_and_a_takedown_leaves_no_trace(copy):
    shards = copy.folder / "shards"
    copy("export", "--format", "parquet", "--to", shards, "--set", "export.shard_rows=8")
    files = json.loads((shards / "manifest.json").read_text())["files"]
    assert all(hashlib.sha256((shards / file["path"]).read_bytes()).hexdigest() == file["sha256"] for file in files)
    exported = [row for path in shards.glob("**/norms/*/*/*.parquet") for row in pq.read_table(path).to_pylist()]
    stored = [row | {"source_uri": row["source_uri"].rpartition("/")[2]} for row in copy.rows("curated_norms")]
    assert sorted(exported, key=str) == sorted(stored, key=str)
    assert "not empty" in copy("export", "--to", shards, status=2).err

    phrase = "ikut mudik ke rumah mertua"
    assert phrase in everything_stored(copy.lake)
    assert str(shards) in copy("forget", "--host", "www.obrolan-keluarga.example").err
    copy.put("again.jsonl", [{"url": FORUM + "&page=2", "text": phrase}, page(1)])
    copy.run("--until", "ingest")
    assert phrase not in everything_stored(copy.lake)
    assert copy.column("documents", "withheld", "host = 'obrolan-keluarga.example'") == ["takedown"] * 2
    assert copy.rows("releases")[0]["dialogues"] == len(copy.rows("curated_dialogues")) == 6


def test_runs_and_lineage_say_what_ran_and_keep_no_secret(copy):
    events = copy.folder / "events.jsonl"
    transport = json.dumps({"type": "file", "log_file_path": str(events), "append": True})
    copy("mine", "--set", f"lineage={transport}", "--set", "storage.s3.secret=hush")
    sent = [json.loads(line) for line in events.read_text().splitlines()]
    assert [event["eventType"] for event in sent] == ["START", "COMPLETE"]
    assert sent[1]["outputs"][1]["name"] == copy.lake.path("norms")
    [scoring] = copy.rows("runs", "job = 'score'")
    assert json.loads(scoring["versions"])["scorer"] and scoring["seconds"] > 0 and "hush" not in str(copy.rows("runs"))


def test_a_national_release_names_no_province_and_records_why(copy):
    copy("release", "--set", "release.granularity=national", "--set", "release.rationale=too few rows")
    first, second = (copy.column("curated_norms", "culture", f"release = 'r000{n}'") for n in (1, 2))
    assert "ID-SB" in first and second == sorted((culture and culture[:2] for culture in first), key=str)
    assert "too few rows" in copy.rows("releases", "release = 'r0002'")[0]["settings"]
