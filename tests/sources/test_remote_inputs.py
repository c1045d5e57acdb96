"""HTTP and S3, against servers on the loopback interface."""

import base64
import random
import threading
import time
from contextlib import closing, contextmanager
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import fsspec
import pytest

from folkways.conf.inputs import InputSpec, Limits
from folkways.errors import InputError, UsageError
from folkways.jobs.decontaminate import Decontaminate
from folkways.jobs.ingest.job import Ingest
from folkways.jobs.ingest.plan import Input, Plan
from folkways.jobs.pipeline import preview
from folkways.lake.system_tables import BATCHES
from folkways.sources import Expired, Unreachable, discover, read, split, whole
from folkways.sources.hosts import bind, options_for
from folkways.sources.retrying import retried
from folkways.sources.spool import Spool
from folkways.sources.transfer import Download
from tests.sources.samples import bodies, jsonl, member, outline, parquet

TEXTS = [random.Random(row).randbytes(200).hex() for row in range(300)]
ROWS = [{"text": text} for text in TEXTS]
FILES = {"a.jsonl": jsonl(ROWS), "a.jsonl.gz": member(jsonl(ROWS)), "a.parquet": parquet(ROWS, row_group_size=100)}
LIMITS = Limits(retries=2, retry_seconds=0)


class Handler(BaseHTTPRequestHandler):
    """Serves FILES, with one of `server.faults` for each GET: a status, or the bytes after which to hang up."""

    def do_HEAD(self):
        self.answer(self.server.head_faults.pop(0) if self.server.head_faults else None)

    def do_GET(self):
        self.answer(self.server.faults.pop(0) if self.server.faults else {})

    def answer(self, fault):
        server, content = self.server, FILES.get(self.path[1:].partition("?")[0])
        server.requests.append(self.headers)
        if target := self.path.partition("?to=")[2]:
            self.send_response(302)
            self.send_header("Location", target)
            return self.end_headers()
        if "headers" in (fault or {}):
            self.send_response(fault["status"])
            for name, value in fault["headers"].items():
                self.send_header(name, value)
            self.end_headers()
            return self.wfile.write(fault.get("body", b""))
        if content is None or "status" in (fault or {}):
            return self.send_error(404 if content is None else fault["status"])
        ranged = server.ranges and "Range" in self.headers
        start = int(self.headers["Range"][6:-1]) if ranged else 0
        self.send_response(206 if ranged else 200)
        if ranged:
            self.send_header("Content-Range", f"bytes {start}-{len(content) - 1}/{len(content)}")
        if server.lengths or fault is None:
            self.send_header("Content-Length", str(len(content) - start))
        self.send_header("ETag", (fault or {}).get("etag", '"one"'))
        self.end_headers()
        if fault is not None:
            self.wfile.write(content[start:][: fault.get("cut")])

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.faults, server.requests, server.ranges, server.lengths = [], [], True, True
        server.head_faults = []
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.handle_error = lambda *_: None
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def server():
    with serving() as server:
        yield server


@pytest.fixture
def other():
    with serving() as server:
        yield server


def fetch(url, storage=None, part_bytes=1 << 30):
    spec, storage = InputSpec(path=url), storage or {}
    parts = [
        part for file in discover(spec, storage, LIMITS) for part in split(file, spec, storage, part_bytes, LIMITS)
    ]
    return [item for part in parts for item in read(part, spec, LIMITS, storage)], len(parts)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(("ranges", "lengths"), [(True, True), (False, True), (False, False)])
def test_a_broken_transfer_resumes_and_is_never_damage(server, name, ranges, lengths):
    server.ranges, server.lengths = ranges, lengths
    server.faults += [{"status": 503}, {"cut": 1000}, {"status": 500}, {"cut": 20_000}]
    assert outline(fetch(f"{server.url}/{name}")[0]) == list(enumerate(TEXTS, 1))
    assert "bytes=1000-" in [request["Range"] for request in server.requests]


@pytest.mark.parametrize("name", ["a.jsonl", "a.parquet"])
@pytest.mark.parametrize("ranges", [True, False])
def test_files_are_split_only_where_the_server_has_ranges(server, name, ranges):
    server.ranges = ranges
    items, parts = fetch(f"{server.url}/{name}", part_bytes=50_000)
    assert (bodies(items), parts) == (TEXTS, 3 if ranges else 1)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("fault", [{"status": 403}, {"status": 503}, {"cut": 0}])
def test_a_file_is_unreachable_when_retries_run_out(server, name, fault):
    server.faults += [{"cut": 68_000}] + [fault] * 10
    with pytest.raises(Unreachable) as failure:
        fetch(f"{server.url}/{name}?signature=secret")
    assert name in str(failure.value) and "secret" not in str(failure.value)


