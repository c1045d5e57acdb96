"""A chat-completions client that talks only to the server in the settings: it uses no redirect and no proxy."""

import json
import os
import random
import re
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

import urllib3
from pydantic import ValidationError
from urllib3 import exceptions

from folkways.conf.model_server import ServerSettings
from folkways.errors import UsageError
from folkways.inference.chat_format import Completion, excerpt, request_body
from folkways.udfs.annotation.failures import Failure, ServerUnusable
from folkways.udfs.annotation.prompts import INSTRUCTIONS, trivial_question
from folkways.udfs.annotation.question import Question

REPLY_BYTES = 2 << 20
FIRST_WAIT, LONGEST_BACKOFF, LONGEST_WAIT, CONNECT_SECONDS = 1.0, 60, 600, 15
_KEY_ADVICE = "Check the key in the variable that {0}.api_key_variable names."
_PATH_ADVICE = "Check {0}.model, and that {0}.url is the base URL, which often ends in /v1."
_GENERAL_ADVICE = "Check its log, {0}.model, {0}.max_tokens, {0}.timeout and {0}.options."
ADVICE = {401: _KEY_ADVICE, 402: "Check the account.", 403: _KEY_ADVICE, 404: _PATH_ADVICE, 405: _PATH_ADVICE}
_UNSUPPORTED = re.compile(
    r"(?i)unsupported|not support|deprecated|unrecogni[sz]ed|unknown|not (allowed|permitted)|instead"
)
# A count of tokens is in doubt if it is this near to a multiple of 1,024, or each token has this many characters.
NEAR_CONTEXT, MOST_CHARS_PER_TOKEN, SMALLEST_CONTEXT = 8, 5, 128


def read_key(settings: ServerSettings) -> str | None:
    """The server's key, from the environment variable that the settings name."""
    if (name := settings.api_key_variable) is None:
        return None
    key = os.environ.get(name, "").strip()
    if not (key and key.isascii() and key.isprintable()):
        raise UsageError(f"{settings.section}.api_key_variable names {name}, which holds no key. Export it.")
    return key


@dataclass(frozen=True)
class _Transient:
    """A failure that is worth retrying, after `wait` seconds if the server sent `Retry-After`."""

    failure: Failure
    wait: int = 0


