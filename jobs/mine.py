"""The `mine` job."""

from collections.abc import Iterator

import pyarrow as pa

from folkways.conf.pack import pack_fingerprint
from folkways.jobs.job import Job
from folkways.jobs.tag.job import document_stamps
from folkways.lake.funnel import tally
from folkways.lake.ledger import Work
from folkways.lake.tables import DIALOGUES, DOCUMENTS, NORMS
from folkways.udfs.identity import files_fingerprint, fingerprint

REVISION = 3
"""Raise it when the same document would yield other candidates."""
DATA_FILES = ("conf/places/**/*.yaml", "models/gazetteer.zip", "udfs/text/*.yaml", "udfs/mining/**/*.yaml")
PACK_FIELDS = (
    "stop_words sentences speech marks norm_cues negations customs topics stereotypes cultures communities not_places"
)


class Mine(Job):
    """Finds dialogues and norm candidates in each batch's documents."""

    name = "mine"
    reads = (DOCUMENTS,)
    writes = (DIALOGUES, NORMS)

    def work(self) -> list[Work]:
        """Each ingested batch."""
        method = fingerprint(REVISION, pack_fingerprint(PACK_FIELDS.split()), files_fingerprint(DATA_FILES))
        return [Work(self.name, batch, stamp, method) for batch, stamp in document_stamps(self.ledger).items()]

    def perform(self, work: Work) -> None:
        """Each candidate gets a copy of its page's built-in signals, so that the policy needs no join to read them."""
        from folkways.jobs.engines.frames import map_arrow
        from folkways.udfs.mining.candidates import mine_dialogues, mine_norms

        frames = self.run.frames
        documents = frames.read(DOCUMENTS, work.batch).where("text_hash is not null")
        inherited = [name for name in DIALOGUES.schema.names if name in DOCUMENTS.schema.names]
        pages = documents.select(*inherited, "title", "text", "media").drop("signature", "run_id")
        threaded = documents.select(*pages.columns, "thread", "thread_form")

        def dialogues(batches: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
            return (mine_dialogues(batch, DIALOGUES.schema) for batch in batches)

        def norms(batches: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
            return (mine_norms(batch, NORMS.schema) for batch in batches)

        for table, source, find in ((DIALOGUES, threaded, dialogues), (NORMS, pages, norms)):
            frames.replace(table, map_arrow(source, find, table.schema).drop("run_id"), work.batch)
        found = {kind: tally(self.lake, kind, work.batch) for kind in ("dialogue", "norm")}
        self.run.tally(self.name, work.batch, [row for rows in found.values() for row in rows])
        self.run.count(**{f"{kind}s": sum(row["items"] for row in rows) for kind, rows in found.items()})
