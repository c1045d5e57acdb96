"""The `language` signal: a fastText model names the language, its script, a runner-up and each language's share."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import pyarrow as pa

from folkways.udfs.batches import as_columns, values_of
from folkways.udfs.columns import FLOAT, TEXT, Column, listing
from folkways.udfs.signals.declared import Declared
from folkways.udfs.signals.interface import LANGUAGE_MODEL, Resources, Threshold, Values, signal

if TYPE_CHECKING:
    from folkways.udfs.signals.language.identifier import Identifier

COLUMNS = (
    Column("language", TEXT, "ISO 639-3 as FLORES-200 spells it; `und` for unknown."),
    Column("script", TEXT, "ISO 15924."),
    Column("language_score", FLOAT, "The confidence in the language."),
    Column("runner_up", TEXT, "The next likeliest language."),
    Column("runner_up_score", FLOAT, "The confidence in the runner-up."),
    Column("language_shares", listing(language=TEXT, share=FLOAT), "Each language's share of the text."),
)


@signal(
    version=3,
    columns=COLUMNS,
    reads=("text", "labels", "declared"),
    models=(LANGUAGE_MODEL, "models/language.*"),
    thresholds={"min_language_score": Threshold(0.5, "language_score", 0, 1)},
    inherited=("language_score",),
)
def language(batch: pa.RecordBatch, resources: Resources) -> Values:
    """The language and script of the text."""
    from folkways.udfs.signals.language.stated import stated_language

    identifier, rows = _identifier(resources.model(LANGUAGE_MODEL)), []
    for text, labels, declared in values_of(batch, "text", "labels", "declared"):
        guess = identifier.identify(text)
        if labels is not None:  # Only a dataset's record may declare its language.
            guess = stated_language(Declared.of(labels, declared), guess, text)
        rows.append(guess)
    return as_columns(COLUMNS, rows)


@cache
def _identifier(model: Path) -> "Identifier":
    from folkways.udfs.signals.language.identifier import Identifier

    return Identifier(model)
