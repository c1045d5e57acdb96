"""A chat-completions client that talks only to the server in the settings: it uses no redirect and no proxy."""

import json
import random
import re
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

import urllib3
from pydantic import BaseModel, Field, JsonValue, ValidationError
from urllib3 import exceptions

from folkways.conf.annotation import AnnotateSettings
from folkways.udfs.annotation.failures import Failure, ServerUnusable
from folkways.udfs.annotation.prompts import Question, trivial_question
from folkways.udfs.batches import Row

REPLY_BYTES = 2 << 20
FIRST_WAIT, LONGEST_BACKOFF, LONGEST_WAIT, CONNECT_SECONDS = 1.0, 60, 600, 15
_KEY_ADVICE = "Check the key in the variable that annotate.api_key_variable names."
_PATH_ADVICE = "Check annotate.model, and that annotate.url is the base URL, which often ends in /v1."
ADVICE = {401: _KEY_ADVICE, 402: "Check the account.", 403: _KEY_ADVICE, 404: _PATH_ADVICE, 405: _PATH_ADVICE}
TOKEN_LIMITS = ("max_tokens", "max_completion_tokens")
_UNSUPPORTED = re.compile(
    r"(?i)unsupported|not support|deprecated|unrecogni[sz]ed|unknown|not (allowed|permitted)|instead"
)
# A count of tokens is in doubt if it is this near to a multiple of 1,024, or each token has this many characters.
NEAR_CONTEXT, MOST_CHARS_PER_TOKEN, SMALLEST_CONTEXT = 8, 5, 128


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class Usage(BaseModel):
    """The token counts, if the server reports them."""

    prompt_tokens: int | None = Field(default=None, ge=0, lt=2**31)
    completion_tokens: int | None = Field(default=None, ge=0, lt=2**31)


class Completion(BaseModel):
    """The fields of a server's response that are used."""

    choices: list[_Choice] = Field(min_length=1)
    usage: Usage | None = None
    system_fingerprint: JsonValue = None

    @property
    def prompt_tokens(self) -> int:
        """The tokens that the model read; 0 if the server does not say."""
        return (self.usage and self.usage.prompt_tokens) or 0


@dataclass(frozen=True)
class _Transient:
    """A failure that is worth retrying, after `wait` seconds if the server sent `Retry-After`."""

    failure: Failure
    wait: int = 0


class Client:
    """Thread-safe. Once the server has proved unusable, no thread sends another request."""

    def __init__(self, settings: AnnotateSettings, key: str | None) -> None:
        url = urlsplit(settings.url or "")
        self.settings, self._key = settings, key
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
            try:
                if failure.code != "busy":
                    self._send_with_retries(trivial_question(question.kind))
            except Failure as general:
                advice = "Check its log, annotate.model, annotate.max_tokens, annotate.timeout and annotate.options."
                raise self._stop(
                    f"fails even a trivial request. {general.detail} {advice}", general.server_message
                ) from None
            if failure.code == "busy":
                raise self._stop(
                    "keeps answering 429. Lower annotate.concurrency, or wait.", failure.server_message
                ) from None
            raise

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
            fields = self._fields(question, reply_tokens)
            try:
                return self._send(json.dumps(fields).encode())
            except Failure as failure:
                defaults = {"max_tokens", "temperature"} & fields.keys() - self.settings.options.keys()
                named = {name for name in defaults if name in failure.server_message}
                if failure.code != "refused" or not named or not _UNSUPPORTED.search(failure.server_message):
                    raise
                self._unsupported.update(named)

    def _fields(self, question: Question, reply_tokens: int | None) -> Row:
        """`max_tokens` comes first, because some servers ignore `max_completion_tokens` and would have no limit."""
        options = self.settings.options
        is_newer = "max_tokens" in self._unsupported or options.get("max_completion_tokens") is not None
        fields: Row = {
            "temperature": None if "temperature" in self._unsupported else 0,
            "max_completion_tokens" if is_newer else "max_tokens": self.settings.max_tokens,
            **options,
            "model": self.settings.model,
            "messages": question.messages(),
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": question.kind, "strict": True, "schema": question.schema},
            },
        }
        fields |= {name: reply_tokens for name in TOKEN_LIMITS if reply_tokens and name in fields}
        return {name: value for name, value in fields.items() if value is not None}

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
                raise self._stop(f"does not answer. {cause}. Start it, or check annotate.url.", str(error)) from None
            return _Transient(Failure("connection", f"{cause}.", str(error)))
        except (exceptions.TimeoutError, TimeoutError):
            return _Transient(Failure("timeout", "No complete reply arrived within annotate.timeout."))
        except (exceptions.HTTPError, OSError):
            return _Transient(Failure("connection", "The connection broke."))
        status, server_message = response.status, self._excerpt(data)
        if 300 <= status < 400:
            raise self._stop(f"redirects ({status}), which is never followed. Set annotate.url to the final address.")
        if status in ADVICE:
            raise self._stop(f"answers {status}. {ADVICE[status]}", server_message)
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
            "POST", self._path, body, self._headers, False, redirect=False, timeout=timeout, preload_content=False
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
        text = text.replace(self._key, "***") if self._key else text
        return "".join(letter if letter.isprintable() else " " for letter in text[:300]).strip()

    def _stop(self, why: str, server_message: str = "") -> ServerUnusable:
        """Stops all threads. The message is stored in the lake, so it leaves out the server's address."""
        if not self._stopped.is_set():
            self._stop_reason = (f"The annotation server {why}", server_message)
            self._stopped.set()
        return ServerUnusable(*self._stop_reason)
