"""Opens a lake, and reads and writes its tables through deltalake."""

import json
import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import fsspec
import pyarrow as pa
from deltalake import DeltaTable, PostCommitHookProperties, QueryBuilder, write_deltalake

from folkways.errors import FolkwaysError, UsageError
from folkways.lake.annotations import ANNOTATION_REQUESTS, ANNOTATIONS
from folkways.lake.briefs import BRIEF_TABLES
from folkways.lake.contributions import CONTRIBUTIONS, WITHDRAWALS
from folkways.lake.frame import FRAME
from folkways.lake.pictures import PICTURE_TABLES
from folkways.lake.recordings import RECORDINGS
from folkways.lake.reviews import REVIEW_TABLES
from folkways.lake.schema import Table
from folkways.lake.system_tables import LEDGER, SYSTEM_TABLES
from folkways.lake.tables import DATA_TABLES, SEMANTIC_TABLES
from folkways.udfs.batches import Row, assemble
from folkways.udfs.columns import BYTES, FLAG, INT, LONG, TEXT, TIME, Column

FORMAT, LAST_STEP = 2, 13
"""The lake format that this version writes, and the number of the last step in `migrations.py`."""
MANIFEST, LOCK, STAGING = "_folkways.json", "_lock", "_staging"
NEWER_TABLES = (
    CONTRIBUTIONS, WITHDRAWALS, *FRAME.values(), *BRIEF_TABLES, ANNOTATION_REQUESTS, *SEMANTIC_TABLES, RECORDINGS,
    *PICTURE_TABLES,
)  # fmt: skip
"""A lake lacks these until it is migrated, and they read as empty."""
TABLES = {table.name: table for table in (*DATA_TABLES, ANNOTATIONS, *REVIEW_TABLES, *NEWER_TABLES, *SYSTEM_TABLES)}
# Only a table's own engine writes its checkpoints.
NO_CHECKPOINT = PostCommitHookProperties(create_checkpoint=False, cleanup_expired_logs=False)


