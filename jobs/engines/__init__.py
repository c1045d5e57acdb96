"""Starts Spark and Ray, and moves rows between them and the lake."""
