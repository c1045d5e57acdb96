"""Increments, changed files, damage and outages."""

import gzip
import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pyarrow as pa
import pytest
from deltalake import write_deltalake

from folkways.lake.host_rules import host_rules_query
from folkways.lake.tables import DOCUMENTS, ROBOTS
from folkways.sources.compression import HELD_BYTES
from tests.driving import UNSCORED, page
from tests.sources.samples import member, record, response

pytestmark = pytest.mark.usefixtures("spark")
INGEST = ("--until", "ingest")


def places(folkways):
    rows = folkways.rows("documents")
    return {row["url"].rpartition("/")[2]: (row["source_uri"].rpartition("/")[2], row["source_offset"]) for row in rows}


def test_a_record_belongs_to_its_first_file_and_outlives_a_change_to_it(folkways):
    folkways.put("b.jsonl", [page(1), page(2), page(2), page(3)])
    folkways.run("--until", "mine")
    first_files = folkways.lake.files(DOCUMENTS, 1)
    folkways.put("a.jsonl", [page(4), page(2)])
    assert folkways.run(*INGEST).worked["ingest"] == {"files": 1, "documents": 1, "repeats": 1, "quarantined": 0}
    assert places(folkways)["2"] == ("b.jsonl", 2) and folkways.lake.files(DOCUMENTS, 1) == first_files
    assert folkways("mine", "--dry-run", "--json").json["mine"] == ["batch 2: not done yet"]
    assert "needs `mine`" in folkways("dedupe", status=2).err

    folkways.put("b.jsonl", [page(5), page(1)])
    folkways.run(*INGEST)
    assert places(folkways) == {"1": ("b.jsonl", 2), "2": ("a.jsonl", 2), "4": ("a.jsonl", 1), "5": ("b.jsonl", 1)}
    assert [(row["documents"], row["repeats"]) for row in folkways.rows("sources")] == [(2, 0), (2, 0)]
    assert "batch 1: its input changed" in folkways("mine", "--dry-run", "--json").json["mine"]


def test_the_lake_remembers_its_languages_until_it_is_reingested(folkways):
    folkways.put("a.jsonl", [page(1), page(2, "ind")])
    folkways.run("--languages", "id", *INGEST)
    folkways.put("b.jsonl", [page(3)])
    folkways.run(*INGEST)
    assert folkways.column("documents", "language", "text is not null") == ["ind"]
    assert "--reingest" in folkways.run("--languages", "id,en", status=2).err
    assert "--reingest" in folkways.run("--set", "ingest.limits.nesting=9", *INGEST).err
    folkways("ingest", "--languages", "all", "--reingest")
    assert folkways.column("documents", "language", "text is not null") == ["eng", "eng", "ind"]


def test_too_much_damage_fails_every_retry_until_it_is_allowed(folkways):
    folkways.put("good.jsonl", [page(1)])
    folkways.put("odd.jsonl", [{"headline": "x" * 2000, "story": "y"}])
    for _ in range(2):
        result = folkways.run(*UNSCORED, status=3)
        assert "headline" in result.err and result.json["exit_status"] == 3
    assert folkways("status", "--json").json["jobs"][0]["state"] == "failed"
    assert "needs `ingest`" in folkways("mine", status=2).err
    folkways.run("--set", "reading.max_damage=0.9", *INGEST)
    assert folkways.column("sources", "status") == ["failed", "ok"]


def test_a_long_member_that_fails_its_checksum_is_dropped_and_counts_as_damage(folkways):
    def member(numbers, end=b""):
        return gzip.compress("".join(f"{json.dumps(page(n))}\n" for n in numbers).encode() + end)

    long = member(range(100, 110), b"\n" * 4 * HELD_BYTES)
    folkways.put("good.jsonl", [page(0)])
    (folkways.input / "a.jsonl.gz").write_bytes(member(range(1, 9)) + long[:-8] + bytes(8) + member([9]))
    for _ in range(2):
        assert "of the new bytes could not be read" in folkways.run(*INGEST, status=3).err
    folkways.run("--set", "reading.max_damage=1", *INGEST)
    assert set(places(folkways)) == set(map(str, range(10)))
    assert folkways.column("quarantine", "reason") == ["bad_compression"]


