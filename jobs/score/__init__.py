"""Scores items in a Ray Data actor pool or, when they are few, in this process. It needs no JVM."""
