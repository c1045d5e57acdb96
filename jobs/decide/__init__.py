"""Applies the policy to every item, and picks the survivor of each cluster."""
