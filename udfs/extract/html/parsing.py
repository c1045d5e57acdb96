"""Parses HTML and refuses pages that would take too long: parsing time grows with tag count times nesting depth."""

import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

import numpy as np
from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser

from folkways.udfs.extract.html.tag_scan import prefix_table, scan_tags


def word_set(words: str) -> frozenset[str]:
    """The set of words in a space-separated string."""
    return frozenset(words.split())


MAX_DEPTH = 1024
"""A page with more elements open at once is refused."""
MAX_TAGS = 200_000
"""Anything after this many tags is ignored."""
SMALL_PAGE = 8000
"""A page with at most this many elements parses quickly at any depth, so its depth is checked only after parsing."""
MAX_ATTRIBUTES = 2000
"""The limit for one tag. The parser compares each attribute with all earlier ones, which takes quadratic time."""
MAX_NAMES, FEW_TAG_BYTES = 50_000, 1 << 20
"""The parser's time is quadratic in the distinct names of attributes. They are counted if the tags have many bytes."""
MAX_REOPENED = 250_000
"""The parser reopens each unclosed `<b>` or `<font>` in every later block; this bounds the copies."""

TAG = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style|textarea)[\s>].*?(?:</\1|\Z)|<(/?)([a-z][^\s/>]*+)([^>]*+)",
    re.IGNORECASE | re.DOTALL | re.ASCII,
)
# XHTML's empty elements. In HTML, `<iframe/>` and `<script/>` would swallow the rest of the page.
CONTAINERS = word_set(
    "iframe script textarea title style select button canvas video audio object div span a i b em strong ul ins del s"
)
SELF_CLOSED = re.compile(rb"<(%b)(?:\s[^>]*[\s\"']|\s|)/>" % "|".join(sorted(CONTAINERS)).encode())
DISTINCT_FORMATTING = re.compile(rb"<(?i:[bisu]|big|code|em|font|nobr|small|strike|strong|tt)[\s/][^<>]*")
QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")
ATTRIBUTE = re.compile(r"""([^\s/=]++)\s*+(?:=\s*+(?:"[^"]*+"?|'[^']*+'?|\S*+))?""", re.ASCII)
STRIDE = 16_384
VOID = word_set("area base br col embed frame hr img input link meta param source track wbr html head body")
FORMATTING = word_set("b big code em font i nobr s small strike strong tt u")
INLINE = FORMATTING | {"a", "span", "label", "sub", "sup"}
# Tags whose end tag is optional: opening one closes the open element of the same family.
FAMILY = {"dt": "dd", "th": "td"} | {name: name for name in ("a", "dd", "li", "option", "p", "td", "tr")}


class TooComplex(ValueError):
    """The page nests too deeply, or is otherwise too costly to parse."""


class _Tags(NamedTuple):
    """What `scan_tags` returns."""

    total: int
    opening: int
    longest: int
    size: int
    formatting: list[int]
    self_closed: list[int]


_MAY_FORMAT, _MAY_CONTAIN = prefix_table(FORMATTING), prefix_table(CONTAINERS)


def parse(html: str | bytes) -> LexborHTMLParser:
    """Parses a page, which is text or UTF-8. Raises `TooComplex` if building the tree would take too long."""
    return parse_start(html)[0]


def parse_start(html: str | bytes) -> tuple[LexborHTMLParser, bool]:
    """As `parse`, and whether the page goes on after `MAX_TAGS` tags."""
    source = html if isinstance(html, bytes) else html.encode("utf-8", "replace")
    tags, size = _scan(source), len(source)
    # Tags are ASCII, so decoding as Latin-1 is enough, and it keeps character offsets equal to byte offsets.
    if tags.size > FEW_TAG_BYTES and _has_many_names(source.decode("latin-1")):
        raise TooComplex(f"more than {MAX_NAMES} different names of attributes")
    if _may_be_costly(source, tags) and (length := _readable_length(source.decode("latin-1"))) < len(source):
        source = source[:length]
        tags = _scan(source)
    # With DOM events enabled, each `<option>` makes the parser revisit all the earlier ones.
    tree = LexborHTMLParser(_close_empty_elements(source, tags.self_closed), options=LexborDocumentOptions.WO_EVENTS)
    return tree, len(source) < size


def _scan(source: bytes) -> _Tags:
    return _Tags(*scan_tags(np.frombuffer(source, np.uint8), _MAY_FORMAT, _MAY_CONTAIN))


