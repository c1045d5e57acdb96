"""What people gave besides a status: votes, topics and corrections. None of it is text, so it fits in memory."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from folkways.conf.review import ReviewSettings
from folkways.jobs.ingest.contributions import contribution_batches, in_contribution_batches
from folkways.lake.contributions import CONTRIBUTIONS
from folkways.lake.ledger import Ledger
from folkways.lake.store import Lake
from folkways.lake.tables import DECISIONS, ITEMS
from folkways.review.status import opinions, reviewed_topic
from folkways.udfs.batches import Row

ANSWERS = [field.name for field in DECISIONS.schema.field("votes").type]


class Opinions(NamedTuple):
    """Each is by `item_id`."""

    votes: Mapping[str, Row]
    topics: Mapping[str, str]
    corrections: Mapping[str, Row]

    @property
    def related(self) -> set[str]:
        """The `item_id` of the corrections, of their ancestors and of their pages."""
        return {key for row in self.corrections.values() for key in (row["item_id"], row["page_id"], *row["ancestors"])}


NO_OPINIONS = Opinions({}, {}, {})


def stated_topics(lake: Lake) -> dict[str, str]:
    """The topic that each contribution's author gave it, by `doc_id`. A changed answer can change it alone."""
    query = "select doc_id, topic from contributions where topic is not null order by contributed_at"
    rows = lake.select(query, CONTRIBUTIONS) if lake.exists() and lake.files(CONTRIBUTIONS) else []
    return {row["doc_id"]: row["topic"] for row in rows}


def read_opinions(
    lake: Lake, ledger: Ledger, verdicts: Mapping[str, Sequence[Row]], settings: ReviewSettings
) -> Opinions:
    """Reviewers' topic for an item counts before its author's."""
    items, stated = _contributed_items(lake, ledger), stated_topics(lake)
    # A correction of a composed dialogue keeps its brief's topic.
    stating = {row["item_id"]: row["kind"] == "dialogue" and row["page_id"] or row["doc_id"] for row in items}
    topics = {item_id: stated[doc_id] for item_id, doc_id in stating.items() if doc_id in stated}
    topics |= {item_id: topic for item_id, given in verdicts.items() if (topic := reviewed_topic(given, settings))}
    votes = {item_id: counts for item_id, given in verdicts.items() if any((counts := votes_of(given)).values())}
    return Opinions(votes, topics, {row["item_id"]: row for row in items if row["ancestors"]})


def votes_of(verdicts: Sequence[Row]) -> dict[str, int]:
    """How many reviewers gave each answer. One who could not judge is not counted, and neither is a ruling."""
    plain = {True: "yes", False: "no"}
    counts = Counter(row["qualifier"] or plain.get(row["accepted"]) for row in opinions(verdicts))
    return {answer: counts[answer] for answer in ANSWERS}


def _contributed_items(lake: Lake, ledger: Ledger) -> list[Row]:
    columns = "item_id, doc_id, page_id, ancestors, text_hash, culture, community"
    return [
        row | {"kind": kind}
        for kind in (("dialogue", "norm") if contribution_batches(ledger) else ())
        for row in lake.select(
            f"select {columns} from {ITEMS[kind].name} where {in_contribution_batches(ledger)}", ITEMS[kind]
        )
    ]
