"""The items that one run of `decide` judges."""

from typing import NamedTuple

from pyspark.sql import DataFrame


class Scope(NamedTuple):
    """Every item, or a set that holds each item on which the verdicts of its members depend."""

    items: DataFrame | None
    """Their `item_id` and `doc_id`. They are staged, so that Spark knows when they are few enough to broadcast."""

    def narrow(self, rows: DataFrame, key: str = "item_id") -> DataFrame:
        """The rows that are about these items or, by `doc_id`, about their pages."""
        return rows if self.items is None else rows.join(self.items.select(key), key, "left_semi")


EVERYTHING = Scope(None)
