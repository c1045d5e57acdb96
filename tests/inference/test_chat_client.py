import socket

import pytest

from folkways.conf.loading import build_settings
from folkways.errors import UsageError
from folkways.inference.chat_client import REPLY_BYTES
from folkways.udfs.annotation.failures import ServerUnusable
from tests.inference.scripted import NORM, Answer, completion, serving, valid_reply


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr("folkways.inference.chat_client.FIRST_WAIT", 0.001)
    with serving() as started:
        yield started


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
def test_a_request_names_the_model_the_schema_and_the_key(server, ending):
    options = {"seed": 3, "temperature": None}
    row = server.annotator("s3cret", url=f"{server.url}{ending}?version=1", options=options).annotate(NORM)
    (request,) = server.requests
    assert (request["path"], request["key"]) == ("/v1/chat/completions?version=1", "Bearer s3cret")
    assert (request["model"], request["seed"], request["max_tokens"]) == ("tiny", 3, 4096)
    assert "temperature" not in request and request["response_format"]["json_schema"]["strict"]
    assert (row["input_tokens"], row["output_tokens"]) == (11, 7)
    assert "s3cret" not in str(row) and "127.0.0.1" not in str(row)


@pytest.mark.parametrize(
    "fault",
    [
        Answer(status=503),
        Answer(status=429, headers={"Retry-After": "soon"}),
        Answer(status=408),
        Answer(b"<html>a gateway</html>"),
        Answer(b'{"choices": []}'),
        Answer(manner="hang up"),
        Answer(manner="half"),
    ],
)
def test_a_transient_fault_is_retried(server, fault):
    server.queued = [fault, fault]
    assert server.annotator().annotate(NORM)["gloss"] and len(server.requests) == 3


@pytest.mark.parametrize(
    ("fault", "tries", "code"),
    [
        (Answer(status=500), 3, "server"),
        (Answer(manner="hang up"), 3, "connection"),
        (Answer(b"Too long: melepas sepatu", 400), 1, "refused"),
        (Answer(b" " * (REPLY_BYTES + 1)), 1, "oversized"),
    ],
)
def test_an_item_fails_only_if_the_server_answers_a_trivial_question(server, fault, tries, code):
    server.queued = [fault] * tries
    row = server.annotator().annotate(NORM)
    assert (row["failure"], row.get("gloss"), len(server.requests)) == (code, None, tries + 1)
    assert "sepatu" not in row["detail"]


@pytest.mark.parametrize("manner", ["silent", "trickle"])
def test_a_reply_that_never_ends_times_out(server, manner):
    server.script = lambda data: Answer(manner=manner)
    with pytest.raises(ServerUnusable, match="No complete reply arrived within annotate.timeout"):
        server.annotator(timeout=0.05, retries=0).annotate(NORM)


@pytest.mark.parametrize(
    ("fault", "advice"),
    [
        (Answer(b"s3cret\x1b[2J is wrong", 401), "annotate.api_key_variable"),
        (Answer(status=404), "annotate.model"),
        (Answer(status=400), "even a trivial request"),
        (Answer(status=500), "even a trivial request"),
        (Answer(status=429), "annotate.concurrency"),
        (Answer(status=429, headers={"Retry-After": 7200}), "wait of 7,200 s"),
    ],
)
def test_a_server_that_fails_everything_is_not_asked_again(server, fault, advice):
    server.script, annotator = lambda data: fault, server.annotator("s3cret")
    with pytest.raises(ServerUnusable, match=advice) as stop:
        annotator.annotate(NORM)
    asked = len(server.requests)
    with pytest.raises(ServerUnusable, match=advice):
        annotator.annotate(NORM)
    assert len(server.requests) == asked
    assert "s3cret" not in stop.value.server_message and stop.value.server_message.isprintable()


def test_retry_after_is_waited_for(server, monkeypatch):
    server.queued, annotator, waits = [Answer(status=429, headers={"Retry-After": 90})], server.annotator(), []
    monkeypatch.setattr(annotator.client._stopped, "wait", waits.append)
    assert annotator.annotate(NORM)["gloss"] and list(map(int, waits)) == [0, 90]


