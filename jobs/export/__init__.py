"""Writes a release in a format that its consumers read."""
