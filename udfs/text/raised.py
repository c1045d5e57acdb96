"""Writes superscripts and subscripts in plain text, so that they do not run into the number or word before them."""

_PLAIN = "0123456789+-−–=()"
_SUPERSCRIPTS, _SUBSCRIPTS = str.maketrans(_PLAIN, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾"), str.maketrans(_PLAIN, "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎")
_NUMERIC = frozenset(f"{_PLAIN}, ")


def raised(text: str, is_link: bool = False) -> str:
    """A superscript: `³` for a number, `[a]` for another footnote's link, and `^2n` for another exponent.

    Letters that end a word, as in `2nd`, stay as they are.
    """
    bare = text.strip()
    if _NUMERIC.issuperset(bare):
        return text.translate(_SUPERSCRIPTS)
    if bare[0].isalnum() and (is_link or bare.isdecimal()):
        return text.replace(bare, f"[{bare}]")
    is_exponent = bare.lstrip("+-−")[:1].isdecimal() or bare in ("n", "x", "k")
    return text.replace(bare, f"^{bare}") if is_exponent else text


def lowered(text: str) -> str:
    """A number as a subscript. Any other text stays as it is."""
    return text.translate(_SUBSCRIPTS) if _NUMERIC.issuperset(text) else text
