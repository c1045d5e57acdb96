"""Caps each language's share of the documents, by hash threshold."""

from collections.abc import Mapping

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from folkways.conf.release import ReleaseSettings

BUCKET_BITS = 12


def largest_allowed(available: Mapping[str, int], max_share: float) -> int | None:
    """The most documents that a language may have; None if no cap meets the share, or none is needed."""

    def meets(cap: int) -> bool:
        return cap / sum(min(count, cap) for count in available.values()) <= max_share

    low, high = 1, max(available.values(), default=0)
    if not high or meets(high) or not meets(low):
        return None
    while high - low > 1:  # The largest language's share only grows with the cap.
        middle = (low + high) // 2
        low, high = (middle, high) if meets(middle) else (low, middle)
    return low


def cap_languages(items: DataFrame, settings: ReleaseSettings) -> DataFrame:
    """Keeps the documents of each language whose hashes are lowest. Dialogues and norms are not capped."""
    if settings.max_share == 1:
        return items
    draw = F.xxhash64("item_id", F.lit(settings.seed))
    documents = items.where("kind = 'document'").withColumn("bucket", F.shiftrightunsigned(draw, 64 - BUCKET_BITS))
    histogram = documents.groupBy("language", "bucket").count()
    available = {row[0]: row[1] for row in histogram.groupBy("language").sum("count").collect()}
    if (cap := largest_allowed(available, settings.max_share)) is None:
        return items
    # Whole buckets pass while there is room. Only the one in which a language reaches its cap is ranked.
    before = F.sum("count").over(Window.partitionBy("language").orderBy("bucket")) - F.col("count")
    rooms = histogram.withColumn("room", cap - before).where("room > 0")
    open_to = documents.join(F.broadcast(rooms), ["language", "bucket"], "inner")
    rank = F.row_number().over(Window.partitionBy("language", "bucket").orderBy(draw, "item_id"))
    last = open_to.where("count > room").withColumn("rank", rank).where("rank <= room")
    parts = (items.where("kind != 'document'"), open_to.where("count <= room"), last)
    return parts[0].union(parts[1].select(items.columns)).union(parts[2].select(items.columns))
