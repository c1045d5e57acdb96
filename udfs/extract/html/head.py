"""A page's meta tags, link tags, headers and JSON-LD, read once."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from urllib.parse import SplitResult, urljoin, urlsplit

from folkways.udfs.extract.html.dom import Dom
from folkways.udfs.extract.html.jsonld import read_items

ABSOLUTE = re.compile(r"https?://([\w.-]+)/", re.ASCII)
ROBOT_META = re.compile(r"robots|bot$")
KEYS = ("content", "href", "rel", "hreflang", "name", "property", "http-equiv")
Link = tuple[str, str]
"""A link tag's `href` and `hreflang`."""


class Head:
    """What a page declares outside its visible text."""

    def __init__(self, dom: Dom, url: str | None, headers: Mapping[str, str]) -> None:
        self.headers = headers
        self.items = read_items(dom)
        self.root = dom.attributes(0)
        self.metas: dict[str, list[str]] = defaultdict(list)
        """The meta tags' `content` values, keyed by lower-case `name`, `property` or `http-equiv`."""
        self.links: dict[str, list[Link]] = defaultdict(list)
        """The link tags, keyed by `rel`."""
        values = dom.values(dom.tagged("meta") + dom.tagged("link"), *KEYS)
        for content, href, relations, hreflang, *names in zip(*[iter(values)] * len(KEYS), strict=True):
            if content := content.strip():
                for name in filter(None, names):
                    self.metas[name.strip().lower()].append(content)
            elif href:
                for relation in relations.lower().split():
                    self.links[relation].append((href, hreflang))
        directives = (content for name, listed in self.metas.items() if ROBOT_META.search(name) for content in listed)
        self.robots = ", ".join([headers.get("x-robots-tag", ""), *directives])
        """All that the page's tags and headers tell crawlers."""
        self.canonical = next((href for href, _ in self.links["canonical"]), None)
        self.url = url or self.canonical or ""

    @cached_property
    def address(self) -> SplitResult:
        """The parts of `url`."""
        return self.resolve("")

    def meta(self, *names: str) -> str | None:
        """The `content` of the first meta tag that has one of the names."""
        for name in names:
            if name in self.metas:
                return self.metas[name][0]
        return None

    def resolve(self, href: str) -> SplitResult:
        """A link's absolute address, or an empty one if it is malformed."""
        try:
            return urlsplit(urljoin(self.url, href.strip()))
        except ValueError:
            return urlsplit("")

    def is_this_page(self, href: str) -> bool:
        """Whether the link points at this page, ignoring the scheme, `www.` and a trailing slash."""
        # Resolving a link is slow and some pages list hundreds of translations, so rule out other hosts first.
        if (host := ABSOLUTE.match(href)) and host[1].lower().removeprefix("www.") != _identity(self.address)[0]:
            return False
        return _identity(self.resolve(href)) == _identity(self.address)


def _identity(address: SplitResult) -> tuple[str, str, str]:
    return address.netloc.lower().removeprefix("www."), address.path.rstrip("/"), address.query
