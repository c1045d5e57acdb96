"""Keeps the candidates that reviewers were shown when their page is mined again, and links them to their successors."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from difflib import SequenceMatcher

import pyarrow as pa

from folkways.udfs.batches import Row, assemble
from folkways.udfs.dedupe.minhash import copy_hashes, exact_key
from folkways.udfs.text.codepoints import shingles, tables, utf8
from folkways.udfs.text.masking import replace_spans
from folkways.udfs.text.masking.outgoing import outgoing
from folkways.udfs.text.masking.placeholders import Span
from folkways.udfs.text.repair import repair

SHINGLE_WIDTH = 8
MIN_OVERLAP = 0.5
"""A candidate takes the place of an earlier one if they share this much of the shorter text."""
CONTEXT = ("before", "after", "nearby", "headings", "occasion")
"""What a norm quotes from the rest of its page."""
QUOTING = ("text", *CONTEXT, "turns", "marks", "labels", "method", "start", "end")
"""The columns that can hold personal data, and those that masking reads or clears."""
READING = ("norm_kind", "cue", "negated", "stance", "occasion", "occasion_from")
"""What the miner made of a sentence. Reviewers do not judge it, so its only successor's reading holds."""
_TOKEN = re.compile(r"(<[A-Z]+>)|[0-9A-Za-z]+|\w")


def with_reviewed(
    mined: pa.RecordBatch,
    documents: pa.RecordBatch,
    earlier: Mapping[str, Sequence[Row]],
    reviewed: Collection[str],
    from_page: Collection[str],
) -> Iterator[pa.RecordBatch]:
    """The candidates of some documents with their `replaces`, and the reviewed ones that are no longer found.

    `earlier` has the last candidates of each page that has a reviewed one. `from_page` names the columns that a
    candidate copies from its page.
    """
    is_affected = [doc_id in earlier for doc_id in mined["doc_id"].to_pylist()]
    yield mined.filter(pa.array([not flag for flag in is_affected], pa.bool_()))
    found = defaultdict(list)
    for row in mined.filter(pa.array(is_affected, pa.bool_())).to_pylist():
        found[row["doc_id"]].append(row)
    pages = documents.filter(pa.array([doc_id in earlier for doc_id in documents["doc_id"].to_pylist()], pa.bool_()))
    for page in pages.to_pylist():
        rows, outdated = _succession(earlier[page["doc_id"]], found[page["doc_id"]], reviewed)
        copied = {name: page[name] for name in from_page}
        for old in outdated:
            successors = [row for row in rows if old["item_id"] in (row["replaces"] or ()) and not row["outdated"]]
            rows.append(_outdated(old, page["text"], successors) | copied)
        yield assemble(mined.schema, rows)


def _succession(earlier: Sequence[Row], found: list[Row], reviewed: Collection[str]) -> tuple[list[Row], list[Row]]:
    """A page's new candidates with their `replaces`, and its reviewed candidates that are not among them."""
    ids = {row["item_id"] for row in found}
    outdated = {old["item_id"]: _masked(old) for old in earlier if old["item_id"] in reviewed}
    outdated = {item_id: old for item_id, old in outdated.items() if item_id not in ids}
    if not outdated:
        return found, []
    known = {old["item_id"]: old for old in earlier}
    texts = {item_id: _shingles(_text(outdated.get(item_id, old))) for item_id, old in known.items()}
    rows = []
    for row in found:
        sources = [row["item_id"]] if row["item_id"] in known else _sources(_shingles(_text(row)), texts)
        ancestors = {item_id for source in sources for item_id in (source, *(known[source]["replaces"] or ()))}
        rows.append(row | {"replaces": sorted(ancestors & outdated.keys()) or None})
    return rows, list(outdated.values())


def _sources(new: set[int], earlier: Mapping[str, set[int]]) -> Iterator[str]:
    """The earlier texts that a new one is made of.

    The best match claims the shared words, so that a similar sentence nearby is not mistaken for the same one.
    """
    unclaimed = set(new)
    for item_id, old in sorted(earlier.items(), key=lambda pair: (-len(pair[1] & new), len(pair[1]), pair[0])):
        if len(old & unclaimed) >= MIN_OVERLAP * min(len(old), len(new)):
            unclaimed -= old
            yield item_id


def _shingles(text: str) -> set[int]:
    """A text is repaired first, since its page may have been."""
    data, offsets = utf8(pa.array(repair([text])[0], pa.string()))
    return set(shingles(data, offsets[0], offsets[1], SHINGLE_WIDTH, *tables()).tolist()) or {hash(exact_key(text))}


def _text(row: Row) -> str:
    return "\n".join(piece["text"] for piece in row.get("turns") or [row])


def _masked(row: Row) -> Row:
    return row | outgoing({name: row[name] for name in QUOTING if name in row})


def _outdated(row: Row, page: str, successors: list[Row]) -> Row:
    """The row as it stays in the lake. It keeps its id, which its verdicts name, even if more of it is masked."""

    def placed(piece: Row) -> Row:
        text = replace_spans(piece["text"], _masked_in("\n".join(map(_text, successors)), piece["text"]))[0]
        start = piece["start"] if piece["start"] and page.startswith(text, piece["start"]) else page.find(text)
        offsets = {"start": start, "end": start + len(text)} if start >= 0 else {"start": None, "end": None}
        return piece | {"text": text} | offsets

    if "turns" in row:
        row = row | {"turns": list(map(placed, row["turns"]))}
    else:
        # The sentences around it are kept only as the page has them, so that they are masked as well as it is.
        row = placed(row) | {name: None for name in ("before", "after", "occasion") if (row[name] or "") not in page}
        for name in ("nearby", "headings"):
            row[name] = successors[0][name] if successors else [text for text in row[name] or () if text in page]
        if len(successors) == 1 and len(successors[0]["replaces"]) == 1:
            row |= {name: successors[0][name] for name in READING}
    hashes = copy_hashes(pa.array([_text(row)], pa.string()))
    return row | {"outdated": True} | {name: values[0].as_py() for name, values in hashes.items()}


def _masked_in(successors: str, text: str) -> Iterator[Span]:
    """The parts of a text that its successors have a placeholder for. Masking them may have needed the whole page."""
    old, new = list(_TOKEN.finditer(text)), list(_TOKEN.finditer(successors))
    if not any(token[1] for token in new):
        return
    matcher = SequenceMatcher(None, [token[0] for token in old], [token[0] for token in new])
    for change, first, stop, new_first, new_stop in matcher.get_opcodes():
        if change != "replace":
            continue
        # Only a placeholder that touches words of both texts is known to stand in the same place.
        if placeholder := (first > 0 and new[new_first][1]) or (stop < len(old) and new[new_stop - 1][1]):
            yield old[first].start(), old[stop - 1].end(), placeholder
