"""Puts pydantic's errors into words for the user who wrote the settings."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import Annotated, Any, get_args, get_origin

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from folkways.conf.section import setting_keys
from folkways.conf.settings import Settings


def describe(detail: ErrorDetails) -> str:
    """One mistake, after the dotted key of its setting."""
    path = [str(part) for part in detail["loc"]]
    key = ".".join(path[:1] if path[:1] == ["languages"] else path)
    if detail["type"] == "extra_forbidden":
        return f"{key}: no such setting; did you mean {' or '.join(_suggestions(path))}?"
    if detail["type"] == "value_error":
        return f"{key}: {detail['msg'].removeprefix('Value error, ')}"
    if detail["type"] == "tuple_type":
        return f"{key}: must be a list, such as [{detail['input']}]"
    return f"{key}: {detail['msg'].lower()}, not {detail['input']!r}"


def _suggestions(path: Sequence[str]) -> list[str]:
    """Every setting of that name deeper in the same section, or else the one most like it."""
    *section, name = path
    elsewhere = [known for known in setting_keys(Settings) if known.endswith(f".{name}")]
    deeper = [known for known in elsewhere if known.startswith(f"{'.'.join(section)}.")]
    beside = [".".join([*section, known]) for known in _section_at(section).model_fields]
    return deeper or get_close_matches(".".join(path), elsewhere or beside, 1, 0)


def _section_at(path: Sequence[str]) -> type[BaseModel]:
    kind: Any = Settings
    for part in path:
        if get_origin(kind) is None:
            kind = kind.model_fields[part].annotation
        else:
            kind = get_args(kind)[1 if get_origin(kind) is dict else 0]
        kind = get_args(kind)[0] if get_origin(kind) is Annotated else kind
    section: type[BaseModel] = kind
    return section
