"""Clusters exact and near copies of each kind of item, from hashes and signatures alone."""
