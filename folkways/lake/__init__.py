"""The lake: its tables, its ledger and its lock. Nothing here needs a JVM."""
