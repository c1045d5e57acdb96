"""Turns a batch of documents into their rows of `dialogues` or `norms`."""

from collections.abc import Callable
from dataclasses import fields, replace
from operator import attrgetter, itemgetter
from typing import Any, TypeVar

import pyarrow as pa

from folkways.udfs.batches import Row, assemble, conform
from folkways.udfs.dedupe.minhash import copy_hashes
from folkways.udfs.extract.page import COMPOSED, CONTRIBUTED, SUPPLIED, SUPPLIED_MEDIA, Post, Thread
from folkways.udfs.identity import content_id
from folkways.udfs.mining.contributed import contributed_dialogues, contributed_norms
from folkways.udfs.mining.dialogues import Dialogue, Turn, dialogue_steps
from folkways.udfs.mining.dialogues.usable import usable_score
from folkways.udfs.mining.lockstep import Steps, in_lockstep
from folkways.udfs.mining.norms import Norm, norm_steps
from folkways.udfs.mining.norms.stance import stance_of
from folkways.udfs.mining.supplied import supplied_dialogues, supplied_norms
from folkways.udfs.signals.culture.subject import About
from folkways.udfs.text.masking import masked_among
from folkways.udfs.text.statistics import word_counts

Found = TypeVar("Found")

INPUT_COLUMNS = (
    "doc_id media language region title text culture community culture_evidence labels thread thread_form truncated "
    "author metadata brief_id parent_id"
)
"""The columns of `documents` that the dialogue and norm finders read."""
QUOTING = ("text", "before", "after", "occasion")
"""The fields of a norm that hold a piece of its page. `nearby` and `headings` hold several."""


def mine_dialogues(documents: pa.RecordBatch, schema: pa.Schema) -> pa.RecordBatch:
    """The `dialogues` rows for a batch of documents. A dialogue's `text` is its turns, one per line."""
    ids, pages, rows = _mine(documents, "dialogue", _dialogues, itemgetter("text"))
    values = {name: [row[name] for row in rows] for name in ("form", "turns", "usable", "marks", "text")}
    return _assembled(schema, documents, pages, values | {"item_id": ids})


def mine_norms(documents: pa.RecordBatch, schema: pa.Schema) -> pa.RecordBatch:
    """The `norms` rows for a batch of documents. A sentence that a page repeats gets one row."""
    ids, pages, norms = _mine(documents, "norm", _norms, attrgetter("text"))
    stances = [stance_of(norm, page["language"]) for norm, page in zip(norms, pages, strict=True)]
    values = {field.name: list(map(attrgetter(field.name), norms)) for field in fields(Norm)}
    values["truncated"] = [
        [*(page.get("truncated") or ()), "norms"] if is_capped else page.get("truncated")
        for page, is_capped in zip(pages, values["is_capped"], strict=True)
    ]
    values |= {"item_id": ids, "stance": stances, "norm_kind": values["kind"], "customs_signal": values["page_customs"]}
    return _assembled(schema, documents, pages, values)


def _dialogues(page: Row) -> Steps[list[Row]]:
    if page["method"] == SUPPLIED:
        dialogues = supplied_dialogues(page)
    elif page["method"] in (CONTRIBUTED, COMPOSED):
        dialogues = contributed_dialogues(page)
    else:
        thread = Thread(page["thread_form"], tuple(Post(**post) for post in page["thread"])) if page["thread"] else None
        dialogues = yield from dialogue_steps(page["text"], page["language"], page["media"], thread)
    yield
    return [_dialogue_row(dialogue, page["language"]) for dialogue in dialogues]


def _dialogue_row(dialogue: Dialogue, language: str) -> Row:
    changed = masked_among(piece for turn in dialogue.turns for piece in (turn.text, turn.context))
    turns = [_as_row(_masked_turn(turn, changed) if changed else turn) for turn in dialogue.turns]
    marks = [_as_row(mark) for mark in dialogue.marks]
    text, usable = "\n".join(turn["text"] for turn in turns), usable_score(dialogue, language)
    return {"form": dialogue.form, "turns": turns, "usable": usable, "marks": marks, "text": text}


