"""Reads what a page shows about its site outside its main text: its footer, its publisher, its links and its clock."""

import re
from collections.abc import Iterator
from dataclasses import replace

from folkways.conf.places import load_regions
from folkways.udfs.extract.html.dom import Dom
from folkways.udfs.extract.html.head import Head
from folkways.udfs.extract.html.jsonld import children, strings
from folkways.udfs.extract.html.outline import Outline
from folkways.udfs.extract.page import Markup
from folkways.udfs.extract.sites import host_of, site_of

FOOTER_CHARS = 1200
LAST_LINES, NEAR_NOTICE = 40, 3
"""A copyright notice is sought in this many last lines, and read with this many lines on each side."""
NOTICE_CHARS, NAME_CHARS = 140, 100
MAX_NAMES, MAX_LINKS, MAX_HIDDEN = 6, 120, 20

NOTICE = re.compile(r"[©ⓒ]|Copyright|COPYRIGHT")
YEAR = re.compile(r"(?:19|20)\d\d")
SOFTWARE = re.compile(r"powered by|software|theme|design|version \d", re.IGNORECASE)
HOST = re.compile(r"(?:https?:)?//([a-z0-9.-]{1,100}\.(?:[a-z]{2}|gov|edu))(?:[/:?#]|$)")
LOCAL_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]{0,13} ?[+-](?!00:?00)\d\d:?\d\d")


def with_boilerplate(markup: Markup, head: Head, outline: Outline, url: str | None) -> Markup:
    """Adds the evidence for the page's region. A page under a country's domain needs none, which saves the time."""
    ending = site_of(host_of(url) or "").rpartition(".")[2]
    if len(ending) == 2 and ending not in ("eu", "su", *load_regions().brand_domains):
        return markup
    footer = _footer_text(outline)
    return replace(
        markup,
        footer=footer or None,
        imprint=_imprint(head, footer),
        linked_hosts=_linked_hosts(outline),
        local_time=_local_time(head, outline),
    )


def _is_notice(line: str) -> bool:
    """Whether the line is a site's copyright notice. A photo credit seldom has a year."""
    return len(line) < FOOTER_CHARS and bool(NOTICE.search(line) and YEAR.search(line))


def _footer_text(outline: Outline) -> str:
    """The end of the page's last `footer`, and the lines around a closing copyright notice that it lacks."""
    text = ""
    # The outline leaves out footers with many links, so this reads the tree.
    dom = outline.dom
    for node in dom.tagged("footer")[-1:]:
        # The footer of an article, a comment or a quotation says nothing about the site.
        if dom.tag(dom.parents[node]) not in ("article", "blockquote", "figure", "li"):
            text = " ".join(_shown_text(dom, node)[-8 * FOOTER_CHARS :].split())[-FOOTER_CHARS:]
    if not NOTICE.search(text):
        lines = [line.text for line in outline.lines[-LAST_LINES:]]
        if (at := next((at for at in reversed(range(len(lines))) if _is_notice(lines[at])), None)) is not None:
            near = lines[max(0, at - NEAR_NOTICE) : at + NEAR_NOTICE + 1]
            text += "\n" + "\n".join(line for line in near if len(line) < 2 * NOTICE_CHARS or line is lines[at])
    return text.strip()


def _shown_text(dom: Dom, node: int) -> str:
    text = " ".join(map(str.strip, dom.texts(node)))
    for hidden in dom.within(node, dom.tagged("script", "style", "select"))[:MAX_HIDDEN]:
        text = text.replace(" ".join(map(str.strip, dom.texts(hidden))), "", 1)
    return text


def _imprint(head: Head, footer: str) -> tuple[str, ...]:
    """The names and addresses that the page gives for its site and publisher, and its last copyright notice."""
    names = [name[:NAME_CHARS] for name in dict.fromkeys(_publisher_names(head))][:MAX_NAMES]
    return (*names, *list(_own_notices(footer))[-1:])


def _own_notices(footer: str) -> Iterator[str]:
    """The copyright notices, apart from those of the site's software."""
    for found in NOTICE.finditer(footer):
        start = found.start()
        notice = footer[start : start + NOTICE_CHARS].partition("\n")[0]
        if YEAR.search(notice[:NAME_CHARS]) and not SOFTWARE.search(footer, max(0, start - NAME_CHARS), start):
            yield SOFTWARE.split(notice)[0].strip()


def _publisher_names(head: Head) -> Iterator[str]:
    yield from filter(None, (head.meta("og:site_name"), head.meta("copyright")))
    for item in head.items:
        for publisher in children(item, "publisher"):
            yield from strings(publisher, "legalName", "name", "address", within=("addressLocality",))


def _linked_hosts(outline: Outline) -> tuple[str, ...]:
    """The hosts that the page links to, if they end in a country's domain, `.gov` or `.edu`."""
    links = [href for href in outline.dom.hrefs.split("\0") if "//" in href]
    # Sister sites and authorities are linked at the two ends of a page.
    ends = links if len(links) <= MAX_LINKS else links[: MAX_LINKS // 4] + links[-MAX_LINKS * 3 // 4 :]
    return tuple(dict.fromkeys(found[1] for found in map(HOST.match, ends) if found))


def _local_time(head: Head, outline: Outline) -> str | None:
    """The first of the page's own dates that has an offset from UTC. UTC itself is what most software writes."""
    return next((found[0] for date in _dates(head, outline) if (found := LOCAL_TIME.match(date))), None)


def _dates(head: Head, outline: Outline) -> Iterator[str]:
    yield from filter(None, map(head.meta, ("article:published_time", "article:modified_time", "og:updated_time")))
    for item in head.items:
        yield from strings(item, "datePublished", "dateModified")
    for node in outline.dom.tagged("time")[:3]:
        yield outline.dom.get(node, "datetime")
