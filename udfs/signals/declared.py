"""Reads what a dataset's record or an input's settings declare: language, culture, origin, licence and credit."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from folkways.conf.codes import UNKNOWN
from folkways.udfs.batches import Row
from folkways.udfs.extract.page import Label
from folkways.udfs.extract.publishers import UNPUBLISHED, Published, published_as

# R writes a missing value as NA, which is far more common than Namibia's country code.
MISSING = ("na", "n/a", "nan", "none", "null", "unknown", "unspecified", "-", "?")
ORIGINS = {
    "native": re.compile(r"native|original"),
    "translated": re.compile(r"(?:(?:machine|human)[-_ ])?translat(?:ed|ion)|mt"),
    "synthetic": re.compile(r"synthetic|llm|(?:(?:llm|model|machine|ai)[-_ ])?generated"),
}
LONGEST_NAME = 60


def origin_named(value: str) -> str | None:
    """The origin that a value such as `machine-translated` names."""
    return next((origin for origin, words in ORIGINS.items() if words.fullmatch(value.casefold())), None)


@dataclass(frozen=True, slots=True)
class Declared:
    """Each value comes from the record's labels, else from its input's settings, else from its published dataset."""

    labels: Sequence[Label]
    settings: Row
    published: Published = UNPUBLISHED

    @classmethod
    def of(cls, labels: list[Row] | None, declared: Row | None, language: str = UNKNOWN) -> "Declared":
        """From the values of a document's `labels`, `declared` and `language` columns."""
        settings = declared or {}
        own = [Label(**label) for label in labels or ()]
        return cls(own, settings, published_as(settings.get("layout"), language))

    def label(self, *names: str) -> str | None:
        """The value of the first of these labels that the record has."""
        if not self.labels:
            return None
        values = {label.name: label.value for label in reversed(self.labels) if label.turn is None}
        found = (values.get(prefix + name) for name in names for prefix in ("", "metadata.", "meta."))
        return next((value for value in found if value and value.casefold() not in MISSING), None)

    @property
    def licence(self) -> str | None:
        """The licence, as it was written."""
        return self.label("licence", "license") or self.settings.get("licence")

    @property
    def origin(self) -> str | None:
        """`native`, `translated` or `synthetic`."""
        stated = self.label("origin")
        return (stated and origin_named(stated)) or self.settings.get("origin") or self.published.origin

    @property
    def region(self) -> str | None:
        """A locale such as `pt-BR`, or the input's country."""
        tag = self.label("locale", "lang", "language") or ""
        return (
            tag if re.fullmatch(r"[a-z]{2,3}(?:[-_][A-Za-z]{4})?[-_][A-Za-z]{2}", tag) else self.settings.get("region")
        )

    @property
    def credit(self) -> str | None:
        """A full credit is preferred to a dataset's name alone."""
        named = self.label("dataset", "dataset_name", "source")
        return (
            self.label("credit", "attribution", "citation")
            or self.settings.get("credit")
            or named
            or self.published.credit
        )
