"""Texts that are prepared once for searching, and then searched with several lexicons."""

from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from folkways.udfs.text.codepoints import Array


class Indexed(str):
    """A text that keeps the index that its first search builds. A later search takes a fraction of the time."""

    @cached_property
    def places(self) -> "tuple[Array, Array, Array]":
        """Its code points, and `trie.index` of them."""
        # Imported here, so that commands which match nothing need not load numba.
        from folkways.udfs.text import trie
        from folkways.udfs.text.codepoints import code_points

        points = code_points(self)
        return points, *trie.index(points, trie.table(True), False)


def ends(text: str, head: int, tail: int = 0) -> Indexed:
    """The whole of a short text, or so many characters from each end of a long one, with a line break between."""
    if len(text) <= head + tail:
        return text if isinstance(text, Indexed) else Indexed(text)
    return Indexed(f"{text[:head]}\n{text[-tail:]}" if tail else text[:head])
