"""Finds the copies of a page that an opt-out in a later fetch withdraws. The SQL works in both Spark and DataFusion."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import groupby

import pyarrow as pa

from folkways.udfs.selection.robots import QUALITY_FLAGS
from folkways.udfs.selection.takedowns import clean_url

# A fetch that differs only in its headers or flags has the same id, so it is stored as a sighting.
_FLAGGED = """(select url, host, fetched_at, array_join(opt_outs, ' ') as flags from documents
        where cardinality(opt_outs) > 0
    union all select d.url, d.host, s.fetched_at, array_join(s.opt_outs, ' ') as flags
        from sightings s join documents d on s.doc_id = d.doc_id where cardinality(s.opt_outs) > 0) flagged"""
_UNDATED = datetime.max.replace(tzinfo=UTC)


def bare_host(column: str) -> str:
    """SQL for a host without `www.`. An opt-out can withdraw only the pages that agree with it in this."""
    return f"regexp_replace(coalesce({column}, ''), '^(www[.])+', '')"


def fetches_query(pages: str) -> str:
    """A query for the flagged fetches in `documents` and `sightings`, and the pages that share a host with one.

    `pages` is a query with `doc_id`, `url`, `host` and `fetched_at`.
    """
    host = bare_host("host")
    return f"""select '' as doc_id, url, {host} as host, fetched_at, flags from {_FLAGGED}
            where url is not null and {host} in (select {host} from ({pages}) pages)
        union all select doc_id, url, {host} as host, fetched_at, '' as flags from ({pages}) pages
            where url is not null and {host} in (select {host} from {_FLAGGED})"""


def withdrawn(fetches: Iterable[pa.RecordBatch]) -> Iterator[str]:
    """The `doc_id` of each page whose address opted out in a fetch that is not known to be earlier.

    The rows of `fetches_query` must be sorted by `host` and then by falling `flags`, so that opt-outs come first.
    """
    for _, of_host in groupby((row for batch in fetches for row in batch.to_pylist()), lambda row: row["host"]):
        latest: dict[str, datetime] = {}
        for row in of_host:
            if set(row["flags"].split()).difference(QUALITY_FLAGS):
                address, at = _fetched(row["url"]), row["fetched_at"] or _UNDATED
                latest[address] = max(at, latest.get(address, at))
            elif latest and row["doc_id"]:
                stated = latest.get(_fetched(row["url"]))
                if stated and (row["fetched_at"] or stated) <= stated:
                    yield row["doc_id"]


def _fetched(url: str) -> str:
    """A server never sees a fragment, so its answer holds for every route of the address."""
    return clean_url(url.partition("#")[0])
