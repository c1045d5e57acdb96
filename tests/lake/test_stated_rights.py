"""An older lake's rows get the licence and the flags that their records state, without the input."""

import json
import re
from pathlib import Path

import pytest

from folkways.conf.inputs import InputSpec
from folkways.lake.migrations import migrate
from folkways.lake.stated_rights import apply_stated_rights
from folkways.lake.tables import DOCUMENTS
from folkways.sources.fields import FieldMap
from folkways.sources.stored_fields import stated_by_stored
from tests.killing import Killed, killed_after
from tests.report.lakes import item, write

BY, NC, SA = "CC-BY-4.0", "CC-BY-NC-4.0", "CC-BY-SA-4.0"
# The media, the stored licence and the fields, and then the right licence and opt-outs.
CASES = {
    "own": ("text", BY, {"license": NC}, NC, []),
    "nested": ("text", BY, {"meta": json.dumps({"License": [NC, "MIT"]})}, f"{NC} AND MIT", []),
    "missing": ("text", BY, {"license": "n/a", "robotstxt": "allowed", "filter": "keep"}, BY, []),
    "page": ("html", BY, {"license": NC}, NC, []),
    "markup": ("html", SA, {"license": NC}, SA, []),
    "personal": ("text", BY, {"license": "ask ani@example.org"}, "ask <EMAIL>", []),
    "robots": ("text", BY, {"robotstxt": "disallowed"}, BY, ["hplt-robotstxt"]),
    "preset": ("text", BY, {"filter": "something"}, BY, ["hplt-filter"]),
}


def test_own_licences_and_flags_are_applied_once(empty_lake):
    options = json.dumps({"preset": "hplt", "licence": BY})
    write(empty_lake, "batches", [{"source_uri": "file:///a", "input": options}], batch=1)
    rows = [
        item(name, record_id=name, media=media, licence=licence, metadata=json.dumps(fields), opt_outs=["noai"])
        for name, (media, licence, fields, _, _) in CASES.items()
    ]
    write(empty_lake, "documents", rows, source_uri="file:///a", batch=1)
    for _ in range(2):
        apply_stated_rights(empty_lake, lambda: None)
        found = {row["record_id"]: (row["licence"], row["opt_outs"]) for row in empty_lake.rows(DOCUMENTS)}
        assert found == {name: (licence, ["noai", *flags]) for name, (*_, licence, flags) in CASES.items()}
    assert empty_lake.delta(DOCUMENTS).version() == 2


@pytest.mark.parametrize(
    "fields",
    [
        {"license": [NC, "MIT"], "robotstxt": "disallowed"},
        {"license": {"name": "Non-commercial", "spdx_id": NC}},
        {"metadata": {"license": {"id": NC}, "filter": "adult_ut1"}},
        {"meta": {"licence": [{"name": NC}, {"name": "MIT"}]}},
    ],
)
def test_a_datasets_labels_state_what_its_record_did(fields):
    spec = InputSpec(path="-")
    record = FieldMap(spec).record({"norm": "Guests take off their shoes.", **fields}, 1)
    stored = {"metadata": record.metadata, "labels": [label._asdict() for label in record.supplied.labels]}
    assert NC in record.stated.licence and stated_by_stored(stored, spec) == record.stated


def with_stated_rights(old):
    """Gives every record of the frozen lake fields that format 1 stored and did not read. Returns the flagged ids."""
    has_norms, has_dialogues = (
        set(old.column(table, "doc_id", "method = 'mined'")) for table in ("norms", "dialogues")
    )
    flagged = {min(has_norms), min(has_dialogues)}
    documents = old.lake.delta(DOCUMENTS)
    documents.update(new_values={"metadata": json.dumps({"license": NC})}, predicate="text is not null")
    for doc_id in flagged:
        documents.update(new_values={"metadata": '{"robotstxt": "disallowed"}'}, predicate=f"doc_id = '{doc_id}'")
    return flagged


def test_a_killed_migration_reaches_documents_and_candidates_and_nothing_else(old):
    def others(name):
        return sorted(str(row | {"licence": None, "opt_outs": None}) for row in old.rows(name))

    migrate(old.lake, lambda: None)
    flagged, tables = with_stated_rights(old), ("documents", "dialogues", "norms")
    before = list(map(others, tables))
    for allowed in (1, 2):
        with pytest.raises(Killed):
            apply_stated_rights(old.lake, killed_after(allowed))
    apply_stated_rights(old.lake, lambda: None)
    for name in tables:
        assert all(
            ("hplt-robotstxt" in (row["opt_outs"] or ())) == (row["doc_id"] in flagged) for row in old.rows(name)
        )
    assert set(old.column("documents", "licence", "media = 'text' and metadata like '%license%'")) == {NC}
    assert list(map(others, tables)) == before
    logs = "".join(log.read_text() for log in Path(old.lake.root).glob("documents/_delta_log/*.json"))
    assert set(re.findall(r'minValues\\":{\\"(\w+)\\":\\"\w*\\"}|minValues\\":{\\"', logs)) == {"doc_id"}


@pytest.mark.usefixtures("spark")
def test_the_next_release_of_an_older_lake_heeds_them(old):
    flagged = with_stated_rights(old)
    old("release", "--set", "review.max_age_days=99999", "--set", "score.kinds=[]")
    assert {row["reason"] for row in old.rows("decisions") if row["doc_id"] in flagged} == {"opt_out"}
    for table in ("curated_documents", "curated_dialogues", "curated_norms"):
        rows = old.rows(table, "release = 'r0002'")
        assert NC in {row["licence"] for row in rows} and not flagged & {row["doc_id"] for row in rows}
