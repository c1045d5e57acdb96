"""Finds words in class names and addresses. One Aho-Corasick automaton holds the words of every `Vocabulary`.

A text is read as lower-case words between hyphens, `postBody` as `-post-body-`. Its marks have a bit for each
vocabulary that matches, so an element's names are read once, and never become Python strings for that.
"""

import re
from functools import lru_cache
from typing import Protocol

import numpy as np
from numba import njit

from folkways.udfs.extract.html.dom import Dom
from folkways.udfs.text.codepoints import Array

MAX_CLASSES, MAX_ID = 300, 60
CUT, IRREGULAR = 1, 2
"""The marks of classes that are too long to be read to their end, and of a text with `:`, `[` or a rare character."""
_BREAK = re.compile(r"[^A-Za-z]|(?<=[a-z])(?=[A-Z])")
_HYPHEN, _SYMBOLS = 0, 32
_IRREGULAR = np.array([IRREGULAR * (not 0x20 <= byte < 0x80 or chr(byte) in ":[") for byte in range(256)])
_patterns: list[set[str]] = [set(), set()]
"""Each vocabulary's patterns, at the place of its bit. There is room for 63."""


class Marked(Protocol):
    """An element."""

    marks: int


class Vocabulary:
    """Words to look for. `side-bar` also matches `sidebar`, and `stems` match inside longer words.

    Make it at import, before any page is read.
    """

    def __init__(self, words: str, stems: str = "") -> None:
        terms = [(word, "-") for word in words.split()] + [(stem, "") for stem in stems.split()]
        spelled = [(_BREAK.sub("-", term).lower(), edge) for term, edge in terms]
        self.bit = 1 << len(_patterns)
        _patterns.append({edge + form + edge for term, edge in spelled for form in (term, term.replace("-", ""))})

    def matches(self, text: str) -> bool:
        """Whether the text has any of the words."""
        return bool(marks_of(text) & self.bit)

    def matches_element(self, element: Marked) -> bool:
        """Whether the element's classes or id have any of the words."""
        return bool(element.marks & self.bit)


def marks_of(text: str) -> int:
    """The bits of the vocabularies that match."""
    return int(_text_marks(text.encode("ascii", "replace"), *_automaton(len(_patterns))))


def element_marks(dom: Dom, nodes: Array, rows: Array) -> Array:
    """Two rows of marks for all nodes. `rows` starts with those of some `nodes`' classes and ids in `dom.listed`.

    In the first a pattern may match across names, as `post-body` does in `post body`. In the second it may not.
    """
    found = np.zeros((2, len(dom.ends)), np.int64)
    _element_marks(found, dom.data, dom.listed.starts, dom.listed.stops, nodes, rows, *_automaton(len(_patterns)))
    return found


@lru_cache(maxsize=1)
def _automaton(count: int) -> tuple[Array, Array]:
    """Each state's next state by symbol, and the bits of the patterns that end there."""
    edges: list[dict[int, int]] = [{}]
    marks = [0]
    for place, patterns in enumerate(_patterns[:count]):
        for pattern in sorted(patterns):
            state = 0
            for char in pattern:
                state = edges[state].setdefault(_HYPHEN if char == "-" else ord(char) % _SYMBOLS, len(edges))
                if state == len(edges):
                    edges.append({})
                    marks.append(0)
            marks[state] |= 1 << place
    moves = np.zeros((len(edges), _SYMBOLS), np.uint16)
    queue = [(0, 0)]  # States by depth, each with the state of its longest proper suffix.
    for state, suffix in queue:
        moves[state], marks[state] = moves[suffix], marks[state] | marks[suffix]
        for symbol, following in edges[state].items():
            queue.append((following, moves.item(state, symbol)))
            moves[state, symbol] = following
    return moves, np.array(marks, np.int64)


@njit(cache=True, _nrt=False, forceinline=True)
def _read(
    data: Array, start: int, stop: int, most: int, state: int, moves: Array, marks: Array
) -> tuple[int, int, int]:
    """Reads at most `most` characters of UTF-8 and a closing hyphen. Returns the state, and both kinds of marks."""
    between = np.uint64(moves[0, _HYPHEN])
    across, within, found_across, found_within, after_lower = np.uint64(state), between, 0, 0, False
    for at in range(np.uint64(start), np.uint64(stop)):
        byte = data[at]
        if byte & 0xC0 == 0x80:
            continue
        if not most:
            break
        is_lower, is_upper = (byte >= ord("a")) & (byte <= ord("z")), (byte >= ord("A")) & (byte <= ord("Z"))
        if is_upper & after_lower:
            across, within = np.uint64(moves[across, _HYPHEN]), np.uint64(moves[within, _HYPHEN])
            found_across, found_within = found_across | marks[across], found_within | marks[within]
        symbol = np.uint64(byte % _SYMBOLS * (is_lower | is_upper))
        across, within = np.uint64(moves[across, symbol]), np.uint64(moves[within, symbol])
        found_across, found_within = found_across | marks[across], found_within | marks[within] | _IRREGULAR[byte]
        within, after_lower, most = between if byte == ord(" ") else within, is_lower, most - 1
    across, within = np.uint64(moves[across, _HYPHEN]), np.uint64(moves[within, _HYPHEN])
    return int(np.int64(across)), found_across | marks[across], found_within | marks[within]


@njit(cache=True)
def _text_marks(text: bytes, moves: Array, marks: Array) -> int:
    return int(_read(text, 0, len(text), len(text), np.int64(moves[0, _HYPHEN]), moves, marks)[1])


@njit(cache=True)
def _element_marks(
    found: Array, data: Array, starts: Array, stops: Array, nodes: Array, spans: Array, moves: Array, marks: Array
) -> None:
    for place, node in enumerate(nodes):
        state = np.int64(moves[0, _HYPHEN])
        for span, most in ((spans[place, 0], np.int64(MAX_CLASSES)), (spans[place, 1], np.int64(MAX_ID))):
            if span >= 0:
                state, across, within = _read(data, starts[span], stops[span], most, state, moves, marks)
                found[0, node] |= across | CUT * (stops[span] - starts[span] > MAX_CLASSES)
                found[1, node] |= within
