"""The `mine` job."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product

import pyarrow as pa

from folkways.conf.pack import pack_fingerprint
from folkways.jobs.engines.garbage import collect_rarely
from folkways.jobs.job import Job
from folkways.jobs.run import Run
from folkways.jobs.tag.job import document_stamps
from folkways.lake.conditions import among
from folkways.lake.funnel import items_by_batch, tally
from folkways.lake.ledger import Work
from folkways.lake.pictures import PICTURE, PICTURES
from folkways.lake.reviews import QUEUES, REVIEWS
from folkways.lake.schema import Table
from folkways.lake.tables import DIALOGUES, DOCUMENTS, FROM_PAGE, NORMS
from folkways.udfs.batches import Row
from folkways.udfs.identity import files_fingerprint, fingerprint
from folkways.udfs.mining.packs import packs_fingerprint

REVISION = 4
"""Raise it when the same document would yield other candidates."""
DATA_FILES = (
    "conf/places/**/*.yaml",
    "models/gazetteer.zip",
    "models/usable.json",
    "udfs/text/*.yaml",
    "udfs/mining/**/*.yaml",
)
PICTURING, PICTURING_REVISION = "mine:pictures", 1
"""The ledger's name for mining pictures. It is apart from the rest, so that turning it on rescores no text."""
REVIEWED = """select item_id, doc_id from reviews where subject = 'item'
    union select item_id, doc_id from queues where subject = 'item' and sent"""
Miner = Callable[[pa.RecordBatch, pa.Schema], pa.RecordBatch]


def picture_terms(run: Run) -> list[object]:
    """What pictures add to the fingerprint of a later job: nothing while they are off."""
    return [run.ledger.stamps(PICTURING)] if run.settings.pictures.enabled else []


def with_picture_stamp(run: Run, batch: int, method: str) -> str:
    """A fingerprint of work on one batch that also changes with the batch's pictures, while they are on."""
    entry = run.ledger.done(PICTURING, batch) if run.settings.pictures.enabled else None
    return fingerprint(method, entry.sequence) if entry else method


class Mine(Job):
    """Finds dialogues, norm candidates and, if they are enabled, pictures in each batch's documents."""

    name = "mine"
    reads = (DOCUMENTS, QUEUES, REVIEWS)
    writes = (DIALOGUES, NORMS)

    def outputs(self) -> tuple[Table, ...]:
        """The tables that it writes."""
        return (*self.writes, PICTURES) if self.settings.pictures.enabled else self.writes

    def work(self) -> list[Work]:
        """Each ingested batch. Its fingerprint covers only the packs that its languages read."""
        data, works = files_fingerprint(DATA_FILES), []
        revisions: dict[str, object] = {self.name: REVISION}
        if self.settings.pictures.enabled:
            revisions[PICTURING] = PICTURING_REVISION, pack_fingerprint(["adult", "suggestive"])
        tallied = cache(lambda: items_by_batch(self.lake))
        for (job, revision), (batch, stamp) in product(revisions.items(), document_stamps(self.ledger).items()):
            # The languages are remembered, so that a batch does not fall due by losing the last page in one.
            done = self.ledger.done(job, batch)
            remembered = done.work.details.get("languages") if done and done.work.inputs == stamp else None
            languages = remembered or sorted(filter(None, tallied()[batch]))
            method = fingerprint(revision, data, packs_fingerprint(languages))
            works.append(Work(job, batch, stamp, method, {"languages": languages}))
        return works

    def due(self) -> list[tuple[Work, str]]:
        """Newest first. A page that is read again moves to a newer batch, and takes its reviewed items from the old."""
        return super().due()[::-1]

    def perform(self, work: Work) -> None:
        """Each candidate gets a copy of its page's built-in signals, so that the policy needs no join to read them."""
        if work.job == PICTURING:
            self._mine_pictures(work.batch)
        else:
            self._mine_texts(work)

    def _mine_pictures(self, batch: int) -> None:
        from folkways.jobs.engines.frames import map_arrow
        from folkways.udfs.mining.pictures import INPUT_COLUMNS, mine_pictures

        frames, schema = self.run.frames, PICTURES.schema
        pages = frames.read(DOCUMENTS, batch).where("pictures is not null").select(INPUT_COLUMNS.split())
        rows = map_arrow(pages, lambda batches: (mine_pictures(documents, schema) for documents in batches), schema)
        frames.replace(PICTURES, rows.drop("run_id"), batch)
        found = tally(self.lake, PICTURE, batch)
        self.run.tally(PICTURING, batch, found)
        self.run.count(pictures=sum(row["items"] for row in found))

    def _mine_texts(self, work: Work) -> None:
        from pyspark.sql import functions as F

        from folkways.jobs.engines.frames import map_arrow
        from folkways.udfs.mining.candidates import mine_dialogues, mine_norms

        frames = self.run.frames
        documents = frames.read(DOCUMENTS, work.batch).where("text_hash is not null")
        documents = documents.withColumn("metadata", F.when(F.col("author").isNotNull(), F.col("metadata")))
        inherited = [name for name in DIALOGUES.schema.names if name in DOCUMENTS.schema.names]
        pages = documents.select(*inherited, "title", "text", "media", "metadata").drop("signature", "run_id")
        threaded = documents.select(*pages.columns, "thread", "thread_form")

        reviewed = self.reviewed(work.batch)
        for table, source, miner in ((DIALOGUES, threaded, mine_dialogues), (NORMS, pages, mine_norms)):
            rows = map_arrow(source, self.finder(table, reviewed, miner), table.schema)
            frames.replace(table, rows.drop("run_id"), work.batch)
        found = {kind: tally(self.lake, kind, work.batch) for kind in ("dialogue", "norm")}
        self.run.tally(self.name, work.batch, [row for rows in found.values() for row in rows])
        self.run.count(**{f"{kind}s": sum(row["items"] for row in rows) for kind, rows in found.items()})

    def reviewed(self, batch: int) -> list[Row]:
        """The ids of the reviewed items on a batch's pages. People do the reviewing, so these fit in memory."""
        if not (self.lake.files(REVIEWS) or self.lake.files(QUEUES)):
            return []
        query = f"select r.* from ({REVIEWED}) r join documents d on r.doc_id = d.doc_id where d.batch = {batch}"
        return self.lake.select(query, DOCUMENTS, REVIEWS, QUEUES)

    def finder(
        self, table: Table, items: Sequence[Row], miner: Miner
    ) -> Callable[[Iterator[pa.RecordBatch]], Iterator[pa.RecordBatch]]:
        """The function that workers run to turn documents into the table's rows. It keeps the reviewed `items`."""
        from folkways.udfs.mining.reviewed import with_reviewed

        reviewed = {item["item_id"] for item in items}
        earlier = self._earlier(table, sorted({item["doc_id"] for item in items})) if items else {}
        schema, from_page = table.schema, [column.name for column in FROM_PAGE if column.name != "repairs"]

        def find(batches: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
            collect_rarely()
            for documents in batches:
                mined = miner(documents, schema)
                yield from with_reviewed(mined, documents, earlier, reviewed, from_page) if earlier else [mined]

        return find

    def _earlier(self, table: Table, ids: list[str]) -> dict[str, list[Row]]:
        """The last candidates of some pages."""
        by_batch: dict[tuple[str, int], list[Row]] = defaultdict(list)
        for row in self.lake.rows(table, among("doc_id", ids)):
            by_batch[row["doc_id"], row["batch"]].append(row)
        # After a crash, a page can have rows in its old batch and in its new one.
        return {doc_id: by_batch[doc_id, number] for doc_id, number in sorted(by_batch)}
