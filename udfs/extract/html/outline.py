"""Flattens a page's visible content into lists, so that any element's text is a slice."""

import re
from collections.abc import Iterable, Sequence
from html import escape, unescape

import numpy as np
from selectolax.lexbor import LexborHTMLParser

from folkways.udfs.extract.html.display import Display, without_wraps
from folkways.udfs.extract.html.dom import Dom
from folkways.udfs.extract.html.elements import Element, Elements, Line
from folkways.udfs.extract.html.names import add_roles
from folkways.udfs.extract.html.parsing import MAX_DEPTH, TooComplex, parse
from folkways.udfs.extract.html.spans import joined, squeezed, strings
from folkways.udfs.extract.html.traits import read_traits
from folkways.udfs.extract.html.walk import walk
from folkways.udfs.text.codepoints import Array
from folkways.udfs.text.raised import lowered, raised

BREAK = "\0"
"""Marks the end of a line. It is safe to use because the parser never leaves NUL in text."""
LONGEST_RAISED = 20
"""A longer superscript is small print, not an exponent or a footnote's mark."""
DENSE_SCRIPT = re.compile("[\u3040-\u9fff\uac00-\ud7af]")


def tidy(text: str) -> str:
    """Splits joined pieces into lines at `BREAK`, collapses whitespace and drops empty lines."""
    return "\n".join(filter(None, map(" ".join, map(str.split, without_wraps(text).split(BREAK)))))


def size_of(text: str) -> int:
    """The `size` of a line with this text."""
    encoded = len(text.encode())
    return encoded * 4 // 5 if encoded > 1.5 * len(text) and DENSE_SCRIPT.search(text) else len(text)


class Outline:
    """The body's elements in document order, its text nodes and its lines."""

    def __init__(self, tree: LexborHTMLParser) -> None:
        self.dom = dom = Dom(tree)
        nodes = dom.nodes
        traits, marks, displays = read_traits(dom)
        # A page of frames has no body, and then its head, which is skipped, stands in.
        body = [*dom.tagged("body"), *dom.tagged("head")][0]
        table, pieces, line_table, embedded, depth = walk(body, traits, nodes.ends, dom.data, nodes.starts, nodes.stops)
        if depth > MAX_DEPTH:
            raise TooComplex(f"more than {MAX_DEPTH} nested elements")
        self.table, self.line_table = table, line_table
        """The elements and the lines as records, for code that looks at all of them."""
        self._indexes = np.full(len(dom.ends), -1)
        self._indexes[table["node"]] = np.arange(len(table))
        add_roles(table, dom, marks, self._indexes)
        self.elements = Elements(dom, table)
        self.embedded: list[list[int]] = embedded.tolist()
        """Each node with one of the `EMBEDDING_TAGS`, the index of its parent, and how many lines come before it."""
        self.lines = self._lines(self._read_text(pieces, displays))
        self._texts: dict[tuple[int, int], str] = {}

    def _read_text(self, nodes: Array, displays: dict[int, Display | None]) -> list[str]:
        """Sets `pieces`, and returns the text of each line."""
        data = joined(self.dom.data, self.dom.nodes.starts, self.dom.nodes.stops, nodes)
        self.pieces = pieces = strings(data)
        starts, stops = self.line_table["start"], self.line_table["stop"]
        for stop in stops.tolist():
            pieces[stop] = BREAK
        # The kernel tidies all lines but the few that need more than their white space collapsed.
        plain, is_wrapped = squeezed(data, self.line_table)
        texts, untidy = strings(plain), is_wrapped.nonzero()[0].tolist()
        for line in self.line_table["verbatim"].nonzero()[0].tolist():
            span = slice(starts[line], stops[line])
            pieces[span] = [piece.replace("\n", BREAK) for piece in pieces[span]]
            untidy.append(line)
        shifted = self.of_nodes(node for node, shown in displays.items() if shown in (Display.RAISED, Display.LOWERED))
        for element in sorted(shifted, key=lambda e: (e.end, -e.index)):  # A superscript may hold another.
            if self._rewrite_shifted(element, displays[element.node]):
                untidy.append(element.first)
        for line in set(untidy):
            texts[line] = tidy("".join(pieces[starts[line] : stops[line]]))
        return texts

    def _lines(self, texts: list[str]) -> list[Line]:
        table, dom = self.line_table, self.dom
        table["size"] = sizes = [len(text) if text.isascii() else size_of(text) for text in texts]
        tags = map(dom.tags.__getitem__, dom.nodes.codes[self.table["node"][table["block"]]].tolist())
        shares, blocks, *spans = (table[name].tolist() for name in ("link_share", "block", "start", "stop", "longest"))
        return list(map(Line, texts, sizes, shares, blocks, tags, *spans))

    def _rewrite_shifted(self, element: Element, display: Display | None) -> bool:
        """Rewrites the text of a superscript, or of a subscript that follows a number. Returns whether it was one."""
        start, stop, pieces, parent = element.start, element.stop, self.pieces, element.parent
        if not 0 < element.chars <= LONGEST_RAISED or element.last > element.first:
            return False
        text = "".join(pieces[start:stop])
        if display is Display.RAISED:
            opens_link = parent is not None and parent.tag == "a" and parent.start == start
            holds_link = self.dom.count(element.node, self.dom.tagged("a")) > 0
            text = raised(text, is_link=bool(element.linked) and (opens_link or holds_link))
        elif start and pieces[start - 1].endswith(tuple("0123456789/⁄")):
            text = lowered(text)
        else:
            return False
        pieces[start:stop] = [text, *[""] * (stop - start - 1)]
        return True

    def indexes_of(self, nodes: Iterable[int]) -> list[int]:
        """The indexes of the elements of those nodes that are visible."""
        return [index for index in map(self._indexes.item, nodes) if index >= 0]

    def of_nodes(self, nodes: Iterable[int]) -> list[Element]:
        """Those elements themselves."""
        return [self.elements[index] for index in self.indexes_of(nodes)]

    def select(self, selector: str) -> list[Element]:
        """The visible elements that match a CSS selector, in document order."""
        return self.of_nodes(dict.fromkeys(self.dom.select(selector)))

    def inside(self, element: Element) -> list[Element]:
        """The element's descendants."""
        return self.elements[element.index + 1 : element.end]

    def text(self, element: Element, without: Sequence[Element] = ()) -> str:
        """The element's text, one block per line. `without` lists descendants to leave out, in document order."""
        if not without:
            # The search for a thread reads the same elements many times.
            if (span := (element.start, element.stop)) not in self._texts:
                lines = self.lines[element.first : element.last]
                if lines and span == (lines[0].start, lines[-1].stop + 1):
                    self._texts[span] = "\n".join([line.text for line in lines])
                else:
                    self._texts[span] = tidy("".join(self.pieces[element.start : element.stop]))
            return self._texts[span]
        kept, position = [], element.start
        for gap in without:
            if gap.start >= position:
                kept += self.pieces[position : gap.start]
                kept.append(BREAK if gap.last > gap.first else "")
                position = gap.stop
        kept += self.pieces[position : element.stop]
        return tidy("".join(kept))


def outline_of_text(text: str) -> Outline:
    """The outline of a string from JSON-LD, which may be HTML or plain text."""
    is_html = "</" in text or "<br" in text
    return Outline(parse(text if is_html else escape(unescape(text)).replace("\n", "<br>")))
