"""One parse of a page, shared by its text, its markup and its thread."""

from collections.abc import Mapping
from typing import Literal

from folkways.udfs.html.article import main_text
from folkways.udfs.html.head import Head
from folkways.udfs.html.markup import read_markup
from folkways.udfs.html.outline import Outline
from folkways.udfs.html.parsing import parse
from folkways.udfs.page import Page

Extractor = Literal["fast", "trafilatura"]


def extract(html: str, url: str | None, headers: Mapping[str, str], extractor: Extractor = "fast") -> Page:
    """Reads a decoded page, given its headers by lower-case name. Raises `TooComplex` if it nests too deeply."""
    tree = parse(html)
    head, outline = Head(tree, url, headers), Outline(tree)
    return Page(main_text(outline), head.meta("og:title"), read_markup(head, outline))