def test_a_delta_input_keeps_its_partition_columns_when_it_is_read_again(folkways):
    write_deltalake(folkways.input / "t", pa.Table.from_pylist([page(1) | {"year": 2024}]), partition_by="year")
    folkways.run(*INGEST)
    assert json.loads(folkways.rows("documents")[0]["metadata"])["year"] == 2024
    folkways("ingest", "--reingest")
    assert json.loads(folkways.rows("documents")[0]["metadata"])["year"] == 2024


def test_the_lake_itself_and_headers_for_no_one_host_are_refused(folkways):
    folkways.put("a.jsonl", [page(1)])
    folkways.run(*INGEST)
    assert "the lake itself" in folkways("ingest", "--input", folkways.lake.root, status=2).err
    inputs = ("--input", "http://127.0.0.1:1/a.jsonl", "--input", "http://127.0.0.1:2/a.jsonl")
    assert "http://HOST" in folkways("ingest", *inputs, "--set", "storage.http.headers.X-Key=one", status=2).err


def test_robots_files_count_as_readable_records(folkways):
    folkways.put("a.jsonl", [page(1)])
    folkways.run(*INGEST)
    rules = b"HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\n\r\nUser-agent: *\nDisallow: /\n"
    records = [member(record(rules, url=f"https://site{n}.example/robots.txt")) for n in range(20)]
    (folkways.input / "robots.warc.gz").write_bytes(b"".join(records)[:-40])
    folkways.run(*INGEST)
    assert len(folkways.rows("robots")) == 19 and folkways.column("sources", "status") == ["ok", "partial"]


def test_robots_files_may_come_before_any_page(folkways):
    moved = response(b"", "Location: https://b.example/rules.txt", 301, "https://a.example/robots.txt")
    rules = response(b"User-agent: *\nDisallow: /", "Content-Type: text/plain", url="https://b.example/rules.txt")
    (folkways.input / "robots.warc").write_bytes(moved + rules)
    result = folkways.run(*UNSCORED)
    assert "no documents yet" in result.err and list(result.worked) == ["ingest"]
    assert folkways.column("robots", "file") == ["other", "robots.txt"]
    assert [row["host"] for row in folkways.lake.select(host_rules_query(folkways.lake), ROBOTS)] == ["a.example"]


def test_a_large_file_is_split_and_batches_are_bounded(folkways):
    folkways.put("large.jsonl", [page(n) for n in range(60)])
    folkways.put("small.jsonl", [page(60)])
    folkways.run("--set", "reading.task_bytes=20000", "--set", "reading.batch_bytes=30000", *INGEST)
    assert places(folkways) == {str(n): ("large.jsonl", n + 1) for n in range(60)} | {"60": ("small.jsonl", 1)}
    assert folkways.column("sources", "batch") == [1, 2]


def test_a_url_that_expires_fails_once_and_a_new_one_takes_its_place(folkways):
    class Signed(SimpleHTTPRequestHandler):
        def do_GET(self):
            self.send_error(403, "Request has expired") if "old" in self.path else super().do_GET()

    folkways.put("a.jsonl", [page(1)])
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Signed, directory=folkways.input)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/a.jsonl?Signature="
        assert "expired before they were read" in folkways("ingest", "--input", f"{url}old", status=3).err
        assert folkways("status", "--json").json["files"] == {"failed": 1}
        assert folkways.column("quarantine", "reason") == ["expired"]
        folkways("ingest", "--input", f"{url}new")
        server.shutdown()
    assert set(places(folkways)) == {"1"}


def test_an_outage_leaves_the_file_pending_and_is_no_damage(folkways):
    class Flaky(SimpleHTTPRequestHandler):
        down = True

        def do_GET(self):
            self.send_error(503) if self.down and "b.jsonl" in self.path else super().do_GET()

    for number, name in enumerate("ab"):
        folkways.put(f"{name}.jsonl", [page(number)])
    (folkways.input / "all.paths.gz").write_bytes(gzip.compress(b"a.jsonl\nb.jsonl\n"))
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Flaky, directory=folkways.input)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        listing = (
            f"inputs=[{{path: '{folkways.input}/all.paths.gz', base_url: 'http://127.0.0.1:{server.server_port}/'}}]"
        )
        failed = folkways("ingest", "--set", listing, "--set", "ingest.limits.retry_seconds=0", status=1)
        assert "stay pending" in failed.err and folkways.rows("quarantine") == []
        assert folkways("status", "--json").json["files"] == {"ok": 1, "pending": 1}
        Flaky.down = False
        folkways("ingest")
        server.shutdown()
    assert set(places(folkways)) == {"0", "1"}
