"""The audit of a release, and the comparison of two. Both aggregate in DataFusion, and start no JVM."""