@pytest.fixture
def waits(monkeypatch):
    """The seconds that each retry would have waited, without jitter."""
    waits = []
    monkeypatch.setattr("folkways.sources.retrying.time", SimpleNamespace(sleep=waits.append))
    monkeypatch.setattr("folkways.sources.retrying.random", SimpleNamespace(uniform=min))
    return waits


def fetch_by_default(url):
    spec = InputSpec(path=url)
    return bodies(read(whole(*discover(spec, {})), spec, Limits(), {}))


@pytest.mark.parametrize(
    ("status", "headers", "expected"),
    [
        (500, {}, [0, 1, 2, 4, 8]),
        (429, {}, [4, 8, 16, 32, 64]),
        (503, {"Retry-After": "soon"}, [4, 8, 16, 32, 64]),
        (503, {"Retry-After": "90"}, [90, 91, 92, 94, 98]),
        (429, {"RateLimit": '"resolvers";r=0;t=200'}, [200, 201, 202, 204, 208]),
        (500, {"RateLimit": '"resolvers";r=70;t=200'}, [0, 1, 2, 4, 8]),
    ],
)
def test_a_busy_server_is_given_time(server, waits, status, headers, expected):
    server.faults += [{"status": status, "headers": headers}] * 5
    assert fetch_by_default(f"{server.url}/a.jsonl") == TEXTS and waits == expected


def test_a_wait_until_a_date_is_honoured_while_files_are_found(server, waits):
    server.head_faults.append({"status": 429, "headers": {"Retry-After": formatdate(time.time() + 300, usegmt=True)}})
    assert fetch_by_default(f"{server.url}/a.jsonl") == TEXTS and waits == [pytest.approx(300, abs=60)]


def test_retry_settings_change_no_fingerprint(folkways):
    def method(**limits):
        return Ingest(preview(folkways.lake, {"ingest": {"limits": limits}})).method

    assert method() == method(retries=9, retry_seconds=3) != method(nesting=9)


def test_a_long_wait_is_left_to_a_later_run(server, waits):
    server.faults.append({"status": 429, "headers": {"Retry-After": "3600"}})
    with pytest.raises(Unreachable, match="wait of 3,600 s"):
        fetch_by_default(f"{server.url}/a.jsonl")
    assert waits == []


def test_the_answers_of_object_stores_and_the_hub_are_honoured(waits):
    from botocore.exceptions import ClientError
    from s3fs.errors import translate_boto_error

    answer = {"Error": {"Code": "SlowDown"}, "ResponseMetadata": {"HTTPStatusCode": 503}}
    limited = OSError()
    limited.response = SimpleNamespace(status_code=429, headers={"Retry-After": "30"})
    errors = [limited, translate_boto_error(ClientError(answer, "GetObject"))]

    def action():
        if errors:
            raise errors.pop()

    retried(action, "s3://crawl/a", Limits())
    assert waits == [4, 31]


@pytest.mark.parametrize("login", ["secret", "user:secret"])
def test_a_failure_shows_neither_the_login_nor_the_query(login):
    def action():
        raise ConnectionError

    with pytest.raises(Unreachable, match=r"Could not read https://crawl.example/a \("):
        retried(action, f"https://{login}@crawl.example/a?sig=secret", LIMITS)


@pytest.mark.parametrize(
    ("query", "status", "body"),
    [
        ("X-Amz-Date=20200101T000000Z&X-Amz-Expires=60&X-Amz-Signature=secret", 403, b""),
        ("X-Amz-Date=29990101T000000Z&X-Amz-Expires=60&X-Amz-Signature=secret", 400, b"<Code>ExpiredToken</Code>"),
        ("X-Goog-Date=20200101T000000Z&X-Goog-Expires=60&X-Goog-Signature=secret", 400, b""),
        ("Expires=1600000000&Signature=secret", 403, b"Access denied"),
        ("se=2020-01-01&sig=secret", 403, b""),
        ("Expires=never&Signature=secret", 403, b"Request has expired"),
    ],
)
def test_an_expired_url_fails_at_once_with_its_cause(server, waits, query, status, body):
    spec, fault = InputSpec(path=f"{server.url}/a.parquet?{query}"), {"status": status, "headers": {}, "body": body}
    [file] = discover(spec, {})
    server.faults += [{}, fault, fault]
    with pytest.raises(Expired, match="a.parquet has expired. Sign a new one"):
        list(read(whole(file), spec, Limits(), {}))
    server.head_faults.append(fault)
    with pytest.raises(InputError, match="has expired") as failure:
        discover(spec, {})
    assert waits == [] and "secret" not in str(failure.value)


