"""Scores items in a Ray Data actor pool. It needs no JVM."""
