"""Fits a session's shuffles and code generation to the amount of data, wherever the user has not chosen."""

from math import ceil
from typing import TYPE_CHECKING

from folkways.lake.store import Lake
from folkways.lake.tables import ITEMS, ROBOTS

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

SMALL_BYTES = 32 << 20
"""Below this, Spark spends longer compiling and replanning a query than it saves in running it."""
PARTITION_BYTES, MOST_PARTITIONS = 64 << 20, 10_000
"""Stored bytes for each shuffle partition. Most shuffles carry no text, and adaptive execution then merges them."""
PARTITIONS = "spark.sql.shuffle.partitions"
FOR_SMALL_DATA = {
    PARTITIONS: "1",
    "spark.sql.adaptive.enabled": "false",
    "spark.sql.codegen.wholeStage": "false",
    "spark.sql.codegen.factoryMode": "NO_CODEGEN",
    "spark.sql.constraintPropagation.enabled": "false",
}
CHOSEN = "folkways.sized"
"""The session's property that lists those that were set here, and so not by the user."""


def properties_for(size: int, cores: int) -> dict[str, str]:
    """The properties for so many stored bytes."""
    if size < SMALL_BYTES:
        return FOR_SMALL_DATA
    waves = max(2, ceil(size / PARTITION_BYTES / cores))
    return {PARTITIONS: str(min(waves * cores, MOST_PARTITIONS))}


def stored_bytes(lake: Lake) -> int:
    """The size of the files of the documents, dialogues, norms and robots.txt rules."""
    tables = (*ITEMS.values(), ROBOTS)
    return sum(sum(lake.delta(table).get_add_actions()["size_bytes"].to_pylist()) for table in tables)


def fit_session(session: "SparkSession", size: int) -> None:
    """Sets the properties for so many bytes, except those that the user or the platform has set."""
    unfit_session(session)
    wanted = properties_for(size, session.sparkContext.defaultParallelism)
    free = [key for key in wanted if session.conf.get(key, None) is None]
    for key in free:
        session.conf.set(key, wanted[key])
    session.conf.set(CHOSEN, " ".join(f"{key}={wanted[key]}" for key in free))


def is_fitted(session: "SparkSession") -> bool:
    """Whether `fit_session` has changed it."""
    return session.conf.get(CHOSEN, None) is not None


def unfit_session(session: "SparkSession") -> None:
    """Removes what `fit_session` set, unless the user has changed it since."""
    for key, _, value in (pair.partition("=") for pair in (session.conf.get(CHOSEN, None) or "").split()):
        if session.conf.get(key, None) == value:
            session.conf.unset(key)
    session.conf.unset(CHOSEN)
