"""Where input comes from, how its fields are laid out, and how large a record may be."""

import codecs
from difflib import get_close_matches
from typing import Literal

from pydantic import Field, field_validator

from folkways.conf.codes import UNKNOWN, language_code
from folkways.conf.languages import nearest_region
from folkways.conf.section import Section

Preset = Literal["auto", "fineweb2", "culturax", "mc4", "hplt", "dolma", "datatrove"]
Kind = Literal["auto", "document", "dialogue", "norm", "recording"]
RECORDING = "recording"
MIB = 1 << 20


class Fields(Section):
    """Which field or column holds what. Names match in any letter case, and `meta.url` reaches into `meta`."""

    text: str | None = None
    """The field with the text, a dialogue's turns or a norm's statement; by default the preset's."""
    id: str | None = None
    """The field with the record's own id; by default the preset's."""
    url: str | None = None
    """The field with the page's address; by default the preset's."""
    date: str | None = None
    """The field with the time at which the page was fetched; by default the preset's."""


class InputSpec(Section):
    """One input, and what is known about it."""

    path: str = Field(min_length=1)
    """A file, a folder, a glob or an fsspec URL."""
    preset: Preset = "auto"
    """The field layout of a known corpus. `auto` tries the usual names of all of them."""
    kind: Kind = "auto"
    """What each record is. `auto` recognises dialogues, norms and [recordings](recordings.md), else documents."""
    manifest: str | None = Field(default=None, min_length=1)
    """The [manifest](recordings.md#the-manifest) of its recordings, as a path or a URL; by default one beside them."""
    fields: Fields = Fields()
    """Field names that override the preset's."""
    base_url: str | None = None
    """What the entries of a `*.paths.gz` listing are relative to, such as `https://data.commoncrawl.org/`."""
    encoding: str | None = None
    """The encoding of text files that have no byte-order mark; by default it is detected. Not used for WARC."""
    licence: str | None = None
    """The licence of this input's records that state none of their own, preferably as an SPDX identifier."""
    origin: Literal["native", "translated", "synthetic"] | None = None
    """Whether everything in this input is native writing, translated or synthetic."""
    region: str | None = None
    """Where everything in this input comes from, as an ISO 3166-1 alpha-2 code."""
    credit: str | None = None
    """The dataset's name and its makers, as they ask to be credited."""
    culture: str | None = None
    """The culture that a dataset's dialogues and norms are about, as an ISO 3166-1 alpha-2 or 3166-2 code."""
    language: str | None = None
    """The language of a dataset's dialogues and norms, used where language identification is not confident."""

    @field_validator("language", mode="before")
    @classmethod
    def _known_language(cls, label: object) -> object:
        label = "no" if label is False else label  # YAML reads Norwegian's unquoted code as false.
        if not isinstance(label, str):
            return label
        if (code := language_code(label)) in (None, UNKNOWN):
            raise ValueError(f"{label!r} is not an ISO 639 code, such as 'id' or 'jav'")
        return code

    @field_validator("culture", mode="before")
    @classmethod
    def _known_culture(cls, code: object) -> object:
        if not isinstance(code, str) or "-" not in code:
            return cls._known_region(code)
        import pycountry

        if not pycountry.subdivisions.get(code=code):
            raise ValueError(f"{code!r} is not an ISO 3166-2 code, such as 'ID-SB'")
        return code.upper()

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str | None) -> str | None:
        if name is None:
            return None
        import webencodings
        from webencodings.labels import LABELS

        label = webencodings.lookup(name)
        try:
            codec = codecs.lookup(name).name
        except LookupError:
            codec = label.codec_info.name if label else name
        try:
            b"text".decode(codec, "replace")
        except (LookupError, UnicodeError):
            nearest = get_close_matches(name.lower(), LABELS, n=1, cutoff=0)[0]
            raise ValueError(f"{name!r} is not a text encoding; did you mean {nearest!r}?") from None
        return codec

    @field_validator("region", mode="before")
    @classmethod
    def _known_region(cls, code: object) -> object:
        if code is False:  # YAML reads Norway's unquoted NO as false.
            return "NO"
        if not isinstance(code, str):
            return code
        import pycountry

        if len(code) == 2 and pycountry.countries.get(alpha_2=code):
            return code.upper()
        raise ValueError(f"{code!r} is not an ISO 3166-1 alpha-2 code; did you mean {nearest_region(code)!r}?")


class Limits(Section):
    """Limits on reading. A record that exceeds one is quarantined, and the rest of its file is still read."""

    record_bytes: int = Field(default=64 * MIB, gt=0, lt=1 << 31)
    """The largest record: a line, a row, a WARC block, or a whole text file."""
    decompressed_bytes: int = Field(default=64 * MIB, gt=0, lt=1 << 31)
    """The largest HTTP body, after decompression."""
    expansion: int = Field(default=2000, gt=0)
    """A compressed file may expand to this many times its stored size, plus 16 times `decompressed_bytes`."""
    archive_expansion: int = Field(default=200, gt=0)
    """A zip or tar archive may unpack to this many times its stored size, plus 4 times `decompressed_bytes`."""
    nesting: int = Field(default=64, gt=0, le=250)
    """How deep the objects and arrays of a JSON record may nest."""
    retries: int = Field(default=5, ge=0)
    """How many times in a row a failed read is retried before its file is left for a later run."""
    retry_seconds: float = Field(default=0.5, ge=0)
    """The backoff factor. Retries wait 0, 2, 4... times this, or 8, 16, 32... times after status 429 or 503."""
