"""Numbered steps that bring a lake of an older format up to date.

The manifest holds the number of the last step that finished. A step that was killed runs again from its start, so each
one must be safe to repeat. To add one, append it to `STEPS` and raise `LAST_STEP` in `store.py`.
"""

import logging
from collections.abc import Callable
from typing import NamedTuple

import pyarrow as pa
from deltalake import Schema

from folkways.lake.lock import Check
from folkways.lake.older_takedowns import reopen_takedowns
from folkways.lake.placed_texts import hash_placed_texts, sign_placed_texts
from folkways.lake.signals import all_tables
from folkways.lake.stated_rights import apply_stated_rights
from folkways.lake.store import FORMAT, NO_CHECKPOINT, TABLES, Lake

log = logging.getLogger("folkways")


class Step(NamedTuple):
    """One change to a lake."""

    number: int
    description: str
    apply: Callable[[Lake, Check], None]


def add_declared_columns(lake: Lake, check_lock: Check) -> None:
    """Creates the tables, columns and nested fields that the lake lacks. Rows get nulls, and no file is rewritten."""
    for table in TABLES.values():
        check_lock()
        lake.create_table(table)
        delta = lake.delta(table)
        stored = {field.name: field.type for field in pa.schema(delta.schema().to_arrow())}
        if missing := [field for field in table.described_schema if _lacks(stored.get(field.name), field.type)]:
            # deltalake merges the new fields into a stored column only if that does not change its description.
            merged = (field.remove_metadata() if field.name in stored else field for field in missing)
            fields = Schema.from_arrow(pa.schema(merged)).fields
            delta.alter.add_columns(fields, post_commithook_properties=NO_CHECKPOINT)
            lake.check_protocol(table)


def set_declared_properties(lake: Lake, check_lock: Check) -> None:
    """Gives each table the Delta properties that it lacks. No file is rewritten."""
    for table in all_tables(lake).values():
        if not table.properties.items() <= (delta := lake.delta(table)).metadata().configuration.items():
            check_lock()
            delta.alter.set_table_properties(table.properties, post_commithook_properties=NO_CHECKPOINT)
            lake.check_protocol(table)


def _lacks(stored: pa.DataType | None, declared: pa.DataType) -> bool:
    """Whether a column is missing, or is a list of structs that lack a field."""
    if stored is None or not pa.types.is_list(declared):
        return stored is None
    return bool(stored.value_type.num_fields < declared.value_type.num_fields)


STEPS = (
    Step(1, "add the columns of format 2, such as `signals` in the curated tables", add_declared_columns),
    Step(2, "record the hash of each published text in `placements`", hash_placed_texts),
    Step(3, "add the columns that are new since step 1", add_declared_columns),
    Step(4, "apply each record's own licence and HPLT's flags, from its stored fields", apply_stated_rights),
    Step(5, "record the signature of each published text in `placements`", sign_placed_texts),
    Step(6, "bring the takedowns up to date", reopen_takedowns),
    Step(7, "add the times and the context of posts and turns", add_declared_columns),
    Step(8, "add the tables and columns of reviewers' corrections", add_declared_columns),
    Step(9, "add `junk_score`, and the tables and columns of the frame and of briefs", add_declared_columns),
    Step(10, "add lines of releases, estimated scores, and the tables of semantic dedupe", add_declared_columns),
    Step(11, "add the tables and columns of recordings and pictures", add_declared_columns),
    Step(12, "add the tables and columns that let a run redo only what is new", add_declared_columns),
    Step(13, "keep file statistics of ids from now on", set_declared_properties),
)


def pending_steps(lake: Lake) -> list[Step]:
    """The steps that the lake has not finished."""
    finished = lake.last_step()
    return [step for step in STEPS if step.number > finished]


def migrate(lake: Lake, check_lock: Check) -> list[Step]:
    """Runs the pending steps, and returns them. The lake's lock must be held."""
    if steps := pending_steps(lake):
        lake.write_manifest(steps[0].number - 1)  # From here on, an older Folkways refuses the lake.
    for step in steps:
        log.info("migrate: to format %d, step %d: %s", FORMAT, step.number, step.description)
        step.apply(lake, check_lock)
        check_lock()
        lake.write_manifest(step.number)
    return steps
