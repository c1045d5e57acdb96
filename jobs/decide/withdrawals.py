"""Runs the search for later opt-outs on Spark."""

from itertools import islice

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from folkways.jobs.engines.frames import Batches, Frames, map_arrow
from folkways.lake.later_opt_outs import fetches_query, withdrawn
from folkways.lake.tables import DOCUMENTS, SIGHTINGS

IDS = pa.schema([("doc_id", pa.string())])


def withdrawn_pages(frames: Frames) -> DataFrame:
    """The `doc_id` of each page whose address opted out in a fetch that is not known to be earlier."""

    def find(batches: Batches) -> Batches:
        found = withdrawn(batches)
        while ids := list(islice(found, 10_000)):
            yield pa.record_batch([ids], schema=IDS)

    query = fetches_query("select * from documents")
    fetches = frames.query(query, {table.name: frames.read(table) for table in (DOCUMENTS, SIGHTINGS)})
    return map_arrow(fetches.repartition("host").sortWithinPartitions("host", F.desc("flags")), find, IDS)
