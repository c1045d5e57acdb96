"""Finds the kept items that a model has yet to annotate, by comparing `decisions` with `annotations`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Literal

import pyarrow as pa

from folkways.conf.annotation import AnnotateSettings
from folkways.conf.languages import Wanted
from folkways.jobs.run import Run
from folkways.lake.annotations import ANNOTATIONS
from folkways.lake.blind import visible
from folkways.lake.conditions import among, id_ranges, in_cultures, literal, matching
from folkways.lake.store import Lake
from folkways.lake.system_tables import RELEASES
from folkways.lake.tables import DECISIONS, DIALOGUES, ITEMS
from folkways.udfs.annotation.prompts import opening, prompt_version
from folkways.udfs.batches import Row

PAGE_ITEMS = 10_000
CULTURE = "coalesce(culture, region)"
CONTENT = {"dialogue": "turns", "norm": 'text, "before", "after", nearby, headings, occasion'}


def read_items(run: Run, kind: str, ids: Iterable[str]) -> list[Row]:
    """All that a prompt can show of some items."""
    columns = f"item_id, doc_id, url, host, language, community, {CONTENT[kind]}"
    query = f"select {columns} from {ITEMS[kind].name} where {among('item_id', ids)}"
    return run.read(partial(run.lake.select, query, ITEMS[kind]))


@dataclass(frozen=True)
class ItemFilter:
    """The command-line options that choose which items are annotated."""

    kinds: tuple[str, ...] = tuple(CONTENT)
    languages: tuple[Wanted, ...] = ()
    cultures: tuple[str, ...] = ()
    """A country includes its provinces."""
    limit: int | None = None
    redo: Literal["failed", "all"] | None = None
    splits: tuple[str, ...] = ()
    """By default, all but a blind test."""

    def condition(self) -> str:
        """The filters, as SQL over `decisions`."""
        languages = matching(wanted.columns for wanted in self.languages)
        return f"kept and {among('kind', self.kinds)} and {languages} and {in_cultures(CULTURE, self.cultures)}"


@dataclass(frozen=True)
class Queue:
    """The items to annotate, sorted by id. Ids are hashes, so `--limit` takes a uniform sample.

    A composed dialogue is left out, since its writer has labelled it.
    """

    run: Run
    settings: AnnotateSettings
    filter: ItemFilter

    @property
    def lake(self) -> Lake:
        """The chosen splits as they are now, since a blind test can be published while the job runs."""
        return visible(self.run.lake, self.filter.splits)

    def pages(self) -> Iterator[list[Row]]:
        """The items without their text, `PAGE_ITEMS` at a time.

        `known` marks those that have a row already, and `labelled` those whose row is no failure.
        """
        left = self.filter.limit
        kept = self.run.read(lambda: self.lake.count(DECISIONS, self.filter.condition()))
        for page in chain.from_iterable(self._pages_in(ids.format("item_id")) for ids in id_ranges(kept)):
            yield page[:left]
            if left is not None and (left := left - len(page)) <= 0:
                return

    def _pages_in(self, ids: str) -> Iterator[list[Row]]:
        """Scans for a range of ids once, and for the rest of it again if a run has decided or released meanwhile."""
        last, waiting = "", pa.table({})
        seen: list[int] = []
        while True:
            versions = self.run.read(lambda: [self.run.lake.delta(table).version() for table in (DECISIONS, RELEASES)])
            if versions != seen:
                seen, waiting = versions, self.run.read(partial(self._waiting, f"{ids} and item_id > {literal(last)}"))
            if not (page := waiting[:PAGE_ITEMS].to_pylist()):
                return
            last, waiting = page[-1]["item_id"], waiting[PAGE_ITEMS:]
            yield page

    def items(self, page: list[Row]) -> list[Row]:
        """A page's items with their text. A long dialogue is cut to its opening turns."""
        items = []
        for kind in CONTENT:
            if wanted := {row["item_id"]: row for row in page if row["kind"] == kind}:
                items += [self._cut(wanted[row["item_id"]] | row) for row in read_items(self.run, kind, wanted)]
        return sorted(items, key=lambda item: item["item_id"])

    def _cut(self, item: Row) -> Row:
        if item["kind"] != "dialogue":
            return item
        turns = opening(item["turns"], self.settings)
        return item | {"turns": turns, "turns_unread": len(item["turns"]) - len(turns)}

    def _waiting(self, within: str) -> pa.Table:
        current = [prompt_version(kind, self.settings, cut) for kind in CONTENT for cut in (False, True)]
        up_to_date = {None: "true", "failed": "failure is null", "all": "false"}[self.filter.redo]
        asked = f"""
            select item_id, culture, failure, {among("prompt", current)} and {up_to_date} as up_to_date
            from annotations where model = {literal(self.settings.model or "")} and {within}"""
        kept = f"""
            select item_id, kind, {CULTURE} as culture from decisions where {self.filter.condition()} and {within}
                and item_id not in (select item_id from dialogues where brief_id is not null)"""
        query = f"""
            select kept.*, asked.item_id is not null as known,
                asked.item_id is not null and asked.failure is null as labelled
            from ({kept}) as kept left join ({asked}) as asked on kept.item_id = asked.item_id
            where (up_to_date is not true) or (kept.culture is distinct from asked.culture) order by kept.item_id"""
        return self.lake.stream(query, DECISIONS, DIALOGUES, ANNOTATIONS).read_all()
