"""Reads the kept norms that may be shown with dialogues, up to `annotate.norms_searched` of them."""

import logging
from collections.abc import Iterator
from dataclasses import replace

import pyarrow as pa
import pyarrow.compute as pc

from folkways.conf.annotation import AnnotateSettings
from folkways.jobs.annotate.queue import CULTURE, ItemFilter
from folkways.lake.conditions import literal
from folkways.lake.schema import Table
from folkways.lake.store import Lake
from folkways.lake.tables import DECISIONS, EMBEDDINGS, NORMS
from folkways.udfs.annotation.retrieval import NormIndex
from folkways.udfs.batches import Row
from folkways.udfs.selection.takedowns import Takedowns

COUNTRY = f"left({CULTURE}, 2)"
KEPT = "kind = 'norm' and kept and (review is distinct from 'rejected')"
log = logging.getLogger("folkways")


def read_norms(
    lake: Lake, settings: AnnotateSettings, item_filter: ItemFilter, takedowns: Takedowns
) -> tuple[NormIndex, set[str]]:
    """The norms of the selected dialogues' countries, and the encoders that embedded them."""
    norms: dict[str, Row] = {}
    for country, quota in _quotas(lake, settings, item_filter) if settings.norms else ():
        query = f"""
            select item_id, {CULTURE} as culture, provinces, coalesce(review = 'verified', false) as verified
            from decisions
            where {KEPT} and {COUNTRY} = {literal(country)} order by verified desc, item_id limit {quota}"""
        norms |= {row["item_id"]: row for row in lake.select(query, DECISIONS)}
    for table, columns in ((NORMS, "text, doc_id, url, host"), (EMBEDDINGS, "embedding, model")) if norms else ():
        for row in _rows_of(lake, table, columns, list(norms)):
            norms[row["item_id"]] |= row
    # While a run is replacing a batch, `decisions` can name a norm that `norms` no longer has.
    found = [norm for norm in norms.values() if "text" in norm]
    usable = [norm for norm in found if not takedowns.covers(norm["doc_id"], norm["url"], norm["host"])]
    return NormIndex(usable, settings.norms), {norm["model"] for norm in usable if "model" in norm}


def _quotas(lake: Lake, settings: AnnotateSettings, item_filter: ItemFilter) -> Iterator[tuple[str, int]]:
    """How many norms to read for each country. Shares are equal, and an unused part goes to the larger countries."""
    dialogues = replace(item_filter, kinds=("dialogue",)).condition()
    query = f"""
        select {COUNTRY} as country, count(*) as norms from decisions
        where {KEPT} and {COUNTRY} in (select distinct {COUNTRY} from decisions where {dialogues})
        group by 1 order by norms, country"""
    countries, room = lake.select(query, DECISIONS), settings.norms_searched
    for place, row in enumerate(countries):
        quota = min(row["norms"], room // (len(countries) - place))
        room -= quota
        if quota < row["norms"]:
            log.warning(
                "annotate.norms_searched allows only %d of the %d norms of %s.", quota, row["norms"], row["country"]
            )
        yield row["country"], quota


def _rows_of(lake: Lake, table: Table, columns: str, ids: list[str]) -> Iterator[Row]:
    wanted = pa.array(ids, pa.string())
    for batch in lake.stream(f"select item_id, {columns} from {table.name}", table):
        plain = batch.cast(pa.schema(map(table.schema.field, batch.schema.names)))  # No filter on string views.
        yield from plain.filter(pc.is_in(plain["item_id"], wanted)).to_pylist()
