"""Tells a small lake, in which planning and starting Spark's tasks takes longer than the rows do."""

from folkways.lake.funnel import items_by_batch
from folkways.lake.store import Lake

SMALL_LAKE = 100_000
"""With fewer items than this, judging them all is quicker than finding out which have changed."""


def count_items(lake: Lake) -> int:
    """The items of all kinds, by the tallies of `ingest` and `mine`."""
    return sum(languages.total() for languages in items_by_batch(lake).values())


def is_small(lake: Lake) -> bool:
    """Either answer gives the same decisions."""
    return count_items(lake) < SMALL_LAKE
