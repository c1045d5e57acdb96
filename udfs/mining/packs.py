"""Which packs mining a page reads, so that an edited pack makes only some batches due."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import yaml

from folkways.conf.pack import load_pack, pack_languages
from folkways.udfs.identity import fingerprint
from folkways.udfs.signals.places.archive import standard_of

FIELDS = (
    "stop_words sentences speech marks norm_cues negations not_negations clause_openers negative_concord customs "
    "manners topics occasions stereotypes cultures communities not_places"
)


def packs_fingerprint(languages: Iterable[str]) -> str:
    """A hash of all that mining pages in these languages reads from the packs."""
    own = set(languages)
    read = {code for language in own for code in (language, standard_of(language), speech_language(language))}
    hashes = {code: _fingerprint_of(code) for code in read.intersection(pack_languages())}
    return fingerprint(hashes, None if own.issubset(pack_languages()) else _borrowed_fingerprint())


def speech_language(language: str) -> str:
    """The language whose cues for conversation apply: this one, or one with a pack that reports speech as it does."""
    return language if language in pack_languages() else _written_like().get(language, language)


def borrowed_terms() -> dict[str, set[str]]:
    """Every pack's words for customs and festivals. They are searched for in the languages that have no pack."""
    packs = [load_pack(language) for language in pack_languages()]
    return {
        "customs": {term for pack in packs for term in pack.customs},
        "festival": {term for pack in packs for term in pack.marks.festivals},
    }


@cache
def _fingerprint_of(language: str) -> str:
    return fingerprint(load_pack(language).model_dump_json(include=set(FIELDS.split())))


@cache
def _borrowed_fingerprint() -> str:
    return fingerprint({label: sorted(terms) for label, terms in borrowed_terms().items()})


@cache
def _written_like() -> dict[str, str]:
    # Read by its path, since importing the dialogue finders would slow a command that has nothing to mine.
    source = (Path(__file__).parent / "dialogues" / "cues.yaml").read_text("utf-8")
    return dict(yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))["written_like"])