@pytest.mark.parametrize("address", ["a.jsonl?download=true", "moved.jsonl?to={}/a.jsonl?Expires=1&Signature=old"])
def test_a_refusal_is_retried_if_the_inputs_own_url_is_not_signed(server, other, address):
    for each in (server, other):
        each.faults.append({"status": 403, "headers": {}, "body": b"expired"})
    address = address.format(other.url).replace("&", "%26")
    assert bodies(fetch(f"{server.url}/{address}")[0]) == TEXTS


def wide_parquet():
    rows = [{"text": text} | {f"c{n}": text[n:] for n in range(8)} for text in TEXTS]
    return parquet(rows, row_group_size=10)


@pytest.mark.parametrize(("part_bytes", "planning"), [(1 << 30, 1), (400_000, 8)])
def test_parquet_takes_few_requests(server, monkeypatch, part_bytes, planning):
    monkeypatch.setitem(FILES, "wide.parquet", wide_parquet())
    monkeypatch.setattr("folkways.sources.parquet.BATCH_BYTES", 1024)  # As if each column were larger than the buffer.
    items, parts = fetch(f"{server.url}/wide.parquet", part_bytes=part_bytes)
    assert bodies(items) == TEXTS and len(server.requests) <= planning + 4 * parts


def test_parquet_takes_few_reads_of_an_object_store(monkeypatch):
    from fsspec.implementations.memory import MemoryFile

    reads, store = [], fsspec.filesystem("memory")
    store.pipe_file("/crawl/wide.parquet", wide_parquet())
    monkeypatch.setattr(MemoryFile, "read", lambda file, size: reads.append(size) or super(MemoryFile, file).read(size))
    assert bodies(fetch("memory://crawl/wide.parquet")[0]) == TEXTS and 0 < len(reads) <= 4
    store.rm("/crawl", recursive=True)


def test_a_spool_gives_the_bytes_of_its_file(tmp_path):
    rng, content = random.Random(0), random.Random(1).randbytes(1 << 20)
    (tmp_path / "file").write_bytes(content)
    spec = InputSpec(path=str(tmp_path / "file"))
    with closing(Download(*discover(spec, {}), spec, LIMITS, {})) as download, (tmp_path / "copy").open("w+b") as copy:
        download.read_at(0, 1)
        spool = Spool(download, copy, 0)
        for start in [len(content) - 9, *(rng.randrange(len(content) + 9) for _ in range(200))]:
            size = rng.randrange(1, 300_000)
            assert spool.read_at(start, size) == content[start : start + size]


def test_two_versions_of_a_file_are_never_joined(server):
    server.faults += [{"cut": 1000}, {"etag": '"two"'}]
    with pytest.raises(Unreachable, match="changed"):
        fetch(f"{server.url}/a.jsonl")


def test_missing_files(server):
    assert fetch(f"{server.url}/missing.jsonl") == ([], 0)
    server.faults.append({"status": 404})
    with pytest.raises(FileNotFoundError):
        fetch(f"{server.url}/a.jsonl")


def test_credentials_are_sent_but_not_kept_in_the_uri(server):
    spec = InputSpec(path=server.url.replace("://", "://ana:secret@") + "/a.jsonl")
    [file] = discover(spec, {})
    assert (file.uri, file.size, file.version) == (f"{server.url}/a.jsonl", len(FILES["a.jsonl"]), "one")
    assert bodies(read(whole(file), spec, LIMITS, {server.url: {"headers": {"X-Team": "data"}}})) == TEXTS
    assert server.requests[-1]["Authorization"] == f"Basic {base64.b64encode(b'ana:secret').decode()}"
    assert server.requests[-1]["X-Team"] == "data"


TOKEN = {"headers": {"Authorization": "Bearer one", "X-Key": "one"}}


def sent(server):
    return {(request["Authorization"], request["X-Key"]) for request in server.requests}


def test_headers_go_only_to_their_host(server, other):
    urls = [f"{server.url}/a.jsonl", f"{other.url}/a.jsonl"]
    storage = bind({f"{server.url}/": TOKEN, "http": {"timeout": 5}}, urls)
    assert [bodies(fetch(url, storage)[0]) for url in urls] == [TEXTS, TEXTS]
    assert (sent(server), sent(other)) == ({("Bearer one", "one")}, {(None, None)})


@pytest.mark.parametrize("own", [None, "two"])
@pytest.mark.parametrize("login", ["", "ana:secret@"])
def test_a_redirect_takes_nothing_to_another_host(server, other, own, login):
    url = f"{server.url.replace('://', f'://{login}')}/moved.jsonl?to={other.url}/a.jsonl"
    storage = bind({"http": TOKEN} | ({other.url: {"headers": {"X-Key": own}}} if own else {}), [url])
    assert bodies(fetch(url, storage)[0]) == TEXTS
    assert {key for _, key in sent(server)} == {"one"} and sent(other) == {(None, own)}


