"""The passages that the norm heads learn from, each with a label on every sentence.

`labels/sentences.tsv` and `written/*.txt` share one notation. `-` is not a norm, and `s` is a stereotype. A norm is `d`
(descriptive) or `i` (injunctive), then its topic and `y` if it stands alone or `n` if not, as in `d.food.y`. A country
may follow, if it is not the passage's. `+` is a norm of either kind, perhaps with a topic. A final `?` marks doubt.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from folkways.udfs.mining.norms.wording import wording_of
from training.data import language_of, rows
from training.heads.texts import LABELS, real_texts, text_hash

WRITTEN = Path(__file__).with_name("written")
DOUBT = 0.25
"""How far a doubtful verdict's target is from 0 or 1."""


class Label(NamedTuple):
    """The targets for one sentence. None means that it is unknown or does not apply."""

    norm: float
    stereotype: bool = False
    topic: str | None = None
    alone: bool | None = None


class Passage(NamedTuple):
    """Consecutive sentences of one page."""

    family: str
    """`customs` and `web` are real text. `written` is model-written, and `statements` are published, with no page."""
    group: str
    """Passages with the same group are held out together."""
    language: str
    signal: float
    headings: tuple[str, ...]
    sentences: tuple[str, ...]
    labels: tuple[Label, ...]


def parse_label(token: str) -> Label:
    """The label that a token of the notation stands for."""
    kind, topic, alone, *_ = *token.removesuffix("?").split("."), None, None
    target = abs((kind in ("d", "i", "+")) - DOUBT * token.endswith("?"))
    return Label(target, kind == "s", topic, None if alone is None else alone == "y")


def readings() -> dict[str, dict[tuple[tuple[int, int], ...], list[list[Label]]]]:
    """By a page's hash and then by its labelled sentences' offsets, the labels from each independent pass."""
    found: dict[str, dict[tuple[tuple[int, int], ...], list[list[Label]]]] = defaultdict(lambda: defaultdict(list))
    for line in (LABELS / "sentences.tsv").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            key, _, *cells = line.split("\t")
            starts, ends, tokens = zip(*map(str.split, cells), strict=True)
            spans = tuple(zip(map(int, starts), map(int, ends), strict=True))
            found[key][spans].append([parse_label(token) for token in tokens])
    return found


def labelled(data: Path) -> Iterator[Passage]:
    """The real passages. Where two passes labelled a sentence, its target is their mean."""
    by_page = readings()
    for page in real_texts(data):
        for spans, passes in by_page.pop(key := text_hash(page.text), {}).items():
            text = unicodedata.normalize("NFC", page.text)
            labels = [each[0]._replace(norm=mean(one.norm for one in each)) for each in zip(*passes, strict=True)]
            yield Passage(
                "customs" if page.source in ("articles", "guides") else "web",
                page.group or key,
                page.language,
                wording_of("\n".join([*page.headings, text]), page.language).signal,
                page.headings,
                tuple(text[start:end] for start, end in spans),
                tuple(labels),
            )


def written() -> Iterator[Passage]:
    """The model-written passages. Each sentence of a block of `stereotypes` or `sentences` stands on its own."""
    for path in sorted(WRITTEN.glob("*.txt")):
        for number, block in enumerate(path.read_text("utf-8").split("\n= ")[1:]):
            header, *lines = filter(None, block.splitlines())
            genre, *headings = filter(None, map(str.strip, header.split("|")))
            pairs = [line.split(" ", 1) for line in lines]
            for part in [[pair] for pair in pairs] if genre.startswith(("stereotypes", "sentences")) else [pairs]:
                tokens, texts = zip(*part, strict=True)
                signal = wording_of("\n".join([*headings, *texts]), path.stem).signal
                labels = tuple(map(parse_label, tokens))
                yield Passage("written", f"{path.stem}/{number}", path.stem, signal, tuple(headings), texts, labels)


def statements(data: Path) -> Iterator[Passage]:
    """Published norms, and the advice, law and specifications that resemble them."""
    for row in rows(data / "norms" / "statements_train.jsonl.gz"):
        text, language, label = row["text"], language_of(row), Label(float(row["is_norm"]))
        yield Passage("statements", row["group"], language, wording_of(text, language).signal, (), (text,), (label,))
