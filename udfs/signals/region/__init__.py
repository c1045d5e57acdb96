"""The `region` signal: where a text comes from."""

import pyarrow as pa

from folkways.udfs.batches import as_columns, values_of
from folkways.udfs.columns import FLOAT, TEXT, TEXTS, Column
from folkways.udfs.extract.page import Markup
from folkways.udfs.signals.declared import Declared
from folkways.udfs.signals.interface import Resources, Values, signal

COLUMNS = (
    Column("region", TEXT, "Where the page comes from: ISO 3166-1."),
    Column("region_score", FLOAT, "The confidence in the region."),
    Column("region_evidence", TEXTS, "What points to the region."),
)


@signal(
    version=3,
    columns=COLUMNS,
    reads=("unmasked_text", "markup", "url", "language", "script", "labels", "declared"),
    pack=("varieties", "cultures", "communities", "not_places"),
    models=("conf/places/**/*.yaml", "models/gazetteer.zip", "models/variety.npz"),
)
def region(batch: pa.RecordBatch, resources: Resources) -> Values:
    """The country that the page comes from, by its address, markup, footer, links, prices and wording."""
    from folkways.udfs.signals.region.verdict import locate

    rows = values_of(batch, "unmasked_text", "language", "script", "url", "labels", "declared")
    found = [
        locate(text, language, script, url, markup, Declared.of(labels, declared).region)
        for (text, language, script, url, labels, declared), markup in zip(rows, _markups(batch["markup"]), strict=True)
    ]
    return as_columns(COLUMNS, found)


def _markups(column: pa.StructArray) -> list[Markup]:
    """Converts only the fields that some row has. Plain text has none."""
    fields = {
        field.name: values.to_pylist()
        for field, values in zip(column.type, column.flatten(), strict=True)
        if len(values.flatten() if pa.types.is_list(field.type) else values.drop_null())
    }
    filled = [Markup(**dict(zip(fields, row, strict=True))) for row in zip(*fields.values(), strict=True)]
    return filled or [Markup()] * len(column)
