"""The table of what a language model said about items."""

from folkways.lake.schema import TEXT, Column, Table
from folkways.lake.tables import DOCUMENTS, ITEM_ID, KIND

ANNOTATIONS = Table("annotations", "item and model asked about it", "deltalake", None, (
    ITEM_ID,
    KIND,
    *DOCUMENTS.pick("doc_id"),
    Column("model", TEXT, "The model, as its server names it."),
))  # fmt: skip
