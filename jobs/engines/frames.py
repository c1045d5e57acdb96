"""The lake's tables as Spark frames."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, cast
from uuid import uuid4

import pyarrow as pa
import pyarrow.parquet as pq
from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import from_arrow_schema, to_arrow_schema
from pyspark.sql.types import ArrayType, DataType, StructType

from folkways.jobs.engines.spark_writes import DeltaWrites, PlainWrites
from folkways.lake.host_rules import host_rules_query
from folkways.lake.lock import Check
from folkways.lake.pictures import ALL_ITEMS
from folkways.lake.releases import published
from folkways.lake.schema import Table
from folkways.lake.signals import own_columns
from folkways.lake.store import STAGING, Lake
from folkways.lake.tables import PLACEMENTS, ROBOTS, id_column

Batches = Iterator[pa.RecordBatch]
FEW_FILES, FEW_LOCAL_FILES = 32, 512
"""Up to this many files are read as plain Parquet, because Spark would spend longer on the Delta log than on them.

That is safe at reader version 1, which has no deletion vectors.
"""
STRICT = {"ignoreMissingFiles": "false", "ignoreCorruptFiles": "false"}


class Frames:
    """Reads and writes Delta tables in Spark."""

    def __init__(self, spark: SparkSession, lake: Lake, run_id: str, check_lock: Check) -> None:
        self.spark, self.lake, self.run_id, self.check_lock = spark, lake, run_id, check_lock
        self.cores: int = spark.sparkContext.defaultParallelism
        self.writes = PlainWrites(self) if lake.is_local else DeltaWrites(self)

    def path(self, *names: str) -> str:
        """A path in the lake, as Hadoop spells it."""
        path = self.lake.path(*names)
        return f"file://{path}" if self.lake.is_local else path.replace("s3://", "s3a://", 1)

    def read(self, table: Table, partition: int | str | None = None) -> DataFrame:
        """A table, or one of its partitions."""
        if not (files := self.lake.files(table, partition)):
            return self.empty(table.schema)
        if len(files) <= (FEW_LOCAL_FILES if self.lake.is_local else FEW_FILES):
            return self.read_files(table, files)
        frame = self.spark.read.format("delta").load(self.path(table.name))
        return frame if partition is None else frame.where(F.col(str(table.partition)) == partition)

    def read_files(self, table: Table, files: Sequence[str]) -> DataFrame:
        """Some of `Lake.files`, as plain Parquet. One that a vacuum has deleted is an error, now or when it is read."""
        paths = [self.path(file.removeprefix(f"{self.lake.root}/")) for file in files]
        rows = self._parquet(from_arrow_schema(table.schema), paths, basePath=self.path(table.name))
        if len(rows.inputFiles()) != len(paths):  # Spark checks that they exist, and then lists them more leniently.
            raise FileNotFoundError(f"A file of the table {table.name} was deleted while it was being opened.")
        return rows if table.partition is None else rows.select(table.schema.names)

    def items(self, kind: str) -> DataFrame:
        """One kind's table, with `item_id` and `kind`."""
        return self.read(ALL_ITEMS[kind]).withColumns({"item_id": F.col(id_column(kind)), "kind": F.lit(kind)})

    def signal(self, name: str, table: Table) -> DataFrame:
        """A plug-in's table as `doc_id` and its own columns, each renamed to `SIGNAL_COLUMN`."""
        renamed = (F.col(column.name).alias(f"{name}_{column.name}") for column in own_columns(table))
        return self.read(table).select("doc_id", *renamed)

    def robots(self) -> DataFrame:
        """Each `host` that has evidence on opt-outs, with its latest rules as `robots`."""
        if not self.lake.files(ROBOTS):
            return self.small([], "host string, robots string")
        return self.query(host_rules_query(self.lake), {ROBOTS.name: self.read(ROBOTS)})

    def placements(self) -> DataFrame:
        """Every item ever published, with its site and its split."""
        return self.read(PLACEMENTS).where(F.col("release").isin([row["release"] for row in published(self.lake)]))

    def query(self, query: str, tables: Mapping[str, DataFrame]) -> DataFrame:
        """The result of SQL in which each name stands for its rows."""
        for name, rows in tables.items():
            rows.createOrReplaceTempView(f"folkways_{name}")
        return self.spark.sql(f"with {', '.join(f'{name} as (table folkways_{name})' for name in tables)} {query}")

    def empty(self, schema: pa.Schema) -> DataFrame:
        """A frame with no rows, which the optimiser removes from any plan."""
        nulls = (f"cast(null as {_as_sql(field.dataType)}) as `{field.name}`" for field in from_arrow_schema(schema))
        return self.spark.sql(f"select {', '.join(nulls)} where false")

    def small(self, rows: Sequence[tuple[Any, ...]], columns: str) -> DataFrame:
        """The driver's rows as a frame. Sent as Arrow, they need no Python worker."""
        schema = to_arrow_schema(cast(StructType, StructType.fromDDL(columns)))
        table = pa.Table.from_pylist([dict(zip(schema.names, row, strict=True)) for row in rows], schema)
        return self.spark.createDataFrame(table) if rows else self.empty(schema)

    def replace(self, table: Table, rows: DataFrame | None, partition: int | str | None = None) -> None:
        """Replaces a table or one of its partitions in one commit. None stands for no rows."""
        if rows is not None or self.lake.files(table, partition):
            self.writes.replace(table, None if rows is None else self._fitted(table, rows, partition), partition)

    def append(self, table: Table, rows: DataFrame, partition: int | str | None = None) -> None:
        """Adds rows to a table or one of its partitions in one commit."""
        self.writes.append(table, self._fitted(table, rows, partition), partition)

    def amend(self, table: Table, key: str, keys: DataFrame, rows: DataFrame) -> None:
        """In one commit, removes the rows whose `key` is in the column of that name in `keys`, and adds `rows`.

        `keys` is computed twice, so stage it if that is costly.
        """
        self.writes.amend(table, key, keys.select(key), self._fitted(table, rows))

    def _fitted(self, table: Table, rows: DataFrame, partition: int | str | None = None) -> DataFrame:
        """The rows with the table's columns and types. Those with no `run_id` get this run's."""
        given: dict[str, Column] = {} if "run_id" in rows.columns else {"run_id": F.lit(self.run_id)}
        if partition is not None:
            given[str(table.partition)] = F.lit(partition)
        rows = rows.withColumns(given) if given else rows
        # As SQL, a column costs one call to the JVM, and not ten.
        casts = (f"cast(`{f.name}` as {_as_sql(f.dataType)}) as `{f.name}`" for f in from_arrow_schema(table.schema))
        return rows.selectExpr(*casts)

    def stage(self, frame: DataFrame) -> DataFrame:
        """Computes a frame once and cuts its plan. Unlike a cache, the result survives the loss of an executor."""
        folder = uuid4().hex
        frame.write.option("compression", "snappy").parquet(path := self.path(STAGING, folder))
        rows = self._parquet(frame.schema, [path])
        return rows.where(F.lit(False)) if self._is_empty(self.lake.path(STAGING, folder)) else rows

    def _is_empty(self, folder: str) -> bool:
        """Whether Spark wrote no row there, in which case the optimiser can drop every join that needs one."""
        files = [file for file in self.lake.fs.ls(folder, detail=False) if file.endswith(".parquet")]
        return len(files) == 1 and not pq.read_metadata(files[0], filesystem=self.lake.fs).num_rows

    def upload(self, batches: Iterable[pa.RecordBatch]) -> DataFrame | None:
        """The driver's batches as a frame, or None if they have no row. Only one batch is in memory at a time."""
        folder, schema = uuid4().hex, None
        for number, batch in enumerate(filter(len, batches)):
            with self.lake.fs.open(self.lake.path(STAGING, folder, f"{number}.parquet"), "wb") as file:
                pq.write_table(pa.table(batch), file)
            schema = from_arrow_schema(batch.schema)
        return None if schema is None else self._parquet(schema, [self.path(STAGING, folder)])

    def _parquet(self, schema: StructType, paths: list[str], **options: str) -> DataFrame:
        """Reads paths literally, since a lake's path may contain braces or stars."""
        return self.spark.read.schema(schema).options(__globPaths__="false", **STRICT, **options).parquet(*paths)


def map_arrow(frame: DataFrame, function: Callable[[Batches], Batches], schema: pa.Schema) -> DataFrame:
    """`mapInArrow` with an Arrow schema. Columns are bound by position."""
    return frame.mapInArrow(function, from_arrow_schema(schema))  # type: ignore[arg-type]


def union(frames: list[DataFrame]) -> DataFrame:
    """Frames with the same columns, one after another."""
    first, *rest = frames
    return first.unionByName(union(rest)) if rest else first


def lookup(column: str, values: Mapping[str, float]) -> Column:
    """A column's entry in a small mapping, else null."""
    literal = F.from_json(F.lit(json.dumps(values)), "map<string, double>")  # One call to the JVM, however many.
    return F.try_element_at(literal, F.col(column))


def _as_sql(kind: DataType) -> str:
    """Unlike `simpleString`, it quotes the names of nested fields."""
    if isinstance(kind, StructType):
        return f"struct<{', '.join(f'`{field.name}`: {_as_sql(field.dataType)}' for field in kind)}>"
    return f"array<{_as_sql(kind.elementType)}>" if isinstance(kind, ArrayType) else kind.simpleString()
