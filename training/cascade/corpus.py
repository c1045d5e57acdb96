"""The items that the cascade learns from, as `score` would queue them. They need no labels."""

import zlib
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import pyarrow as pa

from folkways.conf.policy import Policy
from folkways.jobs.score.queue import QUEUED
from folkways.udfs.batches import Row
from folkways.udfs.mining.dialogues import find_dialogues
from folkways.udfs.mining.norms import find_norms
from folkways.udfs.signals.culture.subject import about
from folkways.udfs.signals.customs import customs_signal
from training.heads import passages as labelled
from training.heads.texts import OPEN_WEB, real_texts, text_hash

SCHEMA = pa.schema([*QUEUED, ("source", pa.string()), ("held_out", pa.bool_())])
MINED = ("articles", "guides", "web_pool", *OPEN_WEB)
SAMPLED = {"articles": "document", "guides": "document", "conversations": "dialogue", "small_talk": "dialogue"}
"""A quarter of these are read as passages, so that the open web stays the most of them."""
NEARBY = 3
HELD_OUT = 5
"""One group in this many sets the margins, and is never trained on. They include those that the heads never saw."""


def norms(data: Path) -> Iterator[Row]:
    """The candidates that `mine` finds in real pages, then model-written passages and published statements."""
    for page in real_texts(data):
        if page.source in MINED:
            text = "\n".join([*page.headings, page.text])
            facts = _facts("norm", page.source, page.group or text_hash(page.text), page.language)
            for norm in find_norms(text, page.language, about(text, page.language)):
                yield asdict(norm) | facts | {"customs_signal": norm.page_customs}
    for passage in (*labelled.written(), *labelled.statements(data)):
        facts = _facts("norm", passage.family, passage.group, passage.language)
        for at, text in enumerate(passage.sentences):
            earlier, later = passage.sentences[:at][-NEARBY:], passage.sentences[at + 1 :][:NEARBY]
            context = {"before": earlier[-1] if at else None, "nearby": earlier + later, "headings": passage.headings}
            yield facts | context | {"text": text, "customs_signal": passage.signal}


def passages(data: Path) -> Iterator[Row]:
    """The pages that the customs signal lets through, the dialogues in pages, and published conversations."""
    for page in real_texts(data):
        key = text_hash(page.text)
        if page.source in OPEN_WEB or (page.source in SAMPLED and key < "4"):
            facts = _facts(SAMPLED.get(page.source, "document"), page.source, page.group or key, page.language)
            signal = customs_signal(page.text, page.language)
            if signal is None or signal >= Policy().min_customs_signal:
                yield facts | {"text": page.text, "customs_signal": signal}
            for dialogue in find_dialogues(page.text, page.language) if page.source in OPEN_WEB else ():
                yield facts | {"kind": "dialogue", "text": "\n".join(turn.text for turn in dialogue.turns)}


def _facts(kind: str, source: str, group: str, language: str) -> Row:
    held_out = zlib.crc32(group.encode()) % HELD_OUT == 0
    return {"kind": kind, "source": source, "language": language, "method": "mined", "held_out": held_out}
