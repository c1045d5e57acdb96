"""Reads new files into `documents`, `quarantine` and `sources`."""
