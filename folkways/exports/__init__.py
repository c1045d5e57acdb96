"""Writes a release in the formats that training and publishing tools read."""
