"""Fingerprints of signals. A stored value is out of date when its signal's fingerprint has changed."""

from collections.abc import Collection, Mapping
from typing import Any

from folkways.conf.pack import load_pack, pack_fingerprint, pack_languages
from folkways.conf.settings import IngestSettings
from folkways.inference.language_model import model_version
from folkways.udfs.identity import files_fingerprint, fingerprint
from folkways.udfs.signals.builtin import BUILT_IN
from folkways.udfs.signals.interface import LANGUAGE_MODEL, Signal
from folkways.udfs.signals.places.archive import standard_of
from folkways.udfs.text import masking

CROSS_LANGUAGE = ("adult", "suggestive")
"""The pack fields that the built-in signals search for in pages of every language."""


def signal_fingerprint(signal: Signal, settings: IngestSettings, only: Collection[str] | None = None) -> str:
    """Covers the version, columns, pack fields and models. Thresholds change no stored value, so they are left out."""
    files = [name for name in signal.models if name != LANGUAGE_MODEL]
    return fingerprint(
        signal.version,
        [(column.name, str(column.type)) for column in signal.columns],
        signal.reads,
        pack_fingerprint([field for field in signal.pack if only is None or field in only]),
        files_fingerprint(files, signal.folder),
        model_version(settings.language_model) if LANGUAGE_MODEL in signal.models else None,
    )


def built_in_fingerprints(settings: IngestSettings, only: Collection[str] | None = None) -> dict[str, str]:
    """By name. Each also covers what made the columns that it reads: masking, and earlier signals.

    `only` limits the pack fields that count.
    """
    by_name: dict[str, str] = {}
    by_column = {"text": f"masking {masking.VERSION}"}
    for signal in BUILT_IN:
        upstream = [by_column.get(column) for column in signal.reads]
        by_name[signal.name] = fingerprint(signal_fingerprint(signal, settings, only), upstream)
        by_column |= {column.name: by_name[signal.name] for column in signal.columns}
    return by_name


def pack_details(settings: IngestSettings) -> dict[str, Any]:
    """What the ledger keeps of a batch's signals, so that `reads_no_change` can tell later which packs were edited."""
    fields = {field for signal in BUILT_IN for field in signal.pack}
    packs = {code: fingerprint(load_pack(code).model_dump_json(include=fields)) for code in pack_languages()}
    return {"packs": packs, "besides_packs": fingerprint(built_in_fingerprints(settings, CROSS_LANGUAGE))}


def reads_no_change(languages: Collection[str], then: Mapping[str, Any], now: Mapping[str, Any]) -> bool:
    """Whether pages in these languages get the same built-in signals under two `pack_details`."""
    read = {"eng", *languages, *map(standard_of, languages)}  # English terms count in every language.
    if then.get("besides_packs") != now["besides_packs"]:
        return False
    return all(then["packs"].get(code) == now["packs"].get(code) for code in read)
