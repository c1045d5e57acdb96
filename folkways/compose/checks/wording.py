"""Loads `wording.yaml`: how each language inflects a word, and says a number, a price and a time."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from folkways.conf.places import Listed, load_contexts
from folkways.conf.section import Section
from folkways.udfs.signals.places.archive import standard_of
from folkways.udfs.text.characters import fold
from folkways.udfs.text.normal_forms import normalize


class Wording(Section):
    """One language's entry. A final `*` lets the word go on."""

    prefixes: Listed = ()
    """Clitics before a value, which are no part of its span."""
    clitics: Listed = ()
    """Clitics and particles after it, likewise."""
    article: str = ""
    """A prefix that a value may lose or gain."""
    drops: Listed = ()
    """What a word may lose at its end when it is inflected."""
    endings: Listed = ()
    """What it may gain."""
    numbers: Listed = ()
    """Words with their worth, as `five 5`. The worth of one that multiplies ends in `x`."""
    joiners: Listed = ()
    """Words inside a number, such as `and`."""
    money: Listed = ()
    """Words beside a price, besides the currencies in `conf/places/regions.yaml`."""
    clock: Listed = ()
    """Words that make a number an hour."""
    minutes: Listed = ()
    half_past: Listed = ()
    half_to: Listed = ()


@cache
def word_lists(name: str) -> Any:
    """A YAML file of this folder, in which every scalar is a string."""
    text = Path(__file__).with_name(name).read_text("utf-8")
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


@cache
def wording(language: str) -> Wording:
    """A language with no entry inflects as `conf/places/context.yaml` says that its place names do."""
    language = standard_of(language)
    entries = [entry for key, entry in word_lists("wording.yaml").items() if language in key.split(", ")]
    if not entries and (context := load_contexts().get(language)):
        entries = [{name: ", ".join(getattr(context, name)) for name in ("prefixes", "drops", "endings")}]
    return Wording.model_validate({name: plain(terms, language) for entry in entries for name, terms in entry.items()})


def plain(text: str, language: str) -> str:
    """The text without the differences that writers ignore: case, accents and forms of digits. Offsets stay valid."""
    return text.lower() if text.isascii() else fold(text).translate(_plain_letters(language == "vie"))


@cache
def _plain_letters(keep_accents: bool) -> dict[int, str]:
    table = dict(zip(map(ord, "ёأإآٱىة٬٫￥"), "еاااايه,.¥", strict=True))
    table |= {point: chr(point - 0xFEE0).lower() for point in range(0xFF01, 0xFF5F)}
    table |= {zero + digit: str(digit) for zero in (0x660, 0x6F0, 0x966, 0x9E6, 0xBE6, 0xE50) for digit in range(10)}
    table |= dict.fromkeys(map(ord, "\u00a0\u2009\u202f\u3000"), " ")
    if not keep_accents:
        table |= {point: normalize("NFD", chr(point))[0] for point in range(0xC0, 0x180)}
    return table
