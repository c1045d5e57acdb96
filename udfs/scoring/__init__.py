"""Scores items with an encoder and its heads. The scorer itself is in `scorer`, so that this import loads no torch."""

from folkways.udfs.scoring.version import fetch_models, scorer_version

__all__ = ["fetch_models", "scorer_version"]
