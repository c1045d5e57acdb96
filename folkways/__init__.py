"""Folkways: culturally grounded documents, dialogues and norms from web crawls."""

__version__ = "0.1.0"
