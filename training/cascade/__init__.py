"""Distils the cascade from the encoder and its heads."""
