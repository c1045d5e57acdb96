"""HTTP and S3, against servers on the loopback interface."""

import base64
import random
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import fsspec
import pytest

from folkways.conf.inputs import InputSpec, Limits
from folkways.errors import UsageError
from folkways.sources import Unreachable, discover, read, split, whole
from folkways.sources.hosts import bind, options_for
from tests.sources.samples import bodies, jsonl, member, outline, parquet

TEXTS = [random.Random(row).randbytes(200).hex() for row in range(300)]
ROWS = [{"text": text} for text in TEXTS]
FILES = {"a.jsonl": jsonl(ROWS), "a.jsonl.gz": member(jsonl(ROWS)), "a.parquet": parquet(ROWS, row_group_size=100)}
LIMITS = Limits(retries=2, retry_seconds=0)


class Handler(BaseHTTPRequestHandler):
    """Serves FILES, with one of `server.faults` for each GET: a status, or the bytes after which to hang up."""

    def do_HEAD(self):
        self.answer(None)

    def do_GET(self):
        self.answer(self.server.faults.pop(0) if self.server.faults else {})

    def answer(self, fault):
        server, content = self.server, FILES.get(self.path[1:].partition("?")[0])
        server.requests.append(self.headers)
        if target := self.path.partition("?to=")[2]:
            self.send_response(302)
            self.send_header("Location", target)
            return self.end_headers()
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