class Client:
    """Thread-safe. Once the server has proved unusable, no thread sends another request."""

    def __init__(self, settings: ServerSettings, key: str | None) -> None:
        url = urlsplit(settings.url or "")
        self.settings, self._key, self._section = settings, key, settings.section
        self._pool = urllib3.connection_from_url(url.geturl(), maxsize=settings.concurrency)
        path = url.path.rstrip("/").removesuffix("/chat/completions")
        self._path = f"{path}/chat/completions{f'?{url.query}' if url.query else ''}"
        self._headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {key}"} if key else {})
        self._stopped, self._stop_reason, self._reached = threading.Event(), ("", ""), False
        self._unsupported: set[str] = set()

    def complete(self, question: Question) -> Completion:
        """Raises `Failure` if the request fails but a trivial one works, and `ServerUnusable` if that fails too."""
        try:
            return self._send_with_retries(question)
        except Failure as failure:
            if failure.code == "busy":
                raise self._stop(
                    f"keeps answering 429. Lower {self._section}.concurrency, or wait.", failure.server_message
                ) from None
            try:
                self._probe(question)
            except Failure as general:
                advice = _GENERAL_ADVICE.format(self._section)
                raise self._stop(
                    f"fails even a trivial request. {general.detail} {advice}", general.server_message
                ) from None
            raise

    def _probe(self, failed: Question) -> None:
        """Sends a request that any working server can answer, with a schema like that of the one that failed."""
        if failed.kind in INSTRUCTIONS:
            self._send_with_retries(trivial_question(failed.kind))
        else:
            self._send_with_retries(replace(failed, data={}), reply_tokens=1)

    def was_cut(self, question: Question, answer: Completion) -> bool:
        """Whether the server dropped a part of the prompt to fit its context, as Ollama does without saying so.

        It then counts only the tokens that it kept. So a prompt was cut if a longer one is given the same count.
        """
        tokens, chars = answer.prompt_tokens, sum(len(message["content"]) for message in question.messages())
        is_odd = (tokens + NEAR_CONTEXT) % 1024 <= 2 * NEAR_CONTEXT or chars > MOST_CHARS_PER_TOKEN * tokens
        if not tokens or not (answer.system_fingerprint == "fp_ollama" or (is_odd and tokens >= SMALLEST_CONTEXT)):
            return False
        longer = replace(question, data=question.data | {"padding": "1 2 3 4"})
        try:
            return self._send_with_retries(longer, reply_tokens=1).prompt_tokens == tokens
        except Failure as failure:
            if failure.code == "refused":  # A server that refuses an overlong prompt does not cut one.
                return False
            raise

    def _send_with_retries(self, question: Question, reply_tokens: int | None = None) -> Completion:
        """Does without a default field that the server says it does not support, from then on."""
        while True:
            fields = request_body(self.settings, question, self._unsupported, reply_tokens)
            try:
                return self._send(json.dumps(fields).encode())
            except Failure as failure:
                defaults = {"max_tokens", "temperature", *question.defaults} - self.settings.options.keys()
                named = {name for name in defaults & fields.keys() if name in failure.server_message}
                if failure.code != "refused" or not named or not _UNSUPPORTED.search(failure.server_message):
                    raise
                self._unsupported.update(named)

    def _send(self, body: bytes) -> Completion:
        wait, backoff = 0.0, FIRST_WAIT
        for _ in range(1 + self.settings.retries):
            if self._stopped.wait(wait):
                raise ServerUnusable(*self._stop_reason)
            if isinstance(outcome := self._attempt(body), Completion):
                return outcome
            if outcome.wait > LONGEST_WAIT:
                raise self._stop(
                    f"asks for a wait of {outcome.wait:,} s. Run again after that.", outcome.failure.server_message
                )
            wait, backoff = outcome.wait + backoff * random.uniform(0.5, 1), min(2 * backoff, LONGEST_BACKOFF)
        assert isinstance(outcome, _Transient)
        raise outcome.failure

    def _attempt(self, body: bytes) -> Completion | _Transient:
        try:
            response, data = self._post(body)
        except (exceptions.ConnectTimeoutError, exceptions.SSLError) as error:
            cause = "TLS failed" if isinstance(error, exceptions.SSLError) else "No connection could be made"
            if not self._reached:
                advice = f"Start it, or check {self._section}.url."
                raise self._stop(f"does not answer. {cause}. {advice}", str(error)) from None
            return _Transient(Failure("connection", f"{cause}.", str(error)))
        except (exceptions.TimeoutError, TimeoutError):
            return _Transient(Failure("timeout", f"No complete reply arrived within {self._section}.timeout."))
        except (exceptions.HTTPError, OSError):
            return _Transient(Failure("connection", "The connection broke."))
        status, server_message = response.status, self._excerpt(data)
        if 300 <= status < 400:
            advice = f"Set {self._section}.url to the final address."
            raise self._stop(f"redirects ({status}), which is never followed. {advice}")
        if status in ADVICE:
            raise self._stop(f"answers {status}. {ADVICE[status].format(self._section)}", server_message)
        if status in (408, 429) or status >= 500:
            wait = 0
            with suppress(exceptions.InvalidHeader, ValueError, OverflowError):
                wait = round(urllib3.Retry().get_retry_after(response) or 0)
            return _Transient(
                Failure("busy" if status == 429 else "server", f"It answered {status}.", server_message), wait
            )
        if status != 200:
            raise Failure("refused", f"It answered {status}.", server_message)
        try:
            return Completion.model_validate_json(data)
        except ValidationError:
            return _Transient(Failure("server", "Its answer is not a chat completion.", server_message))

    def _post(self, body: bytes) -> tuple[urllib3.BaseHTTPResponse, bytes]:
        seconds = self.settings.timeout
        deadline, timeout = time.monotonic() + seconds, urllib3.Timeout(seconds, min(seconds, CONNECT_SECONDS))
        response = self._pool.urlopen(
            "POST",
            self._path,
            body,
            self._headers,
            retries=False,
            redirect=False,
            timeout=timeout,
            preload_content=False,
        )
        self._reached, data = True, bytearray()
        try:
            while piece := response.read1(1 << 16, decode_content=False):
                data += piece
                if len(data) > REPLY_BYTES:
                    raise Failure("oversized", f"The reply has more than {REPLY_BYTES >> 20} MiB.")
                if time.monotonic() > deadline:
                    raise TimeoutError
        except BaseException:
            response.close()
            raise
        finally:
            response.release_conn()
        return response, bytes(data)

    def _excerpt(self, data: bytes) -> str:
        text = data.decode(errors="replace")
        return excerpt(text.replace(self._key, "***") if self._key else text)

    def _stop(self, why: str, server_message: str = "") -> ServerUnusable:
        """Stops all threads. The message is stored in the lake, so it leaves out the server's address."""
        if not self._stopped.is_set():
            self._stop_reason = (f"The model server {why}", server_message)
            self._stopped.set()
        return ServerUnusable(*self._stop_reason)
