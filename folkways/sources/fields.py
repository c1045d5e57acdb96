"""Maps the fields of a JSON object, a CSV row or a Parquet row to a record."""

import json
import math
import re
from collections.abc import Callable, Iterable
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import Any, Literal, TypeVar

import orjson

from folkways.conf.inputs import InputSpec, Limits, Preset
from folkways.sources.charsets import decode_page, tidy
from folkways.sources.datasets import Malformed, Shape, dialogue_of, is_spoken, norm_of, shape_of
from folkways.sources.dates import parse_time
from folkways.sources.items import Damage, Record

T = TypeVar("T")
Row = dict[str, Any]
Route = tuple[str, str]
"""A key as a row spells it, and the dotted path that goes on from there."""

ROLES = ("text", "id", "url", "date")
PRESETS: dict[Preset, tuple[str, str, str, str]] = {
    "auto": ("text", "id", "url u metadata.url meta.url", "date timestamp ts fetched_at metadata.date created"),
    "fineweb2": ("text", "id", "url", "date"),
    "culturax": ("text", "id", "url", "timestamp"),
    "mc4": ("text", "id", "url", "timestamp"),
    "hplt": ("text", "id", "u url", "ts"),
    "dolma": ("text", "id", "metadata.url url", "metadata.date_download created"),
    "datatrove": ("text", "id", "metadata.url url", "metadata.date date"),
}
"""The names to try for each role, best first."""
ITEM_IDS = ("dialogue_id", "dialog_id", "conversation_id", "conv_id", "norm_id")
NO_TEXT = "no_text_field"
HTML = re.compile(r"\s{0,200}+<(?:!doctype\s++html|html[\s>])", re.I)
NAME = re.compile(r"(?=.{1,40}\Z)(?!.*\d{5})[^\W\d][^\s@,;!?\"“”。，]*(?: [^\s@,;!?\"“”。，]+){0,3}(?<!\.)")


def fold(name: str) -> str:
    """A field's name without case, padding or invisible marks."""
    return name.strip(" \t\r\n\xa0\ufeff\u200b").casefold()


def looks_like_name(cell: str) -> bool:
    """Whether a key or header cell is a field's name, and not content that must never be quoted."""
    return NAME.fullmatch(cell.strip()) is not None


def too_large(offset: int | None, limits: Limits, whole_file: bool = False) -> Damage:
    """The damage of a record over the size limit."""
    detail = f"The record is over {limits.record_bytes:,} bytes. Raise the `record_bytes` limit to admit it."
    return Damage(offset, "too_large", detail, whole_file)


@lru_cache(maxsize=256)
def _routes(keys: tuple[str, ...], paths: tuple[str, ...]) -> tuple[Route, ...]:
    routes: list[Route] = []
    for path in paths:
        wanted = fold(path)
        for key in sorted(keys, key=lambda key: key != path):
            name = fold(key)
            if wanted == name or wanted.startswith(f"{name}."):
                routes.append((key, wanted[len(name) + 1 :]))
    return tuple(routes)


def _take(row: Row, routes: tuple[Route, ...], convert: Callable[[Any], T | None]) -> T | None:
    """Remove and return the first value that converts. One that does not stays for the metadata."""
    for key, rest in routes:
        value = row.get(key)
        if rest:
            inner = _as_object(value)
            if inner and (found := _take(inner, _routes(tuple(inner), (rest,)), convert)) is not None:
                row[key] = inner
                if not inner:
                    del row[key]
                return found
        elif value is None or value == "":
            row.pop(key, None)
        elif (found := convert(value)) is not None:
            del row[key]
            return found
    return None


def _as_object(value: Any) -> Row | None:
    """A nested object, which CSV and Parquet files often hold as JSON text."""
    if isinstance(value, str) and value.startswith("{"):
        try:
            value = orjson.loads(value)
        except orjson.JSONDecodeError:
            return None
    return value if isinstance(value, dict) and all(isinstance(key, str) for key in value) else None


def _lookup(row: Row, routes: tuple[Route, ...]) -> list[Any]:
    values = []
    for key, rest in routes:
        if not rest:
            values.append(row.get(key))
        elif inner := _as_object(row.get(key)):
            values += _lookup(inner, _routes(tuple(inner), (rest,)))
    return values


def _as_text(value: Any) -> str | None:
    if isinstance(value, str):
        return tidy(value)
    if isinstance(value, bytes):
        return decode_page(value)
    if isinstance(value, list) and all(isinstance(line, str) for line in value):
        return tidy("\n".join(value))
    return None


def _as_url(value: Any) -> str | None:
    return (tidy(value).strip() or None) if isinstance(value, str) else None


def _as_id(value: Any) -> str | None:
    if isinstance(value, str):
        return tidy(value).strip() or None
    if isinstance(value, bytes):
        return _as_id(value.decode()) if value.isascii() else value.hex()
    if isinstance(value, float | Decimal):  # pandas turns a column of integers into floats if one is missing.
        if not math.isfinite(value):
            return None
        return str(int(value) if value == int(value) else value)
    return None if isinstance(value, dict | list) else str(value)


def _plain(value: object) -> str:
    if isinstance(value, bytes):
        return value.decode() if value.isascii() else f"<{len(value)} bytes>"
    return value.isoformat() if isinstance(value, date) else str(value)


