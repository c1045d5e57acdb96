"""The table of input formats. To add a format, write its reader and add one line here."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from folkways.sources import delimited, json_arrays, json_lines, pages, parquet, whole_files, wiki
from folkways.sources.items import Item
from folkways.sources.source import Source
from folkways.udfs.identity import fingerprint


class Reader(NamedTuple):
    """How to read one format."""

    read: Callable[[Source], Iterator[Item]]
    """Yields one item for each record, in the file's order."""
    extensions: str
    """In lower case, without dots, and separated by spaces."""
    sniffed: bool = False
    """Whether `layout.py` checks the format against the content. If not, the extension alone selects the reader."""


REVISION = 1
"""Raise it when a reader opens files that it refused. Lakes then try those files again, as they do for a new format."""
READERS = {
    "warc": Reader(pages.read_warc, "warc wet wat", sniffed=True),
    "parquet": Reader(parquet.read_parquet, "parquet parq pq", sniffed=True),
    "jsonl": Reader(json_lines.read_lines, "jsonl ndjson jsonlines ldjson jl", sniffed=True),
    "json": Reader(json_arrays.read_elements, "json", sniffed=True),
    "csv": Reader(delimited.read_rows, "csv tsv tab psv", sniffed=True),
    "wiki": Reader(wiki.read_articles, "", sniffed=True),
    "html": Reader(whole_files.read_html, "html htm xhtml shtml", sniffed=True),
    "subtitles": Reader(whole_files.read_subtitles, "srt vtt", sniffed=True),
    "text": Reader(whole_files.read_text, "txt text md markdown", sniffed=True),
}


def readers_version() -> str:
    """Changes when a file that gave no records might give some."""
    return fingerprint(REVISION, {name: reader.extensions for name, reader in READERS.items()})
