"""Queues for reviewers, their verdicts, and what follows from them."""
