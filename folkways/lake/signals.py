"""The plug-in signals of a lake. All of this is read from the lake, so it works when a plug-in is not installed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pyarrow as pa

from folkways.lake.ledger import Ledger
from folkways.lake.schema import SIGNAL_PREFIX, Table
from folkways.lake.store import TABLES, Lake
from folkways.lake.tables import BATCH, DOCUMENTS
from folkways.udfs.batches import Row
from folkways.udfs.columns import Column
from folkways.udfs.selection.thresholds import BUILT_IN_BOUNDS, Bound

KEYS = ("doc_id", "batch", "run_id")
"""The columns of a signal's table that are not the signal's own."""


class ActiveSignal(NamedTuple):
    """A plug-in that the policy applies and that releases carry."""

    name: str
    fingerprint: str
    bounds: Sequence[Bound]

    @property
    def job(self) -> str:
        """Its name in the ledger."""
        return f"tag:{self.name}"


def active_signals(ledger: Ledger) -> list[ActiveSignal]:
    """The plug-ins that were enabled when `tag` last finished."""
    listed = entry.work.details["active"] if (entry := ledger.done("tag")) else []
    return [ActiveSignal(s["name"], s["fingerprint"], [Bound(**bound) for bound in s["bounds"]]) for s in listed]


def as_details(signals: Iterable[ActiveSignal]) -> list[Row]:
    """The form in which the ledger holds them."""
    return [signal._asdict() | {"bounds": [bound._asdict() for bound in signal.bounds]} for signal in signals]


def all_bounds(signals: Iterable[ActiveSignal]) -> list[Bound]:
    """The built-in bounds, and then those of the plug-ins."""
    return [*BUILT_IN_BOUNDS, *(bound for signal in signals for bound in signal.bounds)]


def signal_table(name: str, columns: Iterable[Column]) -> Table:
    """The table of a plug-in with these columns."""
    return Table(
        SIGNAL_PREFIX + name, "document that has text", "spark", "batch", (*DOCUMENTS.pick("doc_id"), *columns, BATCH)
    )


def own_columns(table: Table) -> list[Column]:
    """The signal's columns in its table."""
    return [column for column in table.columns if column.name not in KEYS]


def signal_tables(lake: Lake) -> dict[str, Table]:
    """Every plug-in's table in the lake, active or not, by the signal's name."""
    folders = lake.fs.ls(lake.root, detail=False) if lake.exists() else []
    found = {}
    for folder in sorted(path.rstrip("/").rpartition("/")[2] for path in folders):
        name = folder.removeprefix(SIGNAL_PREFIX)
        if name != folder and lake.has(bare := signal_table(name, ())):
            fields = (field for field in pa.schema(lake.delta(bare).schema().to_arrow()) if field.name not in KEYS)
            described = (Column(f.name, f.type, (f.metadata or {}).get(b"comment", b"").decode()) for f in fields)
            found[name] = signal_table(name, described)
    return found


def active_tables(lake: Lake, ledger: Ledger) -> dict[str, Table]:
    """The tables of the active plug-ins, by the signal's name."""
    names = {signal.name for signal in active_signals(ledger)}
    return {name: table for name, table in signal_tables(lake).items() if name in names}


def all_tables(lake: Lake) -> dict[str, Table]:
    """The declared tables and those of the plug-ins, by the table's name."""
    return TABLES | {table.name: table for table in signal_tables(lake).values()}
