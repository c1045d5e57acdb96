"""A released lake must keep opening, so its tables change only with a new format and a migration."""

import json
from pathlib import Path

from folkways.lake.store import FORMAT, TABLES


def test_the_tables_are_those_of_the_present_format():
    frozen = json.loads(Path(__file__).with_name(f"format_{FORMAT}.json").read_text("utf-8"))
    declared = {name: "; ".join(f"{c.name} {c.type}" for c in table.columns) for name, table in TABLES.items()}
    assert declared == frozen
