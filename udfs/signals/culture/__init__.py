"""The `culture` signal: whom a text is about."""

import pyarrow as pa

from folkways.udfs.batches import as_columns, values_of
from folkways.udfs.columns import TEXT, TEXTS, Column
from folkways.udfs.signals.declared import Declared
from folkways.udfs.signals.interface import Resources, Values, signal
from folkways.udfs.text.indexed import indexed_texts

COLUMNS = (
    Column("culture", TEXT, "Whom the text is about: ISO 3166-1 or 3166-2."),
    Column("community", TEXT, "A people or faith that has no territory code."),
    Column("culture_evidence", TEXTS, "What points to the culture and the community."),
)


@signal(
    version=2,
    columns=COLUMNS,
    reads=("text", "language", "labels", "declared"),
    pack=("cultures", "communities", "not_places"),
    models=("conf/places/**/*.yaml", "models/gazetteer.zip"),
)
def culture(batch: pa.RecordBatch, resources: Resources) -> Values:
    """The place or people that the text is about, by the names in it."""
    from folkways.udfs.signals.culture.stated import stated_subject
    from folkways.udfs.signals.culture.subject import about

    subjects = []
    others = values_of(batch, "language", "labels", "declared")
    for text, (language, labels, declared) in zip(indexed_texts(batch["text"]), others, strict=True):
        # Only a dataset's record may declare its culture.
        stated = None if labels is None else stated_subject(Declared.of(labels, declared, language), language)
        subjects.append(stated or about(text, language))
    return as_columns(COLUMNS, subjects)
