"""The elements and lines of an outline, as Python objects. Most of a page's elements are never asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from struct import Struct
from typing import overload

from folkways.udfs.extract.html.dom import Dom
from folkways.udfs.extract.html.walk import BLOCK, ELEMENT, HIDDEN
from folkways.udfs.text.codepoints import Array

_ROW = Struct(f"{ELEMENT.itemsize // 8}q")


class Element:
    """An element that spans `pieces[start:stop]`, `lines[first:last]` and `elements[index:end]`."""

    __slots__ = (
        "chars", "classes", "dom", "end", "first", "index", "kind", "last", "linked", "marks", "node", "parent", "role",
        "start", "stop", "tag", "traits",
    )  # fmt: skip
    dom: Dom | None
    """None for a run of lines that has no element of its own. Its `node` is then the block around them."""
    node: int
    tag: str
    classes: str
    marks: int
    """The bits of the vocabularies that its classes and id match."""
    kind: tuple[str, ...]
    """What `kind_of` found, or empty."""
    traits: int
    role: int
    """The `Role` that its own tag and attributes suggest."""
    parent: "Element | None"
    index: int
    end: int
    start: int
    stop: int
    first: int
    last: int
    chars: int
    linked: int
    """How many of its `chars` are inside links."""

    def get(self, attribute: str) -> str:
        """The attribute's value, or an empty string."""
        return self.dom.get(self.node, attribute) if self.dom else ""

    @property
    def hidden(self) -> bool:
        """Whether it is hidden or struck out."""
        return bool(self.traits & HIDDEN)

    @property
    def is_block(self) -> bool:
        """Whether it starts and ends a line."""
        return bool(self.traits & BLOCK)

    def contains(self, other: "Element") -> bool:
        """Whether `other` is this element or one of its descendants."""
        return self.index <= other.index < self.end

    def ancestors(self, limit: int = 64) -> Iterator["Element"]:
        """The nearest enclosing elements, from the inside out."""
        element = self.parent
        while element is not None and limit:
            yield element
            element, limit = element.parent, limit - 1


class Elements(Sequence[Element]):
    """Makes an `Element` for a row of the table, and for its ancestors, when it is first asked for."""

    def __init__(self, dom: Dom, table: Array) -> None:
        self._dom, self._rows = dom, table.view("u1").data
        self._classes = dom.rows(table["node"], "class").data
        self._made: list[Element | None] = [None] * len(table)

    def __len__(self) -> int:
        return len(self._made)

    @overload
    def __getitem__(self, index: int) -> Element: ...
    @overload
    def __getitem__(self, index: slice) -> list[Element]: ...
    def __getitem__(self, index: int | slice) -> Element | list[Element]:
        made = self._made
        if isinstance(index, slice):
            return [made[each] or self._make(each) for each in range(len(made))[index]]
        return made[index] or self._make(index % len(made))

    def _make(self, index: int) -> Element:
        dom, made = self._dom, self._made
        wanted = e = Element()
        while True:
            row = _ROW.unpack_from(self._rows, index * _ROW.size)
            e.node, up, e.end, e.start, e.stop, e.first, e.last, e.chars, e.linked, e.traits, e.marks, e.role, _ = row
            e.dom, e.index, e.tag = dom, index, dom.tag(e.node)
            e.classes = dom.value(self._classes[index]) if self._classes[index] >= 0 else ""
            made[index], e.kind, e.parent = e, (), made[up] if index else None
            if e.parent or not index:
                return wanted
            e.parent = Element()
            e, index = e.parent, up


@dataclass(slots=True)
class Line:
    """The text between two breaks, or all of a preformatted block: `pieces[start:stop]`."""

    text: str
    size: int
    """Its length, with each Chinese, Japanese or Korean character weighted as about 2.4 letters."""
    link_share: float
    block: int
    """The index of its element."""
    tag: str
    """That element's."""
    start: int
    stop: int
    longest: int
    """The index of its longest piece."""
