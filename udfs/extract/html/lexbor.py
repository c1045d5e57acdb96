"""Copies a parsed page into arrays, through the accessors that lexbor, selectolax's parser, exports for bindings.

A Python object for each node would cost more than parsing does. No pointer is followed outside this file.
"""

import ctypes
from typing import Any, NamedTuple

import numpy as np
import selectolax.lexbor
from llvmlite.binding import add_symbol
from numba import njit, types

from folkways.udfs.text.codepoints import Array, leaf

TEXT, COMMENT = 0, 1
"""The tag codes of the nodes that are not elements."""
ROOM = 6000
"""Most pages have fewer nodes and attributes. A larger one is copied again, with more room."""
_ELEMENT_NODE, _TEXT_NODE = 1, 3
_LEXBOR = ctypes.CDLL(selectolax.lexbor.__file__)


def _bound(name: str, arguments: int = 1, returns: Any = types.intp, library: ctypes.CDLL = _LEXBOR) -> Any:
    """A C function for the kernels to call, with pointers as integers. Its alias cannot clash with another lexbor."""
    add_symbol(f"folkways_{name}", ctypes.cast(library[name], ctypes.c_void_p).value)
    return types.ExternalFunction(f"folkways_{name}", returns(*[types.intp] * arguments))


_type, _first_child = _bound("lxb_dom_node_type_noi", returns=types.intc), _bound("lxb_dom_node_first_child_noi")
_next, _text = _bound("lxb_dom_node_next_noi"), _bound("lxb_dom_node_text_content", 2)
_tag, _first_attribute = _bound("lxb_dom_element_qualified_name", 2), _bound("lxb_dom_element_first_attribute_noi")
_key, _value = _bound("lxb_dom_attr_qualified_name", 2), _bound("lxb_dom_attr_value_noi", 2)
_next_attribute = _bound("lxb_dom_element_next_attribute_noi")
_copy, _find = (_bound(name, 3, library=ctypes.CDLL(None)) for name in ("memcpy", "memchr"))


class Nodes(NamedTuple):
    """The columns of a page's nodes, which are in document order."""

    addresses: Array
    codes: Array
    """Of their tags."""
    parents: Array
    ends: Array
    """The first node after each one's descendants."""
    firsts: Array
    """Each one's first attribute, and lastly the number of attributes."""
    starts: Array
    stops: Array
    """The span of a text's bytes. It is empty for other nodes."""


class Attributes(NamedTuple):
    """The columns of a page's attributes, which are in the order of their nodes."""

    owners: Array
    codes: Array
    """Of their keys."""
    starts: Array
    stops: Array
    """The span of their values' bytes."""


def flatten(root: selectolax.lexbor.LexborNode) -> tuple[Array, Nodes, Attributes, Array, Array]:
    """The bytes of all strings, the nodes, the attributes, and the address, start and stop of each tag and key."""
    room, size = ROOM, 80 * ROOM
    while True:
        data, tables = np.empty(size, np.uint8), [np.empty((width, room), np.int64) for width in (7, 4, 3, 3)]
        used, *lengths = _fill(root.mem_id, data, *tables, np.zeros(2 * room + 1, np.int32), np.zeros(1, np.intp))
        needed = used + 2  # `space_at` may look two bytes past a broken character.
        if max(lengths) >= room:
            room, size = 4 * room, max(4 * size, needed)
        elif needed > size:
            size = needed
        else:
            break
    data[used:needed] = 0
    nodes, attributes, tags, keys = (table[:, :length] for table, length in zip(tables, lengths, strict=True))
    firsts = tables[0][4, : lengths[0] + 1]
    firsts[-1] = lengths[1]
    return data[:needed], Nodes._make([*nodes[:4], firsts, *nodes[5:]]), Attributes(*attributes), tags, keys


@leaf
def _fill(
    node: int, data: Array, nodes: Array, attributes: Array, tags: Array, keys: Array, codes: Array, length: Array
) -> tuple[int, int, int, int, int]:
    """Returns how many bytes it needs, and the tables' lengths. It stops when a table is full."""
    room, out = nodes.shape[1], np.intp(length.ctypes.data)
    used, count, listed, tag_count, key_count, parent = 0, 0, 0, COMMENT + 1, 1, -1
    tags[0, TEXT] = tags[0, COMMENT] = keys[0, 0] = 0
    while max(count, listed, tag_count, key_count) < room:
        kind, code = _type(node), COMMENT
        nodes[0, count], nodes[2, count], nodes[3, count], nodes[4, count] = node, parent, count + 1, listed
        if kind == _ELEMENT_NODE:
            code, tag_count, used = _coded(_tag(node, out), length, codes, tags, tag_count, data, used)
            attribute = _first_attribute(node)
            while attribute and max(listed, key_count) < room:
                key, key_count, used = _coded(_key(attribute, out), length, codes, keys, key_count, data, used)
                attributes[0, listed], attributes[1, listed], attributes[2, listed] = count, key, used
                attributes[3, listed] = used = _append(_value(attribute, out), length, data, used)
                listed, attribute = listed + 1, _next_attribute(attribute)
        nodes[5, count] = used
        if kind == _TEXT_NODE:
            code, used = TEXT, _append(_text(node, out), length, data, used)
        nodes[1, count], nodes[6, count] = code, used
        count += 1
        if _first_child(node):
            node, parent = _first_child(node), count - 1
            continue
        while parent >= 0 and not _next(node):
            nodes[3, parent] = count
            node, parent = nodes[0, parent], nodes[2, parent]
        if parent < 0:
            break
        node = _next(node)
    return used, count, listed, tag_count, key_count


@njit(cache=True, _nrt=False, forceinline=True)
def _append(source: int, length: Array, data: Array, used: int) -> int:
    """Copies a string after the used bytes if it fits, and returns the new number of them."""
    size = int(length[0]) if source else 0
    if size and used + size <= len(data):
        _copy(np.intp(data.ctypes.data) + used, source, size)
    return used + size


@njit(cache=True, _nrt=False, forceinline=True)
def _coded(
    source: int, length: Array, codes: Array, names: Array, count: int, data: Array, used: int
) -> tuple[int, int, int]:
    """A name's code, and the new numbers of names and bytes. `codes` hashes addresses: lexbor stores a name once."""
    slot = np.int64(np.uint32(source) % np.uint32(len(codes)))
    while codes[slot]:
        if codes[slot] < count and names[0, codes[slot]] == source:
            return int(codes[slot]), count, used
        slot = (slot + 1) % len(codes)
    codes[slot], names[0, count], names[1, count] = count, source, used
    names[2, count] = used = _append(source, length, data, used)
    return count, count + 1, used


@njit(cache=True, _nrt=False, forceinline=True)
def find_byte(data: Array, byte: int, start: int) -> int:
    """Where a byte next occurs, or the length of the data. C's search is five times as fast as a loop."""
    address = np.intp(data.ctypes.data)
    found = _find(address + start, byte, len(data) - start) if start < len(data) else 0
    return int(found - address if found else len(data))
