"""Reads from a record's other fields whether its text is native, translated or synthetic."""

from functools import lru_cache
from typing import Any

from folkways.conf.codes import UNKNOWN, language_code
from folkways.sources.datasets.values import as_text, unpacked
from folkways.sources.routes import Row, fold
from folkways.udfs.signals.declared import MISSING, origin_named

FLAGS = ("translated", "is_translated", "translation", "is_translation", "machine_translated", "is_machine_translated")
SOURCES = ("translated_from", "translated_by", "translator", "translation_model")
ORIGINALS = ("original_language", "original_lang", "orig_lang", "origlang", "source_language", "source_lang")
LANGUAGES = ("language", "lang")
REGISTERS = "web_register"
"""HPLT's probability for each register of a page. `MT` is machine translation."""
NESTED = ("metadata", "meta")
NAMES = frozenset(("origin", *FLAGS, *SOURCES, *ORIGINALS, *LANGUAGES, REGISTERS, *NESTED))
YES, NO = ("true", "yes", "1", "1.0"), ("", "false", "no", "0", "0.0", *MISSING)


def origin_of(row: Row) -> str | None:
    """`native`, `translated` or `synthetic`; None if the fields do not say. The row is not changed."""
    fields = _fields(row)
    for name in NESTED:
        if name in fields and isinstance(inner := unpacked(fields.pop(name)), dict):
            fields = _fields(inner) | fields
    if named := "origin" in fields and origin_named(_word(fields["origin"])):
        return named
    return "translated" if any(_says_translated(name, fields) for name in fields) else None


@lru_cache(maxsize=256)
def _known(keys: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    names = ((key, fold(str(key)).replace("-", "_").replace(" ", "_")) for key in keys)
    return tuple((key, name) for key, name in names if name in NAMES)


def _fields(row: Row) -> Row:
    return {name: row[key] for key, name in _known(tuple(row)) if row[key] is not None}


def _word(value: Any) -> str:
    return (as_text(value) or "").casefold()


def _says_translated(name: str, fields: Row) -> bool:
    value = fields[name]
    if name in FLAGS:  # Such a field may hold a translation of the text instead, which says nothing about the text.
        return _word(value) in YES or _word(value) in ("machine", "human")
    if name in SOURCES:
        return _word(value) not in NO
    if name in ORIGINALS:
        own = next((fields[key] for key in LANGUAGES if key in fields), None)
        codes = {None if word in MISSING else language_code(word) for word in map(_word, (value, own))}
        return len(codes - {None, UNKNOWN}) == 2
    if name == REGISTERS and isinstance(scores := unpacked(value), dict):
        return isinstance(score := scores.get("MT"), int | float) and score >= 0.5
    return False