class Lake:
    """A folder of Delta tables on a local disk or on S3. It can be sent to workers."""

    def __init__(self, uri: str) -> None:
        scheme, _, rest = uri.partition("://")
        if rest and scheme in ("s3", "s3a"):
            self.root = f"s3://{rest.rstrip('/')}"
        elif rest and scheme != "file":
            raise UsageError(f"A lake must be on a file system or on S3, not on {scheme}://. Mount it, or use s3://.")
        else:
            self.root = str(Path(unquote(urlsplit(uri).path) if rest else uri).expanduser().resolve())
        if odd := sorted(set(self.root) & set("[]|\\")):
            raise UsageError(f"A lake's path cannot contain {' '.join(odd)}, as {self.root} does. Use another path.")

    def __reduce__(self) -> tuple[type["Lake"], tuple[str]]:
        return Lake, (self.root,)

    @property
    def is_local(self) -> bool:
        """Whether it is on a file system, not on S3."""
        return not self.root.startswith("s3://")

    @cached_property
    def fs(self) -> Any:
        """The fsspec file system. S3's endpoint and keys come from the usual AWS variables."""
        if self.is_local:
            return fsspec.filesystem("file", auto_mkdir=True)
        return fsspec.filesystem("s3", endpoint_url=os.environ.get("AWS_ENDPOINT_URL"), use_listings_cache=False)

    @property
    def _options(self) -> dict[str, str] | None:
        plain = not self.is_local and os.environ.get("AWS_ENDPOINT_URL", "").startswith("http://")
        return {"allow_http": "true"} if plain else None

    def path(self, *names: str) -> str:
        """A path inside the lake."""
        return "/".join([self.root, *names])

    def exists(self) -> bool:
        """Whether there is a lake here. One that a newer Folkways has written is refused."""
        try:
            self.last_step()
        except (FileNotFoundError, NotADirectoryError):
            return False
        return True

    def last_step(self) -> int:
        """The number of the last migration step that the lake has finished."""
        manifest = json.loads(self.fs.cat_file(self.path(MANIFEST)))
        found, step = manifest["format"], int(manifest.get("step", 0))  # Format 1 came before the first step.
        if found > FORMAT or step > LAST_STEP:
            raise UsageError(
                f"The lake at {self.root} has format {found} (migration step {step}), and this Folkways reads up to "
                f"format {FORMAT} (step {LAST_STEP}). Upgrade Folkways."
            )
        return step

    def require(self) -> "Lake":
        """This lake, which must exist."""
        if not self.exists():
            raise UsageError(f"There is no lake at {self.root}. Check --lake, or make one with `folkways run --input`.")
        return self

    def identity(self) -> str:
        """An id that a moved or copied lake keeps, and that a new lake at the same path does not have."""
        return str(self.delta(LEDGER).metadata().id)

    def check_vacant(self) -> None:
        """Refuses a folder with other files, since a lake's unused files get deleted. A half-made lake is fine."""
        if not self.fs.exists(self.root):
            return
        names = {path.rstrip("/").rpartition("/")[2] for path in self.fs.ls(self.root, detail=False)}
        ours = LOCK in names or all(name.startswith((".", "_")) or name == "lost+found" for name in names)
        if self.fs.isfile(self.root) or not ours:
            raise UsageError(f"{self.root} is not a lake, and is not an empty folder. Give --lake a new folder.")

    def create(self) -> None:
        """Creates every declared table, and then the manifest, which makes the folder a lake."""
        for table in TABLES.values():
            self.create_table(table)
        self.write_manifest(LAST_STEP)

    def create_table(self, table: Table, replace: bool = False) -> None:
        """Creates an empty table. An existing one is left alone, unless `replace` is set."""
        DeltaTable.create(
            self.path(table.name),
            table.described_schema,
            mode="overwrite" if replace else "ignore",
            partition_by=table.partition,
            description=f"One row per {table.row}.",
            configuration=table.properties,
            storage_options=self._options,
            post_commithook_properties=NO_CHECKPOINT,
        )

    def write_manifest(self, step: int) -> None:
        """Records, in one atomic write, the current format and the last finished migration step."""
        draft = self.path(f"{MANIFEST}.new")
        self.fs.pipe_file(draft, json.dumps({"format": FORMAT, "step": step}).encode())
        self.fs.mv(draft, self.path(MANIFEST))

    def delta(self, table: Table) -> DeltaTable:
        """The table's latest version."""
        return DeltaTable(self.path(table.name), storage_options=self._options)

    def has(self, table: Table) -> bool:
        """Whether the table exists."""
        return DeltaTable.is_deltatable(self.path(table.name), self._options)

    def _awaits(self, table: Table) -> bool:
        return table in NEWER_TABLES and not self.has(table)

    def files(self, table: Table, partition: int | str | None = None) -> list[str]:
        """The data files of a table, or of one of its partitions."""
        if self._awaits(table):
            return []
        uris = self.delta(table).file_uris()
        names = (uri.rpartition(f"/{table.name}/")[2] for uri in uris)
        prefix = "" if partition is None else f"{table.partition}={partition}/"
        return sorted(self.path(table.name, name) for name in names if name.startswith(prefix))

    def select(self, query: str, *tables: Table) -> list[Row]:
        """The rows of a query over some tables."""
        return list(self.stream(query, *tables).read_all().to_pylist())

    def stream(self, query: str, *tables: Table) -> pa.RecordBatchReader:
        """The rows of a query over some tables, in batches."""
        builder = QueryBuilder()
        for table in tables:
            self.register(builder, table)
        return pa.RecordBatchReader.from_stream(builder.execute(query))

    def register(self, builder: QueryBuilder, table: Table, name: str | None = None) -> None:
        """Makes a table available to queries. Columns that an older format lacks are there too, as nulls."""
        name = name or table.name
        if self._awaits(table):
            builder.execute(f"create view {name} as select {_nulls(table.columns)} where false")
            return
        delta = self.delta(table)
        stored = {field.name for field in delta.schema().fields}
        if not (missing := [column for column in table.columns if column.name not in stored]):
            builder.register(name, delta)
            return
        builder.register(f"stored_{name}", delta)
        builder.execute(f"create view {name} as select *, {_nulls(missing)} from stored_{name}")

    def rows(self, table: Table, where: str = "true") -> list[Row]:
        """A small table's rows."""
        return self.select(f"select * from {table.name} where {where}", table)

    def count(self, table: Table, where: str = "true") -> int:
        """How many rows match."""
        return int(self.select(f"select count(*) as n from {table.name} where {where}", table)[0]["n"])

    def write(self, table: Table, rows: Sequence[Row], replacing: str | None = None) -> None:
        """Adds rows in one commit, in place of those that the condition `replacing` matches."""
        delta, data = self.delta(table), pa.Table.from_batches([assemble(table.schema, rows)])
        if replacing is not None:
            write_deltalake(delta, data, mode="overwrite", predicate=replacing)
        elif rows:
            write_deltalake(delta, data, mode="append")
        self.check_protocol(table, delta)

    def check_protocol(self, table: Table, delta: DeltaTable | None = None) -> None:
        """Refuses a table that has been raised above Delta reader version 1, which every engine can read."""
        if (version := (delta or self.delta(table)).protocol().min_reader_version) != 1:
            raise FolkwaysError(
                f"The table {table.name} now needs Delta reader version {version}, not 1. Remove the default table "
                "features, such as deletion vectors, from the Spark session, and restore the table's previous version."
            )

    def vacuum(self, table: Table, hours: int = 0) -> int:
        """Deletes the table's unused files, including those of crashed writes. The lock must be held."""
        removed = self.delta(table).vacuum(
            hours, dry_run=False, enforce_retention_duration=False, full=True, post_commithook_properties=NO_CHECKPOINT
        )
        return len(removed)

    def clear_staging(self) -> None:
        """Deletes intermediate results, which can hold text."""
        if self.fs.exists(self.path(STAGING)):
            self.fs.rm(self.path(STAGING), recursive=True)


def _nulls(columns: Sequence[Column]) -> str:
    return ", ".join(f'cast(null as {_sql_type(column.type)}) as "{column.name}"' for column in columns)


def _sql_type(kind: pa.DataType) -> str:
    """An Arrow type in DataFusion's SQL."""
    if pa.types.is_list(kind):
        return f"array<{_sql_type(kind.value_type)}>"
    if pa.types.is_struct(kind):
        return f"struct<{', '.join(f'`{field.name}` {_sql_type(field.type)}' for field in kind)}>"
    names = {TEXT: "varchar", INT: "int", LONG: "bigint", FLAG: "boolean", BYTES: "bytea", TIME: "timestamptz"}
    return names.get(kind, str(kind))
