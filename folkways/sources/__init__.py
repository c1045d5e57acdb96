"""Finds input files, splits the large ones, and reads them as a stream of records."""

from folkways.sources.items import Damage, Ignored, Item, Part, Record, Robots, SourceFile, Storage, Unreachable, whole

__all__ = ["Damage", "Ignored", "Item", "Part", "Record", "Robots", "SourceFile", "Storage", "Unreachable", "whole"]