def _may_be_costly(source: bytes, tags: _Tags) -> bool:
    """A cheap check that lets most pages skip `_readable_length`, which is slower than parsing them."""
    if tags.total > 2 * SMALL_PAGE or tags.opening > SMALL_PAGE:
        return True
    if tags.total * len(tags.formatting) > MAX_REOPENED and tags.total**2 > 4 * MAX_REOPENED:
        distinct = {tag[0] for at in tags.formatting if (tag := DISTINCT_FORMATTING.match(source, at))}
        if tags.total * len(distinct) > MAX_REOPENED:
            return True
    end = 0
    for position in range(STRIDE, len(source), STRIDE) if tags.longest >= STRIDE else ():
        opening = source.rfind(b"<", max(position - STRIDE, end), position)
        in_tag = opening >= 0 and source[opening + 1 : opening + 2].isalpha()
        if in_tag and source.find(b">", opening, position + STRIDE) < 0:
            # A very long tag usually just holds an inline image, so count its attributes.
            end = source.find(b">", opening) + 1 or len(source)
            if _attribute_count(source[opening:end].decode("latin-1")) > MAX_ATTRIBUTES:
                return True
    return False


def _attribute_count(attributes: str) -> int:
    return len(QUOTED.sub(" ", attributes).encode("latin-1").split(None, MAX_ATTRIBUTES + 1))


def _has_many_names(html: str) -> bool:
    names: set[str] = set()
    for tag in islice(TAG.finditer(html), MAX_TAGS):
        names.update(ATTRIBUTE.findall(tag[4] or ""))
        if len(names) > MAX_NAMES:
            return True
    return False


def _close_empty_elements(source: bytes, starts: list[int]) -> bytes:
    parts: list[bytes | memoryview] = []
    done, view = 0, memoryview(source)
    for start in starts[:MAX_TAGS]:
        if match := SELF_CLOSED.match(source, start):
            parts += (view[done : match.end() - 2], b"></%b>" % match[1])
            done = match.end()
    return b"".join([*parts, view[done:]]) if parts else source


def _readable_length(html: str) -> int:
    """How many characters of the page to parse.

    It roughly simulates the parser's stack of open elements, and raises `TooComplex` if a limit is exceeded.
    """
    stack: list[tuple[str, str]] = []
    opened: Counter[str] = Counter()
    unclosed: set[tuple[str, str]] = set()
    reopened = formatting = merged = 0

    def close(depth: int) -> None:
        nonlocal formatting
        while len(stack) > depth:
            entry = stack.pop()
            opened[entry[0]] -= 1
            if entry[0] in FORMATTING:
                formatting -= bool(entry[1])
                if len(stack) > depth:
                    unclosed.add(entry)

    for count, match in enumerate(TAG.finditer(html)):
        if count == MAX_TAGS:
            return match.start()
        _, closing, name, attributes = match.groups()
        if name is None:
            continue
        name = name.lower()
        # The parser merges the attributes of repeated `<body>` and `<html>` tags into the first one.
        if len(attributes) > MAX_ATTRIBUTES or name in ("body", "html"):
            size = _attribute_count(attributes)
            merged += size if name in ("body", "html") else 0
            if max(size, merged) > MAX_ATTRIBUTES:
                raise TooComplex(f"more than {MAX_ATTRIBUTES} attributes on one element")
        if name in VOID:
            continue
        name = FAMILY.get(name, name)
        if closing:
            if stack and stack[-1][0] == name:
                close(len(stack) - 1)
            elif opened[name] and (depth := _find(stack, name, past_blocks=name not in INLINE)) is not None:
                close(depth)
            if name == "td":
                unclosed.clear()
        elif not (attributes.endswith("/") and (opened["svg"] or opened["math"] or name == "svg")):
            if name in FAMILY and opened[name] and (depth := _find(stack, name, past_blocks=False)) is not None:
                close(depth)
            stack.append((name, attributes))
            opened[name] += 1
            formatting += name in FORMATTING and bool(attributes)
            # Up to eight open formatting tags is normal nesting, and is not counted.
            reopened += max(len(unclosed) + formatting - 8, 0)
            if len(stack) > MAX_DEPTH or reopened > MAX_REOPENED:
                raise TooComplex(f"more than {MAX_DEPTH} nested elements, or too many that are never closed")
    return len(html)


def _find(stack: list[tuple[str, str]], name: str, past_blocks: bool) -> int | None:
    """The stack position of the open element that a tag closes, looking only near the top of the stack."""
    for depth in range(len(stack) - 1, max(len(stack) - 64, 0) - 1, -1):
        other = stack[depth][0]
        if other == name:
            return depth
        passable = other in INLINE or other == "p" or (other, name) == ("td", "tr")
        if other == "table" or not (past_blocks or passable):
            break
    return None
