"""Which documents of a batch still need a vector for semantic dedupe."""

from folkways.conf.settings import Settings
from folkways.jobs.score.queue import Queue
from folkways.lake.tables import DOCUMENT_VECTORS
from folkways.udfs.selection.policy import Judge
from folkways.udfs.selection.takedowns import Takedowns

EMBEDDING = "score:vectors"
"""The ledger's name for this work. It is apart from the scores, so that turning it on rescores nothing."""


def sparing_none(settings: Settings, takedowns: Takedowns) -> Judge:
    """The policy under which every document that passes the cheap rules is worth the encoder's time."""
    policy = settings.policy.model_copy(update={"min_customs_signal": 0})
    score = settings.score.model_copy(update={"kinds": ("document",)})
    return Judge(settings.model_copy(update={"policy": policy, "score": score}), takedowns)


class VectorQueue(Queue):
    """The documents of one batch that pass the policy and have no vector yet."""

    tables = (DOCUMENT_VECTORS,)
    content = {"document": ["text"]}
