"""The tables of the review loop."""

from folkways.lake.schema import FLAG, TEXT, TIME, Column, Table
from folkways.lake.tables import DOCUMENTS, ITEM_ID, KIND

REVIEWS = Table("reviews", "verdict of a reviewer", "deltalake", None, (
    ITEM_ID,
    KIND,
    *DOCUMENTS.pick("doc_id language culture text_hash"),
    Column("accepted", FLAG, "Whether every answer is yes."),
    Column("justification", TEXT, "Why, in the reviewer's words."),
    Column("reviewer", TEXT, "The reviewer's pseudonym."),
    Column("reviewed_at", TIME, "When the verdict was given."),
))  # fmt: skip

REVIEW_TABLES = (REVIEWS,)
