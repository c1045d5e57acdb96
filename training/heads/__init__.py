"""Trains the scorer's heads: `python -m training.heads --data DIR`."""

from training.heads.recipe import train

__all__ = ["train"]
