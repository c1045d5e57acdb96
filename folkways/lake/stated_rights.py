"""The migration step that applies each record's own licence and its corpus's flags to stored rows."""

import json
from collections.abc import Iterator, Mapping

import pyarrow as pa

from folkways.conf.inputs import InputSpec
from folkways.lake.lock import Check
from folkways.lake.schema import Table
from folkways.lake.store import NO_CHECKPOINT, Lake
from folkways.lake.system_tables import BATCHES
from folkways.lake.tables import DIALOGUES, DOCUMENTS, NORMS
from folkways.udfs.batches import Row, assemble

RIGHTS = pa.schema(map(DOCUMENTS.schema.field, ("doc_id", "licence", "opt_outs")))
STATING = """select doc_id, source_uri, media, metadata, labels, licence, opt_outs from documents
    where batch = {} and (metadata is not null or labels is not null)"""


def apply_stated_rights(lake: Lake, check_lock: Check) -> None:
    """Goes batch by batch, and rewrites only the data files that have a row to change."""
    assigned = sorted(lake.rows(BATCHES), key=lambda row: row["batch"])
    options = {row["source_uri"]: json.loads(row["input"]) for row in assigned}
    specs = {
        uri: InputSpec(path="-", preset=given.get("preset", "auto"), licence=given.get("licence"))
        for uri, given in options.items()
    }
    for batch in sorted({row["batch"] for row in assigned}):
        changes = pa.Table.from_batches(_changes(lake, batch, specs), RIGHTS)
        # The changes are found in `documents`, so it comes last, and a killed step finds them again.
        for table in (DIALOGUES, NORMS, DOCUMENTS) if len(changes) else ():
            check_lock()
            _update(lake, table, batch, changes)


def _changes(lake: Lake, batch: int, specs: Mapping[str, InputSpec]) -> Iterator[pa.RecordBatch]:
    for rows in lake.stream(STATING.format(batch), DOCUMENTS):
        restated = (_restated(row, specs[row["source_uri"]]) for row in rows.to_pylist())
        yield assemble(RIGHTS, list(filter(None, restated)))


def _restated(row: Row, spec: InputSpec) -> Row | None:
    """The row's rights, if its own fields change them."""
    # These load the readers and the masking rules, which would slow every command's start.
    from folkways.sources.stored_fields import stated_by_stored
    from folkways.udfs.text.masking import mask
    from folkways.udfs.text.normal_forms import nfc

    if not (stated := stated_by_stored(row, spec)):
        return None
    licence, opt_outs = row["licence"], row["opt_outs"] or []
    is_from_markup = row["media"] == "html" and licence not in (None, spec.licence)
    if stated.licence and not is_from_markup:
        licence = mask(nfc(stated.licence))[0]
    flags = [flag for flag in stated.opt_outs if flag not in opt_outs]
    if licence == row["licence"] and not flags:
        return None
    return {"doc_id": row["doc_id"], "licence": licence, "opt_outs": opt_outs + flags}


def _update(lake: Lake, table: Table, batch: int, changes: pa.Table) -> None:
    """A candidate has a copy of its page's opt-outs. A release takes its licence from the page."""
    columns = [name for name in ("licence", "opt_outs") if name in table.schema.names]
    if table != DOCUMENTS:
        changes = changes.filter([bool(flags) for flags in changes["opt_outs"].to_pylist()])
    if len(changes) and lake.files(table, batch):
        lake.delta(table).merge(
            changes, f"t.batch = {batch} and t.doc_id = s.doc_id", "s", "t", post_commithook_properties=NO_CHECKPOINT
        ).when_matched_update({name: f"s.{name}" for name in columns}).execute()
        lake.check_protocol(table)
