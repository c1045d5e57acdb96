"""Benchmarks and accuracy measurements, each run with `python -m benchmarks.NAME`."""
