"""The labelled pages, and how a text is matched with a label."""

from collections import Counter
from pathlib import Path

from benchmarks.crawls import records
from folkways.udfs.batches import Row
from training.data import rows


def gold_pages(data: Path) -> list[Row]:
    """The rows of `web/gold.jsonl`, each with its page's `html`."""
    pages = {record.url: record.body for record in records(data / "web/*.warc.gz", "html")}
    return [row | {"html": pages[row["url"]]} for row in rows(data / "web/gold.jsonl")]


def trigrams(text: str) -> Counter[str]:
    """Runs of three characters, whatever the case and spacing."""
    text = "".join(text.split()).casefold()
    return Counter(text[i : i + 3] for i in range(max(len(text) - 2, 1)))


def overlap(left: Counter[str], right: Counter[str]) -> float:
    """The F1 of two texts' trigrams."""
    return 2 * (left & right).total() / (left.total() + right.total())
