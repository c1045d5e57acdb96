"""Asks a language model about one item, and checks what it says. It knows nothing of Ray or of tables."""
