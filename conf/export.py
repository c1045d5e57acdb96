"""Settings of `export`."""

from pydantic import Field

from folkways.conf.section import Section


class ExportSettings(Section):
    """How `export` lays out its files."""

    shard_rows: int = Field(default=100_000, gt=0)
    """The mean number of rows in a full shard."""
