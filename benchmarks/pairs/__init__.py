"""Pairs of norms, model-labelled as `same`, `opposed` or `different`, in two halves: one to tune on and one to test."""

import unicodedata
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import xxhash
import yaml

from folkways.udfs.text.sentences import split_sentences
from training.data import language_of, rows

FOLDER = Path(__file__).parent
SOURCES = ("customs/articles_pool", "customs/web_pool", "norms/documents_train", "web/text/nusa_paragraphs")
MEANINGS = ("norm", "norm", "other", "opposite", "norm", "other")
"""What each column of `written.yaml` says. A row may lack the last two."""


class Sentence(NamedTuple):
    """A norm."""

    language: str
    text: str


class Pair(NamedTuple):
    """Two norms of one culture."""

    one: Sentence
    other: Sentence
    label: str
    held_out: bool
    real: bool = False


def text_hash(text: str) -> str:
    """Identifies a real sentence, whose text is not distributed. It ignores whitespace."""
    return xxhash.xxh3_64_hexdigest("".join(text.split()).encode())


def real_pairs(data: Path) -> Iterator[Pair]:
    """The nearest pairs among the norms of real passages on customs, for those that `data` holds."""
    sentences = {}
    for name in SOURCES:
        for row in rows(data / f"{name}.jsonl.gz"):
            text, language = unicodedata.normalize("NFC", row["text"]), language_of(row)
            for start, end in split_sentences(text, language):
                sentences[text_hash(text[start:end])] = Sentence(language, text[start:end])
    for one, other, label in _lines("real.tsv"):
        if one in sentences and other in sentences:
            yield Pair(sentences[one], sentences[other], label, _is_held_out(one, other), real=True)


def written_pairs() -> Iterator[Pair]:
    """Every pair of versions of a model-written norm, and the nearest pairs in model-written passages.

    A norm is in the same half in every language, so that no translation of a test sentence is tuned on.
    """
    by_language = _written()
    for number, versions in enumerate(zip(*by_language.values(), strict=True)):
        sentences = [
            (Sentence(language, text), meaning)
            for language, texts in zip(by_language, versions, strict=True)
            for text, meaning in zip(texts, MEANINGS, strict=False)
        ]
        for (one, ours), (other, theirs) in combinations(sentences, 2):
            label = "same" if ours == theirs else "different" if "other" in (ours, theirs) else "opposed"
            yield Pair(one, other, label, held_out=number % 2 == 1)
    for language, text, other_language, other_text, label in _lines("nearest.tsv"):
        held_out = _is_held_out(text_hash(text), text_hash(other_text))
        yield Pair(Sentence(language, text), Sentence(other_language, other_text), label, held_out)


def changed_words() -> Iterator[Pair]:
    """Each model-written norm, in every language, against an English one in which a word that matters is changed."""
    for language, norms in _written().items():
        for versions, [changed] in zip(norms, _lines("changed.tsv"), strict=True):
            yield Pair(Sentence("eng", changed), Sentence(language, versions[0]), "different", held_out=True)


def _is_held_out(*hashes: str) -> bool:
    return int(min(hashes), 16) % 2 == 1


def _written() -> dict[str, list[list[str]]]:
    return dict(yaml.safe_load((FOLDER / "written.yaml").read_text("utf-8")))


def _lines(name: str) -> list[list[str]]:
    return [line.split("\t") for line in (FOLDER / name).read_text("utf-8").splitlines() if not line.startswith("#")]
