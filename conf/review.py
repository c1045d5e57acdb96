"""Settings of the review loop."""

from pydantic import Field

from folkways.conf.section import Section


class ReviewSettings(Section):
    """When verdicts settle an item."""

    max_age_days: int = Field(default=730, gt=0)
    """An item that was last reviewed longer ago is stale."""
