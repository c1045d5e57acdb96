"""Picks a few kept and dropped items to quote.

Ids are hashes, so taking the smallest ids gives a random sample that is the same on every run.
"""

import re
from collections import defaultdict
from itertools import chain

from folkways.lake.blind import hidden_ids
from folkways.lake.conditions import among, literal
from folkways.lake.releases import read_takedowns
from folkways.lake.schema import Table
from folkways.lake.store import Lake
from folkways.lake.tables import CURATED, DECISIONS, ITEMS, PLACEMENTS, id_column
from folkways.report.scope import Scope
from folkways.udfs.batches import Row
from folkways.udfs.selection.corrections import OF_PAGE
from folkways.udfs.text.masking.outgoing import outgoing

KEPT_SHOWN, DROPPED_SHOWN, CHARACTERS, TURNS = 2, 4, 320, 4
BARRED = (*OF_PAGE, "adult")
NEVER_QUOTED = (*BARRED, "language", "locale", "empty", "dataset_record", "contribution", "contaminated")
"""Items dropped for these reasons are never quoted.

Only an item's first reason is recorded, so a reason that is checked before `opt_out` could hide an opt-out.
"""
# Takes the smallest id for each final digit. That needs no sort, and gives spares for items that cannot be quoted.
_DRAW = "select kind, {0} as heading, min(item_id) as item_id from {1} group by kind, {0}, right(item_id, 1)"

Samples = dict[str, list[Row]]


def kept_samples(scope: Scope) -> Samples:
    """Kept items by language. Reports get passed around, so they never quote the test split, blind or not."""
    drawn = scope.select(_DRAW.format("language", "items where split is distinct from 'test'"))
    drawn = _smallest_ids(drawn, 2 * KEPT_SHOWN)
    barred = scope.lake.select(
        f"select item_id from decisions where {among('reason', BARRED)} and {among('item_id', _ids(drawn))}",
        DECISIONS,
    )
    unwanted = set(_ids(barred))  # A page may have opted out since the release.
    return _with_text(scope.lake, scope.release, [row for row in drawn if row["item_id"] not in unwanted], KEPT_SHOWN)


def dropped_samples(lake: Lake) -> Samples:
    """Dropped items by reason, except those that share a site or a duplicate cluster with the test split."""
    dropped = f"decisions where not kept and kind != 'picture' and not {among('reason', NEVER_QUOTED)}"
    drawn = lake.select(_DRAW.format("reason", dropped), DECISIONS)
    drawn = lake.rows(DECISIONS, among("item_id", _ids(drawn)))
    pages = {row["item_id"]: row for row in lake.rows(DECISIONS, among("item_id", (row["doc_id"] for row in drawn)))}
    clusters = {row["item_id"]: {row["cluster_id"], pages.get(row["doc_id"], row)["cluster_id"]} for row in drawn}
    query = f"""select distinct site as shared from placements
                where split = 'test' and {among("site", (row["site"] for row in drawn))}
                union select cluster_id from decisions d join placements p on d.item_id = p.item_id
                where split = 'test' and {among("cluster_id", chain(*clusters.values()))}"""
    in_test = {row["shared"] for row in lake.select(query, DECISIONS, PLACEMENTS)}
    in_test |= hidden_ids(lake, (row["doc_id"] for row in drawn))
    clear = [
        row | {"heading": row["reason"]}
        for row in drawn
        if not in_test & {row["site"], row["doc_id"], *clusters[row["item_id"]]}
    ]
    return _with_text(lake, None, clear, DROPPED_SHOWN)


def _with_text(lake: Lake, release: Row | None, drawn: list[Row], most: int) -> Samples:
    takedowns, shown = read_takedowns(lake), []
    for kind in ITEMS:
        headings = {row["item_id"]: row["heading"] for row in drawn if row["kind"] == kind}
        if release:
            table, key, allowed = CURATED[kind], "item_id", f"release = {literal(release['release'])}"
        else:
            table, key = ITEMS[kind], id_column(kind)
            allowed = "coalesce(adult_share, 0) = 0 and coalesce(cardinality(opt_outs), 0) = 0"
        query = (
            f"select {key} as item_id, {_columns(table)} from {table.name} where {allowed} and {among(key, headings)}"
        )
        for row in lake.select(query, table) if headings else []:
            if (row.get("text") or row.get("turns")) and not takedowns.covers(row["doc_id"], row["url"], row["host"]):
                shown.append(_excerpt(outgoing(row)) | {"kind": kind, "heading": headings[row["item_id"]]})
    samples: Samples = defaultdict(list)
    for row in _smallest_ids(shown, most):
        samples[row["heading"]].append(row)
    return dict(samples)


def _columns(table: Table) -> str:
    body = "turns, method, labels" if "turns" in table.schema.names else f"left(text, {CHARACTERS + 1}) as text"
    return f"doc_id, url, host, language, script, locale, culture, {body}"


def _excerpt(row: Row) -> Row:
    turns = row.get("turns") or []
    spoken = [(_cut(turn["speaker"] or "?", 40), _cut(turn["text"], CHARACTERS // 2)) for turn in turns[:TURNS]]
    return row | {"text": _cut(row.get("text"), CHARACTERS), "turns": spoken, "more_turns": len(turns) - len(spoken)}


def _cut(text: str | None, most: int) -> str:
    text = text or ""
    return re.sub(r"\s*\n\s*", "\n", text[:most].strip()) + "…" * (len(text) > most)


def _smallest_ids(rows: list[Row], most: int) -> list[Row]:
    groups: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for row in sorted(rows, key=lambda row: (list(ITEMS).index(row["kind"]), row["item_id"])):
        groups[row["kind"], row["heading"]].append(row)
    return [row for group in groups.values() for row in group[:most]]


def _ids(rows: list[Row]) -> list[str]:
    return [row["item_id"] for row in rows]
