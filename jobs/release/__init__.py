"""Stratifies, splits, runs the gates, and publishes only if they pass."""
