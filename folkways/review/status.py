"""An item's status, from each reviewer's latest verdict on it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from folkways.conf.review import ReviewSettings
from folkways.lake.conditions import literal
from folkways.lake.reviews import REVIEWS
from folkways.lake.store import Lake
from folkways.udfs.batches import Row

STATUSES = ("unreviewed", "verified", "rejected", "contested", "stale")
SETTLED = ("verified", "rejected")


def latest_verdicts(lake: Lake, subject: str = "item", until: datetime | None = None) -> dict[str, list[Row]]:
    """Each reviewer's latest verdict by `item_id`, without justifications. People write them, so they fit in memory.

    Verdicts on annotations are keyed by `text_hash` instead, since an item can be annotated more than once.
    """
    if not lake.exists():
        return {}
    columns = ", ".join(name for name in REVIEWS.schema.names if name != "justification")
    query = f"select {columns} from reviews where subject = {literal(subject)}"
    latest: dict[str, dict[str, Row]] = defaultdict(dict)
    for row in lake.select(f"{query} order by reviewed_at, sequence", REVIEWS):
        if until is None or row["reviewed_at"] <= until:
            latest[row["item_id" if subject == "item" else "text_hash"]][row["reviewer"]] = row
    return {item: list(by_reviewer.values()) for item, by_reviewer in latest.items()}


def review_status(verdicts: Sequence[Row], settings: ReviewSettings) -> str:
    """The status that one item's latest verdicts give it. A reviewer who could not judge does not count."""
    judged = [row for row in verdicts if row["accepted"] is not None]
    votes = [row["accepted"] for row in fresh(judged, settings)]
    if len(votes) < settings.min_reviewers:
        return "stale" if len(judged) >= settings.min_reviewers else "unreviewed"
    if max(votes.count(True), votes.count(False)) / len(votes) < settings.min_agreement:
        return "contested"
    return "verified" if 2 * votes.count(True) > len(votes) else "rejected"


def fresh(verdicts: Iterable[Row], settings: ReviewSettings, at: datetime | None = None) -> list[Row]:
    """The verdicts that are recent enough to count at that time, by default now."""
    now = at or datetime.now(UTC)
    return [row for row in verdicts if (now - row["reviewed_at"]).days < settings.max_age_days]