def test_nothing_goes_to_another_server(server, monkeypatch):
    with serving() as other:
        for name in ("http_proxy", "HTTP_PROXY"):
            monkeypatch.setenv(name, other.url.removesuffix("/v1"))
        server.queued = [Answer(status=307, headers={"Location": f"{other.url}/chat/completions"})]
        with pytest.raises(ServerUnusable, match="redirects"):
            server.annotator("s3cret").annotate(NORM)
        assert (len(server.requests), other.requests) == (1, [])


def test_a_server_that_is_not_running_is_not_named_in_the_error(server):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(ServerUnusable, match="does not answer") as stop:
            server.annotator(url=f"http://127.0.0.1:{closed.getsockname()[1]}/v1").annotate(NORM)
    assert "127.0.0.1" not in str(stop.value)


@pytest.mark.parametrize(
    "given",
    [
        {"url": "models.example/s3cret"},
        {"url": "https://me:s3cret@models.example/v1"},
        {"url": "https://me:s3cret/v1"},
        {"api_key_variable": "sk-s3cret"},
        {"options": {"messages": []}},
    ],
)
def test_a_wrong_setting_is_named_and_not_quoted(given):
    with pytest.raises(UsageError, match=f"annotate.{next(iter(given))}") as error:
        build_settings({"annotate": given})
    assert "s3cret" not in str(error.value)


def reasoning_model(server):
    def script(data):
        request = server.requests[-1]
        if "max_tokens" in request:
            return Answer(b"Unsupported parameter: 'max_tokens'. Send 'max_completion_tokens'.", 400)
        if "temperature" in request:
            return Answer(b"Unsupported value: 'temperature' must be 1.", 400)
        return completion(valid_reply(data))

    server.script = script


def test_default_fields_that_a_server_rejects_are_given_up_once(server):
    reasoning_model(server)
    annotator = server.annotator(retries=0)
    assert annotator.annotate(NORM)["gloss"] and annotator.annotate(NORM)["gloss"]
    assert [request.get("max_completion_tokens") for request in server.requests] == [None, 4096, 4096, 4096]


def test_a_field_that_the_user_gives_is_not_given_up(server):
    reasoning_model(server)
    with pytest.raises(ServerUnusable, match="annotate.options"):
        server.annotator(options={"temperature": 0.3, "max_completion_tokens": 99}).annotate(NORM)
    sent = {(each.get("max_tokens"), each["max_completion_tokens"], each["temperature"]) for each in server.requests}
    assert sent == {(None, 99, 0.3)}


def test_a_limit_that_is_too_large_keeps_its_name(server):
    server.queued = [Answer(b"'max_tokens' or 'max_completion_tokens' is too large", 400)]
    assert server.annotator().annotate(NORM)["failure"] == "refused"
    assert all("max_tokens" in request for request in server.requests)


@pytest.mark.parametrize(
    ("maker", "length", "context", "kept", "failure", "requests"),
    [
        ("fp_ollama", 900, 4096, 4096, None, 2),
        ("fp_ollama", 4095, 4096, 2050, None, 2),
        ("fp_ollama", 2050, 4096, 2050, None, 2),
        ("fp_ollama", 4100, 4096, 2050, "prompt_cut", 2),
        ("fp_ollama", 1510, 1500, 1500, "prompt_cut", 2),
        (None, 2060, 2048, 2048, "prompt_cut", 2),
        (None, 900, 300, 300, "prompt_cut", 2),
        (None, 2048, 8192, 8192, None, 2),
        (None, 900, 8192, 8192, None, 1),
    ],
)
def test_a_prompt_that_the_server_cuts_gives_no_labels(server, maker, length, context, kept, failure, requests):
    def script(data):
        tokens = length + len(data.get("padding", ""))
        return completion(valid_reply(data), tokens=tokens if tokens <= context else kept, system_fingerprint=maker)

    server.script = script
    row = server.annotator().annotate(NORM)
    assert (row.get("failure"), "gloss" in row) == (failure, not failure)
    assert [request["max_tokens"] for request in server.requests] == [4096, 1][:requests]


def test_a_prompt_that_just_fits_a_server_that_refuses_longer_ones_is_whole(server):
    server.queued = [completion(valid_reply(NORM), tokens=2047), Answer(status=400)]
    assert server.annotator().annotate(NORM)["gloss"]
