"""What a release holds."""

from pathlib import Path
from typing import Literal

from pydantic import Field, field_validator

from folkways.conf.section import Section, Share


class ReleaseSettings(Section):
    """What a release holds."""

    max_share: float = Field(default=1, gt=0, le=1)
    """The largest share of a release's documents that one language may have."""
    held_out: Share = 0.02
    """The share of sites that validation and test take together."""
    blind_test: bool = False
    """Leave the test split out of exports and reports, unless it is asked for by name."""
    granularity: Literal["provincial", "national"] = "provincial"
    """Whether a released `culture` names a province where one is known, or only the country."""
    rationale: str | None = None
    """Why that granularity suits the release, in your words. It is recorded with the release and its exports."""
    seed: int = 0
    """Seeds the sampling and the splits."""
    suites: tuple[Path, ...] = ()
    """Files of further gates, run beside the built-in ones."""

    @field_validator("suites")
    @classmethod
    def _exist(cls, paths: tuple[Path, ...]) -> tuple[Path, ...]:
        if missing := [str(path) for path in paths if not path.is_file()]:
            raise ValueError(f"there is no file {', '.join(missing)}")
        return paths
