"""Reads a page's JSON-LD, which is often malformed."""

import json
from collections.abc import Iterator
from typing import Any

from folkways.udfs.extract.html.dom import Dom

Item = dict[str, Any]
MAX_CHARS = 2_000_000
_DECODER = json.JSONDecoder(strict=False)


def read_items(dom: Dom) -> list[Item]:
    """The top-level items, with graphs and main entities unpacked."""
    items: list[Item] = []
    scripts = dom.tagged("script")
    for node, kind in zip(scripts, dom.values(scripts, "type"), strict=True):
        if "ld+json" not in kind.lower():
            continue
        source = "".join(dom.texts(node))[:MAX_CHARS]
        start = min((index for index in (source.find("{"), source.find("[{")) if index >= 0), default=0)
        try:
            pending = [_DECODER.raw_decode(source, start)[0]]
        except (ValueError, RecursionError):
            continue
        while pending:
            value = pending.pop()
            if isinstance(value, list):
                pending += reversed(value)
            elif isinstance(value, dict):
                items.append(value)
                pending += (value.get("@graph"), value.get("mainEntity"))
    return items


def values(item: Item, *keys: str) -> list[Any]:
    """The values of the given properties as one flat list. Each property may hold a single value or a list."""
    found: list[Any] = []
    for key in keys:
        if (value := item.get(key)) is not None:
            found += value if isinstance(value, list) else [value]
    return found


def children(item: Item, *keys: str) -> list[Item]:
    """The values of the given properties that are themselves items."""
    return [value for value in values(item, *keys) if isinstance(value, dict)]


def strings(item: Item, *keys: str, within: tuple[str, ...] = ("name",)) -> Iterator[str]:
    """The values of the given properties as text. For a nested item, it uses the first of `within` that is set."""
    for value in values(item, *keys):
        if isinstance(value, dict):
            value = next((value[key] for key in within if value.get(key)), None)
        if isinstance(value, str) and value.strip():
            yield value.strip().encode("utf-8", "replace").decode()


def kinds(item: Item) -> set[str]:
    """The item's schema.org types, without their namespace."""
    return {kind.rpartition("/")[2] for kind in strings(item, "@type")}