def test_a_redirect_within_a_host_keeps_its_headers_and_login(server):
    url = f"{server.url.replace('://', '://ana:secret@')}/moved.jsonl?to={server.url}/a.jsonl"
    assert bodies(fetch(url, {server.url: {"headers": {"X-Key": "one"}}})[0]) == TEXTS
    assert sent(server) == {(f"Basic {base64.b64encode(b'ana:secret').decode()}", "one")}


@pytest.mark.parametrize("protocol", ["https", "sftp"])
def test_options_for_no_host_in_particular_are_refused(protocol):
    with pytest.raises(UsageError, match=f"{protocol}://HOST") as refusal:
        bind({protocol: {"password": "hush"}}, [f"{protocol}://u:hush@a.example/x", f"{protocol}://b.example/x"])
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize("key", ["a.example", "https://a.example/data", "https://*.example"])
def test_a_key_that_would_match_nothing_is_refused(key):
    with pytest.raises(UsageError, match="protocol and a host"):
        bind({key: TOKEN}, [])


def test_two_keys_for_one_host_are_refused():
    with pytest.raises(UsageError, match="two keys that mean https://a.example"):
        bind({"https://a.example": TOKEN, "https://A.example:443/": {"timeout": 5}}, [])


def test_a_key_matches_its_host_or_bucket_alone():
    storage = {"https://A.example:443": TOKEN, "s3a": {"key": "all"}, "s3://open": {"anon": True}}
    assert options_for("https://a.example/x", storage) == TOKEN
    for url in (
        "http://a.example/x",
        "https://a.example:8443/x",
        "https://www.a.example/",
        "https://a.example@b.example",
    ):
        assert options_for(url, storage) == {}
    assert [options_for(f"s3://{bucket}/x", storage) for bucket in ("open", "own")] == [{"anon": True}, {"key": "all"}]


def test_s3(monkeypatch):
    from moto.server import ThreadedMotoServer

    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    moto = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    moto.start()
    try:
        endpoint = f"http://127.0.0.1:{moto.get_host_and_port()[1]}"
        storage = {"s3": {"endpoint_url": endpoint, "key": "test", "secret": "test"}}
        store = fsspec.filesystem("s3", **storage["s3"])
        store.mkdir("crawl")
        for name, content in (FILES | {"_SUCCESS": b""}).items():
            store.pipe_file(f"crawl/day [1]/{name}", content)
        files = discover(InputSpec(path="s3a://crawl"), storage)
        assert [file.uri for file in files] == [f"s3://crawl/day%20%5B1%5D/{name}" for name in FILES]
        assert discover(InputSpec(path="s3://crawl/day [1]/*.gz"), storage) == [files[1]]
        assert discover(InputSpec(path="s3://crawl/day [1]/a.parquet"), storage) == [files[2]]
        items, parts = fetch("s3://crawl/day [1]/", storage, part_bytes=70_000)
        assert (bodies(items), parts) == (TEXTS * 3, 6)
        store.rm_file("crawl/day [1]/a.jsonl")
        with pytest.raises(FileNotFoundError):
            list(read(whole(files[0]), InputSpec(path="s3://crawl"), LIMITS, storage))
    finally:
        moto.stop()


@pytest.mark.parametrize(("login", "sent"), [("ana:se@cret", b"ana:se@cret"), ("token", b"token:")])
def test_a_login_reaches_the_workers_and_not_the_lake(server, empty_lake, login, sent):
    spec = InputSpec(path=server.url.replace("://", f"://{login}@") + "/a.jsonl")
    other = InputSpec(path=server.url.replace("://", "://budi:other@") + "/a.parquet")
    empty_lake.write(BATCHES, [Input(*discover(spec, {}), spec).row(1)])
    assert login not in str(empty_lake.rows(BATCHES))
    [(file, stored)] = Plan(empty_lake).to_read(1, [other, spec])
    assert len(list(read(whole(file), stored, LIMITS, {}))) == len(ROWS)
    assert server.requests[-1]["Authorization"] == f"Basic {base64.b64encode(sent).decode()}"


def test_a_benchmark_sends_its_login_and_is_not_named_by_its_query(server, empty_lake):
    path = server.url.replace("://", "://ana:secret@") + "/a.jsonl?sig=one%2Ftwo"
    questions = Decontaminate(preview(empty_lake, {"policy": {"benchmarks": [{"path": path}]}})).questions
    assert {question.benchmark for question in questions} == {"a.jsonl"}
    assert all("Authorization" in headers for headers in server.requests)
