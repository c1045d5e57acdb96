"""Refits the heads from verdicts, in this process. It needs neither Spark nor Ray."""
