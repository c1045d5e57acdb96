"""Typed settings, profiles and language packs."""