def _norms(page: Row) -> Steps[list[Norm]]:
    subject = About(page["culture"], page["community"], tuple(page["culture_evidence"] or ()))
    if page["method"] == SUPPLIED:
        norms = supplied_norms(page)
    elif page["method"] in (CONTRIBUTED, COMPOSED):
        norms = contributed_norms(page)
    else:
        norms = yield from norm_steps(page["text"], page["language"], subject, page.get("title"), page.get("region"))
    yield
    return _masked(norms)


def _masked(norms: list[Norm]) -> list[Norm]:
    """A page's norms, masked as in `_masked_turn`. A sentence is masked once, however many quote it."""
    pieces: list[str | None] = []
    for norm in norms:
        pieces += norm.text, norm.before, norm.after, norm.occasion, *(norm.nearby or ()), *(norm.headings or ())
    if not pieces or not (changed := masked_among(pieces)):
        return norms
    for norm in norms:
        if norm.text in changed:
            norm.start = norm.end = None
        for name in QUOTING:
            setattr(norm, name, changed.get(piece := getattr(norm, name), piece))
        norm.nearby = norm.nearby and tuple(changed.get(piece, piece) for piece in norm.nearby)
        norm.headings = norm.headings and tuple(changed.get(piece, piece) for piece in norm.headings)
    return norms


def _method(page: Row) -> str:
    """A correction of a composed dialogue keeps its brief, and needs verifying like any other correction."""
    if page.get("author"):
        return COMPOSED if page.get("brief_id") and not page.get("parent_id") else CONTRIBUTED
    return SUPPLIED if page["media"] in SUPPLIED_MEDIA else "mined"


def _as_row(piece: Any) -> Row:
    """A flat dataclass as a row. It avoids `asdict`, which deep-copies every value."""
    return {name: getattr(piece, name) for name in piece.__dataclass_fields__}


def _masked_turn(turn: Turn, changed: dict[str, str]) -> Turn:
    """The turn with its text and its context as each is masked on its own.

    On the page, a nearby word may have shown a number to be harmless, and that word may be outside the extract. If
    anything is masked, the text no longer matches the page, so its offsets are cleared.
    """
    if turn.text in changed:
        turn = replace(turn, text=changed[turn.text], start=None, end=None)
    return replace(turn, context=changed[turn.context]) if turn.context and turn.context in changed else turn


def _mine(
    documents: pa.RecordBatch, kind: str, find: Callable[[Row], Steps[list[Found]]], text_of: Callable[[Found], str]
) -> tuple[list[str], list[Row], list[Found]]:
    """Runs `find` on each document. Returns the ids of the distinct items, their pages, and the items."""
    items: dict[str, Found] = {}
    read = documents.select([name for name in INPUT_COLUMNS.split() if name in documents.schema.names]).to_pylist()
    for number, page in enumerate(read):
        page.update(method=_method(page), number=number)
    pages = []
    for page, on_page in zip(read, in_lockstep(map(find, read)), strict=True):
        for found in on_page:
            if (item_id := content_id(page["doc_id"], kind, text_of(found))) not in items:
                items[item_id] = found
                pages.append(page)
    return list(items), pages, list(items.values())


def _assembled(
    schema: pa.Schema, documents: pa.RecordBatch, pages: list[Row], values: dict[str, list[Any]]
) -> pa.RecordBatch:
    """A row for each item. Columns that have no `values` are copied from its page. Other `values` are ignored."""
    if not pages:
        return assemble(schema, [])
    values = values | {"method": [page["method"] for page in pages]}
    own = {field.name: pa.array(values[field.name], field.type) for field in schema if field.name in values}
    texts = own["text"] if "text" in own else pa.array(values["text"], pa.string())
    copied = documents.select([name for name in documents.schema.names if name in schema.names and name not in own])
    copied = copied.take([page["number"] for page in pages])
    return conform(copied, schema, own | copy_hashes(texts) | {"words": word_counts(texts)})
