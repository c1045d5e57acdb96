"""A quick test that spares most texts a regular expression."""

from collections.abc import Iterable


def has_any(text: str, signs: Iterable[str]) -> bool:
    """Whether any of the signs occurs. One character is found many times as fast as a class or a pair."""
    for sign in signs:  # noqa: SIM110 (A generator would cost more than the searches.)
        if sign[0] in text and sign in text:
            return True
    return False
