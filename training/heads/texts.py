"""The real texts that the label files refer to by hash."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import xxhash

from training.data import language_of, rows

LABELS = Path(__file__).with_name("labels")
# The only files of `web/text` whose licences let a shipped model train on them.
OPEN_WEB = ("nusa_paragraphs", "thaigov", "storybooks", "hplt_unrated")
# Betawi and Palembang Malay have no pack, and are close enough to borrow the Indonesian one.
READ_AS = {"bew": "ind", "mui": "ind"}


class Text(NamedTuple):
    """A real page, passage or conversation."""

    source: str
    language: str
    text: str
    headings: tuple[str, ...] = ()
    group: str | None = None
    """Shared by the passages of one article, and by its translations."""


def text_hash(text: str) -> str:
    """The hash that identifies a real text in the label files. It ignores whitespace."""
    return xxhash.xxh3_64_hexdigest("".join(text.split()).encode())


def real_texts(data: Path) -> Iterator[Text]:
    """Every text that the label files may refer to."""
    customs = {"articles": "customs/articles_pool", "guides": "norms/documents_train", "web_pool": "customs/web_pool"}
    for source, name in customs.items():
        for row in rows(data / f"{name}.jsonl.gz"):
            headings = tuple(filter(None, (row.get("title"), row.get("heading"))))
            yield Text(source, language_of(row), row["text"], headings, row["group"])
    for name in OPEN_WEB:
        for row in rows(data / "web" / "text" / f"{name}.jsonl.gz"):
            yield Text(name, READ_AS.get(language_of(row), language_of(row)), row["text"])
    for row in rows(data / "dialogues" / "forum_pages_train.jsonl.gz"):
        yield Text("forums", "eng", row["main_content"])
    for row in rows(data / "dialogues" / "lookalikes_train.jsonl.gz"):
        yield Text("recipes_and_specs", language_of(row), row["text"])
    for row in rows(data / "dialogues" / "published_train.jsonl.gz"):
        source = "conversations" if row["source"] == "normgenesis" else "small_talk"
        yield Text(source, language_of(row), "\n".join(turn["text"] for turn in row["turns"]))
    # The file's other rows are either not licensed for this, or translations of evaluation sentences.
    for row in rows(data / "locale" / "train.jsonl.gz"):
        if row["source"] == "dslcc":
            yield Text("news", language_of(row), row["text"])
