"""Where a text is from."""

from folkways.udfs.region.verdict import Region, locate

__all__ = ["Region", "locate"]
