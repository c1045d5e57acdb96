"""Texts that are prepared once for searching, and then searched with several lexicons."""

from typing import TYPE_CHECKING

import pyarrow as pa

if TYPE_CHECKING:
    from folkways.udfs.text.codepoints import Array


class Indexed(str):
    """A text that keeps the index that its first search builds. A later search takes a fraction of the time."""

    places: "tuple[Array, Array, Array] | None" = None
    """Its code points and `trie.index` of them, which `Matcher` sets."""
    parts: "dict[tuple[int, int], Indexed] | None" = None


def ends(text: str, head: int, tail: int = 0) -> Indexed:
    """The whole of a short text, or so many characters from each end of a long one, with a line break between."""
    if len(text) <= head + tail:
        return text if isinstance(text, Indexed) else Indexed(text)
    part = Indexed(f"{text[:head]}\n{text[-tail:]}" if tail else text[:head])
    if not isinstance(text, Indexed):
        return part
    text.parts = text.parts or {}
    return text.parts.setdefault((head, tail), part)


_latest: list[tuple[pa.Array, list[Indexed]]] = []


def indexed_texts(column: pa.Array) -> list[Indexed]:
    """The column's values. The signals of a batch get the same objects, so each text is indexed once for them all."""
    for held, texts in _latest:
        if _memory(held) == _memory(column):
            return texts
    _latest.clear()
    texts = [Indexed(text or "") for text in column.to_pylist()]
    _latest.append((column, texts))  # While the column is held, no other can have its memory.
    return texts


def _memory(column: pa.Array) -> list[int | None]:
    return [column.offset, len(column), *(None if buffer is None else buffer.address for buffer in column.buffers())]
