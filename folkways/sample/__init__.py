"""A small model-written crawl, for the demo and the tests."""

import json
from pathlib import Path

from folkways.sample.documents import load_documents
from folkways.sample.warc import crawl

__all__ = ["write_sample"]


def write_sample(folder: Path) -> None:
    """Write `crawl.warc.gz` and `texts.jsonl`, the same bytes every time."""
    pages, texts = load_documents()
    rows = ({"id": f"model-written-{n}", "url": url, "text": text} for n, (url, text) in enumerate(texts.items(), 1))
    lines = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in (("crawl.warc.gz", crawl(pages)), ("texts.jsonl", lines.encode())):
        path = folder / name
        # A new mtime would make ingest read the file again.
        if not path.is_file() or path.read_bytes() != content:
            path.write_bytes(content)
