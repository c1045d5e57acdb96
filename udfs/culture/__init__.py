"""Whom a text is about."""

from folkways.udfs.culture.finder import Mention, mentions
from folkways.udfs.culture.subject import About, about, weigh

__all__ = ["About", "Mention", "about", "mentions", "weigh"]
