"""The migration steps that give older rows of `placements` their `text_hash` and `signature`."""

from collections.abc import Iterator

import pyarrow as pa
from deltalake import QueryBuilder

from folkways.lake.conditions import literal
from folkways.lake.lock import Check
from folkways.lake.releases import published
from folkways.lake.store import NO_CHECKPOINT, Lake
from folkways.lake.tables import CURATED, ITEMS, PLACEMENTS, id_column
from folkways.udfs.batches import Row, assemble

HASHES = pa.schema([("item_id", pa.string()), ("text_hash", pa.string())])
SIGNATURES = pa.schema(map(PLACEMENTS.schema.field, ("item_id", "doc_id", "signature")))
UNHASHED = "(select item_id from placements where text_hash is null) as p"


def hash_placed_texts(lake: Lake, check_lock: Check) -> None:
    """Takes each hash from the item if the lake still has it, else from a release's copy of its text."""
    for kind, table in ITEMS.items():
        builder = QueryBuilder()
        for read in (PLACEMENTS, table, CURATED[kind]):
            lake.register(builder, read)
        stored = f"(select {id_column(kind)} as id, text_hash from {table.name} where text_hash is not null) as s"
        lost = f"select p.item_id from {UNHASHED} left anti join {stored} on p.item_id = s.id"
        builder.execute(f"create table lost as {lost}")  # Stored, so that the join below holds no text in memory.
        body = "turns" if kind == "dialogue" else "text"
        copies = f"select c.item_id, {body} from lost l right semi join {CURATED[kind].name} c on l.item_id = c.item_id"
        known = builder.execute(f"select p.item_id, s.text_hash from {UNHASHED} join {stored} on p.item_id = s.id")
        hashes = pa.concat_tables(
            [pa.table(known).cast(HASHES), pa.Table.from_batches(_hashed(builder, copies), HASHES)]
        )
        if len(hashes):
            check_lock()
            distinct = hashes.group_by("item_id").aggregate([("text_hash", "min")])
            lake.delta(PLACEMENTS).merge(
                distinct, "t.item_id = s.item_id", "s", "t", post_commithook_properties=NO_CHECKPOINT
            ).when_matched_update({"text_hash": "s.text_hash_min"}, "t.text_hash is null").execute()
            lake.check_protocol(PLACEMENTS)


def _hashed(builder: QueryBuilder, query: str) -> Iterator[pa.RecordBatch]:
    from folkways.udfs.dedupe.minhash import exact_key  # It loads numba, which would slow every command's start.

    for batch in builder.execute(query):
        rows = pa.record_batch(batch).to_pylist()
        yield pa.RecordBatch.from_pylist([row | {"text_hash": exact_key(_text(row))} for row in rows], HASHES)


def sign_placed_texts(lake: Lake, check_lock: Check) -> None:
    """Computes each signature from a release's copy of the text, else from the item if the lake still has it."""
    for kind, table in ITEMS.items():
        copies = [(CURATED[kind], "item_id", f"release = {literal(row['release'])}") for row in published(lake)]
        for source, key, condition in (*copies, (table, id_column(kind), "text_hash is not null")):
            builder = QueryBuilder()
            for read in (PLACEMENTS, source):
                lake.register(builder, read)
            builder.execute("create table lacking as select item_id as id from placements where signature is null")
            body = "turns" if kind == "dialogue" else "text"
            texts = f"select {key} as item_id, doc_id, {body} from {source.name} where {condition}"
            query = f"select t.* from lacking l right semi join ({texts}) t on l.id = t.item_id"
            if len(signed := pa.Table.from_batches(_signed(builder, query), SIGNATURES)):
                check_lock()
                distinct = signed.group_by(["item_id", "doc_id"]).aggregate([("signature", "min")])
                lake.delta(PLACEMENTS).merge(
                    distinct, "t.item_id = s.item_id", "s", "t", post_commithook_properties=NO_CHECKPOINT
                ).when_matched_update({"signature": "s.signature_min", "doc_id": "s.doc_id"}).execute()
                lake.check_protocol(PLACEMENTS)


def _signed(builder: QueryBuilder, query: str) -> Iterator[pa.RecordBatch]:
    from folkways.udfs.dedupe.minhash import copy_hashes
    from folkways.udfs.text.repair import repair

    for batch in builder.execute(query):
        if rows := pa.record_batch(batch).to_pylist():
            # A copy that is read later will be repaired, so the signature is that of the repaired text.
            texts = pa.array([repair([_text(row)])[0][0] for row in rows], pa.string())
            yield assemble(SIGNATURES, rows, copy_hashes(texts))


def _text(row: Row) -> str:
    return row.get("text") or "\n".join(turn["text"] or "" for turn in row.get("turns") or ())