def _as_json(row: Row) -> str | None:
    try:
        return orjson.dumps(row, _plain, orjson.OPT_NON_STR_KEYS).decode()
    except TypeError:  # Integers beyond 64 bits.
        try:
            return json.dumps(row, default=_plain, ensure_ascii=False, separators=(",", ":"), skipkeys=True)
        except RecursionError:
            return None


class FieldMap:
    """The names of one input's text, id, URL and date."""

    def __init__(self, spec: InputSpec) -> None:
        chosen = [getattr(spec.fields, role) for role in ROLES]
        usual = PRESETS[spec.preset]
        self._paths = [(name,) if name else tuple(names.split()) for name, names in zip(chosen, usual, strict=True)]
        self._keys: tuple[str, ...] = ()
        self._plan: list[tuple[Route, ...]] = [()] * len(ROLES)
        self._seen: dict[str, None] = {}
        self.kind, self._text_is_named = spec.kind, bool(spec.fields.text)
        self._shape: Shape | None = None

    def keys_by_role(self, keys: Iterable[str], datasets: bool = True) -> list[list[str]]:
        """The keys that could hold the text (or else a dataset's item), the id, the URL and the date."""
        keys = tuple(keys)
        roles = [[key for key, _ in _routes(keys, paths)] for paths in self._paths]
        if datasets and not roles[0] and (shape := shape_of(keys, self.kind, self._text_is_named)):
            roles[0] = [*shape.turns, *shape.statements]
        return roles

    def has_text(self, row: Row) -> bool:
        """Whether the row has the text field."""
        return bool(_lookup(row, _routes(tuple(row), self._paths[0])))

    def is_item(self, row: Row) -> bool:
        """Whether the row is a dataset's dialogue or norm."""
        shape = shape_of(tuple(row), self.kind, self._text_is_named)
        return shape is not None and shape.kind_of(row, _lookup(row, _routes(tuple(row), self._paths[0]))) is not None

    def has_turns(self, row: Row) -> bool:
        """Whether the row lists objects that have a speaker, under a name for turns."""
        shape = shape_of(tuple(row), self.kind, self._text_is_named)
        return shape is not None and any(is_spoken(row[key]) for key in shape.turns)

    def text_record(self, text: str, offset: int) -> Record | Damage:
        """The record of a text that has no fields."""
        return self.record({self._paths[0][0]: text}, offset)

    def record(self, row: Row, offset: int) -> Record | Damage:
        """Use up a row."""
        if (keys := tuple(row)) != self._keys:
            self._keys, self._plan = keys, [_routes(keys, paths) for paths in self._paths]
            self._shape = shape_of(keys, self.kind, self._text_is_named)
        text, id_, url, time = self._plan
        values = _lookup(row, text)
        if self._shape and (kind := self._shape.kind_of(row, values)):
            return self._item(row, offset, self._shape, kind)
        if not values:
            self.note(row)
            return Damage(
                offset, NO_TEXT, f"The record has no {self._paths[0][0]!r} field. Add it, or drop the record."
            )
        body = _take(row, text, _as_text)
        if body is None and any(value is not None and value != "" and value == value for value in values):
            kind = type(values[0]).__name__
            return Damage(offset, "bad_text", f"The text field holds a value of type {kind}. Make it a string.")
        body = body or ""
        identity = _take(row, id_, _as_id), _take(row, url, _as_url), _take(row, time, parse_time)
        media = HTML.match(body)
        return Record(offset, *identity, body, "html" if media else "text", {}, _as_json(row) if row else None)

    def _item(self, row: Row, offset: int, shape: Shape, kind: Literal["dialogue", "norm"]) -> Record | Damage:
        text, id_, url, time = self._plan
        id_ += _routes(self._keys, ITEM_IDS)
        identity = _take(row, id_, _as_id), _take(row, url, _as_url), _take(row, time, parse_time)
        given = {"text": _take(row, text, lambda value: value)}
        try:
            if kind == "dialogue":
                supplied, rest = dialogue_of({key: row.get(key) for key in shape.turns} | given, row)
                body = "\n".join(turn.text for turn in supplied.turns)
            else:
                body, supplied, rest = norm_of(given | {key: row.get(key) for key in shape.statements}, row)
        except Malformed as fault:
            return Damage(offset, fault.reason, str(fault))
        return Record(offset, *identity, body, kind, {}, _as_json(rest) if rest else None, supplied)

    def note(self, row: Row) -> None:
        """Remember the fields of a row that has no text."""
        for key, value in row.items() if len(self._seen) < 40 else ():
            names = [f"{key}.{inner}" for inner in value] if isinstance(value, dict) and len(value) <= 20 else []
            self._seen |= dict.fromkeys(name.strip() for name in names or [key] if looks_like_name(name))

    def no_text(self) -> Damage:
        """What a file is told when none of its records has the text field."""
        names = ", ".join(list(self._seen)[:40])
        found = f"its fields are: {names}" if names else "no field names were found (a CSV file needs a header row)"
        detail = (
            f"The file has no {self._paths[0][0]!r} field; {found}. Name the right one in the input's `fields.text`."
        )
        return Damage(None, NO_TEXT, detail, whole_file=True)
