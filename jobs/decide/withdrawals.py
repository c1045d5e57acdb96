"""Runs the search for later opt-outs, on Spark unless the lake is small."""

from itertools import islice

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.jobs.decide.scope import EVERYTHING, Scope
from folkways.jobs.decide.size import is_small
from folkways.jobs.engines.frames import Batches, Frames, map_arrow
from folkways.lake.later_opt_outs import fetches_query, withdrawn
from folkways.lake.tables import DOCUMENTS, SIGHTINGS

IDS = pa.schema([("doc_id", pa.string())])


def withdrawn_pages(frames: Frames, scope: Scope = EVERYTHING) -> DataFrame:
    """The `doc_id` of each page whose address opted out in a fetch that is not known to be earlier."""

    def find(batches: Batches) -> Batches:
        found = withdrawn(batches)
        while ids := list(islice(found, 10_000)):
            yield pa.record_batch([ids], schema=IDS)

    tables = {table.name: frames.read(table) for table in (DOCUMENTS, SIGHTINGS)}
    pages = scope.narrow(tables[DOCUMENTS.name], "doc_id")
    fetches = frames.query(fetches_query("select * from judged"), tables | {"judged": pages})
    by_host = fetches.repartition("host").sortWithinPartitions("host", F.desc("flags"))
    return map_arrow(by_host, find, IDS)


def staged_withdrawals(frames: Frames, scope: Scope) -> DataFrame:
    """`withdrawn_pages`, computed already, so that Spark knows how few they are."""
    if is_small(frames.lake):
        query = f"select * from ({fetches_query('select * from documents')}) fetches order by host, flags desc"
        ids = withdrawn(frames.lake.stream(query, DOCUMENTS, SIGHTINGS))
        return frames.small([(doc_id,) for doc_id in ids], "doc_id string")
    return frames.stage(withdrawn_pages(frames, scope))
