"""The documents, dialogues and word lists that the `relevance` and `passage_topic` heads learn from."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from folkways.conf.pack import load_pack, pack_languages
from training.heads.passages import Passage
from training.heads.texts import LABELS, real_texts, text_hash

WRITTEN = Path(__file__).with_name("pages.yaml")
# Sources that are not about customs. Their texts are negatives by default.
ORDINARY = ("forums", "recipes_and_specs")


class Page(NamedTuple):
    """A training example."""

    source: str
    """Validation holds out whole sources. The part before the slash is its family."""
    language: str
    text: str
    is_cultural: bool | None
    """None if the example trains only the topic head."""
    topic: str | None = None


def page_labels() -> dict[str, tuple[bool, str | None]]:
    """Maps each text's hash to its verdict and topic. A line holds a hash, 1 or 0, and an optional topic."""
    lines = [line.split("\t") for line in (LABELS / "pages.tsv").read_text().splitlines() if not line.startswith("#")]
    return {key: (verdict == "1", topic[0] if topic else None) for key, verdict, *topic in lines}


def real_pages(data: Path) -> Iterator[Page]:
    """The pages in the label file, guides to customs, and ordinary text."""
    labels = page_labels()
    for text in real_texts(data):
        key = text_hash(text.text)
        # Only about a quarter of the small talk is used, chosen by hash.
        ordinary = text.source in ORDINARY or (text.source == "small_talk" and key < "4")
        if text.source == "guides":
            yield Page(f"guides/{text.group}", text.language, text.text, True)
        elif label := labels.pop(key, (False, None) if ordinary else None):
            yield Page(f"web/{text.source}", text.language, text.text, *label)


def written_pages() -> Iterator[Page]:
    """The model-written passages of each language."""
    for language, lists in yaml.load(WRITTEN.read_text("utf-8"), yaml.BaseLoader).items():
        for name, entries in lists.items():
            for entry in entries:
                yield Page(f"written/{language}", language, entry["text"], name == "cultural", entry.get("topic"))


def term_lists() -> Iterator[Page]:
    """Each pack's words for each topic, so that the topic head sees every topic in every language."""
    for language in pack_languages():
        for topic, terms in load_pack(language).topics.items():
            yield Page(f"terms/{language}", language, ", ".join(terms[:6]).replace("*", ""), None, topic)


def topical(passages: Iterable[Passage]) -> Iterator[Page]:
    """The real passages on customs in which at least three norms share a topic."""
    for passage in passages:
        for topic, count in Counter(label.topic for label in passage.labels if label.topic).most_common(1):
            if count >= 3 and passage.family == "customs":
                text = "\n".join([*passage.headings, " ".join(passage.sentences)])
                yield Page(f"customs/{passage.group}", passage.language, text, None, topic)
