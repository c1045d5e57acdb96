"""Settings of the `annotate` job."""

import re
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import Field, JsonValue, field_validator

from folkways.conf.section import Section

_OURS = ("model", "messages", "response_format", "stream", "n")


class AnnotateSettings(Section):
    """The server that annotates, and how hard it is pressed."""

    url: str | None = None
    """The base URL of an OpenAI-compatible server, such as `http://localhost:8000/v1`. It is never recorded."""
    model: Annotated[str, Field(min_length=1, coerce_numbers_to_str=True)] | None = None
    """The model, as the server names it."""
    api_key_variable: str | None = None
    """The name of the environment variable that holds the server's key. By default no key is sent."""
    options: dict[str, JsonValue] = {}
    """Further fields of each request, such as `{temperature: 0.3}`. A null takes a field out."""
    norms: int = Field(default=8, ge=0, le=50)
    """How many norms of its culture are shown with a dialogue."""
    norms_searched: int = Field(default=200_000, gt=0)
    """The most norms that those are chosen from, at about 3 KB of memory each, shared among the countries."""
    max_turns: int = Field(default=24, ge=2, le=200)
    """The most turns of a dialogue that the model reads."""
    max_chars: int = Field(default=8000, ge=100)
    """The most characters of an item that it reads."""
    max_tokens: int = Field(default=4096, gt=0)
    """The most tokens in a reply."""
    timeout: float = Field(default=300, gt=0, le=86_400)
    """The seconds that one request may take."""
    retries: int = Field(default=5, ge=0)
    """How often a request is repeated after a timeout, a lost connection, or status 408, 429 or 5xx."""
    concurrency: int = Field(default=8, ge=1, le=512)
    """The most requests at once."""

    @field_validator("url")
    @classmethod
    def _is_http(cls, url: str | None) -> str | None:
        if url is None:
            return None
        try:
            parts = urlsplit(url.strip())
            sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:  # Its message can quote a password.
            sound = False
        if not sound:
            raise ValueError("must be an http or https URL, such as http://localhost:8000/v1")
        if "@" in parts.netloc:
            raise ValueError("must hold no password; name the key's variable in annotate.api_key_variable")
        return url.strip()

    @field_validator("api_key_variable")
    @classmethod
    def _is_a_name(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):  # Settings are recorded.
            raise ValueError("must be the name of an environment variable, in capitals, and not the key itself")
        return name

    @field_validator("options")
    @classmethod
    def _leaves_the_protocol(cls, options: dict[str, JsonValue]) -> dict[str, JsonValue]:
        if taken := [name for name in _OURS if name in options]:
            raise ValueError(f"{', '.join(taken)} is set by Folkways; take it out")
        return options
