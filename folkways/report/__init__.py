"""The audit of a release, and the comparison of two."""
